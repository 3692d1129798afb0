"""The checker is big, and most lessons never use it."""

import subprocess
import sys

from visualizer.bootstrap import CHECKOUT


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=CHECKOUT)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().split()


def test_the_window_starts_without_it():
    stages = tuple(f"check.{name}" for name in ("running", "analysis", "judging", "causes"))
    assert not [name for name in loaded_by("visualizer.cli.launch") if name.endswith(stages)]
