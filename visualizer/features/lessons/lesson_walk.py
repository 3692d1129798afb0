"""Walking through a lesson, stop by stop."""

from dataclasses import replace
from functools import cache

from engine.events import Node
from levels.files import lessons
from levels.layout.placing import laid_out
from levels.lessons import cues
from levels.lessons.boards import board_of, is_same_lesson
from levels.lessons.lesson import Lesson, LessonStop, Panel
from levels.level import Level
from visualizer.features.lessons.stop_pictures import (
    asked_for,
    card_of,
    cue_of,
    lit_nodes,
    page_order,
)
from visualizer.model.activity import ALL_THE_WAY, Activity, Card
from visualizer.model.document import Origin, Version
from visualizer.model.popups import Action
from visualizer.model.saving import once_finished, once_safe
from visualizer.model.scene import Scene
from visualizer.model.workspace import Workspace


@cache
def course() -> dict[str, Level]:
    return {name: laid_out(level) for name, level in lessons().items()}


def open_lesson(workspace: Workspace, level: Level, page: int = 0) -> None:
    """In front of a class, unsaved work is set aside: a clicker could not save it if asked."""

    def show() -> None:
        if is_in_class and workspace.document.committed in workspace.document.unsaved:
            workspace.shell.notice = workspace.say("lesson.set-aside", title=workspace.title)
        workspace.open(Version(level, Origin(level)))
        begin(workspace, page)

    is_in_class = workspace.viewport.stage.is_presenting or workspace.lesson is not None
    (once_finished if is_in_class else once_safe)(workspace, show)


def begin(workspace: Workspace, page: int = 0) -> None:
    """If the open level has a lesson."""
    if lesson := workspace.document.committed.level.lesson:
        workspace.show_board("")
        workspace.end_lesson()
        workspace.making = None
        LessonWalk(workspace, lesson).begin(page)


def set_stage(workspace: Workspace, stop: LessonStop) -> None:
    """The stop's searches, panels and shape, on the board that is on show."""
    if workspace.solver.algorithms != list(stop.algorithms):
        workspace.solver.choose(list(stop.algorithms))
    if len(stop.algorithms) == 1:
        workspace.playback.use_unit(stop.unit)
    workspace.viewport.stage = replace(
        workspace.viewport.stage,
        panels=stop.panels,
        shape=stop.shape,
        has_counts=stop.counts,
        is_unlocked=False,
        side=Panel.PARENTS,
    )
    workspace.viewport.fit(workspace.level)
    workspace.activity = None


class LessonWalk(Activity):
    """A stop with an answer has two pages."""

    def __init__(self, workspace: Workspace, lesson: Lesson) -> None:
        self._workspace, self._lesson = workspace, lesson
        self._before = workspace.viewport.stage, workspace.solver.algorithms
        self._algorithms: list[str] = []
        self._boards = {"": workspace.document.committed}
        self._pages = page_order(lesson)
        self._page, self._is_on, self._level = 0, False, workspace.level
        self._time: int | None = None
        """None while the recording is still being made."""
        self._picture: Scene | None = None
        known = list(course().values())
        self._course = known if workspace.level in known else [workspace.level]
        self._number = self._course.index(workspace.level)

    @property
    def stop_number(self) -> int:
        return self._pages[self._page][0]

    @property
    def stop(self) -> LessonStop:
        return self._lesson.stops[self.stop_number]

    @property
    def home(self) -> Level:
        """The level that holds the lesson."""
        return self._boards[""].level

    @property
    def _is_answered(self) -> bool:
        return self._pages[self._page][1]

    @property
    def _has_arrived(self) -> bool:
        return self._time == self._workspace.playback.time

    @property
    def scene(self) -> Scene | None:
        return self._picture if self._has_arrived else None

    @property
    def lit(self) -> list[Node]:
        return lit_nodes(self.stop, self._is_answered, self._level) if self._has_arrived else []

    def begin(self, page: int) -> None:
        workspace = self._workspace
        workspace.lesson, workspace.viewport.stage = self, workspace.viewport.stage.presented()
        self.turn_to(page)

    def go_home(self) -> None:
        """A further board or an exercise may have been opened in the place of its own level."""
        if self._workspace.document.origin is not (home := self._board("")).origin:
            self._workspace.open(home)

    def holds(self) -> bool:
        """A caption is true only of its own picture, so any other change sets the lesson aside."""
        workspace = self._workspace
        self._is_on = (
            self._is_on
            and workspace.level is self._level
            and workspace.solver.algorithms == self._algorithms
            and self._time in (None, workspace.playback.destination)
        )
        return self._is_on

    def switch(self) -> None:
        """Sets it aside, or takes it up where it was left."""
        workspace = self._workspace
        if workspace.activity is self:
            self._is_on = False
            workspace.viewport.stage = replace(workspace.viewport.stage, is_unlocked=True)
            return
        once_finished(workspace, self._resume)

    def _resume(self) -> None:
        workspace = self._workspace
        is_edited = workspace.level is not self._level and bool(workspace.document.unsaved)
        self.turn_to(self._page)
        if is_edited:
            workspace.shell.notice = workspace.say("lesson.edits-kept")

    def can_step(self, by: int) -> bool:
        return 0 <= self._page + by < len(self._pages) or abs(by) > 1 or bool(self._neighbor(by))

    def step(self, by: int) -> None:
        is_past_the_end = not 0 <= self._page + by < len(self._pages)
        if is_past_the_end and (other := self._neighbor(by)):
            open_lesson(self._workspace, other, 0 if by > 0 else ALL_THE_WAY)
        else:
            self.turn_to(self._page + by)

    def turn_to(self, page: int) -> None:
        workspace, was_on = self._workspace, self.holds()
        timeline = workspace.playback.timeline
        self._page = min(max(page, 0), len(self._pages) - 1)
        self._show_board(self.stop.board)
        set_stage(workspace, self.stop)
        self._algorithms = workspace.solver.algorithms  # BFS stands in for one that does not suit
        self._level, self._is_on = workspace.level, True
        # A new stop's caption is true only once there, so only an answer glides.
        self._go(glides=self._is_answered and was_on and workspace.playback.timeline is timeline)

    def poll(self) -> None:
        if self._time is None:
            self._go(glides=False)

    def end(self) -> None:
        (before, algorithms), viewport = self._before, self._workspace.viewport
        now = viewport.stage  # what was done with F5 and Esc meanwhile still holds
        viewport.stage = replace(
            before,
            is_presenting=now.is_presenting and (before.is_presenting or now.fills_screen),
            fills_screen=now.fills_screen,
        )
        self._workspace.solver.choose(algorithms)

    def card(self) -> Card:
        say = self._workspace.say
        card = card_of(self._lesson, *self._pages[self._page], say)
        explore = Action("lesson", say("lesson.explore"), self.switch, "Y")
        close = Action("end-lesson", say("lesson.end"), self._workspace.end_lesson)
        forward = "button.reveal" if self.stop.answer and not self._is_answered else "button.next"
        if self._page == len(self._pages) - 1:
            forward = "lesson.next" if self._neighbor(1) else ""
        change = [] if self._workspace.viewport.stage.is_presenting else ["change-lesson"]
        actions: list[Action | str] = [*change, explore, close]
        return replace(card, forward=say(forward) if forward else "", actions=actions)

    def _go(self, glides: bool) -> None:
        playback, self._time = self._workspace.playback, None
        if playback.timeline.is_whole:
            page = self.stop, self._is_answered
            self._time = cues.time_of(cue_of(*page), self._level, playback.timeline)
            self._picture = asked_for(*page, Scene(self._level, playback.timeline, self._time))
            (self._workspace.glide_to if glides else playback.go_to)(self._time)

    def _show_board(self, name: str) -> None:
        board = self._board(name)
        if self._workspace.level is not board.level:
            self._workspace.open(board, in_lesson=True)

    def _board(self, name: str) -> Version:
        """A further board belongs to no file, so Save can never put it in place of the lesson."""
        if name not in self._boards:
            level = board_of(self._boards[""].level, name)
            self._boards[name] = Version(level, Origin(level))
        level, origin = self._boards[name]
        is_saved_anew = origin.saved and is_same_lesson(origin.saved.lesson, self._lesson)
        return Version(origin.saved if origin.saved and is_saved_anew else level, origin)

    def _neighbor(self, by: int) -> Level | None:
        place = self._number + by
        return self._course[place] if abs(by) == 1 and 0 <= place < len(self._course) else None
