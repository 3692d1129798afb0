"""The screen as it is exported: the same panels, with nothing to press."""

from typing import NamedTuple

from pygame import FRect

from visualizer.panels import board_panel, caption, card_panel, footer, layout, screen
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import CENTRE, CLASS_ZOOM, DESIGN_SIZE, RIGHT, Style
from visualizer.ui.frame import GAP, PADDING, Frame
from visualizer.ui.theme import Color

BOARD_SIZE = 560, 460
"""The design units of a board alone: about what it has in the window."""
LABEL = 22


class Fit(NamedTuple):
    scale: float
    """Pixels to a design unit."""
    least: float
    """The size of the smallest text."""


def fit(size: tuple[int, int], board_only: bool, is_presenting: bool) -> Fit:
    design = BOARD_SIZE if board_only else DESIGN_SIZE
    scale = min(have / want for have, want in zip(size, design, strict=True))
    if is_presenting and not board_only:
        return Fit(scale * CLASS_ZOOM, styles.SMALL.size)
    return Fit(scale, 0)


def draw(frame: Frame, board_only: bool, needs_words: bool) -> FRect:
    """All but the words. Gives the room that is left for them, which may be none."""
    if board_only:
        return _boards(frame, needs_words)
    return _for_class(frame) if frame.stage.is_presenting else _for_desk(frame)


def write(frame: Frame, room: FRect) -> None:
    if room.h:
        frame.canvas.least, least = 0, frame.canvas.least  # rather small than cut short
        caption.paragraphs(frame, room, words_of(frame))
        frame.canvas.least = least


def words_of(frame: Frame) -> list[tuple[str, Color]]:
    if frame.card:
        return [part for part in card_panel.tinted_words(frame, frame.card) if part[0]]
    return [(frame.parts.sentence(frame), frame.theme.ink)]


def place_of(frame: Frame) -> str:
    """Which stop or step this is."""
    if frame.card:
        return frame.card.label
    return frame.say("made.counter", step=frame.scene.step_number + 1, count=frame.scene.step_count)


def _for_desk(frame: Frame) -> FRect:
    canvas, theme = frame.canvas, frame.theme
    canvas.box(canvas.area, theme.background, 0)
    bar = take_top(canvas.area, layout.TOP_BAR)
    canvas.box(bar, theme.panel, 0)
    _heading(frame, bar.inflate(-2 * (GAP + PADDING), 0), styles.TITLE, styles.HEADING)
    foot = screen.draw_panels(frame).footer
    return frame.panel(foot).move(0, GAP / 2) if foot.h else foot


def _for_class(frame: Frame) -> FRect:
    frame.canvas.box(frame.canvas.area, frame.theme.panel, 0)
    room = screen.draw_panels(frame).footer.inflate(-2 * PADDING, -4)
    _heading(frame, take_bottom(room, LABEL), styles.SMALL, styles.SMALL)
    return room


def _heading(frame: Frame, bar: FRect, large: Style, small: Style) -> None:
    canvas, theme = frame.canvas, frame.theme
    take_right(bar, canvas.text(place_of(frame), bar.midright, small, theme.muted, RIGHT).w, GAP)
    ink = theme.muted if frame.stage.is_presenting else theme.ink
    canvas.text(canvas.shortened(frame.title, large, bar.w), bar.midleft, large, ink)


def _boards(frame: Frame, needs_words: bool) -> FRect:
    """The board alone, or the two that are compared."""
    canvas, area = frame.canvas, frame.canvas.area.inflate(-3 * GAP, -3 * GAP)
    canvas.box(canvas.area, frame.theme.panel, 0)
    height = footer.CLASS_CARD if frame.card else footer.CAPTION
    room = take_bottom(area, height, GAP) if needs_words else FRect()
    if len(frame.comparison.runs) == 1:
        board_panel.draw_board(frame, area)
        return room
    half = area.w / 2 - GAP
    for own in frame.sides():
        place = take_left(area, half, 2 * GAP)
        name = frame.say(f"algorithm.{own.scene.timeline.name}")
        canvas.text(name, take_top(place, 24).center, styles.HEADING, frame.theme.ink, CENTRE)
        board_panel.draw_board(own, place)
    return room
