"""Figures whose baseline is the first release, which is taken from git and run beside us."""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.frames import timed

RELEASE = "566436c"
FRAME_TIMES = Path(__file__).with_name("frame_times.py").resolve()
A_FRAME = 16
"""Milliseconds."""


@contextmanager
def checked_out(commit: str) -> Iterator[str]:
    archive = subprocess.run(["git", "archive", commit], capture_output=True, check=True).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield folder


def _run(folder: str, *command: str | Path) -> bytes:
    env = os.environ | {"PYTHONPATH": folder}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, check=True).stdout


def moving() -> Iterator[Figure]:
    with checked_out(RELEASE) as release:
        rounds = [
            [json.loads(_run(tree, sys.executable, "-P", FRAME_TIMES)) for tree in (".", release)]
            for _ in range(5)
        ]
    for name in rounds[0][0]:
        ours, theirs = (min((pair[side][name] for pair in rounds), key=mean) for side in (0, 1))
        yield Figure(f"animating frame, mean, {name}", "ms", mean(ours), mean(theirs), 1)
        worst = quantiles(ours, n=100)[-1]
        yield Figure(f"animating frame, 99th percentile, {name}", "ms", worst, A_FRAME, 1)


def setting_up() -> Iterator[Figure]:
    """This downloads the libraries. The first round only fills pip's cache."""

    def first_run(commit: str) -> float:
        with checked_out(commit) as tree:  # -S hides the libraries that this Python has
            return timed(partial(_run, tree, sys.executable, "-S", "main.py", "solve", "cheese"))

    _, ours, theirs = map(first_run, ("HEAD", "HEAD", RELEASE))
    yield Figure("the first run's set-up", "s", ours / 1000, theirs / 1000, 1)
