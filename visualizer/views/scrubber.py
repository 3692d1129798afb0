"""The bar that moves through the run, with a tick where each layer begins."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from visualizer.model.playback import Playback
from visualizer.model.scene import Scene
from visualizer.ui import styles
from visualizer.ui.areas import centred
from visualizer.ui.canvas import CENTRE
from visualizer.ui.spots import Drag, Spot
from visualizer.views import labels
from visualizer.views.frame import Frame

KNOB = 9
TICK_SPACING = 7


class Tick(NamedTuple):
    share: float
    label: str
    begins_leg: bool = False


def draw(frame: Frame, area: FRect, playback: Playback) -> None:
    canvas, theme, scene = frame.canvas, frame.theme, frame.scene
    bar = FRect(area.x + KNOB, area.centery - 6, max(area.w - 2 * KNOB, 1), 6)
    key = scene.timeline, scene.unit, scene.level.count, bar.w
    free_from = area.x - KNOB
    for tick in frame.cached("ticks", key, lambda: list(_ticks(scene, bar.w))):
        x, height = bar.x + tick.share * bar.w, 8 if tick.begins_leg else 4
        canvas.box(FRect(x - 0.5, bar.bottom + 2, 1 + tick.begins_leg, height), theme.muted, 0)
        half = canvas.width(tick.label, styles.TICK) / 2
        if tick.label and free_from <= x - half:
            at = x, bar.bottom + 17
            free_from = canvas.text(tick.label, at, styles.TICK, theme.muted, CENTRE).right + 9

    last = max(len(playback.pauses) - 1, 1)
    knob = bar.x + bar.w * playback.step_number / last, bar.centery
    canvas.box(bar, theme.line, 3)
    canvas.box(FRect(bar.x, bar.y, knob[0] - bar.x, bar.h), theme.accent, 3)
    canvas.box(centred(knob, 2 * KNOB, 2 * KNOB), theme.panel, KNOB, theme.accent, 3)

    def scrub(point: Vector2) -> Drag:
        playback.jump(round((point.x - bar.x) / bar.w * (len(playback.pauses) - 1)))
        return Drag(scrub)

    tip = frame.say("panel.scrubber-legs" if scene.level.cheese else "panel.scrubber")
    frame.spots.append(Spot("scrubber", area, scrub, tip))


def _ticks(scene: Scene, width: float) -> Iterator[Tick]:
    """As many as can be told apart. A tour labels its legs instead of its distances."""
    timeline, pauses = scene.timeline, scene.timeline.pauses(scene.unit)
    is_tour = timeline.problem.is_tour

    def share(time: int) -> float:
        return pauses.count(time - 1) / max(len(pauses) - 1, 1)

    layer_count = sum(len(leg.layers_at) for leg in timeline.legs)
    stride = labels.round_stride(layer_count * TICK_SPACING / width)
    for number, (leg, start) in enumerate(zip(timeline.legs, timeline.leg_starts, strict=True), 1):
        if is_tour:
            yield Tick(share(start), str(number), begins_leg=True)
        for distance in range(0, len(leg.layers_at), stride):
            label = "" if is_tour else str(scene.level.counted(distance))
            yield Tick(share(start + int(leg.layers_at[distance])), label)
