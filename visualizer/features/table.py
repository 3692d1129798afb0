"""The features of the window. A new one is a folder here and a row in this table."""

from visualizer.features.back_trace import feature as back_trace
from visualizer.features.check import feature as check
from visualizer.features.compare import feature as compare
from visualizer.features.course import feature as course
from visualizer.features.editing import feature as editing
from visualizer.features.export import feature as export
from visualizer.features.files import feature as files
from visualizer.features.lesson_making import feature as lesson_making
from visualizer.features.lessons import feature as lessons
from visualizer.features.menus import feature as menus
from visualizer.features.playing import feature as playing
from visualizer.features.present import feature as present
from visualizer.features.problems import feature as problems
from visualizer.features.puzzles import feature as puzzles
from visualizer.features.quiz import feature as quiz
from visualizer.features.results import feature as results
from visualizer.features.symbols import feature as symbols
from visualizer.features.underlay import feature as underlay
from visualizer.features.viewing import feature as viewing
from visualizer.model.command import CommandTable
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame

FEATURES = (
    playing.FEATURE,
    lessons.FEATURE,
    quiz.FEATURE,
    results.FEATURE,
    back_trace.FEATURE,
    compare.FEATURE,
    present.FEATURE,
    files.FEATURE,
    problems.FEATURE,
    symbols.FEATURE,
    export.FEATURE,
    check.FEATURE,
    editing.FEATURE,
    puzzles.FEATURE,
    underlay.FEATURE,
    viewing.FEATURE,
    course.FEATURE,
    lesson_making.FEATURE,
    menus.FEATURE,
)
"""In the order of the help and the menus."""

COMMANDS = CommandTable(command for feature in FEATURES for command in feature.commands)


def add_views(frame: Frame, workspace: Workspace | None = None) -> None:
    for feature in FEATURES:
        feature.add_views(frame, workspace)
