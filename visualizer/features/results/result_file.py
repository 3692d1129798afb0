"""The result file: who did which exercise, and every move. It holds no score to be trusted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import pairwise

from engine.analysis.practice import Move, Place
from engine.events import Node
from engine.spaces.maze_states import StateMaze
from levels import files
from levels.errors import LevelError
from levels.formats.native.toml_spelling import escaped, pair
from levels.formats.native.toml_table import Table
from levels.formats.native.writer import toml_text
from levels.formats.source import Source
from levels.generators.exercises import exercise, usual
from levels.level import Level
from levels.limits import MAX_NAME
from levels.names import plain
from visualizer.features.results import FORMAT, is_result
from visualizer.model.document import titled

VERSION = 1
PREFIX, SUFFIX = "bfs-result", ".txt"
"""Every course page takes a text file, and a double click shows it."""
MODELS = "maze", "graph"
MAX_BYTES = 2**21

_KEYS = "format", "version", "name", "began", "seed", "like", "level", "moves"
_MOVE = re.compile(r"(queue|board) (.+)|show")
_CELL = re.compile(r"([0-9]{1,9}),([0-9]{1,9})")


@dataclass(frozen=True)
class Result:
    name: str
    began: datetime
    """Tells a second attempt from a second copy of the first."""
    level: Level
    seed: int | None
    moves: Sequence[Move]


@lru_cache(maxsize=256)
def seeded(model: str, seed: int) -> Level:
    return titled(exercise(usual(model), seed), lambda say: say("title.exercise", seed=seed))


def is_same_search(one: Level, other: Level) -> bool:
    return (one.problem, one.strict_order) == (other.problem, other.strict_order)


def text_of(result: Result) -> str:
    text = "\n".join([*_lines(result), ""])
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise LevelError("result-too-big", limit=MAX_BYTES // 2**20)
    return text


def _lines(result: Result) -> Iterator[str]:
    """The moves come last, so a file that is cut short never passes for a whole one."""
    level, seed = result.level, result.seed
    yield from [pair("format", FORMAT), pair("version", VERSION), pair("name", result.name)]
    yield f"began = {result.began.isoformat(timespec='seconds')}"
    if seed is not None:
        yield pair("seed", seed)
    if model := _model_of(level, seed):
        yield pair("like", model)
    else:
        text = toml_text(replace(level, lesson=None))
        yield pair("level", text) if "'''" in text else f"level = '''\n{text}'''"
    spelt = [f'"{escaped(_spelt(move, level))}",' for move in result.moves]
    turns = [n for n, move in enumerate(result.moves) if move.place is Place.QUEUE or not n]
    yield "moves = ["
    yield from (f"  {' '.join(spelt[begin:end])}" for begin, end in pairwise([*turns, len(spelt)]))
    yield "]"


def _model_of(level: Level, seed: int | None) -> str:
    """Empty unless the seed alone gives this level, which may have been edited since."""
    model = level.kind.name
    if seed is None or model not in MODELS:
        return ""
    made = seeded(model, seed)
    return model if is_same_search(made, level) and made.labels_from == level.labels_from else ""


def _spelt(move: Move, level: Level) -> str:
    return move.place if move.place is Place.SHOW else f"{move.place} {level.label(move.node)}"


def read(data: bytes) -> Result:
    top = _table(data)
    version = top.get("version", 0, lambda value: type(value) is int and value > 0, str(VERSION))
    if version > VERSION:
        raise LevelError("newer-result", found=version, known=VERSION)
    top.allow_only(_KEYS)
    exercise_keys = () if "level" in top.values else ("seed", "like")
    for key in ("version", "began", *exercise_keys, "moves"):
        if key not in top.values:
            raise LevelError("result-lacks", key=key)
    if not (name := plain(top.text("name")[:MAX_NAME])):
        raise LevelError("result-lacks", top.line_of("name"), key="name")
    began = top.get("began", datetime.min, _is_moment, "2026-03-02T09:30:00+09:00")
    seed: int | None = top.get("seed", None, lambda value: type(value) is int, "0, 1, 2, …")
    level = seeded(top.choice("like", MODELS), seed) if exercise_keys else _own_level(top)
    spelt = top.items("moves", lambda item: isinstance(item, str), '["…", "…"]')
    moves = [_move(text, number, level) for number, text in enumerate(spelt, 1)]
    return Result(name, began, level, seed, moves)


def _table(data: bytes) -> Table:
    if len(data) > MAX_BYTES:
        raise LevelError("result-too-big", limit=MAX_BYTES // 2**20)
    if not is_result(data):
        raise LevelError("result-damaged" if data.strip() else "result-empty")
    try:
        return Table.parse(Source(data).text)
    except LevelError as error:
        raise LevelError("result-cut", error.line) from None


def _is_moment(value: object) -> bool:
    return isinstance(value, datetime) and value.tzinfo is not None


def _own_level(top: Table) -> Level:
    try:
        level = files.parse(top.text("level"), format="toml")
    except LevelError as error:
        if error.code == "newer-version":
            raise error.at(top.line_of("level")) from None
        raise LevelError("result-level", top.line_of("level")) from None
    if isinstance(level.space, StateMaze):
        raise LevelError("result-level", top.line_of("level"))
    return replace(level, lesson=None)


def _move(text: str, number: int, level: Level) -> Move:
    if not (found := _MOVE.fullmatch(text)):
        raise LevelError("no-such-move", number=number, move=plain(text[:40]))
    if not found[1]:
        return Move(Place.SHOW)
    if (node := _node(found[2], level)) is None:
        raise LevelError("move-off-level", number=number, node=plain(found[2][:40]))
    return Move(Place(found[1]), node)


def _node(label: str, level: Level) -> Node:
    """A wall can be clicked too."""
    if level.is_maze and (found := _CELL.fullmatch(label)):
        cell = int(found[1]) - level.labels_from, int(found[2]) - level.labels_from
        return cell if level.has_place(cell) else None
    try:
        return level.kind.node_labelled(level, label)
    except LevelError:
        return None
