"""Graphs that come with a drawing in which no edges cross."""

from collections.abc import Iterable, Iterator
from math import isqrt

from engine.graph import Graph
from levels.generators.dice import Dice
from levels.level import Level, Point

SPARE_EDGE_SHARE = 0.45
JITTER = 0.3
ROW_HEIGHT = 0.87
"""Of a triangle whose sides are 1."""

Link = tuple[int, int]


def mesh(nodes: int, dice: Dice) -> Level:
    """Some edges of a shaken lattice of triangles: a spanning tree, and spare ones for loops."""
    height = max(2, isqrt(nodes * 2 // 3 + 3))
    points = []
    for node in range(nodes):
        col, row = divmod(node, height)
        x, y = col * ROW_HEIGHT, row + col % 2 / 2
        points.append((x + JITTER * dice.fraction(), y + JITTER * dice.fraction()))
    group = list(range(nodes))

    def leader(node: int) -> int:
        while group[node] != node:
            group[node] = group[group[node]]
            node = group[node]
        return node

    needed: list[Link] = []
    spare: list[Link] = []
    for v, w in dice.shuffled(_lattice(nodes, height)):
        (spare if leader(v) == leader(w) else needed).append((v, w))
        group[leader(v)] = leader(w)
    return _level(needed + spare[: 1 + int(SPARE_EDGE_SHARE * len(spare))], points)


def _lattice(nodes: int, height: int) -> Iterator[Link]:
    for node in range(nodes):
        col, row = divmod(node, height)
        for right, down in ((0, 1), (1, 0), (1, 1 if col % 2 else -1)):
            other = node + right * height + down
            if 0 <= row + down < height and other < nodes:
                yield node, other


def tree(nodes: int, dice: Dice) -> Level:
    """The root on top, a row for each depth, and each parent centred over its children."""
    children: list[range] = []
    depth = [0]
    for node in range(nodes):
        is_last_chance = node == len(depth) - 1
        wanted = dice.pick((2, 3) if is_last_chance else (0, 1, 2, 2, 3))
        children.append(range(len(depth), min(len(depth) + wanted, nodes)))
        depth += [depth[node] + 1] * len(children[node])
    leaves = [1] * nodes
    for node in reversed(range(nodes)):
        leaves[node] = sum(leaves[child] for child in children[node]) or 1
    left = [0] * nodes
    for node in range(nodes):
        edge = left[node]
        for child in children[node]:
            left[child], edge = edge, edge + leaves[child]
    points = [(0.75 * (left[v] + leaves[v] / 2), ROW_HEIGHT * depth[v]) for v in range(nodes)]
    return _level(((v, w) for v in range(nodes) for w in children[v]), points)


def _level(links: Iterable[Link], points: list[Point]) -> Level:
    """Numbered from 1, and searched from the first node to the last."""
    names = [str(node + 1) for node in range(len(points))]
    graph = Graph.from_edges(((names[v], names[w]) for v, w in links), names)
    positions = {v: (round(x, 2), round(y, 2)) for v, (x, y) in zip(names, points, strict=True)}
    return Level(graph, (names[0],), ((names[-1],),), positions=positions)
