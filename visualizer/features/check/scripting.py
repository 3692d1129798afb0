"""What the rest of the window asks about scripts. The checker loads only when one is opened."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.analysis.comparison import time_after
from visualizer.features.check import MOST_BYTES, SCRIPT
from visualizer.features.check.other_languages import is_notebook, other_language
from visualizer.features.check.replay import script_run
from visualizer.model.document import Input
from visualizer.model.workspace import Workspace


def is_script(path: Path | None, data: bytes) -> bool:
    """A program, in any language. Source that only spells out a graph is a level."""
    if path is None:
        return False
    if is_notebook(data):
        return True
    if path.suffix.lower() == ".py" and re.search(rb"\b(while|for|def|import|input)\b", data):
        return True
    head = data[:MOST_BYTES]
    return bool(re.search(rb"\b(while|for|main)\b", head) and other_language(path, head))


def offer(workspace: Workspace, path: Path, read_as_level: Callable[[], object]) -> None:
    from visualizer.features.check import open_script

    open_script.offer(workspace, path, read_as_level)


def is_running(workspace: Workspace) -> bool:
    return SCRIPT in workspace.solver.algorithms


def ways_to_use(workspace: Workspace, source: Input) -> dict[str, Callable[[], object]]:
    """For a text that is no level for sure. A script that is open can still read it."""
    if not is_running(workspace):
        return {}
    from visualizer.features.check.open_script import OpenScript

    if isinstance(script := workspace.solver.sources.get(SCRIPT), OpenScript):
        return {"give-to-script": partial(script.take, source)}
    return {}


def is_drawn_elsewhere(workspace: Workspace) -> bool:
    """Whether the script's searches need another level than the one on show."""
    run = script_run(workspace.solver.comparison)
    return bool(run and run.check and run.check.study.level and not run.is_drawn)


def jump_to_mistake(workspace: Workspace) -> None:
    """Of a script. With none to show, it goes to the start."""
    run, playback = script_run(workspace.solver.comparison), workspace.playback
    if not (run and run.mistake):
        playback.jump(0)
    elif not workspace.solver.is_comparing:
        playback.go_to(run.time_of(run.mistake))
    elif (time := run.time_of(run.mistake)) == len(run) - 1:
        playback.to_end()
    else:
        playback.go_to(time_after(playback.timeline, run.dequeues.count(time)))
