"""Adding, changing, moving and deleting stops."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from levels.errors import LevelError
from levels.lessons import revising
from levels.lessons.lesson import LessonStop
from levels.level import Level
from visualizer.features.lesson_making import choosing
from visualizer.features.lesson_making.capturing import picture_on_show
from visualizer.features.lesson_making.choosing import chosen, stops, whole
from visualizer.features.lesson_making.wording import ask_for_words
from visualizer.model import dialogs
from visualizer.model.popups import Dialog, Overlay
from visualizer.model.workspace import Workspace


def or_refuse(change: Callable[[Workspace], object], workspace: Workspace) -> None:
    try:
        change(workspace)
    except LevelError as error:
        refusal = error

        def build() -> Dialog:
            say = workspace.say
            cause = dialogs.cause_of(refusal, say)
            return Dialog(say("making.refused"), [dialogs.button(say, "ok")], [cause])

        workspace.shell.show(Overlay(build))


def add(workspace: Workspace) -> None:
    """The first stop after an edit is the moment to ask what becomes of the older ones."""
    revising.check_room(whole(workspace))
    board = picture_on_show(workspace).board
    older = [number for number, stop in enumerate(stops(workspace)) if stop.board == board]
    if older and all(stops(workspace)[number].earlier for number in older):
        ask_about_flags(workspace, older, then=_add)
    else:
        _add(workspace)


def _add(workspace: Workspace) -> None:
    number = chosen(workspace) + 1

    def keep(stop: LessonStop) -> None:
        _keep_picture(workspace, revising.inserted(whole(workspace), number, stop), number)

    ask_for_words(workspace, picture_on_show(workspace), number, keep)


def reword(workspace: Workspace) -> None:
    number = chosen(workspace)

    def keep(stop: LessonStop) -> None:
        workspace.revise(revising.replaced(whole(workspace), number, stop))

    ask_for_words(workspace, stops(workspace)[number], number, keep)


def replace_picture(workspace: Workspace) -> None:
    """Whichever of the stop's two is chosen."""
    if choosing.is_answer_chosen(workspace):
        set_answer_picture(workspace)
        return
    number, picture = chosen(workspace), picture_on_show(workspace)
    old, notice = stops(workspace)[number], "making.replaced"
    stop = replace(picture, text=old.text, question=old.question, answer=old.answer)
    if _is_same_run(old, picture):
        stop = replace(stop, then=old.then, then_light=old.then_light)
    elif choosing.has_second_picture(old):
        notice = "making.replaced-both"
    _keep_picture(workspace, revising.replaced(whole(workspace), number, stop), number)
    workspace.shell.notice = workspace.say(notice, number=number + 1)


def set_answer_picture(workspace: Workspace) -> None:
    """A stop that asks nothing yet is given its question first."""
    number, picture = chosen(workspace), picture_on_show(workspace)
    old = stops(workspace)[number]
    if not _is_same_run(old, picture):
        raise LevelError("answer-elsewhere", number=number + 1)
    stop = replace(old, then=picture.at, then_light=picture.light)

    def keep(stop: LessonStop) -> None:
        _keep_picture(workspace, revising.replaced(whole(workspace), number, stop), number)
        workspace.shell.notice = workspace.say("making.answered", number=number + 1)

    if stop.question:
        keep(stop)
    else:
        ask_for_words(workspace, stop, number, keep, focus="question")


def delete(workspace: Workspace) -> None:
    """The chosen stop, or only its second picture if that is chosen."""
    number, level = chosen(workspace), whole(workspace)
    if choosing.is_answer_chosen(workspace):
        stop = replace(stops(workspace)[number], then="", then_light=())
        level, notice = revising.replaced(level, number, stop), "making.deleted-answer"
    else:
        level, notice = revising.removed(level, number), "making.deleted"
    workspace.revise(level)
    choosing.choose(workspace, number)
    workspace.shell.notice = workspace.say(notice, number=number + 1)


def move_to(workspace: Workspace, place: int) -> None:
    workspace.revise(revising.moved(whole(workspace), chosen(workspace), place))
    choosing.mark(workspace, place)


def in_doubt(workspace: Workspace) -> list[int]:
    """The one flagged stop to decide about next: the chosen one, if it is flagged."""
    flagged = revising.flagged(whole(workspace))
    return [chosen(workspace)] if chosen(workspace) in flagged else flagged[:1]


def approve(numbers: Sequence[int], workspace: Workspace) -> None:
    workspace.revise(revising.approved(whole(workspace), numbers))


def keep_old_board(numbers: Sequence[int], workspace: Workspace) -> None:
    """The edited board stays on show."""
    workspace.revise(revising.on_earlier_boards(whole(workspace), numbers))


def ask_about_flags(
    workspace: Workspace,
    numbers: Sequence[int],
    then: Callable[[Workspace], object] = lambda _: None,
) -> None:
    def answer(*changes: Callable[[Workspace], object]) -> Callable[[], None]:
        return partial(or_refuse, lambda w: [change(w) for change in (*changes, then)], workspace)

    answers = {
        "old-board": answer(partial(keep_old_board, numbers)),
        "new-board": answer(partial(approve, numbers)),
        "decide-later": answer(),
    }
    dialogs.ask(workspace.shell, "flags", answers, count=len(numbers))


def _is_same_run(first: LessonStop, second: LessonStop) -> bool:
    return (first.board, first.algorithms) == (second.board, second.algorithms)


def _keep_picture(workspace: Workspace, level: Level, number: int) -> None:
    assert workspace.making
    scene = workspace.solver.scene
    workspace.making.keep_lit(workspace.making.lit(scene), scene.time)
    workspace.revise(level)
    choosing.mark(workspace, number)
