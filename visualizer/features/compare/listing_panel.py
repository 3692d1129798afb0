"""One listing for both sides. A line of only one has its colour, and an arrow shows a move."""

import re
from typing import NamedTuple

from pygame import FRect, Vector2

from visualizer.code.listing import language_for, listing_of
from visualizer.features.compare import colors
from visualizer.features.compare.merging import Merged, Move, indent, merge
from visualizer.model.scene import Scene
from visualizer.panels import code_line
from visualizer.ui import styles
from visualizer.ui.areas import take_left, take_top
from visualizer.ui.canvas import Style
from visualizer.ui.frame import GAP, HEADING_HEIGHT, PADDING, Frame
from visualizer.ui.smooth_shapes import arrow_outline
from visualizer.ui.theme import mix
from visualizer.ui.widgets import scrolling

SMALLEST, LARGEST = 14, 20
TIGHTEST, TIGHT, SPACING, LOOSEST = 1.05, 1.1, 1.3, 1.6
"""The height of a row, in sizes of its text."""
RAIL = 4
GUTTER = 20
"""Holds a rail for each side, which runs past the lines that this side has."""
MARGINS = GUTTER + 2 * PADDING - 6
NOTE = 20
LANE = 6
HANGING = "  "
"""How much further the rest of a folded line is indented."""


class Row(NamedTuple):
    line: int
    columns: range
    """The part of the line that it holds."""
    margin: str


def width(frame: Frame) -> float:
    """At which no line is folded."""
    return _widest(frame, merged_of(frame), SMALLEST) + MARGINS + 1


def height(frame: Frame, panel_width: float) -> float:
    rows = _rows(frame, merged_of(frame), _style(SMALLEST), panel_width - MARGINS)
    spacing = TIGHT if frame.stage.is_presenting else SPACING
    return HEADING_HEIGHT + NOTE * _is_stand_in(frame) + len(rows) * SMALLEST * spacing + GAP


def draw(frame: Frame, area: FRect) -> None:
    merged, inside, room = merged_of(frame), frame.panel(area), area.w - MARGINS
    _key(frame, take_top(inside, HEADING_HEIGHT).inflate(0, -10), merged)
    if _is_stand_in(frame):
        wanted = frame.say(f"listing.{frame.code_language}")
        note = frame.canvas.shortened(
            frame.say("listing.missing", language=wanted), styles.SMALL, inside.w
        )
        frame.canvas.text(note, take_top(inside, NOTE).midleft, styles.SMALL, frame.theme.muted)
    size = max(min(int(inside.h / (len(merged.lines) * SPACING)), LARGEST), SMALLEST)
    while size > SMALLEST and _widest(frame, merged, size) > room:
        size -= 1
    style = _style(size)
    rows = _rows(frame, merged, style, room)
    step = min(max(inside.h / len(rows), size * TIGHTEST), size * LOOSEST)
    on_view = max(int(inside.h / step + 0.01), 1)
    stressed = [n for n, row in enumerate(rows) if merged.is_stressed(row.line)] or [0]
    focus = (stressed[0] + stressed[-1] + 1) // 2
    first = max(min(focus - on_view // 2, len(rows) - on_view), 0)
    top = scrolling.top_row(frame, "code", area, inside, on_view, len(rows), focus, first)
    starts: dict[int, Vector2] = {}
    for place, row in enumerate(rows, -top):
        band = FRect(area.x + 6, inside.y + place * step, area.w - 12, step)
        start = Vector2(band.x + GUTTER + frame.canvas.width(row.margin, style), band.centery)
        starts.setdefault(row.line, start)
        if 0 <= place < on_view:
            _row(frame, merged, row, band, start, style)
    with frame.canvas.clipped(FRect(area.x, inside.y, area.w, on_view * step)):
        for number, move in enumerate(merged.moves):
            _arrow(frame, move, starts, number)


def language_of(frame: Frame) -> str:
    return language_for(frame.code_language, *(run.name for run in frame.comparison.runs))


def _is_stand_in(frame: Frame) -> bool:
    return language_of(frame) != frame.code_language


def merged_of(frame: Frame) -> Merged:
    sources = [_source(frame, scene) for scene in frame.scene.sides(frame.comparison)]
    return frame.cached("merged", sources, lambda: merge(*sources))


def _source(frame: Frame, scene: Scene) -> list[str]:
    """Python's functions all go by one name, since their names are no difference worth showing."""
    lines = listing_of(scene.timeline.name, language_of(frame), frame.say, scene.number_shift)
    return [re.sub(r"^def \w+", "def search", line.text) for line in lines]


def _style(size: float) -> Style:
    return styles.CODE._replace(size=size)


def _widest(frame: Frame, merged: Merged, size: float) -> float:
    return max(frame.canvas.width(line.text, _style(size)) for line in merged.lines)


def _rows(frame: Frame, merged: Merged, style: Style, room: float) -> list[Row]:
    """A line that is too long goes on in the next row."""
    rows = []
    for number, (text, _) in enumerate(merged.lines):
        start, margin = indent(text), " " * indent(text)
        parts = [text[start:]]
        if frame.canvas.width(text, style) > room:
            left = room - frame.canvas.width(margin + HANGING, style)
            parts = frame.canvas.wrapped(text[start:], style, max(left, 60))
        for n, part in enumerate(parts):
            start = text.index(part, start)
            rows.append(Row(number, range(start, start + len(part)), margin + HANGING * (n > 0)))
            start += len(part)
    return rows


def _key(frame: Frame, row: FRect, merged: Merged) -> None:
    canvas = frame.canvas
    owners = [side for side in (0, 1) if any(line.side == side for line in merged.lines)]
    heading = frame.say("panel.only-in" if owners else "panel.same-code")
    take_left(row, canvas.text(heading, row.midleft, styles.HEADING, frame.theme.muted).w, 8)
    for side in owners:
        colors.tag(frame, row, side)


def _row(frame: Frame, merged: Merged, row: Row, band: FRect, at: Vector2, style: Style) -> None:
    canvas, theme, (whole, owner) = frame.canvas, frame.theme, merged.lines[row.line]
    start, stop = row.columns.start, row.columns.stop
    is_stressed = merged.is_stressed(row.line)
    if owner is not None:
        color = colors.of(frame, owner)
        canvas.box(band, mix(theme.panel, color, 0.24 if is_stressed else 0.11), 0)
        words = merged.changes.get(row.line, range(0))
        first, last = max(words.start, start), min(words.stop, stop)
        if is_stressed and first < last:
            left, right = (at.x + canvas.width(whole[start:end], style) for end in (first, last))
            place = FRect(left, band.y, right - left, band.h)
            canvas.box(place.inflate(2, -1), mix(theme.panel, color, 0.44), 3)
    for side in (0, 1) if owner is None else (owner,):
        rail = FRect(band.x + side * (RAIL + 2), band.y, RAIL, band.h)
        canvas.box(rail, colors.of(frame, side), 0)
    if is_stressed:  # the colours of code would be hard to read on so strong a tint
        canvas.text(whole[start:stop], at, style._replace(face=styles.CODE_BOLD.face), theme.ink)
    else:
        code_line.draw(frame, whole[start:stop], language_of(frame), at, style)


def _arrow(frame: Frame, move: Move, starts: dict[int, Vector2], lane: int) -> None:
    """Through the indent, from where the first side has the lines to where the second has them."""
    canvas, ink = frame.canvas, frame.theme.ink
    rows = [*move.source, *move.target]
    x = min(starts[row].x for row in range(min(rows), max(rows) + 1)) - 16 - LANE * (lane % 2)
    tail, tip = (
        Vector2(min(starts[n].x for n in block) - 4, (starts[block[0]].y + starts[block[-1]].y) / 2)
        for block in move
    )
    for block, end in zip(move, (tail, tip), strict=True):
        if len(block) > 1:  # a bracket gathers the lines that move together
            canvas.line((end.x, starts[block[0]].y - 5), (end.x, starts[block[-1]].y + 5), ink, 2)
    canvas.disc(tail - (2, 0), 3.5, ink)
    canvas.line(tail, (x, tail.y), ink, 2)
    canvas.line((x, tail.y), (x, tip.y), ink, 2)
    canvas.polygon(arrow_outline(Vector2(x - 1, tip.y), tip, 2, 9), ink)
