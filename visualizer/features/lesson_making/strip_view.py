"""The strip: a card for each stop, to choose and to drag."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from levels.lessons.lesson import text_in
from visualizer.features.lesson_making import changing, choosing
from visualizer.features.lesson_making.previews import Preview
from visualizer.model.popups import Action
from visualizer.model.workspace import Workspace
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.canvas import CENTRE
from visualizer.ui.frame import GAP, Frame
from visualizer.ui.hit_areas import Drag, HitArea
from visualizer.ui.widgets import buttons

CARD, PITCH = 134, 140
LINE = 17
NUMBER = 22
DRAG_SCROLL = 14
"""For each move of the pointer beyond an end of the list."""


def draw(frame: Frame, area: FRect, workspace: Workspace) -> None:
    canvas, theme = frame.canvas, frame.theme

    def action(name: str) -> Action:
        return workspace.commands[name].action(workspace)

    canvas.box(area, theme.panel, 10)
    inside, count = area.inflate(-12, -12), len(choosing.stops(workspace))
    header = take_top(inside, 26, 4)
    close = action("close-strip")
    cross = replace(close, name="hide")  # the name of its icon
    buttons.icon_button(frame, take_right(header, header.h), cross, framed=False)
    heading = canvas.shortened(frame.say("making.heading", count=count), styles.HEADING, header.w)
    canvas.text(heading, (header.x + 4, header.centery), styles.HEADING, theme.muted)
    add = action("add-stop")
    label = canvas.shortened(add.label, styles.HEADING, inside.w - 4)
    buttons.strong_button(frame, take_top(inside, 36, GAP), replace(add, label=label))
    if count:
        buttons.text_button(frame, take_bottom(inside, buttons.HEIGHT, 6), action("send-lesson"))
    foot = take_bottom(inside, buttons.HEIGHT, 6)
    buttons.text_button(frame, take_right(foot, foot.w * 0.36, 6), action("save"))
    buttons.text_button(frame, foot, action("try-lesson"))
    if count:
        _list(frame, inside, workspace)
    else:
        _how_to(frame, inside.inflate(-8, -8))


def _how_to(frame: Frame, area: FRect) -> None:
    canvas, theme = frame.canvas, frame.theme
    with canvas.clipped(area):
        for number in (1, 2, 3):
            _number(frame, (area.x + NUMBER / 2, area.y + 11), number, is_chosen=False)
            words = frame.say(f"making.how-{number}")
            for line in canvas.wrapped(words, styles.BODY, area.w - NUMBER - GAP):
                at = area.x + NUMBER + GAP, take_top(area, 21).centery
                canvas.text(line, at, styles.BODY, theme.ink)
            take_top(area, 14)


def _list(frame: Frame, area: FRect, workspace: Workspace) -> None:
    making, canvas = workspace.making, frame.canvas
    assert making
    count, chosen = len(choosing.stops(workspace)), choosing.chosen(workspace)
    lowest = max(count * PITCH - area.h, 0)
    centred = chosen * PITCH - (area.h - CARD) / 2
    top = min(max(centred if making.scroll is None else making.scroll, 0), lowest)

    def scroll_to(place: float) -> None:
        making.scroll = min(max(place, 0), lowest)

    def scroll_by(distance: float) -> None:
        scroll_to((top if making.scroll is None else making.scroll) + distance)

    def drag(point: Vector2) -> None:
        scroll_by(DRAG_SCROLL * ((point.y > area.bottom - LINE) - (point.y < area.y + LINE)))
        place = (point.y - area.y + (making.scroll or 0)) // PITCH
        making.drop_at = min(max(int(place), 0), count - 1)

    def drop() -> None:
        place, making.drop_at, scroll = making.drop_at, None, making.scroll
        if place is not None and place != choosing.chosen(workspace):
            changing.move_to(workspace, place)
            making.scroll = scroll

    def press(number: int, is_answered: bool, _: Vector2) -> Drag:
        choosing.choose(workspace, number, is_answered)
        scroll_to(top)
        return Drag(drag, drop)

    def pull(point: Vector2) -> Drag:
        scroll_to((point.y - area.y) / area.h * count * PITCH - area.h / 2)
        return Drag(pull)

    frame.hit_areas.append(HitArea("stops", area, scroll=lambda _, by: scroll_by(-by * PITCH / 2)))
    order = list(range(count))
    if making.drop_at is not None:  # the others make way
        order.insert(making.drop_at, order.pop(chosen))
    with canvas.clipped(area):
        for place in range(int(top // PITCH), min(int((top + area.h) // PITCH) + 1, count)):
            card = FRect(area.x, area.y + place * PITCH - top, area.w - 4 * bool(lowest), CARD)
            number = order[place]
            for is_answered, part in enumerate(_card(frame, card, workspace, number)):
                frame.hit_areas.append(
                    HitArea(
                        f"{'answer' if is_answered else 'stop'}:{number + 1}",
                        part.clip(area),
                        partial(press, number, bool(is_answered)),
                        frame.say("making.card-tip"),
                        double_press=lambda _: changing.reword(workspace),
                    )
                )
    if lowest:
        share = area.h / (count * PITCH)
        thumb = FRect(area.right - 1, area.y + top * share, 4, area.h * share)
        canvas.box(thumb, frame.theme.edge, 2)
        frame.hit_areas.append(HitArea("stops-bar", FRect(thumb.x - 3, area.y, 12, area.h), pull))


def _card(frame: Frame, area: FRect, workspace: Workspace, number: int) -> list[FRect]:
    """Returns its own area, and that of the answer's picture if it has one."""
    canvas, theme, say = frame.canvas, frame.theme, frame.say
    stop, is_chosen = choosing.stops(workspace)[number], number == choosing.chosen(workspace)
    preview, parts = Preview(frame, choosing.whole(workspace), number), [area]
    canvas.box(area, None, 8, theme.accent if is_chosen else theme.line, 3 if is_chosen else 1.2)
    inside = area.inflate(-12, -10)
    foot = take_bottom(inside, 2 * LINE, 3)
    _number(frame, take_left(foot, NUMBER, 5).center, number + 1, is_chosen)
    lines = canvas.wrapped(text_in(stop.text or stop.question, say.language), styles.SMALL, foot.w)
    take_top(foot, LINE / 2 * (len(lines) < 2))
    for line in (*lines[:1], " ".join(lines[1:])):
        line = canvas.shortened(line, styles.SMALL, foot.w)
        canvas.text(line, take_top(foot, LINE).midleft, styles.SMALL, theme.ink)
    if stop.earlier:
        flag(frame, take_top(inside, 20, 2), say(f"making.changed-{preview.change}"))
    if choosing.has_second_picture(stop):
        parts.append(second := take_right(inside, inside.w / 2 - 6))
        canvas.icon("forward", take_right(inside, 12).center, 10, theme.muted)
        preview.draw(second, is_answered=True)
        if is_chosen and choosing.is_answer_chosen(workspace):
            canvas.box(second.inflate(4, 4), None, 5, theme.accent, 2)
    preview.draw(inside, is_answered=False)
    return parts


def _number(frame: Frame, centre: tuple[float, float], number: int, is_chosen: bool) -> None:
    theme = frame.theme
    fill, ink = (theme.accent, theme.on_strong) if is_chosen else (theme.background, theme.ink)
    frame.canvas.disc(centre, NUMBER / 2, fill)
    frame.canvas.text(str(number), centre, styles.HEADING._replace(size=14), ink, CENTRE)


def flag(frame: Frame, area: FRect, words: str) -> None:
    """A warning triangle and a few words."""
    canvas, theme, area = frame.canvas, frame.theme, area.copy()
    canvas.box(area, theme.queued, 5)
    x, y = take_left(area, 26).center
    corners = Vector2(x, y - 8), Vector2(x + 9, y + 7), Vector2(x - 9, y + 7)
    canvas.polygon(list(corners), theme.on_queued)
    canvas.line((x, y - 3), (x, y + 2), theme.queued, 2)
    canvas.disc((x, y + 4.6), 1.2, theme.queued)
    style = styles.HEADING._replace(size=14)
    canvas.text(canvas.shortened(words, style, area.w - 4), area.midleft, style, theme.on_queued)
