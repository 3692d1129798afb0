"""The boards of a lesson, and the flags that editing one puts on its stops."""

from dataclasses import replace

from engine.algorithms import ALGORITHMS
from levels.layout.placing import laid_out
from levels.lessons.lesson import Lesson, LessonStop
from levels.level import Level


def bare(level: Level) -> Level:
    """The board alone."""
    return replace(level, title="", translations={}, lesson=None)


def has_board(whole: Level, name: str) -> bool:
    return bool(whole.lesson and name in whole.lesson.boards)


def board_of(whole: Level, name: str) -> Level:
    """That further board, under the lesson's title. With no name, the level itself."""
    if not (name and whole.lesson):
        return whole
    board = laid_out(whole.lesson.boards[name])
    return replace(board, title=whole.title, translations=whole.translations)


def with_board(whole: Level, name: str, edited: Level) -> Level:
    """Puts back a board that `board_of` gave, and flags the stops that it changes."""
    if not (lesson := whole.lesson):
        return edited
    old, new = bare(board_of(whole, name)), bare(edited)
    stops = tuple(_flagged(s, old, new) if s.board == name else s for s in lesson.stops)
    if not name:
        return replace(edited, lesson=replace(lesson, stops=stops))
    own = lesson.boards[name]
    boards = {**lesson.boards, name: replace(new, title=own.title, translations=own.translations)}
    lesson = replace(lesson, stops=stops, boards=boards)
    return replace(whole, title=edited.title, translations=edited.translations, lesson=lesson)


def is_same_lesson(first: Lesson | None, second: Lesson) -> bool:
    """Apart from their flags."""

    def unflagged(lesson: Lesson) -> Lesson:
        return replace(lesson, stops=tuple(replace(stop, earlier=None) for stop in lesson.stops))

    return first is not None and unflagged(first) == unflagged(second)


def _flagged(stop: LessonStop, old: Level, new: Level) -> LessonStop:
    """Moving a graph's node changes no fact, unless the search looks at the drawing."""
    meant = stop.earlier or old
    reads_drawing = any(ALGORITHMS[name].reads_drawing for name in stop.algorithms)
    positions = new.positions if reads_drawing else meant.positions
    is_same = replace(new, positions=positions, strict_order=meant.strict_order) == meant
    return replace(stop, earlier=None if is_same else meant)
