"""The form for a stop's words, with fields that wrap."""

from bisect import bisect_right

from pygame import FRect, Vector2

from levels.limits import MAX_CAPTION
from levels.names import plain
from visualizer.features.lesson_making.wording import WordsForm
from visualizer.model.popups import Overlay
from visualizer.model.text_field import TextField
from visualizer.panels.layout import layout
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import Canvas
from visualizer.ui.frame import GAP, Frame
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.widgets import buttons
from visualizer.ui.widgets.field_box import SIDE, STYLE

LINE, LINES = 21, 2
FIELD = LINE * LINES + 8
HEIGHT = 3 * (FIELD + 6) + buttons.HEIGHT + 52
LABEL = 84


def draw(frame: Frame, form: WordsForm, overlay: Overlay) -> None:
    canvas, theme, focus = frame.canvas, frame.theme, overlay.focused.name
    area = take_bottom(canvas.area.inflate(-2 * GAP, -2 * GAP), HEIGHT)
    take_left(area, layout(frame).footer.x - area.x)
    canvas.box(area, theme.panel, 10, theme.accent, 2.5)
    frame.hit_areas.append(HitArea("popup", area))
    inside = area.inflate(-28, -16)
    canvas.text(form.title, take_top(inside, 30, 4).midleft, styles.TITLE, theme.ink)
    for label, (field,) in form.rows:
        assert isinstance(field, TextField)
        row = take_top(inside, FIELD, 6)
        _label(frame, take_left(row, LABEL), label, len(plain(field.value)))
        _field(frame, row, field, overlay, field.name == focus)
    row = take_bottom(inside, buttons.HEIGHT)
    for action in reversed(form.buttons):
        place = take_right(row, max(buttons.width_of(frame, action) + 8, 76), GAP)
        button = buttons.strong_button if action is form.buttons[0] else buttons.text_button
        button(frame, place, overlay.pressed(action), tip=False)
        if action.name == focus:
            canvas.box(place.inflate(5, 5), None, 9, theme.accent, 2.5)
    style, ink = (styles.HEADING, theme.current) if form.warning else (styles.SMALL, theme.muted)
    lines = canvas.wrapped(form.warning or form.text[0], style, row.w)[:2]
    for number, line in enumerate(lines):
        canvas.text(line, (row.x, row.centery + (number - (len(lines) - 1) / 2) * 17), style, ink)


def _label(frame: Frame, area: FRect, label: str, length: int) -> None:
    canvas, theme = frame.canvas, frame.theme
    canvas.text(label, (area.x, area.y + 15), styles.HEADING, theme.ink)
    if length > MAX_CAPTION / 2:
        is_over = length > MAX_CAPTION
        count = f"{length} {'>' if is_over else '/'} {MAX_CAPTION}"
        ink = theme.current if is_over else theme.muted
        canvas.text(count, (area.x, area.y + 36), styles.SMALL, ink)


def _field(frame: Frame, area: FRect, field: TextField, overlay: Overlay, focused: bool) -> None:
    canvas, theme, text = frame.canvas, frame.theme, field.value
    canvas.box(area, theme.panel, 7, theme.accent if focused else theme.edge, 2.5 if focused else 1)
    inside, caret = area.inflate(-2 * SIDE, -8), field.caret + len(field.composing)
    starts = frame.cached(
        field.name, (text, inside.w), lambda: _line_starts(canvas, text, inside.w)
    )
    ends = [*starts[1:], len(text)]
    caret_line = bisect_right(starts, caret) - 1
    top = max(caret_line - LINES + 1, 0) if focused else 0

    def span(line: int, first: int, last: int) -> FRect:
        """Where that line has those characters."""
        left, right = (
            canvas.width(text[starts[line] : min(max(place, starts[line]), ends[line])], STYLE)
            for place in (first, last)
        )
        return FRect(inside.x + left, inside.y + (line - top) * LINE, right - left, LINE)

    for line in range(top, min(top + LINES, len(starts))):
        whole = span(line, 0, len(text))
        if focused and field.all_selected and text:
            canvas.box(whole, theme.done, 2)
        canvas.text(text[starts[line] : ends[line]], whole.midleft, STYLE, theme.ink)
        if focused and (composed := span(line, field.caret, caret)).w:
            canvas.box(take_bottom(composed, 1.5), theme.ink, 0)
    if focused:
        canvas.box(span(caret_line, caret, caret).inflate(1.5, -2), theme.ink, 0)

    def press(point: Vector2) -> None:
        overlay.focus_on(field.name)
        line = min(max(top + int((point.y - inside.y) // LINE), 0), len(starts) - 1)
        places = range(starts[line], ends[line] + (line == len(starts) - 1))
        field.caret = min(places, key=lambda place: abs(span(line, place, place).x - point.x))
        field.all_selected = False

    frame.hit_areas.append(HitArea(f"field:{field.name}", area, press))


def _line_starts(canvas: Canvas, text: str, room: float) -> list[int]:
    """Every character keeps its place, the spaces too, so that the caret can be found."""
    starts = [0]
    while canvas.width(rest := text[starts[-1] :], STYLE) > room and len(rest) > 1:
        lengths = range(1, len(rest))
        fitting = max(bisect_right(lengths, room, key=lambda n: canvas.width(rest[:n], STYLE)), 1)
        starts.append(starts[-1] + (rest.rfind(" ", 0, fitting) + 1 or fitting))
    return starts
