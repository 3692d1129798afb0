"""Positions for a graph, by stress majorization: distance on paper follows distance in edges."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.graph import Graph
from levels.level import Level, Point

Floats: TypeAlias = NDArray[np.float64]
Links: TypeAlias = list[list[int]]

ROUNDS = 150
GAP = 1.0
"""Between separate components."""


def laid_out(level: Level) -> Level:
    """The level itself, unless it is a graph in which some node has no position."""
    if level.is_maze or all(name in level.positions for name in level.graph.names):
        return level
    return tidied(level)


def tidied(level: Level) -> Level:
    return replace(level, positions=layout(level.graph, leftmost=level.starts[0]))


def layout(graph: Graph, leftmost: str) -> dict[str, Point]:
    links = _links(graph)
    components = sorted(_components(links), key=len, reverse=True)
    drawings = []
    for members in components:
        local = {node: place for place, node in enumerate(members)}
        points = _draw([[local[w] for w in links[v]] for v in members])
        if points[local.get(graph.id_of(leftmost), 0), 0] > 0:
            points[:, 0] *= -1
        drawings.append(points - points.min(axis=0))
    points = np.empty((graph.size, 2))
    for members, drawing in zip(components, _packed(drawings), strict=True):
        points[members] = drawing
    return {
        name: (x, y) for name, (x, y) in zip(graph.names, points.round(2).tolist(), strict=True)
    }


def _links(graph: Graph) -> Links:
    """Neighbours by id, whichever way the edges point."""
    linked: list[set[int]] = [set() for _ in graph.names]
    for tail, head in graph.edges():
        v, w = graph.id_of(tail), graph.id_of(head)
        if v != w:
            linked[v].add(w)
            linked[w].add(v)
    return [sorted(others) for others in linked]


def _distances(links: Links, source: int) -> dict[int, int]:
    distance, queue = {source: 0}, deque([source])
    while queue:
        v = queue.popleft()
        for w in links[v]:
            if w not in distance:
                distance[w] = distance[v] + 1
                queue.append(w)
    return distance


def _components(links: Links) -> Iterator[list[int]]:
    seen: set[int] = set()
    for node in range(len(links)):
        if node not in seen:
            members = list(_distances(links, node))
            seen.update(members)
            yield members


def _draw(links: Links) -> Floats:
    """One connected component, centred, with its long side across."""
    size = len(links)
    if size <= 2:
        return np.array([[0.0, 0.0], [1.0, 0.0]])[:size]
    wanted = np.empty((size, size))
    for source in range(size):
        distance = _distances(links, source)
        wanted[source, list(distance)] = list(distance.values())
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    points = _first_guess(wanted)
    for _ in range(ROUNDS):
        apart = points[:, None] - points[None]
        heading = apart / np.maximum(np.abs(apart), 1e-9)
        votes = points[None] + wanted * heading
        points = (points + (weights * votes).sum(axis=1) / weights.sum(axis=1)) / 2
    flat = np.column_stack([points.real, points.imag])
    flat -= flat.mean(axis=0)
    turned: Floats = flat @ np.linalg.svd(flat, full_matrices=False).Vh.T
    return turned


def _first_guess(wanted: Floats) -> NDArray[np.complex128]:
    """Classical scaling, shaken a little because twins would otherwise start on one spot."""
    squares = wanted**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    axes, strengths, _ = np.linalg.svd(-centred / 2, full_matrices=False)
    flat = axes[:, :2] * np.sqrt(strengths[:2])
    flat += np.random.default_rng(0).normal(0, 0.05, flat.shape)
    return np.asarray(flat[:, 0] + 1j * flat[:, 1])


def _packed(drawings: list[Floats]) -> Iterator[Floats]:
    """Sets the drawings side by side in rows, to fill a wide rectangle."""
    sizes = np.array([drawing.max(axis=0) + GAP for drawing in drawings])
    row_width = max(sizes[:, 0].max(), 1.5 * np.sqrt(sizes.prod(axis=1).sum()))
    x = y = row_height = 0.0
    for drawing, (width, height) in zip(drawings, sizes, strict=True):
        if x and x + width > row_width:
            x, y, row_height = 0.0, y + row_height, 0.0
        yield drawing + np.array([x, y])
        x, row_height = x + width, max(row_height, height)
