"""The bars of making a lesson: the chosen stop's buttons above, and its words or its flag below."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from levels.lessons import revising
from levels.lessons.lesson import text_in
from visualizer.features.lesson_making import changing, choosing, entering, strip_view
from visualizer.model.popups import Action
from visualizer.model.workspace import Workspace
from visualizer.panels.layout import layout
from visualizer.ui import styles
from visualizer.ui.areas import take_left, take_right
from visualizer.ui.frame import GAP, Frame
from visualizer.ui.widgets import buttons

OF_A_STOP = "reword-stop", "replace-picture", "answer-picture", "delete-stop"


def draw_top(workspace: Workspace, frame: Frame, area: FRect) -> None:
    strip_view.draw(frame, layout(frame).stops, workspace)
    frame.canvas.box(area, frame.theme.panel, 10)
    row, number = area.inflate(-GAP, buttons.HEIGHT - 2 - area.h), choosing.chosen(workspace)
    for action in _actions(workspace, ["light", "spare-board"]):
        if workspace.commands[action.name].applies(workspace):
            buttons.text_button(frame, take_left(row, buttons.width_of(frame, action), 4), action)
    if number >= 0:
        _from_the_right(frame, row, _actions(workspace, OF_A_STOP))
        key = "making.answer-of" if choosing.is_answer_chosen(workspace) else "making.stop"
        label = frame.say(key, number=number + 1)
        if (width := frame.canvas.width(label, styles.HEADING)) < row.w - 4:
            frame.canvas.text(
                label, (row.right - width - 4, row.centery), styles.HEADING, frame.theme.ink
            )


def draw_foot(workspace: Workspace, frame: Frame, area: FRect) -> None:
    canvas, theme, say = frame.canvas, frame.theme, frame.say
    area = area.inflate(12, -4)
    if doubted := changing.in_doubt(workspace):
        _flag(workspace, frame, area, doubted[0])
        return
    canvas.box(area, theme.background, 7)
    lines = [(say("making.first"), theme.accent)]
    if stops := choosing.stops(workspace):
        stop = stops[choosing.chosen(workspace)]
        text, question, answer = (
            text_in(words, say.language) for words in (stop.text, stop.question, stop.answer)
        )
        asked = f"{question}  →  {answer}" if answer else question
        lines = [(text, theme.ink), (asked, theme.accent)]
        if answer and not choosing.has_second_picture(stop):
            lines = [(f"{text} {asked}".strip(), theme.ink), (say("making.next"), theme.accent)]
    if entering.is_lighting(workspace):
        lines = [*(lines[:1] if stops else ()), (say("tool.light"), theme.accent)]
    lines = [line for line in lines if line[0]]
    for number, (words, ink) in enumerate(lines):
        at = area.x + 10, area.centery + (number - (len(lines) - 1) / 2) * 19
        canvas.text(canvas.shortened(words, styles.BODY, area.w - 20), at, styles.BODY, ink)


def _flag(workspace: Workspace, frame: Frame, area: FRect, number: int) -> None:
    has_more = len(revising.flagged(choosing.whole(workspace))) > 1
    names = "keep-old-board", "approve-stop", *(["all-flags"] if has_more else [])
    frame.canvas.box(area, frame.theme.queued, 7)
    row = area.inflate(-12, buttons.HEIGHT - area.h)
    _from_the_right(frame, row, _actions(workspace, names))
    if row.w > 30:
        strip_view.flag(frame, row, frame.say("making.flagged", number=number + 1))


def _actions(workspace: Workspace, names: Sequence[str]) -> list[Action]:
    """With their short names."""
    actions = (workspace.commands[name].action(workspace) for name in names)
    return [replace(one, label=workspace.say(f"making.{one.name}")) for one in actions]


def _from_the_right(frame: Frame, row: FRect, actions: Sequence[Action]) -> None:
    """They share a row that is too short."""
    widths = [buttons.width_of(frame, action) for action in actions]
    share = min((row.w - 4 * len(actions)) / sum(widths), 1)
    for action, width in reversed(list(zip(actions, widths, strict=True))):
        buttons.text_button(frame, take_right(row, max(width * share, 8), 4), action)
