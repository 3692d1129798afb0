"""The menu of levels."""

from functools import partial

from levels.files import bundled
from levels.level import Level
from visualizer.locale import Words
from visualizer.model.sheets import Action, Menu, Overlay
from visualizer.model.workspace import Workspace


def show_picker(workspace: Workspace) -> None:
    levels = bundled()

    def build() -> Menu:
        say = workspace.say
        actions = [
            Action(
                f"level:{name}",
                level.title_in(say.language),
                partial(workspace.open, level),
                detail=size_of(level, say),
                selected=level.title == workspace.level.title,
            )
            for name, level in levels.items()
        ]
        return Menu("levels", actions)

    current = [place for place, action in enumerate(build().actions) if action.selected]
    workspace.show(Overlay(build, focus=current[0] if current else 0))


def size_of(level: Level, say: Words) -> str:
    if level.is_maze:
        return say("panel.maze-size", rows=level.grid.rows, cols=level.grid.cols)
    return say("panel.graph-size", count=level.space.size)
