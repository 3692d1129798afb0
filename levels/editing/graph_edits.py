"""Edits of a graph. Each takes a Level and returns a new one.

A neighbour list in natural order stays in it; one that was written in another order keeps that.
"""

import string
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, count, filterfalse

from engine.edited import edited
from engine.graph import Edge, Graph, natural_key
from levels.errors import LevelError
from levels.level import Level, Point
from levels.limits import check_graph
from levels.names import node_name


def blank() -> Level:
    return Level(Graph({"0": ()}), ("0",), positions={"0": (0.0, 0.0)})


def next_name(graph: Graph) -> str:
    """The first free letter if the nodes are letters, or else the first free number."""
    letters: Iterable[str] = ()
    for alphabet in (string.ascii_uppercase, string.ascii_lowercase):
        if all(len(name) == 1 and name in alphabet for name in graph.names):
            letters = alphabet
    numbers = map(str, count(0 if "0" in graph else 1))
    return next(filterfalse(graph.adjacency.__contains__, chain(letters, numbers)))


def add_node(level: Level, name: str, point: Point) -> Level:
    check_graph(nodes=level.graph.size + 1)
    return move_node(_with_lists(level, {name: ()}), name, point)


def move_node(level: Level, name: str, point: Point) -> Level:
    return replace(level, positions=edited(level.positions, {name: point}))


def toggle_edge(level: Level, tail: str, head: str) -> Level:
    """Adds the edge, or removes it if it is there."""
    graph = level.graph
    arcs = [(tail, head)] if graph.directed else [(tail, head), (head, tail)]
    if head in graph.neighbors(tail):
        level = with_weight(level, (tail, head), 1)
        return _with_lists(level, {v: _without(graph.neighbors(v), w) for v, w in arcs})
    check_graph(edges=graph.edge_count + 1)
    return _with_lists(level, {v: _with(graph.neighbors(v), w) for v, w in arcs})


def move_neighbor(level: Level, name: str, neighbor: str, place: int) -> Level:
    """Changes the order in which one node's neighbours are tried. The first place is 0."""
    old = level.graph.neighbors(name)
    others, place = _without(old, neighbor), max(place, 0)
    new = (*others[:place], neighbor, *others[place:])
    return level if new == old else _with_lists(level, {name: new})


def with_weight(level: Level, edge: Edge, weight: float) -> Level:
    return replace(level, space=level.graph.with_weights({edge: weight}))


def delete_node(level: Level, name: str) -> Level:
    """The last node stays. If the only start goes, the first node takes its part."""
    if level.graph.size == 1:
        return level
    graph, positions = level.graph.without(name), edited(level.positions, {}, gone=[name])
    return replace(
        level,
        space=graph,
        starts=_without(level.starts, name) or graph.names[:1],
        stops=tuple(filter(None, (_without(stop, name) for stop in level.stops))),
        positions=positions,
    )


def rename_node(level: Level, old: str, text: str) -> Level:
    new, graph = node_name(text), level.graph
    if new != old and new in graph:
        raise LevelError("name-taken", name=new)

    def renamed(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    lists = {renamed([v])[0]: _reordered(graph.neighbors(v), renamed) for v in graph.tails_of(old)}
    graph, positions = graph.renamed(old, new), level.positions
    if old in positions:
        positions = edited(positions, {new: positions[old]}, gone=[old])
    moved = {name: heads for name, heads in lists.items() if heads != graph.neighbors(name)}
    return replace(
        level,
        space=graph.with_lists(moved) if moved else graph,
        starts=renamed(level.starts),
        stops=tuple(map(renamed, level.stops)),
        positions=positions,
    )


def with_direction(level: Level, directed: bool) -> Level:
    """Undirected edges become two-way; one-way edges gain their way back."""
    graph = level.graph
    if directed or not graph.directed:
        return replace(level, space=graph.as_directed() if directed else graph)
    arcs, missing = set(graph.edges()), dict[str, list[str]]()
    for tail, head in graph.edges():
        if (head, tail) not in arcs:
            missing.setdefault(head, []).append(tail)
    lists = {v: _with(graph.neighbors(v), *tails) for v, tails in missing.items()}
    weights = {  # where the two directions differ, the cheaper one stays
        (v, w): min(weight, graph.cost(w, v)) if v in graph.neighbors(w) else weight
        for (v, w), weight in graph.weights.items()
    }
    return replace(level, space=Graph({**graph.adjacency, **lists}, directed).with_weights(weights))


def _with_lists(level: Level, lists: dict[str, tuple[str, ...]]) -> Level:
    return replace(level, space=level.graph.with_lists(lists))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name) if name in names else names


def _with(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return _reordered(names, lambda old: (*old, *more))


def _reordered(
    names: tuple[str, ...], change: Callable[[tuple[str, ...]], tuple[str, ...]]
) -> tuple[str, ...]:
    was_natural = list(names) == sorted(names, key=natural_key)
    return tuple(sorted(change(names), key=natural_key)) if was_natural else change(names)
