"""The commands that export."""

from functools import partial

from visualizer.features.feature import Feature
from visualizer.model.command import Command, unless_blind
from visualizer.model.workspace import Workspace


def _export(what: str, workspace: Workspace) -> None:
    from visualizer.features.export.form import ExportForm

    ExportForm(workspace, what).show()


def _copy(workspace: Workspace) -> None:
    from visualizer.features.export.on_show import copy_picture

    copy_picture(workspace)


FEATURE = Feature(
    unless_blind(
        Command(
            "export",
            "ctrl+p",
            partial(_export, "picture"),
            group="level",
            menu="file",
            after="save-as",
        ),
        Command("copy-picture", "ctrl+shift+c", _copy, group="level", menu="file", after="copy"),
        Command(
            "send-lesson",
            "",
            partial(_export, "html"),
            applies=lambda w: bool(w.lesson or w.document.committed.level.lesson),
            group="class",
            menu="class",
            after="lesson",
        ),
        Command("worksheets", "", partial(_export, "sheet"), menu="class", after="exercise"),
    )
)
