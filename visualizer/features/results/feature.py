"""The commands that save a result and report on a folder of them."""

from visualizer.features.feature import Feature
from visualizer.features.quiz import by_hand
from visualizer.features.results import reporting, sheet_view
from visualizer.features.results.sheet import Sheet
from visualizer.model.command import Command, in_group
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _add_views(frame: Frame, _: Workspace | None) -> None:
    frame.parts.popups[Sheet] = sheet_view.draw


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
        Command("results", "", reporting.ask_and_open, menu="class", after="another"),
    ),
    add_views=_add_views,
)
