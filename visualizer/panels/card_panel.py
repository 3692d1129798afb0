"""The card of a lesson or a quiz: its words, and a row of buttons."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from visualizer.model.activity import Card, Tone
from visualizer.model.popups import Action
from visualizer.panels import caption
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_right
from visualizer.ui.canvas import CENTRE
from visualizer.ui.controls import Controls
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color, mix
from visualizer.ui.widgets import buttons

ROW = 42
FORWARD = 132


def draw(frame: Frame, area: FRect, card: Card, controls: Controls) -> None:
    area = area.copy()
    row = take_bottom(area, ROW).inflate(0, buttons.HEIGHT + 2 - ROW)
    draw_words(frame, area, card)
    draw_buttons(frame, row, card, controls)


def draw_words(frame: Frame, area: FRect, card: Card) -> None:
    caption.paragraphs(frame, area, tinted_words(frame, card))


def tinted_words(frame: Frame, card: Card) -> list[tuple[str, Color]]:
    theme = frame.theme
    tint = {Tone.ASKING: theme.accent, Tone.RIGHT: theme.path, Tone.WRONG: theme.current}[card.tone]
    return [(card.text, theme.ink), (card.prompt, tint)]


def draw_buttons(frame: Frame, row: FRect, card: Card, controls: Controls) -> None:
    buttons.icon_button(frame, take_left(row, row.h, 6), controls.action("back"))
    if card.forward:
        _forward(frame, row, replace(controls.action("forward"), label=card.forward, detail=""))
    actions = [controls.action(one) if isinstance(one, str) else one for one in card.actions]
    button_row(frame, row.inflate(0, -2), card.label, actions)


def _forward(frame: Frame, row: FRect, forward: Action) -> None:
    canvas, theme = frame.canvas, frame.theme
    place = take_left(row, max(canvas.width(forward.label, styles.HEADING) + 46, FORWARD), 6)
    fill = mix(theme.accent, theme.ink, 0.2 * (frame.pointed == forward.name))
    canvas.box(place, fill, place.h / 2)
    at = place.centerx - 7, place.centery
    canvas.text(forward.label, at, styles.HEADING, theme.on_strong, CENTRE)
    canvas.icon("forward", (place.right - 17, place.centery), 14, theme.on_strong)
    buttons.offer(frame, place, forward)


def button_row(frame: Frame, row: FRect, label: str, actions: Sequence[Action]) -> None:
    for one in reversed(actions):
        keyed = replace(one, label=f"{one.label} ({one.keys})" if one.keys.isalpha() else one.label)
        one = replace(keyed, detail=one.label, selected=False)
        buttons.text_button(frame, take_right(row, buttons.width_of(frame, one), 6), one)
    label = frame.canvas.shortened(label, styles.HEADING, row.w - 8)
    frame.canvas.text(label, (row.x + 8, row.centery), styles.HEADING, frame.theme.ink)
