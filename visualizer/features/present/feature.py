"""The commands of the class view."""

from dataclasses import replace

from visualizer.features.feature import Feature
from visualizer.features.present import foot
from visualizer.model.camera import Viewport
from visualizer.model.command import Command, in_group, in_menu
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _present(workspace: Workspace) -> None:
    """A lesson that is being made is what there is to present."""
    if (trial := workspace.commands["try-lesson"]).applies(workspace) and trial.enabled(workspace):
        trial.run(workspace)
    workspace.editor.editing.cursor, viewport = None, workspace.viewport
    viewport.stage = replace(viewport.stage.presented(), fills_screen=True)


def _leave(viewport: Viewport) -> None:
    viewport.stage = replace(viewport.stage, is_presenting=False, fills_screen=False)


def _switch_lock(workspace: Workspace) -> None:
    workspace.editor.editing.cursor, viewport = None, workspace.viewport
    viewport.stage = replace(viewport.stage, is_unlocked=not viewport.stage.is_unlocked)


def _switch_side(workspace: Workspace) -> None:
    stage = workspace.viewport.stage
    workspace.viewport.stage = stage.showing(foot.next_side(stage, workspace.level))


def _is_on(workspace: Workspace) -> bool:
    return workspace.viewport.stage.is_presenting


def _add_views(frame: Frame, _: Workspace | None) -> None:
    if frame.stage.is_presenting:
        frame.parts.footer = foot.draw


FEATURE = Feature(
    in_group(
        "class",
        *in_menu(
            "view",
            # A clicker's slide-show button sends F5 and Esc in turn.
            Command("present", "f5 shift+f5", _present),
            Command("leave", "escape", lambda w: _leave(w.viewport), applies=_is_on),
            Command("side-panel", "shift+s", _switch_side, applies=_is_on),
            Command(
                "lock",
                "shift+e",
                _switch_lock,
                enabled=lambda w: not w.is_blind,
                selected=lambda w: w.viewport.stage.is_unlocked,
                applies=_is_on,
            ),
        ),
    ),
    button="present",
    add_views=_add_views,
)
