"""One side of a comparison: its name, its board and its counters."""

from pygame import FRect

from visualizer.features.compare import colors
from visualizer.model.scene import number_text
from visualizer.panels import board_panel, toolbar
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_top
from visualizer.ui.canvas import CENTRE
from visualizer.ui.frame import GAP, PADDING, Frame
from visualizer.ui.widgets import buttons

COUNTERS = 42
TAG = 24
MARGIN = 96
NUMBER = styles.TITLE._replace(size=18)


def draw(frame: Frame, area: FRect, side: int) -> None:
    inside = frame.panel(area)
    take_top(inside, 6)
    counts = counts_of(frame, side)
    if not frame.stage.is_presenting:
        _chooser(frame, take_top(inside, toolbar.HEIGHT, 2), side)
        if inside.h > 4 * COUNTERS:
            _in_columns(frame, take_bottom(inside, COUNTERS, 2), counts)
    elif inside.w > 2 * inside.h:
        _in_the_margin(frame, take_left(inside, MARGIN, PADDING / 2), side, counts)
    else:
        header = take_top(inside, TAG, 2)
        colors.tag(frame, header, side)
        _in_a_row(frame, header, counts)
    board_panel.draw_board(frame, inside.inflate(PADDING, 0))


def _chooser(frame: Frame, row: FRect, side: int) -> None:
    if not frame.controls:
        colors.tag(frame, row.inflate(0, TAG - row.h), side)
        return
    frame.canvas.box(take_left(row, 8, 4), colors.of(frame, side), 3)
    buttons.chooser(frame, row, "rival" if side else "algorithm", colors.name_of(frame, side))
    if not side:  # its name is usually the shorter
        buttons.if_offered(frame, row, "parting")


def counts_of(frame: Frame, side: int) -> list[tuple[str, str]]:
    """The most telling come first, since a narrow row leaves out the last."""
    scene, answer = frame.scene, frame.scene.timeline.answer
    counts = {
        "dequeues": f"{scene.dequeued:,}",
        "moves": number_text(answer.moves) if scene.is_last else "?",
        "cost": number_text(answer.cost) if scene.is_last else "?",
        "longest": f"{frame.comparison.peaks[side][scene.dequeued]:,}",
    }
    if not scene.level.space.has_costs:
        del counts["cost"]
    if frame.stage.is_presenting:
        del counts["longest"]
    return [(number, frame.say(f"counter.{name}")) for name, number in counts.items()]


def _in_columns(frame: Frame, area: FRect, counts: list[tuple[str, str]]) -> None:
    canvas, theme = frame.canvas, frame.theme
    widths = [
        max(canvas.width(n, NUMBER), canvas.width(label, styles.SMALL)) for n, label in counts
    ]
    while len(widths) > 1 and sum(widths) + GAP * len(widths) > area.w:
        widths.pop()
    spare = (area.w - sum(widths)) / len(widths)
    for (number, label), width in zip(counts, widths, strict=False):
        place = take_left(area, width + spare)
        canvas.text(number, (place.centerx, place.y + 13), NUMBER, theme.ink, CENTRE)
        canvas.text(label, (place.centerx, place.y + 34), styles.SMALL, theme.muted, CENTRE)


def _in_the_margin(frame: Frame, margin: FRect, side: int, counts: list[tuple[str, str]]) -> None:
    """For a low panel, whose board has no height to spare."""
    canvas = frame.canvas
    lines = canvas.wrapped(colors.name_of(frame, side), styles.HEADING, margin.w - 4)
    tag = take_top(margin, 18 * len(lines) + 6, 2)
    canvas.box(tag, colors.of(frame, side), 6)
    take_top(tag, 3)
    for line in lines:
        canvas.text(line, take_top(tag, 18).center, styles.HEADING, frame.theme.on_strong, CENTRE)
    for count in counts[: int(margin.h / COUNTERS)]:
        _in_columns(frame, take_top(margin, COUNTERS), [count])


def _in_a_row(frame: Frame, row: FRect, counts: list[tuple[str, str]]) -> None:
    """As many as fit, beside the name."""
    canvas, theme = frame.canvas, frame.theme
    for number, label in counts:
        if canvas.width(label, styles.SMALL) + canvas.width(number, NUMBER) + 8 > row.w:
            break
        take_left(row, canvas.text(label, row.move(4, 0).midleft, styles.SMALL, theme.muted).w, 8)
        take_left(row, canvas.text(number, row.midleft, NUMBER, theme.ink).w, 6)
