"""A menu, dropping from its button."""

from pygame import FRect

from visualizer.model.sheets import Menu, Overlay
from visualizer.ui import styles
from visualizer.ui.canvas import RIGHT
from visualizer.ui.spots import Spot
from visualizer.ui.theme import mix
from visualizer.views import buttons
from visualizer.views.frame import GAP, Frame

ROW_HEIGHT = 34
LABEL = styles.BODY._replace(size=16)
WIDEST_LABEL = 340


def draw(frame: Frame, menu: Menu, overlay: Overlay) -> None:
    canvas, theme, screen = frame.canvas, frame.theme, frame.canvas.area.inflate(-GAP, -GAP)
    labels = [canvas.shortened(action.label, LABEL, WIDEST_LABEL) for action in menu.actions]
    notes = [canvas.shortened(a.keys or a.detail, styles.SMALL, 220) for a in menu.actions]
    width = max(canvas.width(label, LABEL) for label in labels) + 76
    width += max(canvas.width(note, styles.SMALL) for note in notes)
    button = next(
        (spot.area for spot in frame.spots if spot.name == menu.under), FRect(8, 8, 0, 32)
    )
    below = button.centery < screen.centery
    room = (screen.bottom - button.bottom if below else button.top - screen.top) - 16
    height = min(ROW_HEIGHT, room / len(labels))
    area = FRect(button.x, button.bottom + 4, width, height * len(labels) + 12)
    if not below:
        area.bottom = button.top - 4
    area.clamp_ip(screen)
    canvas.box(area, theme.panel, 10, theme.edge, 1.4)
    frame.spots.append(Spot("sheet", area))
    for number, action in enumerate(menu.actions):
        row = FRect(area.x + 6, area.y + 6 + number * height, area.w - 12, height)
        if number == overlay.focus:
            canvas.box(row, theme.highlight, 6)
        elif action.enabled and frame.pointed == f"sheet:{action.name}":
            canvas.box(row, mix(theme.panel, theme.line, 0.35), 6)
        if action.selected:
            canvas.icon("tick", (row.x + 15, row.centery), 14, theme.accent)
        ink = theme.ink if action.enabled else mix(theme.muted, theme.panel, 0.5)
        canvas.text(labels[number], (row.x + 30, row.centery), LABEL, ink)
        canvas.text(notes[number], (row.right - 10, row.centery), styles.SMALL, theme.muted, RIGHT)
        buttons.offer(frame, row, overlay.pressed(action), tip=False)
