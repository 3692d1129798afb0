"""Draws the report: the class's errors, a row for each learner, and the files left out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from pygame import FRect

from visualizer.features.results import telling
from visualizer.features.results.sheet import Sheet
from visualizer.model.popups import Overlay
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import LEFT, RIGHT, Style
from visualizer.ui.frame import Frame
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.theme import mix
from visualizer.ui.widgets import buttons, progress_bar, scrolling

T = TypeVar("T")

LARGEST = 1100, 720
PADDING, GUTTER = 22, 16
LINE, ROW, ERROR = 23, 27, 58
TEXT = styles.BODY._replace(size=17)
STRONG = styles.HEADING._replace(size=17)
NUMBERS = "score", "errors", "shown"
NARROW = 800


def draw(frame: Frame, sheet: Sheet, overlay: Overlay) -> None:
    canvas, theme, say, screen = frame.canvas, frame.theme, frame.say, frame.canvas.area
    area = centred(screen.center, min(LARGEST[0], screen.w - 32), min(LARGEST[1], screen.h - 24))
    canvas.dim()
    canvas.box(area, theme.panel, 12, theme.line)
    frame.hit_areas.append(HitArea("popup", screen))  # a stray click must not close it
    inside = area.inflate(-2 * PADDING, -28)

    head = take_top(inside, buttons.HEIGHT, 4)
    head.w += 8
    buttons.segments(frame, head, [overlay.pressed(tab) for tab in sheet.tabs])
    title = canvas.shortened(say("results.title", name=sheet.report.name), styles.TITLE, head.w)
    canvas.text(title, head.midleft, styles.TITLE, theme.ink)
    overview = canvas.shortened(telling.overview(sheet.report, say), styles.BODY, inside.w)
    canvas.text(overview, take_top(inside, LINE, 10).midleft, styles.BODY, theme.muted)

    foot = take_bottom(inside, buttons.HEIGHT, 12)
    for action in reversed(sheet.controls):
        place = take_right(foot, max(buttons.width_of(frame, action) + 12, 76), 8)
        button = buttons.strong_button if action.name.startswith("open-") else buttons.text_button
        button(frame, place, overlay.pressed(action), tip=False)
        if action.name == overlay.focused.name:
            canvas.box(place.inflate(7, 7), None, 10, theme.accent, 2)
    damaged = len(sheet.report.pile.damaged)
    note = frame.notice or (say("results.damaged", count=damaged) if damaged else "")
    ink = theme.path if frame.notice else theme.current
    canvas.text(canvas.shortened(note, styles.HEADING, foot.w), foot.midleft, styles.HEADING, ink)
    pages = {"errors": _errors, "learners": _learners, "files": _files}
    pages[sheet.bookmark.page](frame, inside, sheet)


def _errors(frame: Frame, area: FRect, sheet: Sheet) -> None:
    canvas, theme, say, report = frame.canvas, frame.theme, frame.say, sheet.report
    lines = canvas.wrapped(telling.hardest(report, say), TEXT, area.w - 2 * GUTTER)[:3]
    take = take_bottom if report.errors else take_top
    box = take(area, LINE * len(lines) + 18, 8)
    canvas.box(box, theme.highlight)
    box = box.inflate(-2 * GUTTER, -18)
    for line in lines:
        canvas.text(line, take_top(box, LINE).midleft, TEXT, theme.ink)
    for _, tally, row in _on_view(frame, area, sheet, report.errors, ERROR):
        canvas.line(row.topleft, row.topright, theme.line)
        row.inflate_ip(0, -10)
        upper = take_top(row, row.h / 2)
        bar = take_right(upper, area.w / 5, GUTTER).inflate(0, 10 - upper.h)
        progress_bar.bar(frame, bar, tally.learners / report.learners)
        share = telling.share(tally, report, say)
        canvas.text(share, upper.midright, styles.BODY, theme.ink, RIGHT)
        canvas.text(say(f"slips.{tally.slip}").capitalize(), upper.midleft, STRONG, theme.ink)
        meaning = canvas.shortened(say(f"meaning.{tally.slip}"), styles.BODY, row.w)
        canvas.text(meaning, row.midleft, styles.BODY, theme.muted)


def _learners(frame: Frame, area: FRect, sheet: Sheet) -> None:
    canvas, theme, say = frame.canvas, frame.theme, frame.say
    columns = telling.BRIEF if area.w > NARROW else telling.BRIEF[:-1]
    headings = {name: say(f"column.{name}") for name in columns}
    rows = frame.cached("results-rows", sheet.report, lambda: [*telling.rows(sheet.report, say)])
    widths = _widths(frame, headings, rows, area.w - GUTTER)
    strip = take_top(area, ROW, 2)
    _row(frame, strip.copy(), headings, widths, styles.HEADING)
    canvas.line(strip.bottomleft, strip.bottomright, theme.line)
    for number, cells, strip in _on_view(frame, area, sheet, rows, ROW):
        if number % 2:
            canvas.box(strip, mix(theme.panel, theme.background, 0.55), 5)
        frame.hit_areas.append(HitArea(f"result:{number}", strip.copy(), tip=cells["file"]))
        _row(frame, strip, cells, widths, styles.BODY)


def _widths(
    frame: Frame, headings: dict[str, str], rows: list[dict[str, str]], room: float
) -> dict[str, float]:
    """The names get all that the other columns leave."""
    width, widths = frame.canvas.width, {"name": 0.0}
    for name in [*headings][1:]:
        widest = max(width(text, styles.BODY) for text in {row[name] for row in rows})
        widths[name] = max(min(widest, room / 5), width(headings[name], styles.HEADING))
    return widths | {"name": room - sum(widths.values()) - GUTTER * (len(widths) - 1)}


def _row(
    frame: Frame, strip: FRect, cells: dict[str, str], widths: dict[str, float], style: Style
) -> None:
    take_left(strip, GUTTER / 2)
    for name, width in widths.items():
        place = take_left(strip, width, GUTTER)
        text = frame.canvas.abridged(cells[name], style, width)
        is_unfinished = name == "state" and text == frame.say("results.unfinished")
        ink = frame.theme.current if is_unfinished else frame.theme.ink
        at, align = (place.midright, RIGHT) if name in NUMBERS else (place.midleft, LEFT)
        frame.canvas.text(text, at, style, ink, align)


def _files(frame: Frame, area: FRect, sheet: Sheet) -> None:
    canvas, theme, pile = frame.canvas, frame.theme, sheet.report.pile

    def wrapped() -> list[tuple[str, int, bool]]:
        return [
            (line, GUTTER * bool(place), number < len(pile.damaged))
            for number, sentence in enumerate(telling.left_out(pile, frame.say))
            for place, line in enumerate(canvas.wrapped(sentence, styles.BODY, area.w - GUTTER))
        ]

    lines = frame.cached("results-files", (sheet.report, area.w), wrapped)
    for _, (line, indent, is_damaged), strip in _on_view(frame, area, sheet, lines, LINE):
        ink = theme.ink if is_damaged else theme.muted
        canvas.text(line, (strip.x + indent, strip.centery), styles.BODY, ink)


def _on_view(
    frame: Frame, area: FRect, sheet: Sheet, items: Sequence[T], height: float
) -> Iterator[tuple[int, T, FRect]]:
    """Each item that is scrolled into view, with its number and its strip."""
    bookmark, fitting, area = sheet.bookmark, max(int(area.h / height), 1), area.copy()
    wanted = min(bookmark.row, max(len(items) - fitting, 0))
    name, panel = f"results-{bookmark.jumps}", area.inflate(PADDING + 8, 0)
    frame = replace(frame, hover=None)  # or the list would stay put while a node is ringed
    bookmark.row = top = scrolling.top_row(frame, name, panel, area, fitting, len(items), 0, wanted)
    for number, item in enumerate(items[top : top + fitting], top):
        yield number, item, take_top(area, height)
