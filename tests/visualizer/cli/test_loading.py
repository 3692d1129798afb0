"""A command loads what it uses, and little else."""

import subprocess
import sys
from pathlib import Path

import pytest

from visualizer.bootstrap import CHECKOUT

UNUSED = (
    "levels.problems",
    "levels.generators",
    "levels.formats.graphs.dot",
    "levels.formats.graphs.calls",
    "levels.formats.literals.assignments",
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


def test_the_first_frame_loads_no_feature_that_it_does_not_show():
    code = (
        "import sys; from tests.visualizer.driver import Driver; Driver().picture(); "
        "print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=CHECKOUT, capture_output=True, text=True
    )
    loaded = set(done.stdout.split())
    assert "visualizer.boards.maze.board" in loaded, done.stderr
    features = "export.form", "results.reporting", "compare.view", "check.checking"
    unused = {"pygments", "PIL", "scipy", "levels.problems", "visualizer.boards.states.board"}
    assert not loaded & (unused | {f"visualizer.features.{name}" for name in features})
