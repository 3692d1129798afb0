"""The running code, with its current line and values."""

import re
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.algorithms import ALGORITHMS
from visualizer.code import listing
from visualizer.code.listing import Row
from visualizer.model.settings import CODE_LANGUAGES, TERMS
from visualizer.panels import code_line
from visualizer.ui import styles
from visualizer.ui.areas import take_right, take_top
from visualizer.ui.canvas import RIGHT, Style
from visualizer.ui.frame import GAP, HEADING_HEIGHT, PADDING, Frame
from visualizer.ui.theme import mix
from visualizer.ui.widgets import buttons, scrolling

SMALLEST, SMALLEST_PRESENTED, LARGEST = 13, 14, 27
"""Longer code shrinks this far, and then scrolls."""
NARROWEST = 8
SPACING = 1.35
"""The height of a line, in sizes of its text."""
BAND_MARGIN, GUTTER, VALUE_MARGIN = 5, 16, 6
MARGINS = 2 * BAND_MARGIN + GUTTER + VALUE_MARGIN
NOTE_HEIGHT = 24
LONGEST_VALUE = 8
SCRIPT_SIZE = 384, 325
"""For a learner's program, which may be of any size."""
TITLE_WIDTH = 62
_FIRST_OF_PATH = re.compile(r"^\[(?:…, )?+(?:\([^)]*\)|[^(,]+), ")
CHOICES = [*(f"code-{name}" for name in CODE_LANGUAGES), *(f"terms-{name}" for name in TERMS)]


def wanted_size(frame: Frame) -> tuple[float, float]:
    """To hold the whole search and its values at text size 14. It is the same at every step."""
    scene = frame.scene
    if scene.timeline.name not in ALGORITHMS:
        return SCRIPT_SIZE
    language = listing.language_for(frame.code_language, scene.timeline.name)
    lines = listing.listing_of(scene.timeline.name, language, frame.say)
    size, (heading_width, above) = SMALLEST_PRESENTED, _heading_size(frame, language)
    width = max(_width(frame, size) + MARGINS, heading_width)
    return width, above + len(lines) * size * SPACING + GAP


def draw(frame: Frame, area: FRect) -> None:
    scene, name = frame.scene, frame.scene.timeline.name
    if name in frame.parts.code:
        frame.parts.code[name](frame, area, _heading(frame, area, None))
        return
    language = listing.language_for(frame.code_language, listing.running(scene))
    inside = (_bare_heading if frame.stage.is_presenting else _heading)(frame, area, language)
    rows = frame.cached(
        "code-rows", (scene, language), partial(listing.rows, scene, language, frame.say)
    )
    size = _size(frame, area.w - MARGINS, inside.h / (len(rows) * SPACING))
    height = size * SPACING
    room = max(int(inside.h / height + 0.01), 1)
    below, first = FRect(area.x, inside.y, area.w, inside.h), _first_row(rows, room)
    first = scrolling.top_row(frame, "code", below, inside, room, len(rows), first, following=first)
    for number, row in enumerate(rows[first : first + room]):
        band = FRect(area.x, inside.y + number * height, area.w, height)
        _row(frame, band.inflate(-2 * BAND_MARGIN, 0), row, language, size)


def _heading(frame: Frame, area: FRect, language: str | None) -> FRect:
    inside, say = frame.panel(area, frame.say("panel.code")), frame.say
    row = FRect(area.x + TITLE_WIDTH, area.y + 4, area.w - TITLE_WIDTH - 6, HEADING_HEIGHT - 8)
    name = say(f"algorithm.{frame.scene.timeline.name}")
    if frame.stage.is_presenting:
        frame.canvas.text(name, row.midleft, styles.HEADING, frame.theme.ink)
        return inside
    if language and frame.controls:
        chosen = frame.controls.action(f"code-{frame.code_language}")
        opener = replace(
            chosen,
            name="code-language",
            label=say(f"listing.{frame.code_language}"),
            detail=say("tip.code-language"),
            run=partial(frame.controls.show_menu, "code-language", CHOICES),
            selected=False,
        )
        place = take_right(row, buttons.width_of(frame, opener, drops=True), 4)
        buttons.text_button(frame, place, opener, drops=True)
    buttons.chooser(frame, row, "algorithm", name)
    if frame.controls and frame.controls.offers("breach"):
        if buttons.width_of(frame, frame.controls.action("breach")) >= row.w:
            row = take_top(inside, NOTE_HEIGHT, 3).move(6, 0)
        buttons.if_offered(frame, row, "breach")
    if language and language != frame.code_language:
        _note(frame, take_top(inside, NOTE_HEIGHT), _missing(frame))
    return inside


def _bare_heading(frame: Frame, area: FRect, language: str) -> FRect:
    inside = frame.panel(area)
    take_top(inside, GAP)
    for note in _notes(frame, language):
        _note(frame, take_top(inside, NOTE_HEIGHT), note)
    return inside


def _notes(frame: Frame, language: str) -> list[str]:
    """The class is told only what it would not expect."""
    name = frame.scene.timeline.name
    notes = [] if name == "bfs" else [frame.say(f"algorithm.{name}")]
    return notes if language == frame.code_language else [*notes, _missing(frame)]


def _heading_size(frame: Frame, language: str) -> tuple[float, float]:
    say, width = frame.say, frame.canvas.width
    name = frame.scene.timeline.name
    has_note = language != frame.code_language
    for_note = width(_missing(frame), styles.SMALL) + 2 * PADDING if has_note else 0
    if frame.stage.is_presenting:
        return for_note, GAP + NOTE_HEIGHT * len(_notes(frame, language))
    labels = say(f"algorithm.{name}") + say(f"listing.{frame.code_language}")
    choosers = width(labels, styles.BODY) + 2 * (2 * buttons.SIDE + buttons.DROP + GAP)
    rows = has_note + bool(frame.controls and ALGORITHMS[name].is_mistake)
    return max(TITLE_WIDTH + choosers, for_note), HEADING_HEIGHT + rows * (NOTE_HEIGHT + 3)


def _missing(frame: Frame) -> str:
    return frame.say("listing.missing", language=frame.say(f"listing.{frame.code_language}"))


def _note(frame: Frame, area: FRect, text: str) -> None:
    text = frame.canvas.shortened(text, styles.SMALL, area.w)
    frame.canvas.text(text, area.midleft, styles.SMALL, frame.theme.muted)


def _size(frame: Frame, width: float, tallest: float) -> float:
    """Outside Present, text gets smaller sooner than it is cut."""
    is_presenting = frame.stage.is_presenting
    least, narrowest = (SMALLEST_PRESENTED,) * 2 if is_presenting else (SMALLEST, NARROWEST)
    size = max(min(tallest, LARGEST, width / _width(frame, least) * least + 1), least)
    while size > narrowest and _width(frame, size) > width + 0.01:
        size = max(size - 0.5, narrowest)
    return size


def _width(frame: Frame, size: float) -> float:
    """Of the run's widest line with its value. A function's heading may be cut."""
    level, problem = frame.scene.level, frame.scene.timeline.problem
    labels = [level.label(node) for node in (level.starts[0], *level.goals[:1])]
    node = min(max(map(len, labels)) + 1, LONGEST_VALUE)
    rooms = {"": 0, "v": node + 1, "w": node + 1, "finished": node + 1, "path": node + 7}
    names = problem.algorithm, "path_to", *["tour"] * problem.is_tour
    texts = (
        line.text + "0" * (0 if name == "tour" else rooms.get(line.sets, 3))
        for name in names
        for line in listing.listing_of(
            name, listing.language_for(frame.code_language, name), frame.say
        )[1:]
    )
    style, key = styles.CODE._replace(size=size), (names, node, frame.code_language)
    return frame.cached(
        f"code-width-{size}", key, lambda: max(frame.canvas.width(text, style) for text in texts)
    )


def _first_row(rows: list[Row], room: int) -> int:
    """The main loop stays still for as long as the current line is on view."""
    current = next(number for number, row in enumerate(rows) if row.is_current)
    loop = next((number for number, row in enumerate(rows) if row.begins_loop), 0)
    first = 0 if current < loop else min(loop, len(rows) - room)
    return max(first, current - room + 1, 0)


def _row(frame: Frame, band: FRect, row: Row, language: str, size: float) -> None:
    """Of the lines that ran, those that changed something stand out from the tests and loops."""
    canvas, theme = frame.canvas, frame.theme
    is_strong = row.is_current or (row.just_ran and not row.is_minor)
    if row.just_ran:
        canvas.box(band, mix(theme.panel, theme.highlight, 1 if is_strong else 0.45), 3)
    if row.is_current:
        canvas.icon("play", (band.x + 8, band.centery), 11, theme.current)
    style = (styles.CODE_BOLD if is_strong else styles.CODE)._replace(size=size)
    text, room = row.text, band.w - GUTTER
    if canvas.width(text, style) > room:
        text = canvas.abridged(text, style, room)
    end = code_line.draw(frame, text, language, (band.x + GUTTER, band.centery), style)
    if row.value:
        style, right = styles.VALUE._replace(size=size), band.right - VALUE_MARGIN
        value = _fitted(frame, row.value, style, right - end - size / 2)
        canvas.text(value, (right, band.centery), style, theme.current, RIGHT)


def _fitted(frame: Frame, value: str, style: Style, room: float) -> str:
    """Drops the variable's name, which the line shows anyway, and a path's oldest nodes."""
    if frame.canvas.width(value, style) > room:
        value = value.partition(" = ")[2] or value
    while frame.canvas.width(value, style) > room and _FIRST_OF_PATH.match(value):
        value = _FIRST_OF_PATH.sub("[…, ", value)
    return frame.canvas.abridged(value, style, room)
