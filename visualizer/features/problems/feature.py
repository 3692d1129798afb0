"""The commands of the judges' problems, and their bar above the board."""

from functools import partial

from visualizer.features.feature import Feature
from visualizer.features.files import opening
from visualizer.features.problems import cases
from visualizer.model.command import Command, in_group, in_menu, unless_blind
from visualizer.model.document import Input
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _pick(workspace: Workspace) -> None:
    from visualizer.features.problems import picker

    text = workspace.shell.desktop.clipboard()
    pasted = Input(workspace.say("problem.clipboard"), text.encode(errors="replace"))
    picker.show(workspace, pasted if text.strip() else None, partial(opening.open_input, workspace))


def _is_posed(workspace: Workspace) -> bool:
    return cases.posed_in(workspace) is not None


def _has_output(workspace: Workspace) -> bool:
    return cases.output_on_show(workspace) is not None


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    if workspace and (posed := cases.posed_in(workspace)):
        from visualizer.features.problems import bar

        frame.parts.board_bar = partial(bar.draw, workspace=workspace, posed=posed)


FEATURE = Feature(
    in_group(
        "level",
        Command("problems", "ctrl+j", _pick, menu="file", after="open"),
        *in_menu(
            "search",
            *unless_blind(
                Command("problem-cases", "", cases.show_cases, applies=cases.has_cases),
                Command("problem-input", "", cases.show_input, applies=_is_posed),
                Command("problem-output", "", cases.show_output, _has_output, applies=_is_posed),
            ),
        ),
    ),
    add_views=_add_views,
)
