"""A menu of the bar, and beside it the submenu that is open."""

from pygame import FRect

from visualizer.features.menus.bar_menus import BarMenu
from visualizer.model.popups import Menu, Overlay
from visualizer.ui import styles
from visualizer.ui.areas import take_top
from visualizer.ui.frame import GAP, Frame
from visualizer.ui.widgets import buttons, menu_view
from visualizer.ui.widgets.menu_view import LABEL, MARGIN

AROUND_WORDS = 76
"""The tick, the margins, and the gap before the keys."""


def draw(frame: Frame, menu: BarMenu, overlay: Overlay) -> None:
    menu_view.draw(frame, menu.main, overlay)
    canvas, theme = frame.canvas, frame.theme
    rows = {name: buttons.place_of(frame, f"popup:{name}") for name in menu.submenus}
    for row in filter(None, rows.values()):
        canvas.icon("forward", (row.right - 16, row.centery), 13, theme.muted)
    if menu.opened and (opener := rows[menu.opened.under]):
        canvas.box(opener.inflate(0, -2), None, 6, theme.accent, 1.6)
        _submenu(frame, opener, menu.opened, overlay)


def _submenu(frame: Frame, opener: FRect, menu: Menu, overlay: Overlay) -> None:
    canvas, entries = frame.canvas, menu.controls
    width = max(canvas.width(entry.label, LABEL) for entry in entries) + AROUND_WORDS
    width += max(canvas.width(entry.keys, styles.SMALL) for entry in entries)
    height = opener.h * len(entries) + 2 * MARGIN
    area = FRect(opener.right + 2, opener.y - MARGIN, width, height)
    area.clamp_ip(canvas.area.inflate(-GAP, -GAP))
    menu_view.sheet(frame, area)
    inside, focus = area.inflate(-2 * MARGIN, -2 * MARGIN), overlay.focused.name
    for entry in entries:
        place = take_top(inside, opener.h)
        menu_view.row(frame, place, entry, overlay, focus, point=overlay.focus_on)
        if entry.name in menu.separated and entry is not entries[0]:
            canvas.line(
                place.inflate(-8, 0).topleft, place.inflate(-8, 0).topright, frame.theme.line, 1
            )
