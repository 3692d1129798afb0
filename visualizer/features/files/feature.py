"""The commands that open, make and save levels."""

from functools import partial

from visualizer.features.feature import Feature
from visualizer.features.files import new_levels, opening, reading_bar
from visualizer.features.files.picker import show_picker
from visualizer.features.menus.bar_menus import show_bar_menu
from visualizer.features.quiz.by_hand import has_result
from visualizer.model import saving
from visualizer.model.command import Command, folded, in_group, in_menu
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _has_file(workspace: Workspace) -> bool:
    return workspace.level.kind.table != ""


def _is_imported(workspace: Workspace) -> bool:
    return workspace.document.origin.source is not None


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    if workspace and frame.stage.has_controls:
        origin = workspace.document.origin
        if origin.reading and origin.shows_reading:
            frame.parts.board_bar = partial(reading_bar.draw, workspace=workspace)


FEATURE = Feature(
    in_group(
        "level",
        Command(
            "new",
            "n",
            partial(show_bar_menu, menu="file", submenu="new-level"),
            applies=lambda w: not w.is_blind,
            listed=False,
        ),
        *in_menu(
            "file",
            *folded(
                "new-level",
                Command("new-maze", "ctrl+n", new_levels.new_maze),
                Command("new-rooms", "", new_levels.new_rooms),
                Command("new-graph", "ctrl+shift+n", new_levels.new_graph),
                Command("generate", "ctrl+g", new_levels.show_generator),
            ),
            Command("levels", "p", show_picker),
            Command("open", "ctrl+o", opening.ask_and_open),
            Command("readings", "i", opening.show_readings, _is_imported, is_timely=_is_imported),
        ),
        *in_menu(
            "file",
            Command("save", "ctrl+s", saving.save, _has_file, applies=lambda w: not has_result(w)),
            Command("save-as", "ctrl+shift+s", saving.save_as, _has_file),
        ),
        *in_menu(
            "file",
            Command("copy", "ctrl+c", saving.copy, lambda w: w.level.kind.is_listed),
            Command("paste", "ctrl+v", opening.paste),
        ),
        Command("quit", "ctrl+q", saving.quit_safely, menu="file"),
    ),
    add_views=_add_views,
)
