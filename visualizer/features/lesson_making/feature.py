"""What making a lesson brings to the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from levels.lessons import revising
from visualizer.features.feature import Feature
from visualizer.features.lesson_making import bars_view, changing, choosing, entering, wording_view
from visualizer.features.lesson_making.changing import in_doubt, or_refuse
from visualizer.features.lesson_making.choosing import chosen, stops
from visualizer.features.lesson_making.wording import WordsForm
from visualizer.model.command import Command, folded, in_group, unless_blind
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _in_strip(name: str, keys: str, run: Callable[[Workspace], object]) -> Command:
    return Command(name, keys, partial(or_refuse, run), applies=lambda w: w.shows_strip)


def _of_stop(name: str, keys: str, run: Callable[[Workspace], object]) -> Command:
    return replace(_in_strip(name, keys, run), enabled=lambda w: bool(stops(w)))


def _of_flag(name: str, run: Callable[[Workspace], object]) -> Command:
    command = _in_strip(name, "", run)
    return replace(command, applies=lambda w: w.shows_strip and bool(in_doubt(w)))


def _moving(name: str, keys: str, by: int) -> Command:
    command = _in_strip(name, keys, lambda w: changing.move_to(w, chosen(w) + by))
    return replace(command, enabled=lambda w: 0 <= chosen(w) + by < len(stops(w)))


def _section(after: str, *commands: Command) -> list[Command]:
    """Of the Class menu. They stand early in the table, so that their keys come first."""
    before = [after, *(command.name for command in commands)]
    return [
        replace(command, menu="class", section=commands[0].name, after=name)
        for command, name in zip(commands, before, strict=False)
    ]


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    frame.parts.popups[WordsForm] = wording_view.draw
    if workspace and workspace.making and workspace.shows_strip and not workspace.is_blind:
        frame.stage = replace(frame.stage, has_strip=True)
        frame.lit = workspace.making.lit(workspace.solver.scene)
        frame.parts.banner = partial(bars_view.draw_top, workspace)
        frame.parts.footer_bar = partial(bars_view.draw_foot, workspace)


def _end_trial(workspace: Workspace) -> None:
    assert isinstance(workspace.lesson, entering.Trial)
    workspace.lesson.switch()


_WAYS_IN = _section(
    "send-lesson",
    Command("new-lesson", "", entering.new_lesson),
    Command(
        "change-lesson",
        "",
        entering.change_lesson,
        applies=lambda w: entering.has_lesson(w) and not w.shows_strip,
    ),
    Command("end-trial", "escape", _end_trial, applies=entering.is_trying),
)
_STOPS = _section(
    "end-trial",
    _in_strip("add-stop", "shift+a", changing.add),
    *unless_blind(
        replace(
            _in_strip("light", "shift+l", entering.switch_lighting), selected=entering.is_lighting
        ),
        *folded(
            "chosen-stop",
            _of_stop("reword-stop", "shift+w", changing.reword),
            _of_stop("replace-picture", "shift+r", changing.replace_picture),
            _of_stop("answer-picture", "shift+q", changing.set_answer_picture),
            replace(
                _of_stop("delete-stop", "delete backspace", changing.delete),
                applies=lambda w: w.shows_strip and not w.editor.editing.cursor,
            ),
            _of_stop("previous-stop", "[", partial(choosing.choose_next, -1)),
            _of_stop("next-stop", "]", partial(choosing.choose_next, 1)),
            _moving("stop-up", "shift+[", -1),
            _moving("stop-down", "shift+]", 1),
        ),
        *folded(
            "flagged-stops",
            _of_flag("keep-old-board", lambda w: changing.keep_old_board(in_doubt(w), w)),
            _of_flag("approve-stop", lambda w: changing.approve(in_doubt(w), w)),
            _of_flag(
                "all-flags",
                lambda w: changing.ask_about_flags(w, revising.flagged(choosing.whole(w))),
            ),
        ),
        replace(
            _in_strip("spare-board", "", lambda w: w.show_board(choosing.spare_board(w) or "")),
            applies=lambda w: w.shows_strip and choosing.spare_board(w) is not None,
        ),
        _of_stop("try-lesson", "y", entering.try_lesson),
        _in_strip("close-strip", "", entering.close),
    ),
)

FEATURE = Feature(in_group("making", *_WAYS_IN, *_STOPS), add_views=_add_views)
