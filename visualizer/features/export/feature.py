"""The commands that export."""

from visualizer.features.feature import Feature
from visualizer.model.command import Command, unless_blind
from visualizer.model.workspace import Workspace


def _export(workspace: Workspace) -> None:
    from visualizer.features.export.form import ExportForm

    ExportForm(workspace).show()


def _copy(workspace: Workspace) -> None:
    from visualizer.features.export.on_show import copy_picture

    copy_picture(workspace)


FEATURE = Feature(
    unless_blind(
        Command(
            "export",
            "ctrl+p",
            _export,
            group="level",
            menu="file",
            after="save-as",
        ),
        Command("copy-picture", "ctrl+shift+c", _copy, group="level", menu="file", after="copy"),
    )
)
