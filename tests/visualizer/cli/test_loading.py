"""A command loads what it uses, and little else."""

import subprocess
import sys
from pathlib import Path

import pytest

UNUSED = (
    "levels.problems",
    "levels.generators",
    "levels.formats.graphs.dot",
    "levels.formats.graphs.calls",
    "levels.formats.tables",
    "levels.formats.questions",
    "visualizer.features.export",
    "visualizer.features.check.checking",
    "pygame",
    "scipy",
)


@pytest.mark.parametrize("level", ["maze", "-"])
def test_solving_a_small_maze_loads_no_other_reader_and_no_feature(level):
    code = (
        "import sys; from visualizer.cli import main;"
        f"assert main(['solve', '{level}']) == 0; print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code],
        input=b"1 3 1\nS.1\n",
        capture_output=True,
        check=True,
        cwd=Path(__file__).parents[3],
    )
    loaded = done.stdout.splitlines()[-1].decode().split()
    assert "visualizer.cli.commands.solve" in loaded
    assert not set(loaded).intersection(UNUSED)
