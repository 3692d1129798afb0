"""Holds the parts of the window's state side by side, and keeps them in step with one another.

A function takes the workspace only if it needs several of them.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from levels.lessons.lesson import Shape
from levels.level import Level
from visualizer.locale import Words
from visualizer.model.activity import Activity
from visualizer.model.camera import Camera, Viewport
from visualizer.model.command import CommandTable
from visualizer.model.document import Document, Version
from visualizer.model.editor import Editor
from visualizer.model.making import Making
from visualizer.model.playback import Playback
from visualizer.model.scene import Scene
from visualizer.model.shell import Shell
from visualizer.model.solver import Solver

Then: TypeAlias = Callable[["Workspace"], object]


class Workspace:
    def __init__(
        self, first: Version, shell: Shell, commands: CommandTable, algorithm: str = "bfs"
    ) -> None:
        self.shell, self.commands = shell, commands
        self.document = Document(first)
        self.viewport = Viewport(first.level)
        self.editor = Editor(self.document, shell, self.viewport)
        self.solver = Solver(first.level, algorithm)
        self.lesson: Activity | None = None
        """It waits here while the class explores or practises."""
        self.making: Making | None = None
        """Set while the strip of a lesson's stops is open."""
        self._activity: Activity | None = None

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def playback(self) -> Playback:
        return self.solver.playback

    @property
    def say(self) -> Words:
        return self.shell.say

    @property
    def title(self) -> str:
        return Version(self.level, self.document.origin).title(self.say)

    @property
    def shape(self) -> Shape:
        return self.viewport.stage.shape_for(self.level)

    @property
    def progress(self) -> tuple[str, float] | None:
        """What is going on in the background, and how far it has come."""
        if task := self.shell.task:
            return task.name, task.job.progress
        return ("recording", self.solver.job.progress) if self.solver.job else None

    @property
    def activity(self) -> Activity | None:
        """What has the caption and the stepping keys, if the plain search has not."""
        if self._activity and not self._activity.holds():
            self._activity = None
        return self._activity or (self.lesson if self.lesson and self.lesson.holds() else None)

    @activity.setter
    def activity(self, activity: Activity | None) -> None:
        self._activity = activity

    @property
    def is_blind(self) -> bool:
        return bool(self.activity and self.activity.is_blind)

    @property
    def shows_strip(self) -> bool:
        """A class does not see the stops being made, for they would give the run away."""
        return self.making is not None and not (self.lesson or self.viewport.stage.is_presenting)

    @property
    def scene(self) -> Scene:
        return (self.activity and self.activity.scene) or self.solver.scene

    def solve(self) -> None:
        """An edit leaves this until a frame or a key needs it, so many mouse moves cost one."""
        self.solver.follow(self.level)

    def poll(self) -> None:
        """Takes in whatever has finished in the background."""
        solver = self.solver
        self.solve()
        solver.poll()
        for name in solver.algorithms:
            solver.sources[name].poll()
        if solver.unsuited:
            self.shell.notice, solver.unsuited = self.say(f"advice.{solver.unsuited}"), ""
        if activity := self.activity:
            activity.poll()
        elif self.making:
            self.making.poll(self.playback.timeline)
        if self.shell.overlay:
            self.playback.playing = False
        self.shell.poll()

    def cancel_work(self) -> None:
        if self.shell.task:
            self.shell.drop_task()
        else:
            self.solver.cancel()

    def glide_to(self, time: int) -> None:
        if self.shell.settings.reduced_motion:
            self.playback.go_to(time)
        else:
            self.playback.glide_to(time)

    def end_lesson(self) -> None:
        lesson, self.lesson = self.lesson, None
        if lesson:
            lesson.end()

    def open(self, version: Version, in_lesson: bool = False) -> None:
        self.editor.finish_gesture()
        if not in_lesson:
            self.end_lesson()
            self.making = self.making and Making()
        self.document.open(version)
        self.editor.preview(version.level)
        self._start_afresh()

    def travel(self, steps: int) -> None:
        """Undo with -1 and redo with 1."""
        self._change(partial(self.document.travel, steps))

    def show_board(self, name: str) -> None:
        """One of the lesson's further boards, or with no name the level's own."""
        self.editor.finish_gesture()
        if name != self.document.board:
            self._change(partial(self.document.show_board, name))

    def revise(self, whole: Level) -> None:
        """Changes the lesson, as a step of undo."""
        self._change(partial(self.document.revise, whole))

    def _change(self, change: Callable[[], object]) -> None:
        document = self.document
        level, origin, board = document.level, document.origin, document.board
        change()
        self.editor.preview(self.level)
        if document.origin is not origin or document.board != board:
            self._start_afresh()
        elif not self.level.kind.fits_same_view(self.level, level):
            self.viewport.fit(self.level)

    def _start_afresh(self) -> None:
        self.solve()
        self.playback.restart(self.playback.timeline)
        self.editor.start_afresh()
        self.viewport.look(Camera.fitting(self.level))
