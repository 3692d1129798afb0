"""Reads the lesson in a level file, which docs/lessons.md describes."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from engine.algorithms import ALGORITHMS
from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.formats.native.toml_table import Table
from levels.lessons import cues
from levels.lessons.lesson import Lesson, LessonStop, Panel, Shape, Text
from levels.level import Level
from levels.limits import MAX_BOARDS, MAX_CAPTION, MAX_NAME, MAX_STOPS
from levels.names import plain

LESSON_KEYS = ("about", "boards", "earlier", "lesson")
ANY_LANGUAGE = ""
"""The language of a text that is a plain string."""
MAYBE = "maybe "
"""Before a cue whose node need not exist. Without it, a missing node is taken for a slip."""
_TEXTS = ("text", "question", "answer")
_LIGHTS = ("light", "then_light")
_VIEW_KEYS = ("unit", "panels", "shape", "counts")
_STOP_KEYS = (*_TEXTS, "board", "earlier", "algorithm", "at", "then", *_VIEW_KEYS, *_LIGHTS)


def read_lesson(top: Table, level: Level, read_board: Callable[[Table], Level]) -> Lesson | None:
    written = [key for key in LESSON_KEYS if key in top.values]
    if not written:
        return None
    stops = top.tables("lesson")
    if not stops:
        raise LevelError("no-stops", top.line_of(written[0]), key=written[0])
    if len(stops) > MAX_STOPS:
        raise LevelError("too-many-stops", stops[MAX_STOPS].line, limit=MAX_STOPS)
    further = _boards(top.table("boards"), MAX_BOARDS, read_board)
    earlier = _boards(top.table("earlier"), MAX_STOPS, read_board)
    known = {"": level, **further}
    read = tuple(_stop(stop, known, earlier) for stop in stops)
    return Lesson(read, _text(top, "about"), further)


def _boards(boards: Table, limit: int, read_board: Callable[[Table], Level]) -> dict[str, Level]:
    for number, name in enumerate(boards.values):
        if number == limit:
            raise LevelError("too-many-boards", boards.line_of(name), limit=limit)
        if len(name) > MAX_NAME or not re.fullmatch(r"[\w-]+", name):
            raise LevelError("bad-board-name", boards.line_of(name), limit=MAX_NAME)
    return {name: read_board(boards.table(name)) for name in boards.values}


def _stop(table: Table, boards: Mapping[str, Level], earlier: Mapping[str, Level]) -> LessonStop:
    table.allow_only(_STOP_KEYS)
    text, question, answer = (_text(table, key) for key in _TEXTS)
    if not (text or question):
        raise LevelError("silent-stop", table.line)
    if answer and not question:
        raise LevelError("no-question", table.line_of("answer"))
    board = table.text("board")
    if board not in boards:
        raise LevelError("no-such-board", table.line_of("board"), name=plain(board)[:MAX_NAME])
    was = table.text("earlier")
    if was and was not in earlier:
        raise LevelError("no-earlier-board", table.line_of("earlier"), name=plain(was)[:MAX_NAME])
    return LessonStop(
        text,
        question,
        answer,
        board,
        _algorithms(table),
        at=_cue(table, "at", boards[board]) or "start",
        then=_cue(table, "then", boards[board]),
        unit=Unit(table.choice("unit", ("step", "line", "node", "layer"))),
        panels=_panels(table),
        shape=Shape(table.choice("shape", tuple(map(str, Shape)))),
        light=_labels(table, "light", boards[board]),
        then_light=_labels(table, "then_light", boards[board]),
        counts=table.choice("counts", (False, True)),
        earlier=earlier.get(was),
    )


def _text(table: Table, key: str) -> Text:
    def is_text(value: Any) -> bool:
        return isinstance(value, str) or (
            isinstance(value, dict)
            and all(re.fullmatch("[a-z]{2,3}", language) for language in value)
            and all(isinstance(words, str) for words in value.values())
        )

    written: Any = table.get(key, "", is_text, '"…", {en = "…", ko = "…"}')
    by_language = {ANY_LANGUAGE: written} if isinstance(written, str) else written
    text = {language: plain(words) for language, words in by_language.items()}
    for language, words in text.items():
        if len(words) > MAX_CAPTION:
            line = table.line_of(key, language)
            raise LevelError("long-text", line, key=key, found=len(words), limit=MAX_CAPTION)
    return {language: words for language, words in text.items() if words}


def _algorithms(table: Table) -> tuple[str, ...]:
    """One may not suit its board, which can have been edited since. Then BFS is shown instead."""
    written = table.values.get("algorithm", "bfs")
    names = written if isinstance(written, list) else [written]
    known = list(ALGORITHMS)
    if len(names) == 2:  # only searches for a path can be compared
        known = [name for name in known if ALGORITHMS[name].finds_path]
    are_known = all(name in known for name in names)
    if not (are_known and len(names) in (1, 2) and len(set(names)) == len(names)):
        raise LevelError("bad-algorithm", table.line_of("algorithm"), known=", ".join(known))
    return tuple(names)


def _panels(table: Table) -> frozenset[Panel]:
    names = table.values.get("panels", list(Panel))
    if not (isinstance(names, list) and names and all(name in list(Panel) for name in names)):
        raise LevelError("bad-panels", table.line_of("panels"), known=", ".join(Panel))
    return frozenset(map(Panel, names))


def _labels(table: Table, key: str, level: Level) -> tuple[str, ...]:
    labels = []
    for written in table.items(key, lambda item: type(item) in (str, int), '["A", "2,3", …]'):
        label = plain(str(written))
        if cues.node_of(label, level) is None:
            if not label.startswith(MAYBE):
                raise _no_such_node(table, key, label, level)
            label = label.removeprefix(MAYBE)
        labels.append(label)
    return tuple(labels)


def _no_such_node(table: Table, key: str, label: str, level: Level) -> LevelError:
    line, example = table.line_of(key), str(level.label(level.starts[0]))  # as it is typed
    return LevelError("cue-node", line, key=key, name=label[:MAX_NAME], example=example)


def _cue(table: Table, key: str, level: Level) -> str:
    if key not in table.values:
        return ""
    written = table.values[key]
    text = f"step {written}" if type(written) is int and 0 < written < 10**9 else written
    text = plain(text) if isinstance(text, str) else ""
    if not _is_sound(text, level) and _is_sound(tidy := _tidied(text), level):
        text = tidy
    cue = text.removeprefix(MAYBE)
    if not cues.parsed(cue):
        raise LevelError("bad-cue", table.line_of(key), key=key, known=", ".join(cues.FORMS))
    if cue == text and (label := cues.missing_node(cue, level)):
        raise _no_such_node(table, key, label, level)
    return cue


def _is_sound(text: str, level: Level) -> bool:
    cue = text.removeprefix(MAYBE)
    return bool(cues.parsed(cue)) and (cue != text or not cues.missing_node(cue, level))


def _tidied(text: str) -> str:
    """Without full-width forms and a full stop. A node's name may have either, so try it last."""
    return unicodedata.normalize("NFKC", text).removesuffix(".")
