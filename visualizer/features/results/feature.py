"""The commands that save a result and report on a folder of them."""

from visualizer.features.feature import Feature
from visualizer.features.quiz import by_hand
from visualizer.model.command import Command, in_group
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _report(workspace: Workspace) -> None:
    from visualizer.features.results import reporting

    reporting.ask_and_open(workspace)


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    if workspace and workspace.shell.overlay:
        from visualizer.features.results import sheet, sheet_view

        frame.parts.popups[sheet.Sheet] = sheet_view.draw


FEATURE = Feature(
    in_group(
        "class",
        Command(
            "save-result",
            "ctrl+s",
            by_hand.save_result,
            applies=by_hand.has_result,
            menu="file",
            after="save",
        ),
        Command("results", "", _report, menu="class", after="another"),
    ),
    add_views=_add_views,
)
