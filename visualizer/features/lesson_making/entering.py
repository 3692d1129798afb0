"""Opening and closing the strip of stops, and trying the lesson from it."""

from dataclasses import replace
from functools import partial

from levels.lessons.lesson import Lesson
from visualizer.features.lesson_making import choosing
from visualizer.features.lessons.lesson_walk import LessonWalk, course
from visualizer.model.activity import Card
from visualizer.model.document import Origin, Version, titled
from visualizer.model.editing import Tool
from visualizer.model.making import Making
from visualizer.model.popups import Action
from visualizer.model.saving import once_finished, once_safe
from visualizer.model.workspace import Workspace


def has_lesson(workspace: Workspace) -> bool:
    return bool(workspace.lesson or choosing.stops(workspace))


def new_lesson(workspace: Workspace) -> None:
    """On the board that is on show. The file of another lesson is left as it is."""

    def afresh() -> None:
        board = titled(replace(workspace.level, lesson=None), lambda say: say("making.untitled"))
        workspace.open(Version(board, Origin(board)))
        _open(workspace)

    if has_lesson(workspace):
        once_safe(workspace, afresh)
    else:
        once_finished(workspace, partial(_open, workspace))


def change_lesson(workspace: Workspace) -> None:
    once_finished(workspace, partial(_change_lesson, workspace))


def _change_lesson(workspace: Workspace) -> None:
    walk, number = workspace.lesson, choosing.chosen(workspace)
    if isinstance(walk, LessonWalk):
        number = walk.stop_number
        walk.go_home()
    level = choosing.whole(workspace)
    if level in course().values():  # its copy belongs to no file, so Save asks for one
        copy = titled(level, lambda say: say("making.copy-of", title=level.title_in(say.language)))
        workspace.open(Version(copy, Origin(copy)))
    _open(workspace)
    choosing.choose(workspace, number)


def _open(workspace: Workspace) -> None:
    workspace.end_lesson()
    workspace.activity, workspace.making, viewport = None, Making(), workspace.viewport
    viewport.stage = replace(viewport.stage, is_presenting=False, fills_screen=False)


def close(workspace: Workspace) -> None:
    workspace.show_board("")
    workspace.making = None
    if is_lighting(workspace):
        switch_lighting(workspace)


def is_lighting(workspace: Workspace) -> bool:
    return workspace.editor.editing.tool is Tool.LIGHT


def switch_lighting(workspace: Workspace) -> None:
    if is_lighting(workspace):
        workspace.editor.start_afresh()
    else:
        workspace.editor.editing.tool = Tool.LIGHT


def try_lesson(workspace: Workspace) -> None:
    if lesson := choosing.whole(workspace).lesson:
        Trial(workspace, lesson).begin(0)


def is_trying(workspace: Workspace) -> bool:
    return isinstance(workspace.lesson, Trial)


class Trial(LessonWalk):
    """It leaves the history alone, and every way out of it leads back to the strip."""

    def __init__(self, workspace: Workspace, lesson: Lesson) -> None:
        super().__init__(workspace, lesson)
        self._course, self._number = [workspace.level], 0

    def switch(self) -> None:
        once_finished(self._workspace, self._return)

    def card(self) -> Card:
        back = Action("end-trial", self._workspace.say("command.end-trial"), self.switch, "Esc")
        return replace(super().card(), actions=[back])

    def _return(self) -> None:
        workspace = self._workspace
        self.go_home()
        _open(workspace)
        choosing.choose(workspace, self.stop_number, self._is_answered)

    def _show_board(self, name: str) -> None:
        self._workspace.show_board(name)
