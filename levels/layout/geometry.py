"""A graph's drawing as arrays, for finding things in it quickly. Points are complex numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.edited import touched_in
from engine.graph import Edge, Graph
from engine.space import Positions
from levels.level import Level, Point

Points: TypeAlias = NDArray[np.complex128]


def offsets_from_edges(points: Points | complex, tails: Points, heads: Points) -> Points:
    """From the nearest point of each edge."""
    spans = heads - tails
    along = ((points - tails) / np.where(spans == 0, 1, spans)).real.clip(0, 1)
    return np.asarray(points - tails - along * spans)


@dataclass(frozen=True, eq=False)
class Geometry:
    graph: Graph
    points: Points
    """By node id."""
    tails: Ints
    heads: Ints
    """Each edge once."""

    def nodes_near(self, point: Point, reach: float, at_most: int = 20) -> list[str]:
        """Nearest first."""
        squares = (self.points.real - point[0]) ** 2 + (self.points.imag - point[1]) ** 2
        near = np.flatnonzero(squares <= reach**2)
        if len(near) > at_most:
            near = near[squares[near].argpartition(at_most)[:at_most]]
        return self.graph.nodes_at(near[squares[near].argsort()])

    def edge_near(self, point: Point, reach: float) -> Edge | None:
        """Of a two-way edge, the direction whose head is nearer."""
        here, offsets = complex(*point), self.points - complex(*point)
        # An edge is far if both its ends lie to the same side. That is quick to see.
        sides = offsets.real, -offsets.real, offsets.imag, -offsets.imag
        beyond = sum((side > reach) * np.uint8(1 << n) for n, side in enumerate(sides))
        edges = np.flatnonzero(np.take(beyond, self.tails) & np.take(beyond, self.heads) == 0)
        tails, heads = self.points[self.tails[edges]], self.points[self.heads[edges]]
        distances = np.abs(offsets_from_edges(here, tails, heads)) / reach
        if not len(near := np.flatnonzero(distances <= 1)):
            return None
        best = edges[near[np.lexsort((np.abs(heads[near] - here), distances[near].round(6)))[0]]]
        return self.graph.node_at(self.tails[best]), self.graph.node_at(self.heads[best])

    def linked_points(self, node: str) -> Points:
        """Where the node's edges lead to or come from."""
        here = self.graph.id_of(node)
        others = np.append(self.heads[self.tails == here], self.tails[self.heads == here])
        linked: Points = self.points[others[others != here]]
        return linked


_latest: list[tuple[Positions, Geometry]] = []


def geometry_of(level: Level) -> Geometry:
    """Remembers the last answer, since every frame and every mouse move asks again."""
    graph, points = level.graph, None
    for positions, last in _latest:
        if positions is level.positions and last.graph is graph:
            return last
        points = _points_after_edits(level, positions, last)
    if points is None:
        points = _points(level, graph.names)
    tails, heads = graph.arcs
    once = np.flatnonzero((tails <= heads) | graph.directed)
    geometry = Geometry(graph, points, tails.take(once), heads.take(once))
    _latest[:] = [(level.positions, geometry)]
    return geometry


def _points(level: Level, names: Iterable[str]) -> Points:
    numbers = chain.from_iterable(map(level.positions.__getitem__, names))
    return np.fromiter(numbers, np.float64).view(np.complex128)


def _points_after_edits(level: Level, positions: Positions, last: Geometry) -> Points | None:
    """Looks up only the nodes that were touched. None for another level altogether."""
    old, new = last.graph, level.graph
    moved, linked = touched_in(positions, level.positions), touched_in(old.adjacency, new.adjacency)
    if moved is None or linked is None:
        return None
    taken, put = ([graph.id_of(v) for v in moved | linked if v in graph] for graph in (old, new))
    points, is_kept = np.empty(new.size, np.complex128), np.ones(new.size, bool)
    points[put], is_kept[put] = _points(level, map(new.node_at, put)), False
    points[is_kept] = np.delete(last.points, taken)
    return points
