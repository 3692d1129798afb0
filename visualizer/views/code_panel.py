"""The running code, with its current line and values."""

from pygame import FRect

from visualizer.model import listing
from visualizer.ui import styles
from visualizer.ui.canvas import RIGHT, Style
from visualizer.ui.theme import mix
from visualizer.views.frame import GAP, HEADING_HEIGHT, Frame

LINE_HEIGHT = 21
HEIGHT = HEADING_HEIGHT + 13 * LINE_HEIGHT + GAP
"""Enough for the longest function."""
WIDTH = 384
"""At which the code has its full size."""


def draw(frame: Frame, area: FRect) -> None:
    canvas, theme = frame.canvas, frame.theme
    inside = frame.panel(area, frame.say("panel.code"))
    rows = listing.rows(frame.scene)
    shrink = min(1, area.w / WIDTH)
    height, room = LINE_HEIGHT * shrink, max(int(inside.h / (LINE_HEIGHT * shrink) + 0.01), 1)
    current = next(number for number, row in enumerate(rows) if row.is_current)
    first = max(min(current - room // 2, len(rows) - room), 0)

    def sized(style: Style) -> Style:
        return style._replace(size=style.size * shrink)

    for number, row in enumerate(rows[first : first + room]):
        band = FRect(area.x + 5, inside.y + number * height, area.w - 10, height)
        if row.is_current:
            canvas.box(band, theme.highlight, 5)
            canvas.icon("play", (band.x + 8, band.centery), 11, theme.current)
        elif row.just_ran:
            canvas.box(band, mix(theme.panel, theme.highlight, 0.55), 5)
        lit = row.is_current or row.just_ran
        style, color = (styles.CODE_BOLD, theme.ink) if lit else (styles.CODE, theme.muted)
        code = canvas.text(row.text, (band.x + 18, band.centery), sized(style), color)
        if row.value:
            space = band.right - code.right - 14
            value = _fitted(frame, row.value, sized(styles.VALUE), space)
            at = band.right - 6, band.centery
            canvas.text(value, at, sized(styles.VALUE), theme.current, RIGHT)


def _fitted(frame: Frame, value: str, style: Style, room: float) -> str:
    """Drops the variable's name, which the line shows anyway, before it cuts the value."""
    if frame.canvas.width(value, style) > room:
        value = value.partition(" = ")[2] or value
    return frame.canvas.shortened(value, style, room)
