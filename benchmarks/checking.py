"""Checking a learner's program, against the same program run by itself."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.processes import in_turns, python

SIDE = 300


def checking() -> Iterator[Figure]:
    text, learner = f"{SIDE} {SIDE}\n" + ("1" * SIDE + "\n") * SIDE, "benchmarks/learner.py"
    with TemporaryDirectory() as folder:
        (maze := Path(folder, "maze.txt")).write_text(text)
        ours = ["main.py", "check", learner, str(maze)]
        printed = python(learner, stdin=text)
        assert f"It printed: {printed}The answer is right." in python(*ours, "--lang", "en")
        first, second = in_turns(ours, [learner], 7, text)
    yield Figure(f"check, open {SIDE}x{SIDE} maze", "s", first / 1000, second / 1000, 10)
