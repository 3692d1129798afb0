"""Eases the picture from one step or shape to the next. The state itself never waits for it."""

from dataclasses import replace

from visualizer.model.scene import Scene
from visualizer.model.stage import Morph
from visualizer.model.workspace import Workspace

DURATION = 0.24
SHORTEST = 0.05
MORPH_DURATION = 0.9


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


class Motion:
    def __init__(self, workspace: Workspace) -> None:
        self.scene = self._before = workspace.scene
        self._elapsed = self._duration = 0.0
        self._shapes, self._morphed = (workspace.shape, workspace.shape), 1.0

    def follow(self, workspace: Workspace) -> None:
        scene, is_still = workspace.scene, workspace.settings.reduced_motion
        if workspace.shape is not self._shapes[1]:
            self._shapes = self._shapes[1], workspace.shape
            self._morphed = float(is_still or scene.level is not self.scene.level)
        if scene != self.scene:
            old, self.scene = self.scene, scene
            self._before = old if scene.since is None else replace(scene, time=scene.since)
            self._elapsed, self._duration = 0.0, 0 if is_still else self._time_to_take(workspace)
            if not self._duration:
                self._before = scene  # or it would keep an outdated recording alive

    def _time_to_take(self, workspace: Workspace) -> float:
        """Only a single step moves. Edits, jumps and fast play are shown at once."""
        scene, old, playback = self.scene, self._before, workspace.playback
        if scene.timeline is not old.timeline or scene.level is not old.level:
            return 0
        pauses, is_playing = scene.timeline.pauses(scene.unit), playback.playing or playback.glide
        is_single = abs(pauses.count(scene.time) - pauses.count(old.time)) == 1
        duration = min(DURATION, 0.9 / playback.rate) if is_playing else DURATION
        return duration if is_single and duration >= SHORTEST else 0

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        self._morphed = min(self._morphed + seconds / MORPH_DURATION, 1)

    @property
    def is_moving(self) -> bool:
        return self.progress < 1 or self._morphed < 1

    @property
    def before(self) -> Scene:
        return self._before if self.progress < 1 else self.scene

    @property
    def progress(self) -> float:
        return eased(self._elapsed / self._duration) if self._elapsed < self._duration else 1.0

    @property
    def morph(self) -> Morph:
        share = self._morphed
        return Morph(*self._shapes, share * share * (3 - 2 * share))
