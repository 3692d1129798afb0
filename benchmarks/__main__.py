"""Prints the table of docs/performance.md. Name groups, such as `seeking`, to run only those."""

import os
import sys
import tempfile

from visualizer.start import tune

tune()  # as the program does

from benchmarks import algorithms, checking, frames, graphs, processes, release, states  # noqa: E402

GROUPS = (
    processes.filling,  # first: a child's peak memory starts from its parent's
    graphs.reading,
    algorithms.recording,
    processes.growing,
    processes.solving,
    states.sliding,
    states.breaking,
    checking.checking,
    frames.seeking,
    release.moving,
    frames.editing,
    graphs.changing,
    processes.starting,
    processes.resting,
    release.setting_up,
)

with tempfile.TemporaryDirectory() as home:
    os.environ["BREADTHCRUMBS_HOME"] = home
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # users' second runs have their bytecode
    print("| measure | ours | baseline | ratio | at most | |\n|---|---|---|---|---|---|")
    for group in GROUPS:
        if group.__name__ in sys.argv[1:] or not sys.argv[1:]:
            for figure in group():
                print(figure, flush=True)
