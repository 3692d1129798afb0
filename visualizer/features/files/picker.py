"""The menu of levels: the bundled ones, then recent files."""

from functools import partial
from pathlib import Path

from engine.algorithms import ALGORITHMS
from levels.files import bundled
from levels.level import Level
from levels.names import plain
from visualizer.features.check.replay import script_run
from visualizer.features.files.opening import open_file, version_of
from visualizer.locale import Words
from visualizer.model.popups import Action, Menu, Overlay
from visualizer.model.saving import once_safe
from visualizer.model.workspace import Workspace


def show_picker(workspace: Workspace) -> None:
    levels = bundled()

    def build() -> Menu:
        say = workspace.say
        built_in = [
            Action(
                f"level:{name}",
                level.title_in(say.language),
                partial(once_safe, workspace, partial(_open, workspace, name, level)),
                detail=size_of(level, say),
                selected=level.title == workspace.level.title,
            )
            for name, level in levels.items()
        ]
        recent = [
            Action(
                f"recent:{number}",
                plain(path.name),
                partial(open_file, workspace, path),
                detail=say("panel.recent", folder=plain(path.parent.name)),
            )
            for number, path in enumerate(map(Path, workspace.shell.settings.recent))
        ]
        mistakes = [f"level:{name}" for name in levels if name in ALGORITHMS]
        return Menu("levels", built_in + recent, {*mistakes[:1], "recent:0"})

    current = next((action.name for action in build().controls if action.selected), "")
    workspace.shell.show(Overlay(build, current))


def _open(workspace: Workspace, name: str, level: Level) -> None:
    """A level that is named after an algorithm is there to show it beside BFS."""
    workspace.end_lesson()
    if script_run(workspace.solver.comparison):  # the level was chosen to try the script on
        workspace.open(version_of(level))
        return
    workspace.solver.choose(["bfs"])
    workspace.open(version_of(level))
    if name in ALGORITHMS:
        workspace.solver.choose(["bfs", name])


def size_of(level: Level, say: Words) -> str:
    return say(f"panel.{level.kind.name}-size", **level.kind.sizes(level))
