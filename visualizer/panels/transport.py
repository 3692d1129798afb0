"""The playing controls: buttons, the scrubber, the size of a step and the speed."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.recording.search_log import Unit
from visualizer.boards import labels
from visualizer.model.playback import WHOLE_RUN
from visualizer.model.scene import Scene
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_left, take_right
from visualizer.ui.canvas import CENTRE
from visualizer.ui.controls import Controls
from visualizer.ui.frame import Frame
from visualizer.ui.hit_areas import Drag, HitArea
from visualizer.ui.theme import mix
from visualizer.ui.widgets import buttons, progress_bar

ROOMY = 940
"""Below this width, the four step sizes fold into a menu."""


def draw(frame: Frame, area: FRect, controls: Controls) -> None:
    row = area.copy()
    for name in ("first", "back", "play", "forward", "last"):
        size = 44 if name == "play" else 34
        place = centred(take_left(row, size, 5).center, size, size)
        if name == "play":
            play_button(frame, place, controls)
        else:
            buttons.icon_button(frame, place, controls.action(name))
    row.inflate_ip(0, buttons.HEIGHT - row.h)
    timeline = frame.scene.timeline
    is_growing = timeline.is_prefix and controls.work and not frame.card
    if is_growing or (timeline.is_whole and not controls.work):
        _speed(frame, take_right(row, 152, 12), controls)
        if controls.offers(Unit.STEP):
            units = buttons.row_width(frame, [controls.action(unit) for unit in Unit])
            place = take_right(row, units if area.w >= ROOMY and not is_growing else 80, 4)
            buttons.one_of(frame, place, controls, "units", tuple(Unit))
    if controls.work or not timeline.is_whole:
        take_left(row, 10)
        progress_bar.draw_progress(frame, row, controls)
        return
    total = f"{frame.scene.step_count:,}"
    counter = take_right(row, frame.canvas.width(f"{total} / {total}", styles.TICK) + 14)
    count = f"{frame.scene.step_number + 1:,} / {total}"
    frame.canvas.text(count, counter.center, styles.TICK, frame.theme.muted, CENTRE)
    draw_scrubber(frame, FRect(row.x + 4, area.y, row.w - 4, area.h), controls)


def play_button(frame: Frame, area: FRect, controls: Controls) -> None:
    theme = frame.theme
    fill = mix(theme.accent, theme.ink, 0.2 if frame.pointed == "play" else 0)
    frame.canvas.disc(area.center, area.w / 2, fill)
    picture = "pause" if controls.is_playing else "play"
    frame.canvas.icon(picture, area.center, area.w / 2, theme.on_strong)
    buttons.offer(frame, area, controls.action("play"))


def _speed(frame: Frame, area: FRect, controls: Controls) -> None:
    speed = controls.speed
    if speed == WHOLE_RUN:
        label = frame.say("panel.speed-whole")
    elif speed < 1:
        label = frame.say("panel.speed-slow", seconds=round(1 / speed))
    else:
        label = frame.say("panel.speed", rate=int(speed))
    for name, take in (("slower", take_left), ("faster", take_right)):
        buttons.icon_button(frame, centred(take(area, 28).center, 28, 28), controls.action(name))
    shrink = min(1, (area.w - 6) / frame.canvas.width(label, styles.SMALL))
    style = styles.SMALL._replace(size=styles.SMALL.size * shrink)
    frame.canvas.text(label, area.center, style, frame.theme.ink, CENTRE)


KNOB = 9
TICK_SPACING = 7


class Tick(NamedTuple):
    share: float
    label: str
    begins_leg: bool = False


def draw_scrubber(frame: Frame, area: FRect, controls: Controls) -> None:
    canvas, theme, scene = frame.canvas, frame.theme, frame.scene
    bar = FRect(
        area.x + KNOB,
        area.centery - (3 if frame.stage.is_presenting else 6),
        max(area.w - 2 * KNOB, 1),
        6,
    )
    key = scene.timeline, scene.unit, scene.level.count, bar.w
    free_from = area.x - KNOB
    ticks = frame.cached("ticks", key, lambda: list(_ticks(scene, bar.w)))
    for tick in [] if frame.stage.is_presenting else ticks:  # they count up to the answer
        x, height = bar.x + tick.share * bar.w, 8 if tick.begins_leg else 4
        canvas.box(FRect(x - 0.5, bar.bottom + 2, 1 + tick.begins_leg, height), theme.muted, 0)
        half = canvas.width(tick.label, styles.TICK) / 2
        if tick.label and free_from <= x - half:
            at = x, bar.bottom + 17
            free_from = canvas.text(tick.label, at, styles.TICK, theme.muted, CENTRE).right + 9

    last = max(scene.step_count - 1, 1)
    knob = bar.x + bar.w * scene.step_number / last, bar.centery
    canvas.box(bar, theme.line, 3)
    canvas.box(FRect(bar.x, bar.y, knob[0] - bar.x, bar.h), theme.accent, 3)
    canvas.box(centred(knob, 2 * KNOB, 2 * KNOB), theme.panel, KNOB, theme.accent, 3)

    def scrub(point: Vector2) -> Drag:
        controls.seek(round((point.x - bar.x) / bar.w * last))
        return Drag(scrub)

    plain = "panel.scrubber" if labels.count_from_start(scene) else "panel.scrubber-plain"
    tip = frame.say("panel.scrubber-legs" if scene.timeline.problem.is_tour else plain)
    frame.hit_areas.append(
        HitArea("scrubber", area, scrub, "" if frame.stage.is_presenting else tip)
    )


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
        for layer in range(0, len(leg.layers_at) * labels.count_from_start(scene), stride):
            distance = int(leg.queue.depths[leg.layer_rows[layer]])
            label = "" if is_tour else str(scene.level.counted(distance))
            yield Tick(share(start + int(leg.layers_at[layer])), label)
