"""The foot of the class view: the words, and under them a row of controls while the mouse moves."""

from dataclasses import replace

from pygame import FRect

from levels.lessons.lesson import Panel
from levels.level import Level
from visualizer.model.activity import Card
from visualizer.model.stage import Stage
from visualizer.panels import caption, card_panel, transport
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import RIGHT
from visualizer.ui.controls import Controls
from visualizer.ui.frame import PADDING, Frame
from visualizer.ui.widgets import buttons, progress_bar

ROW = 28


def next_side(stage: Stage, level: Level) -> Panel:
    return Panel.PARENTS if Panel.CODE in stage.panels_for(level) else Panel.CODE


def draw(frame: Frame, area: FRect) -> None:
    controls, card, area = frame.controls, frame.card, area.inflate(-2 * PADDING, 0)
    assert controls
    row = take_bottom(area, ROW, 1)
    take_top(area, 5)
    if card:
        card_panel.draw_words(frame, area, card)
    else:
        if frame.parts.footer_bar:
            frame.parts.footer_bar(frame, take_top(area, 42))
        if frame.stage.has_caption:
            caption.paragraphs(frame, area, [(frame.parts.sentence(frame), frame.theme.ink)])
    if controls.work or not (card or frame.scene.timeline.is_whole):
        if controls.is_pointing and frame.scene.timeline.is_prefix and not card:
            _stepping_buttons(frame, row, controls)
            take_left(row, 6)
        progress_bar.draw_progress(frame, row, controls)
    elif controls.is_pointing:
        _controls(frame, row, controls, card)
    else:
        _quiet_row(frame, row, card)


def _quiet_row(frame: Frame, row: FRect, card: Card | None) -> None:
    """For someone with only a clicker: where the lesson is, and what the next press does."""
    canvas, muted = frame.canvas, frame.theme.muted
    if card and card.forward:
        taken = canvas.text(f"{card.forward} →", row.midright, styles.SMALL, muted, RIGHT)
        take_right(row, taken.w, 12)
    words = card.label if card else frame.say("present.hint") if frame.scene.is_first else ""
    canvas.text(canvas.shortened(words, styles.SMALL, row.w), row.midleft, styles.SMALL, muted)


def _controls(frame: Frame, row: FRect, controls: Controls, card: Card | None) -> None:
    side = next_side(frame.stage, frame.scene.level)
    labels = {"leave": "leave", "side-panel": f"show-{side}"}
    if len(frame.comparison.runs) == 2 and side is not Panel.CODE:
        labels["side-panel"] = "show-plot"
    if not card:
        labels |= {"lock": "edit", "morph": "morph", "lessons": "lessons", "class-menu": "menus"}
    elif not controls.is_blind:
        labels["lessons"] = "lessons"
    for name, label in labels.items():
        if controls.offers(name):
            action = controls.action(name)
            action = replace(
                action, label=frame.say(f"present.{label}"), detail=action.detail or action.label
            )
            buttons.text_button(
                frame, take_right(row, buttons.width_of(frame, action) - 6, 4), action
            )
    if card:
        score = card.label if controls.is_blind else ""  # a lesson's row is full without its label
        card_panel.draw_buttons(frame, row, replace(card, label=score), controls)
        return
    _stepping_buttons(frame, row, controls)
    transport.draw_scrubber(frame, row, controls)


def _stepping_buttons(frame: Frame, row: FRect, controls: Controls) -> None:
    for name in ("first", "back", "play", "forward"):
        if name == "play":
            transport.play_button(frame, take_left(row, ROW, 4), controls)
        else:
            buttons.icon_button(frame, take_left(row, ROW, 4), controls.action(name))
