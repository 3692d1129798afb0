"""Runs a Python program in a child process, and reads its report."""

import pickle
import sys
from dataclasses import replace
from pathlib import Path

from engine.progress import Report
from visualizer.bootstrap import CHECKOUT
from visualizer.features.check.running.capped import MOST_MEMORY, Caps, run_capped
from visualizer.features.check.running.run import Request, Run, reported_run
from visualizer.features.check.script import Script

GRACE = 3.0
"""Seconds that a stopped script has in which to report."""
CHILD = [sys.executable, "-X", "utf8", "-m", "visualizer.features.check.running.child"]
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


def run_python(script: Script, request: Request, folder: Path, report: Report) -> Run:
    (folder / "source").write_bytes(script.source)
    (folder / "request").write_bytes(pickle.dumps(request))
    command = [*CHILD, str(folder), str(script.path)]
    caps = Caps(request.seconds, MOST_MEMORY, request.most_output, GRACE)
    ended = run_capped(command, folder, caps, report, ENVIRONMENT, CHECKOUT)
    try:
        run = reported_run((folder / "report").read_bytes(), ended.output, ended.has_read_input)
    except (OSError, ValueError, TypeError, KeyError):
        return Run(ended.output, ended.has_read_input, ended.cap or "vanished")
    is_cut = ended.cap == "output" and run.ending == "done"  # it ended before it could be stopped
    return replace(run, ending="output") if is_cut else run
