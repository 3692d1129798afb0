"""A dialog: some text, a list to choose from, rows of controls, and buttons."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pygame import FRect

from visualizer.model.popups import Action, Control, Dialog, Overlay, Row
from visualizer.model.text_field import TextField
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_bottom, take_left, take_right, take_top
from visualizer.ui.frame import Frame
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.widgets import buttons, field_box, menu_view, progress_bar

WIDTH, WIDTH_FOR_LONG_TEXT = 600, 940
PADDING = 22
TITLE_HEIGHT = 54
LINE = 23
PARAGRAPH_GAP = 9
PITCH = buttons.HEIGHT + 7
LABEL_WIDTH = 118
MOST_CHOICES = 9
TEXT = styles.BODY._replace(size=17)


def draw(frame: Frame, dialog: Dialog, overlay: Overlay) -> None:
    canvas, theme, screen = frame.canvas, frame.theme, frame.canvas.area.inflate(-16, -16)
    room = min(WIDTH, screen.w) - 2 * PADDING
    if LINE * len(text := _lines(frame, dialog, room)) > 0.6 * screen.h:
        room = min(WIDTH_FOR_LONG_TEXT, screen.w) - 2 * PADDING
        text = _lines(frame, dialog, room)
    warning = canvas.wrapped(dialog.warning, TEXT, room) if dialog.warning else []
    rows = [line for row in dialog.rows for line in _wrapped(frame, row, room - LABEL_WIDTH)]
    fixed = TITLE_HEIGHT + LINE * len(warning) + PITCH * (len(rows) + 1) + 36
    listed = min(len(dialog.choices), MOST_CHOICES)
    spare = screen.h - fixed - min(listed, 3) * menu_view.ROW_HEIGHT
    fitting = max(bisect_right(list(accumulate(height for _, height in text)), spare), 1)
    if fitting < len(text):
        text = [*text[: fitting - 1], ("…", LINE)] if fitting > 1 else text[:1]
    fixed += sum(height for _, height in text)
    listed = min(listed, max(int((screen.h - fixed) / menu_view.ROW_HEIGHT), 1))
    area = centred(screen.center, room + 2 * PADDING, fixed + listed * menu_view.ROW_HEIGHT)
    # As rows come and go, the upper ones stay under the pointer.
    area.top = frame.cached("dialog-top", (overlay, screen.size), lambda: area.top)
    area.clamp_ip(screen)

    canvas.dim()
    canvas.box(area, theme.panel, 12, theme.line)
    frame.hit_areas.append(HitArea("popup", area))
    inside = area.inflate(-2 * PADDING, 0)
    canvas.text(dialog.title, take_top(inside, TITLE_HEIGHT).midleft, styles.TITLE, theme.ink)
    for line, height in text:
        canvas.text(line, (inside.x, take_top(inside, height).bottom - LINE / 2), TEXT, theme.ink)
    take_top(inside, 8)
    if overlay.progress is not None:
        progress_bar.bar(frame, FRect(inside.x, inside.y - 4, inside.w, 10), overlay.progress)
    focus = overlay.focused.name
    if listed:
        _choices(frame, take_top(inside, listed * menu_view.ROW_HEIGHT, 6), dialog.choices, overlay)
    for label, controls in rows:
        strip = take_top(inside, buttons.HEIGHT, PITCH - buttons.HEIGHT)
        canvas.text(label, take_left(strip, LABEL_WIDTH).midleft, styles.HEADING, theme.muted)
        for control in controls:
            place = take_left(strip, _width(frame, control, strip.w), 5)
            _control(frame, place, control, overlay, control.name == focus)
    for line in warning:
        canvas.text(line, take_top(inside, LINE).midleft, TEXT, theme.current)
    take_bottom(inside, 16)
    strip = take_bottom(inside, buttons.HEIGHT)
    for action in reversed(dialog.buttons):
        place = take_right(strip, max(buttons.width_of(frame, action) + 8, 76), 8)
        confirms = bool(dialog.rows) and action is dialog.buttons[0]
        _control(frame, place, action, overlay, action.name == focus, confirms)


def _lines(frame: Frame, dialog: Dialog, room: float) -> list[tuple[str, int]]:
    """Each with its height."""
    return [
        (line, LINE + PARAGRAPH_GAP * (dialog.is_spaced and not number))
        for part in dialog.text
        for number, line in enumerate(frame.canvas.wrapped(part, TEXT, room))
    ]


def _width(frame: Frame, control: Control, room: float) -> float:
    if isinstance(control, TextField):
        return 104 if control.digits_only else room
    return max(buttons.width_of(frame, control), 36)


def _wrapped(frame: Frame, row: Row, room: float) -> Iterator[Row]:
    label, line, used = row.label, list[Control](), 0.0
    for control in row.controls:
        width = _width(frame, control, room)
        if line and used + width > room:
            yield Row(label, line)
            label, line, used = "", [], 0
        line.append(control)
        used += width + 5
    yield Row(label, line)


def _control(
    frame: Frame,
    area: FRect,
    control: Control,
    overlay: Overlay,
    focused: bool,
    strong: bool = False,
) -> None:
    if isinstance(control, TextField):
        field_box.draw(frame, area, control, overlay, focused)
        return
    button = buttons.strong_button if strong else buttons.text_button
    button(frame, area, overlay.pressed(control), tip=False)
    if focused:
        frame.canvas.box(area.inflate(5, 5), None, 9, frame.theme.accent, 2.5)


def _choices(frame: Frame, area: FRect, choices: Sequence[Action], overlay: Overlay) -> None:
    rows, focus = round(area.h / menu_view.ROW_HEIGHT), overlay.focused.name
    frame.canvas.box(area.inflate(4, 4), None, 8, frame.theme.line)
    for action in menu_view.on_view(frame, area.inflate(8, 0), choices, rows, overlay, focus):
        menu_view.row(
            frame, take_top(area, menu_view.ROW_HEIGHT), action, overlay, focus, indent=12
        )
