"""Changes to a lesson. Each takes the level that carries it, and gives a new one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from levels.errors import LevelError
from levels.formats.native.lesson_reader import ANY_LANGUAGE
from levels.lessons.boards import bare
from levels.lessons.lesson import Lesson, LessonStop, Text, text_in
from levels.level import Level
from levels.limits import MAX_BOARDS, MAX_CAPTION, MAX_STOPS
from levels.names import plain


def stops_of(level: Level) -> tuple[LessonStop, ...]:
    return level.lesson.stops if level.lesson else ()


def flagged(level: Level) -> list[int]:
    return [number for number, stop in enumerate(stops_of(level)) if stop.earlier]


def spare_boards(level: Level) -> list[str]:
    """The names of those that no stop shows."""
    names = ["", *(level.lesson.boards if level.lesson else ())]
    return [name for name in names if all(stop.board != name for stop in stops_of(level))]


def check_room(level: Level) -> None:
    if len(stops_of(level)) >= MAX_STOPS:
        raise LevelError("lesson-full", limit=MAX_STOPS)


def inserted(level: Level, number: int, stop: LessonStop) -> Level:
    check_room(level)
    stops = stops_of(level)
    return _with_stops(level, [*stops[:number], stop, *stops[number:]])


def replaced(level: Level, number: int, stop: LessonStop) -> Level:
    stops = stops_of(level)
    return _with_stops(level, [*stops[:number], stop, *stops[number + 1 :]])


def removed(level: Level, number: int) -> Level:
    stops = stops_of(level)
    return _with_stops(level, stops[:number] + stops[number + 1 :])


def moved(level: Level, number: int, to: int) -> Level:
    stops = list(stops_of(level))
    stops.insert(to, stops.pop(number))
    return _with_stops(level, stops)


def approved(level: Level, numbers: Iterable[int]) -> Level:
    """Those stops are right on the edited board too."""
    for number in numbers:
        level = replaced(level, number, replace(stops_of(level)[number], earlier=None))
    return level


def on_earlier_boards(level: Level, numbers: Iterable[int]) -> Level:
    """Those stops go back to the boards that they were written for, as further boards."""
    assert level.lesson
    stops, boards = list(level.lesson.stops), dict(level.lesson.boards)
    for number in numbers:
        if earlier := stops[number].earlier:
            name = _name_for(earlier, boards)
            boards.setdefault(name, earlier)
            stops[number] = replace(stops[number], board=name, earlier=None)
    if len(boards) > MAX_BOARDS:
        raise LevelError("boards-full", limit=MAX_BOARDS)
    return replace(level, lesson=Lesson(tuple(stops), level.lesson.about, boards))


def reworded(stop: LessonStop, language: str, typed: Mapping[str, str]) -> LessonStop:
    """`typed` has the text, the question and the answer."""
    text, question, answer = (
        _retyped(getattr(stop, key), language, plain(typed[key]))
        for key in ("text", "question", "answer")
    )
    if answer and not question:
        raise LevelError("answer-alone")
    if not (text or question):
        raise LevelError("no-words")
    return replace(stop, text=text, question=question, answer=answer)


def _retyped(text: Text, language: str, words: str) -> Text:
    """An emptied text goes altogether, or another language would be shown in its place."""
    if len(words) > MAX_CAPTION:
        raise LevelError("many-words", found=len(words), limit=MAX_CAPTION)
    if words == text_in(text, language):
        return text
    return {**text, ANY_LANGUAGE if ANY_LANGUAGE in text else language: words} if words else {}


def _name_for(board: Level, boards: Mapping[str, Level]) -> str:
    known = [name for name, other in boards.items() if bare(other) == board]
    fresh = (name for number in count(1) if (name := f"board-{number}") not in boards)
    return known[0] if known else next(fresh)


def _with_stops(level: Level, stops: Sequence[LessonStop]) -> Level:
    """A further board goes with the last stop that showed it."""
    lesson = level.lesson or Lesson(())
    dropped = {stop.board for stop in lesson.stops} - {stop.board for stop in stops}
    boards = {name: board for name, board in lesson.boards.items() if name not in dropped}
    return replace(level, lesson=Lesson(tuple(stops), lesson.about, boards) if stops else None)
