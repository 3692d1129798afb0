"""Writes our own format, as a person would type it."""

from collections.abc import Callable, Iterator
from itertools import islice

from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.formats.native.lesson_reader import ANY_LANGUAGE, MAYBE
from levels.formats.native.toml_comments import with_comments
from levels.formats.native.toml_spelling import pair, spelt_key, table
from levels.lessons.cues import missing_node, node_of
from levels.lessons.lesson import LessonStop, Panel, Shape, Text
from levels.level import Level
from levels.limits import MAX_SAVED_BYTES
from levels.names import plain

_LINES_BETWEEN_PAUSES = 200
_RECOVERY_HEADING = 2**16
"""Room for the line that a recovery copy puts first."""


def toml_text(level: Level, previous: str = "", pause: Callable[[], object] = lambda: None) -> str:
    """`previous` is the text that this will replace; its comments are carried over."""
    lines, pieces = _file(level), list[str]()
    while batch := list(islice(lines, _LINES_BETWEEN_PAUSES)):
        if pieces:
            pause()
        pieces.append("\n".join(batch))
    text = with_comments("\n".join([*pieces, ""]), previous)
    if len(text.encode(errors="replace")) > MAX_SAVED_BYTES - _RECOVERY_HEADING:
        raise LevelError("too-big-to-save", limit=MAX_SAVED_BYTES // 2**20)
    return text


def _file(level: Level) -> Iterator[str]:
    lesson = level.lesson
    yield pair("version", _version(level))
    yield from _keys(level)
    yield from text_lines("about", lesson.about if lesson else {})
    yield from _tables(level, "")
    if lesson:
        for name, board in lesson.boards.items():
            yield from _board(f"boards.{spelt_key(name)}", board)
        earlier: list[Level] = []
        for stop in lesson.stops:
            yield from stop_lines(stop, lesson.boards.get(stop.board, level))
            if stop.earlier:
                earlier += [] if stop.earlier in earlier else [stop.earlier]
                yield pair("earlier", f"board-{earlier.index(stop.earlier) + 1}")
        for number, board in enumerate(earlier, 1):
            yield from _board(f"earlier.board-{number}", board)


def _board(path: str, board: Level) -> Iterator[str]:
    yield from ["", f"[{path}]", *_keys(board)]
    yield from _tables(board, f"{path}.")


def _version(level: Level) -> int:
    """The lowest that will do, so that older programs open what they can."""
    boards = (level, *(level.lesson.boards.values() if level.lesson else ()))
    stops = level.lesson.stops if level.lesson else ()
    return max([*map(_board_version, boards), *(stop.version for stop in stops)])


def _board_version(board: Level) -> int:
    return max(board.kind.version(board), 2 if board.strict_order else 1)


def _keys(level: Level) -> Iterator[str]:
    if level.title:
        yield pair("title", plain(level.title))
    if level.count != "moves":
        yield pair("count", level.count)
    if level.labels_from:
        yield pair("labels_from", level.labels_from)
    if level.strict_order:
        yield pair("strict_order", True)


def _tables(level: Level, path: str) -> Iterator[str]:
    if level.translations:
        titles = {language: plain(title) for language, title in level.translations.items()}
        yield from table(f"{path}translations", titles)
    yield from level.kind.table_lines(level, path)


def stop_lines(stop: LessonStop, board: Level) -> Iterator[str]:
    yield from ["", "[[lesson]]"]
    if stop.board:
        yield pair("board", stop.board)
    if stop.algorithms != ("bfs",):
        yield pair("algorithm", stop.algorithms if stop.algorithms[1:] else stop.algorithms[0])
    if stop.at != "start":
        yield _cue("at", stop.at, board)
    if stop.then:
        yield _cue("then", stop.then, board)
    if stop.unit != Unit.STEP:
        yield pair("unit", stop.unit)
    if stop.panels != frozenset(Panel):
        yield pair("panels", [panel for panel in Panel if panel in stop.panels])
    if stop.shape != Shape.LEVEL:
        yield pair("shape", stop.shape)
    if stop.counts:
        yield pair("counts", True)
    for key, labels in {"light": stop.light, "then_light": stop.then_light}.items():
        if labels:
            yield pair(key, [MAYBE + v if node_of(v, board) is None else v for v in labels])
    yield from text_lines("text", stop.text)
    yield from text_lines("question", stop.question)
    yield from text_lines("answer", stop.answer)


def text_lines(key: str, text: Text) -> Iterator[str]:
    for language, words in text.items():
        is_plain = language == ANY_LANGUAGE
        yield pair(key, plain(words)) if is_plain else f"{key}.{pair(language, plain(words))}"


def _cue(key: str, cue: str, board: Level) -> str:
    """An edit may have taken the cue's node away, and the file must still open."""
    return pair(key, MAYBE + cue if missing_node(cue, board) else cue)
