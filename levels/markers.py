"""Starts, goals and cheeses as things that can be picked up and put down."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.events import Node
from levels.level import Level


class Marker(NamedTuple):
    node: Node
    stop: int | None = None
    """Which stop it belongs to; None for a start."""


def markers(level: Level) -> Iterator[Marker]:
    yield from map(Marker, level.starts)
    for number, stop in enumerate(level.stops):
        yield from (Marker(node, number) for node in stop)


def marker_at(level: Level, node: Node) -> Marker | None:
    return next((marker for marker in markers(level) if marker.node == node), None)


def is_free(level: Level, marker: Marker) -> bool:
    """Whether a marker may be put there. Only a start and a plain goal can share a node."""
    if marker.node not in level.space:
        return False
    if level.cheese:
        return marker_at(level, marker.node) is None
    return marker.node not in (level.starts if marker.stop is None else level.goals)


def move_marker(level: Level, marker: Marker, to: Node) -> Level:
    """The level with the marker moved, or the same level when it cannot stand there."""
    if not is_free(level, marker._replace(node=to)):
        return level

    def moved(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple(to if node == marker.node else node for node in nodes)

    if marker.stop is None:
        return replace(level, starts=moved(level.starts))
    stops = (moved(stop) if n == marker.stop else stop for n, stop in enumerate(level.stops))
    return replace(level, stops=tuple(stops))
