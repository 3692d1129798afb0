"""Runs a compiled program, and puts together what it did."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.progress import Report
from visualizer.features.check.running.capped import MOST_MEMORY, Caps, Ended, run_capped
from visualizer.features.check.running.compiled.builds import built
from visualizer.features.check.running.compiled.log import Log
from visualizer.features.check.running.compiled.toolchain import Build, Failure, Hooks, Order
from visualizer.features.check.running.run import MOST_EVENTS, Request, Run
from visualizer.features.check.script import Script

_WINDOWS_CRASH = 0xC000
"""The upper half of the status with which Windows ends a program, as on a stack overflow."""
SETTINGS = "BREADTHCRUMBS_WATCH"
"""The variable from which the hooks read what is asked of them."""


def run_compiled(script: Script, request: Request, folder: Path, report: Report) -> Run:
    call, hooks = request.call, Hooks.CONDITIONS if request.probe else Hooks.QUEUES
    signature = (call.function, len(call.arguments)) if call else None
    build = built(script.language, Order(script.text, script.path.parent, signature, hooks), report)
    if isinstance(build, Failure):
        name = "CompileError" if build.ending == "uncompiled" else ""
        return Run("", False, build.ending, build.line, error=(name, build.message))
    if call:
        (folder / "call").write_bytes(_flattened(list(call.arguments.values())))
    caps = Caps(request.seconds, MOST_MEMORY + build.spare_memory, request.most_output)
    ended = run_capped(build.command, folder, caps, report, {SETTINGS: _settings(request)})
    return _run(build, request, ended, Log.read(folder / "log", build.spans))


def _settings(request: Request) -> str:
    """The hooks count events only roughly, so they probe more widely than is asked."""
    probe = request.probe
    first, last = (probe.start // 2 - 9, min(4 * probe.stop + 9, MOST_EVENTS)) if probe else (0, 0)
    most_pops, seconds = min(request.most_pops, MOST_EVENTS), min(request.seconds + 3, 10**6)
    most_events = request.most_events if request.is_observed else 0
    numbers = (most_events, most_pops, request.runs_on, first, last, seconds)
    return " ".join(str(int(number)) for number in numbers)


def _flattened(value: Any) -> bytes:
    """A JSON value in a form that needs no parser: a kind, a length, and the parts or the text."""
    if isinstance(value, list | tuple):
        return b"L%d:%b" % (len(value), b"".join(map(_flattened, value)))
    text = (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace")
    return b"T%d:%b" % (len(text), text)


def _run(build: Build, request: Request, ended: Ended, log: Log) -> Run:
    run = Run(
        log.result if build.is_called else ended.output,
        ended.has_read_input or build.reopens_input or build.is_called,
        log.ending or ended.cap or "done",
        is_whole=log.is_whole,
        sites=log.sites,
        events=log.events,
        conditions=[test for test in log.conditions if test.after in request.probe],
    )
    if run.ending == "crash":
        line = log.line or build.line_at(log.addresses)
        return replace(run, line=line, error=log.error)
    if run.ending == "done" and (ended.status < 0 or (ended.status and not log.has_started)):
        return replace(run, ending="vanished")  # something else killed it, or it could not load
    if run.ending == "done" and ended.status >> 16 == _WINDOWS_CRASH:
        return replace(run, ending="crash", error=(f"{ended.status:#x}", ""))
    # A slow program may be in any long loop when its time is up.
    since = ended.began + request.seconds / 2 if run.ending == "time" else float("inf")
    spinning = [line for line, began in log.spins if began < since and run.ending != "done"]
    return replace(run, stuck_at=spinning[-1] if spinning else 0)
