"""Reads our own format, which docs/formats.md describes."""

import re
from dataclasses import replace
from typing import Any

from engine.grid import Cell, Grid
from levels.errors import LevelError
from levels.formats import picture
from levels.formats.graphs import from_lists, graph_reading
from levels.formats.reading import Fit, Reading
from levels.formats.source import Line, Source
from levels.formats.toml_table import Table
from levels.level import Count, Level, Point
from levels.limits import MAX_CHEESES
from levels.names import node_name, plain
from levels.options import Options, directions

VERSION = 1
COUNTS: tuple[Count, ...] = ("moves", "cells")
FARTHEST = 1e9
_SIGNATURE = re.compile(r"^[ \t]*(version[ \t]*=|\[(maze|graph)(\.\w+)?\][ \t]*(#.*)?$)", re.M)


def fit(source: Source) -> Fit:
    return Fit.CERTAIN if _SIGNATURE.search(source.text, 0, 100_000) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    top = Table.parse(source.text)
    version = top.get("version", 0, lambda value: type(value) is int, str(VERSION))
    if version > VERSION:
        raise LevelError("newer-version", top.line_of("version"), found=version, known=VERSION)
    if version < 1:
        raise LevelError("bad-value", top.line_of("version"), key="version", expected=VERSION)
    top.allow_only(["version", "title", "count", "labels_from", "translations", "maze", "graph"])
    if ("maze" in top.values) == ("graph" in top.values):
        raise LevelError("maze-or-graph", top.line_of("graph"))
    is_maze = "maze" in top.values
    level = _maze(top.table("maze")) if is_maze else _graph(top.table("graph"), options)
    translations = top.table("translations")
    level = replace(
        level,
        title=top.text("title"),
        translations={plain(key): plain(translations.text(key)) for key in translations.values},
        count=top.choice("count", COUNTS),
        labels_from=top.choice("labels_from", (0, 1)),
    )
    return Reading("toml", level)


def _maze(table: Table) -> Level:
    table.allow_only(["picture", "moves", "order", "starts", "goals", "cheese"])
    top_line = table.first_line_of_text("picture")
    numbered = enumerate(table.text("picture").split("\n"), top_line)
    written = [Line(number, text) for number, text in numbered if text.strip()]
    if not written:
        raise LevelError("no-cells", top_line)
    picture.check_symbols(written, "#.SG" + picture.CHEESES)
    rows = picture.packed(written)
    picture.check_shape(rows, len(rows), len(rows[0].text), rows[0])
    moves = str(table.choice("moves", (4, 8, "knight")))
    names = table.items("order", lambda name: isinstance(name, str), '["up", …]')
    order = directions(moves, names, table.line_of("order"))
    grid = replace(picture.grid_of(rows, "#"), order=order)

    starts = _cells(table, "starts", grid) or picture.cells_of(rows, "S")
    goals = _cells(table, "goals", grid) or picture.cells_of(rows, "G")
    cheeses = tuple((cell,) for cell in _cells(table, "cheese", grid))
    cheeses = cheeses or picture.cheese_stops(rows, None, top_line)
    if not starts:
        raise LevelError("no-start", top_line)
    if len(cheeses) > MAX_CHEESES:
        line = table.line_of("cheese")
        raise LevelError("cheese-count", line, found=len(cheeses), limit=MAX_CHEESES)
    if cheeses and (goals or len(starts) > 1):
        raise LevelError("one-mouse", top_line)
    return Level(grid, starts, (goals,) if goals else cheeses, cheese=bool(cheeses))


def _cells(table: Table, key: str, grid: Grid) -> tuple[Cell, ...]:
    def is_open(cell: Any) -> bool:
        return isinstance(cell, list) and all(type(n) is int for n in cell) and tuple(cell) in grid

    return tuple(dict.fromkeys((r, c) for r, c in table.items(key, is_open, "[[ROW, COL], …]")))


def _graph(table: Table, options: Options) -> Level:
    table.allow_only(["directed", "starts", "goals", "neighbors", "positions"])
    directed = table.choice("directed", (False, True))
    neighbors = table.table("neighbors")
    lists = {_name(neighbors, key, key): _names(neighbors, key) for key in neighbors.values}
    graph = from_lists(lists, directed if options.directed is None else options.directed)
    level = graph_reading("toml", graph).level
    starts, goals, places = (
        _names(table, "starts"),
        _names(table, "goals"),
        table.table("positions"),
    )
    positions = {_name(places, key, key): _point(places, key) for key in places.values}
    for key, names in (("starts", starts), ("goals", goals), ("positions", positions)):
        for name in names:
            if name not in graph:
                raise LevelError("no-such-node", table.line_of(key), option=key, name=name)
    stops = (goals,) if goals else ()
    return replace(level, starts=starts or level.starts, stops=stops, positions=positions)


def _names(table: Table, key: str) -> tuple[str, ...]:
    written = table.items(key, lambda name: type(name) in (str, int), '["a", "b", …]')
    return tuple(dict.fromkeys(_name(table, key, name) for name in written))


def _name(table: Table, key: str, written: object) -> str:
    try:
        return node_name(str(written))
    except LevelError as error:  # finding the line is slow, so it waits for an error
        raise LevelError(error.code, table.line_of(key), None, **error.details) from None


def _point(table: Table, key: str) -> Point:
    def is_point(value: Any) -> bool:
        is_pair = isinstance(value, list) and len(value) == 2
        return is_pair and all(type(n) in (int, float) and abs(n) < FARTHEST for n in value)

    x, y = table.get(key, (0, 0), is_point, "[X, Y]")
    return float(x), float(y)
