"""The lessons, each with a picture of one of its stops."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from levels.level import Level
from visualizer.features.lessons.gallery import Gallery
from visualizer.features.lessons.stop_pictures import StopPictures
from visualizer.features.lessons.thumbnail import thumbnail
from visualizer.model.popups import Action, Overlay
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import CENTRE, Style
from visualizer.ui.frame import GAP, Frame
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.theme import Color
from visualizer.ui.widgets import buttons

WIDEST = 1100
HEADER = 52
LINE = 18
TAB = 52
ROWS = 2
"""At least, so that the cards of a small class are no larger than the others."""
ROOMY = 500


def draw(frame: Frame, gallery: Gallery, overlay: Overlay) -> None:
    canvas, theme, screen = frame.canvas, frame.theme, frame.canvas.area.inflate(-24, -24)
    area = centred(screen.center, min(screen.w, WIDEST), min(screen.h, 760))
    canvas.dim()
    canvas.box(area, theme.panel, 12, theme.line)
    frame.hit_areas.append(HitArea("popup", area))
    inside, (*lessons, close) = area.inflate(-24, 0), gallery.controls
    header = take_top(inside, HEADER).inflate(-16, buttons.HEIGHT - HEADER)
    title = canvas.text(frame.say("command.lessons"), header.midleft, styles.TITLE, theme.ink)
    place = take_right(header, buttons.width_of(frame, close))
    focus = overlay.focused.name
    buttons.text_button(frame, place, replace(overlay.pressed(close), selected=focus == close.name))
    new = overlay.pressed(gallery.new)
    take_right(header, GAP)
    buttons.strong_button(frame, take_right(header, buttons.width_of(frame, new) + 10), new)
    hint = canvas.shortened(
        frame.say("lesson.how-to-choose"), styles.SMALL, header.w - title.w - 28
    )
    canvas.text(hint, (title.right + 20, title.centery), styles.SMALL, theme.muted)
    take_bottom(inside, 12)
    _tabs(frame, take_top(inside, TAB, GAP), [overlay.pressed(tab) for tab in gallery.classes])
    lessons = [one for one in lessons if one.name in gallery.levels]
    if inside.h < ROOMY:  # one line describes the chosen lesson, and the titles stay whole
        pointed = [one for one in lessons if f"popup:{one.name}" == frame.pointed]
        about = next((one.detail for one in pointed or lessons if pointed or one.name == focus), "")
        line = take_bottom(inside, LINE + 4).inflate(-16, 0)
        canvas.text(
            canvas.shortened(about, styles.SMALL, line.w), line.midleft, styles.SMALL, theme.ink
        )
        lessons = [replace(one, detail="") for one in lessons]
    rows = max(math.ceil(len(lessons) / gallery.columns), ROWS)
    size = inside.w / gallery.columns, inside.h / rows
    for number, lesson in enumerate(lessons):
        row, column = divmod(number, gallery.columns)
        place = FRect((inside.x + column * size[0], inside.y + row * size[1]), size)
        level, is_focused = gallery.levels[lesson.name], lesson.name == focus
        copy = overlay.pressed(gallery.copies[lesson.name])
        _card(frame, place.inflate(-GAP, -GAP), overlay.pressed(lesson), level, is_focused, copy)


def _tabs(frame: Frame, row: FRect, classes: list[Action]) -> None:
    canvas, theme, width = frame.canvas, frame.theme, row.w / len(classes)
    for tab in classes:
        place = take_left(row, width).inflate(-GAP, 0)
        outline = theme.accent if frame.pointed == tab.name else None
        canvas.box(place, theme.accent if tab.selected else theme.background, 8, outline, 1.5)
        ink = theme.on_strong if tab.selected else theme.ink
        topic = canvas.shortened(tab.detail, styles.HEADING, place.w - 8)
        canvas.text(tab.label, place.move(0, -11).center, styles.SMALL, ink, CENTRE)
        canvas.text(topic, place.move(0, 10).center, styles.HEADING, ink, CENTRE)
        buttons.offer(frame, place, tab, tip=False)


def _card(
    frame: Frame, area: FRect, lesson: Action, level: Level, is_focused: bool, copy: Action
) -> None:
    canvas, theme, inside = frame.canvas, frame.theme, area.inflate(-20, -12)
    is_lit = is_focused or frame.pointed == lesson.name
    canvas.box(area, None, 10, theme.accent if is_lit else theme.line, 3 if is_focused else 1.2)
    style = styles.HEADING._replace(size=17) if lesson.detail else styles.HEADING
    buttons.offer(frame, area, lesson, tip=False)
    if lesson.detail:  # a small card has only its picture and its title
        foot = take_bottom(inside, LINE + 4)
        if is_lit or frame.pointed == copy.name:
            _link(frame, foot, copy)
        _two_lines(frame, take_bottom(inside, 2 * LINE), lesson.detail, styles.SMALL, theme.muted)
        title = canvas.shortened(lesson.label, style, inside.w)
        canvas.text(title, take_bottom(inside, 26).midleft, style, theme.ink)
    else:
        _two_lines(frame, take_bottom(inside, 2 * LINE, 2), lesson.label, style, theme.ink)
    if min(inside.size) > 20:
        make = partial(_thumbnail, frame, level, canvas.pixel_rect(inside).size)
        canvas.stamp(frame.cached(lesson.name, inside.size, make), inside.center)


def _link(frame: Frame, row: FRect, action: Action) -> None:
    canvas, theme = frame.canvas, frame.theme
    place = take_right(row, canvas.width(action.label, styles.SMALL) + GAP)
    if frame.pointed == action.name:
        canvas.box(place, theme.background, 6)
    canvas.text(action.label, place.center, styles.SMALL, theme.accent, CENTRE)
    buttons.offer(frame, place, action, tip=False)


def _two_lines(frame: Frame, area: FRect, text: str, style: Style, color: Color) -> None:
    lines = frame.canvas.wrapped(text, style, area.w)
    for line in (lines[0], " ".join(lines[1:])):
        line = frame.canvas.shortened(line, style, area.w)
        frame.canvas.text(line, take_top(area, LINE).midleft, style, color)


def _thumbnail(frame: Frame, level: Level, size: tuple[int, int]) -> Surface:
    """The last stop that shows the lesson's own level, with the search under way if any does."""
    assert level.lesson
    stops = level.lesson.stops
    stop = max(reversed(stops), key=lambda stop: (not stop.board, stop.at != "start"))
    alone = replace(stop, algorithms=stop.algorithms[-1:])
    page = StopPictures(level).page(alone, is_answered=False)
    return thumbnail(frame, replace(page, lit=()), size)
