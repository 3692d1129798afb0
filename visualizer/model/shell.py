"""What surrounds the lesson: the settings, the dialogs, and long work in the background."""

from collections.abc import Callable
from typing import TypeVar

from engine.progress import Report
from levels.errors import LevelError
from visualizer.locale import Words, words
from visualizer.model.desktop import Desktop
from visualizer.model.job import PATIENCE, Job, Task
from visualizer.model.popups import Overlay
from visualizer.model.settings import Settings

T = TypeVar("T")


class Shell:
    def __init__(self, settings: Settings, desktop: Desktop) -> None:
        self.settings, self.desktop = settings, desktop
        self.notice = ""
        """A remark that stays until the next key or click."""
        self.closed = False
        self.task: Task | None = None
        self.saving: Task | None = None
        """Unlike `task`, it is never dropped."""
        self._overlay: Overlay | None = None

    @property
    def say(self) -> Words:
        return words(self.settings.language, self.settings.terms)

    @property
    def overlay(self) -> Overlay | None:
        return self._overlay if self._overlay and self._overlay.is_open else None

    def show(self, overlay: Overlay) -> None:
        self.dismiss()
        self._overlay = overlay

    def dismiss(self) -> None:
        if self.overlay:
            self.overlay.close()

    def begin(
        self,
        name: str,
        work: Callable[[Report], T],
        then: Callable[[T], object],
        refused: Callable[[LevelError], object],
    ) -> None:
        """Starts long work. An edit made meanwhile outdates it, and it is dropped."""
        self.drop_task()
        self.task = Task(name, Job(work), then, refused)
        self.task.job.is_done(within=PATIENCE)
        self.poll()

    def drop_task(self) -> None:
        if self.task:
            self.task.job.cancel()
        self.task = None

    def poll(self) -> None:
        """Finished work waits until no dialog is open."""
        if overlay := self.overlay:
            overlay.poll()
        elif (task := self.saving) and task.job.is_done():
            self.saving = None
            task.finish()
        elif (task := self.task) and task.job.is_done():
            self.task = None
            task.finish()
