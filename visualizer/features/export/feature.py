"""The commands that export."""

from visualizer.features.export.form import ExportForm
from visualizer.features.export.on_show import copy_picture
from visualizer.features.feature import Feature
from visualizer.model.command import Command, unless_blind

FEATURE = Feature(
    unless_blind(
        Command(
            "export",
            "ctrl+p",
            lambda w: ExportForm(w).show(),
            group="level",
            menu="file",
            after="save-as",
        ),
        Command(
            "copy-picture", "ctrl+shift+c", copy_picture, group="level", menu="file", after="copy"
        ),
    )
)
