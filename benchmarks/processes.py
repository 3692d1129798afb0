"""Figures that need a process of their own. Memory is read through `resource`: not on Windows."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks import towns
from benchmarks.figure import Figure
from benchmarks.frames import timed
from levels.formats.judge_writer import judge_text


def python(*arguments: str, stdin: str = "") -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def in_turns(
    ours: list[str], theirs: list[str], times: int, stdin: str = ""
) -> tuple[float, float]:
    """The least milliseconds of each, run alternately so that both meet the same machine."""
    pairs = [
        [timed(partial(python, *run, stdin=stdin)) for run in (ours, theirs)] for _ in range(times)
    ]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)


def solving() -> Iterator[Figure]:
    ours, theirs = ["main.py", "solve", "-"], ["benchmarks/baseline.py"]
    cases = (
        ("open", towns.open_town(1000, 1000, 9), 1 / 12),
        ("corridor", towns.corridor_town(999, 9), 1 / 3.5),
    )
    for name, town, most in cases:
        text = judge_text(town)
        assert json.loads(python(*ours, "--json", stdin=text))["moves"] == int(
            python(*theirs, stdin=text)
        )
        first, second = in_turns(ours, theirs, 7, text)
        yield Figure(f"solve, nine legs, {name}", "s", first / 1000, second / 1000, most)


def starting() -> Iterator[Figure]:
    probe = ["-m", "benchmarks.probes"]
    yield Figure(
        "start to first frame", "ms", *in_turns([*probe, "first-frame"], [*probe, "bare"], 11), 2
    )


def filling() -> Iterator[Figure]:
    peak = float(python("-m", "benchmarks.probes", "play"))
    yield Figure("peak memory, nine legs, against the limit", "MB", peak, 350, 1)


def growing() -> Iterator[Figure]:
    runs = [
        [python("-m", "benchmarks.probes", "grow", side).split() for side in ("1000", "316")]
        for _ in range(5)
    ]
    large, small = np.array(runs, float).min(axis=0)
    yield Figure("ten times the cells: time to record", "ms", large[0], small[0], 12)
    yield Figure("ten times the cells: memory to record", "MB", large[1], small[1], 12)


def resting() -> Iterator[Figure]:
    idle = json.loads(python("-m", "benchmarks.probes", "idle").splitlines()[-1])
    yield Figure(
        f"paused ({idle['redraws']} redraws), against one core", "%", idle["cpu"], 100, 0.02
    )
