"""Eases the picture from one step to the next. The state itself never waits for it."""

from visualizer.model.playback import Playback
from visualizer.model.scene import Scene

DURATION = 0.24
SHORTEST = 0.05


class Motion:
    def __init__(self, scene: Scene) -> None:
        self.scene = self._before = scene
        self._elapsed = self._duration = 0.0

    def follow(self, scene: Scene, playback: Playback) -> None:
        """Only a single step moves. Edits, jumps and fast play are shown at once."""
        if scene == self.scene:
            return
        old, self.scene = self.scene, scene
        self._before, self._elapsed, self._duration = scene, 0.0, 0.0
        if scene.timeline is old.timeline and scene.level is old.level:
            distance = abs(playback.pauses.count(scene.time) - playback.pauses.count(old.time))
            duration = min(DURATION, 0.9 / playback.rate) if playback.playing else DURATION
            if distance == 1 and duration >= SHORTEST:
                self._before, self._duration = old, duration

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds

    @property
    def is_moving(self) -> bool:
        return self._elapsed < self._duration

    @property
    def before(self) -> Scene:
        return self._before if self.is_moving else self.scene

    @property
    def progress(self) -> float:
        return 1 - (1 - self._elapsed / self._duration) ** 3 if self.is_moving else 1.0
