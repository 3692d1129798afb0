"""Reads and writes `[graph]`. A person typed it, so a slip is an error."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any

from engine.graph import Edge, Graph
from levels.errors import LevelError
from levels.formats.graphs.building import from_lists, graph_reading
from levels.formats.graphs.weights import Weights, whole_if_exact
from levels.formats.native import toml_spelling
from levels.formats.native.marker_keys import MARKER_KEYS, marked_level, marker_keys
from levels.formats.native.toml_table import Table
from levels.level import Level, Point
from levels.limits import (
    FARTHEST,
    HEAVIEST,
    MAX_NAME,
)
from levels.names import node_name, plain
from levels.options import Options


def read(table: Table, options: Options) -> Level:
    table.allow_only(["directed", *MARKER_KEYS, "neighbors", "weights", "positions"])
    directed = table.choice("directed", (False, True))
    neighbors, places = table.table("neighbors"), table.table("positions")
    lists = {
        _name(neighbors, key, key): _names(neighbors, key, written)
        for key, written in neighbors.values.items()
    }
    graph = _weighted(from_lists(lists, directed), table.table("weights"))
    if options.directed not in (None, directed):
        costs = {(v, w): graph.cost(v, w) for v, heads in lists.items() for w in heads}
        graph = Weights(costs).given_to(from_lists(lists, options.directed))
    first = graph_reading("toml", graph).level.starts

    def nodes(key: str, written: Any) -> tuple[str, ...]:
        names = _names(table, key, written)
        for name in names:
            if name not in graph:
                raise LevelError("no-such-node", table.line_of(key), option=key, name=name)
        return names

    placed = nodes("positions", list(places.values))
    positions = {name: _point(places, key) for name, key in zip(placed, places.values, strict=True)}
    level = marked_level(graph, table, nodes, {"starts": first}, table.line_of("starts"))
    return replace(level, positions=positions)


def _names(table: Table, key: str, written: Any) -> tuple[str, ...]:
    if not (isinstance(written, list) and all(type(name) in (str, int) for name in written)):
        raise LevelError("bad-value", table.line_of(key), key=plain(key), expected='["a", "b", …]')
    return tuple(_name(table, key, name) for name in written)


def _name(table: Table, key: str, written: object) -> str:
    try:
        return node_name(str(written))
    except LevelError as error:  # finding the line is slow, so it waits for an error
        raise error.at(table.line_of(key)) from None


def _point(table: Table, key: str) -> Point:
    def is_point(value: Any) -> bool:
        is_pair = isinstance(value, list) and len(value) == 2
        return is_pair and all(type(n) in (int, float) and abs(n) < FARTHEST for n in value)

    x, y = table.get(key, (0, 0), is_point, "[X, Y]")
    return float(x), float(y)


def _weighted(graph: Graph, table: Table) -> Graph:
    def fault(code: str, *keys: str, **details: object) -> LevelError:
        return LevelError(code, table.line_of(*keys), None, **details)

    weights: dict[Edge, float] = {}
    for key, written in table.values.items():
        tail = plain(key)
        if not isinstance(written, dict):
            raise fault("bad-value", key, key=tail[:MAX_NAME], expected="{b = 2.5, …}")
        heads = set(graph.adjacency.get(tail, ()))
        for other, weight in written.items():
            head = plain(other)
            ends = {"tail": tail[:MAX_NAME], "head": head[:MAX_NAME]}
            if head not in heads:
                raise fault("no-such-edge", key, other, **ends)
            if type(weight) not in (int, float) or not 0 <= weight <= HEAVIEST:
                raise fault("bad-weight", key, other, **ends)
            edge = (tail, head) if graph.directed or tail < head else (head, tail)
            if weights.setdefault(edge, whole_if_exact(weight)) != weight:
                raise fault("two-weights", key, other, **ends)
    return graph.with_weights(weights)


def lines(level: Level, path: str) -> Iterator[str]:
    graph = level.graph
    yield from toml_spelling.table(
        f"{path}graph", {"directed": graph.directed, **marker_keys(level)}
    )
    yield from toml_spelling.long_table(f"{path}graph.neighbors", graph.adjacency.items())
    if graph.has_costs:
        yield from toml_spelling.long_table(f"{path}graph.weights", _weights_by_tail(graph))
    if any(name in level.positions for name in graph.names):
        points = ((name, level.positions[name]) for name in graph.names if name in level.positions)
        yield from toml_spelling.long_table(f"{path}graph.positions", points)


def _weights_by_tail(graph: Graph) -> Iterator[tuple[str, dict[str, float]]]:
    for tail, edges in groupby(graph.edges(), itemgetter(0)):
        if weights := {head: cost for _, head in edges if (cost := graph.cost(tail, head)) != 1}:
            yield tail, weights
