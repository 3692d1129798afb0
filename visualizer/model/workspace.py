"""Holds the kinds of state side by side, and keeps the search in step with the level."""

from engine.recorder import record
from levels.layout import laid_out
from levels.level import Level
from visualizer.locale import Words, words
from visualizer.model.camera import Camera
from visualizer.model.document import Document
from visualizer.model.playback import Playback
from visualizer.model.scene import Scene
from visualizer.model.settings import Settings
from visualizer.model.sheets import Overlay


class Workspace:
    def __init__(self, level: Level, settings: Settings) -> None:
        self.settings = settings
        self.document = Document(laid_out(level))
        self.playback = Playback(record(self.level.problem))
        self.camera = Camera.fitting(self.level)
        self._overlay: Overlay | None = None
        self.closed = False

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def say(self) -> Words:
        return words(self.settings.language)

    @property
    def scene(self) -> Scene:
        playback = self.playback
        return Scene(self.level, playback.timeline, playback.time, playback.unit)

    @property
    def overlay(self) -> Overlay | None:
        return self._overlay if self._overlay and self._overlay.is_open else None

    def show(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self.playback.playing = False

    def open(self, level: Level) -> None:
        self.edit(laid_out(level))
        self.playback.restart(self.playback.timeline)
        self.camera = Camera.fitting(self.level)

    def preview(self, level: Level) -> None:
        """Show the level as a gesture has it so far."""
        self.document.level = level
        if level.problem != self.playback.timeline.problem:
            self.playback.carry_over(record(level.problem))

    def edit(self, level: Level) -> None:
        self.preview(level)
        self.document.commit()

    def travel(self, steps: int) -> None:
        self.document.travel(steps)
        self.preview(self.level)
        self.camera = Camera.fitting(self.level)

    def dismiss(self) -> None:
        self._overlay = None

    def quit(self) -> None:
        self.closed = True
