"""Runs a command within caps, and ends all that it started. This is no sandbox."""

import atexit
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil

from engine.progress import Report
from visualizer.features.check.running.run import MOST_OUTPUT

MOST_MEMORY = 512 * 2**20
BADGE = "BREADTHCRUMBS_RUN"
"""In the environment of every process that descends from the command."""


class Caps(NamedTuple):
    seconds: float
    memory: int = MOST_MEMORY
    output: int = MOST_OUTPUT
    grace: float = 0
    """Seconds in which it may report, once the file `stop` has told it which cap it met."""


class Ended(NamedTuple):
    cap: str
    """The one that it met, if any."""
    status: int
    began: float
    output: str
    has_read_input: bool


def run_capped(
    command: list[str],
    folder: Path,
    caps: Caps,
    report: Report,
    environment: Mapping[str, str],
    cwd: Path | None = None,
    keeps_errors: bool = False,
) -> Ended:
    """The files `input` and `output` in the folder are its standard streams."""
    with (folder / "input").open("rb", 0) as stdin, (folder / "output").open("w+b") as stdout:
        began = time.time()
        child = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stdout if keeps_errors else subprocess.DEVNULL,
            cwd=cwd or folder,
            env={**os.environ, BADGE: str(folder), **environment},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        end = partial(_end_all, child, str(folder), began)
        atexit.register(end)  # the window may close
        try:
            cap = _wait(child, folder, caps, report)
        finally:
            end()
            atexit.unregister(end)
        stdout.seek(0)
        output = stdout.read(caps.output).decode(errors="replace").replace("\r\n", "\n")
        cap = cap or "output" * bool(stdout.read(1))  # a quick one ends between two looks
        return Ended(cap, child.returncode, began, output, stdin.tell() > 0)


def _wait(child: subprocess.Popen[bytes], folder: Path, caps: Caps, report: Report) -> str:
    """Gives the cap that it met, if any."""
    began, cap, deadline = time.monotonic(), "", float("inf")
    family, looks = _family(child.pid, is_alone=True), count(1)
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            child.wait(0.03)
            break
        if next(looks) % 10 == 0:  # finding descendants means reading the whole process table
            family = _family(child.pid)
        share, memory = (time.monotonic() - began) / caps.seconds, sum(map(_memory, family))
        report(min(share, 1))
        printed = (folder / "output").stat().st_size
        used = {"time": share, "memory": memory / caps.memory, "output": printed / caps.output}
        if not cap and (cap := next((name for name in used if used[name] > 1), "")):
            (folder / "reason").write_text(cap)
            (folder / "reason").replace(folder / "stop")
            deadline = time.monotonic() + caps.grace
        if used["memory"] > 2 or used["output"] > 100:
            break
    return cap


def _family(pid: int, is_alone: bool = False) -> list[psutil.Process]:
    with suppress(psutil.Error):
        child = psutil.Process(pid)
        return [child] if is_alone else [child, *child.children(recursive=True)]
    return []


def _memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0


def _end_all(child: subprocess.Popen[bytes], badge: str, began: float) -> None:
    """A process may have left its parent and its group, so the badge is looked for too."""
    family = _family(child.pid) if child.poll() is None else []
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            is_new = process.create_time() > began - 2
            if process in family or (is_new and process.environ().get(BADGE) == badge):
                process.kill()
