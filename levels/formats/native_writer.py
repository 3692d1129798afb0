"""Writes our own format, as a person would type it."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from engine.events import Node
from engine.grid import MOVES
from levels.formats.drawing import drawn_rows
from levels.formats.native import VERSION
from levels.formats.picture import CHEESES
from levels.formats.toml_comments import with_comments
from levels.level import Level
from levels.names import plain


def toml_text(level: Level, previous: str = "") -> str:
    """`previous` is the text that this will replace; its comments are carried over."""
    text = "\n".join([*_top(level), *(_maze(level) if level.is_maze else _graph(level)), ""])
    return with_comments(text, previous)


def _top(level: Level) -> Iterator[str]:
    yield _pair("version", VERSION)
    if level.title:
        yield _pair("title", plain(level.title))
    if level.count != "moves":
        yield _pair("count", level.count)
    if level.labels_from:
        yield _pair("labels_from", level.labels_from)
    if level.translations:
        titles = {language: plain(title) for language, title in level.translations.items()}
        yield from _table("translations", titles)


def _maze(level: Level) -> Iterator[str]:
    grid = level.grid
    keys: dict[str, Any] = {}
    if grid.moves != "4":
        keys["moves"] = int(grid.moves) if grid.moves.isdigit() else grid.moves
    if grid.order != MOVES[grid.moves]:
        keys["order"] = grid.order
    marks: dict[Any, str] = {}
    for key, cells in _markers(level).items():
        drawn = _marks(key, cells)
        if drawn and marks.keys().isdisjoint(drawn):
            marks |= drawn
        else:
            keys[key] = cells
    if hidden := sorted(cell for cell in marks if grid.mud_array[cell]):
        keys["mud"] = hidden
    yield from _table("maze", keys)
    yield from ['picture = """', *drawn_rows(grid, ".", "#", marks, mud="~"), '"""']


def _marks(key: str, cells: tuple[Any, ...]) -> dict[Node, str]:
    """Empty when a picture cannot say it: one is read row by row, with one mark to a cell."""
    if key == "cheese" and len(set(cells)) == len(cells):
        return dict(zip(cells, CHEESES, strict=False))
    if key in ("starts", "goals") and list(cells) == sorted(cells):
        return dict.fromkeys(cells, key[0].upper())
    return {}


def _graph(level: Level) -> Iterator[str]:
    graph = level.graph
    yield from _table("graph", {"directed": graph.directed, **_markers(level)})
    yield from _table("graph.neighbors", graph.adjacency)
    if graph.has_costs:
        weights: dict[str, dict[str, float]] = {}
        for tail, head in filter(graph.weights.__contains__, graph.edges()):
            weights.setdefault(tail, {})[head] = graph.cost(tail, head)
        yield from _table("graph.weights", weights)
    placed = [name for name in graph.names if name in level.positions]
    if placed:
        yield from _table("graph.positions", {name: level.positions[name] for name in placed})


def _markers(level: Level) -> dict[str, tuple[Any, ...]]:
    if level.cheese:
        return {"starts": level.starts, "cheese": level.goals}
    if len(level.stops) > 1:
        return {"starts": level.starts, "stops": level.stops}
    return {"starts": level.starts} | ({"goals": level.goals} if level.stops else {})


def _table(name: str, values: Mapping[str, object]) -> list[str]:
    return ["", f"[{name}]", *(_pair(key, value) for key, value in values.items())]


# Plain text, numbers, booleans and arrays of them are spelt alike in JSON and in TOML.
_spelt = json.JSONEncoder(ensure_ascii=False).encode


def _pair(key: str, value: object) -> str:
    written = key if re.fullmatch("[A-Za-z0-9_-]+", key) else _spelt(key)
    if isinstance(value, dict):
        return f"{written} = {{{', '.join(_pair(*entry) for entry in value.items())}}}"
    return f"{written} = {_spelt(value)}"
