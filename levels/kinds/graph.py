"""A graph. Its nodes are names, and stand wherever the level's positions put them."""

from collections.abc import Iterator

import numpy as np

from engine.edited import touched_in
from engine.events import Node
from levels.formats import judge_writer
from levels.formats.native import graph_table
from levels.formats.native.toml_table import Table
from levels.kinds.kind import Extent, Kind
from levels.layout.geometry import Points, geometry_of
from levels.lessons.lesson import Panel, Shape
from levels.level import Level, Point
from levels.options import Options

SPACING_SAMPLE = 40


class GraphKind(Kind):
    name = board = table = "graph"
    tools = "draw", "move", "rename", "erase", "start", "goal", "weight", "trace"
    edits = "rules", "tidy", "retitle", "cursor", "next-node"
    panels = frozenset(Panel)
    shapes = Shape.LEVEL, Shape.TREE
    is_listed = True

    def node_labelled(self, level: Level, label: str) -> Node:
        return label if label in level.space else None

    def longest_labels(self, level: Level) -> list[str]:
        text = np.frombuffer("\0".join(("", *level.graph.names, "")).encode(), np.uint8)
        sizes = np.diff(np.flatnonzero(text == 0)).astype(np.int16)  # which numpy sorts quickest
        return level.graph.nodes_at((-sizes).argsort(kind="stable")[:5])

    def nodes(self, level: Level) -> list[Node]:
        return list(level.graph.names)

    def edges(self, level: Level) -> Iterator[tuple[Node, Node]]:
        return level.graph.edges()

    def is_directed(self, level: Level) -> bool:
        return level.graph.directed

    def point_of(self, level: Level, node: Node) -> Point:
        return level.positions[node]

    def needs_layout(self, level: Level) -> bool:
        return not all(map(level.positions.__contains__, level.graph.names))

    def extent(self, level: Level) -> Extent:
        points = geometry_of(level).points
        spacing, flat = _spacing(points), np.column_stack([points.real, points.imag])
        low, high = flat.min(axis=0), flat.max(axis=0)
        # A lone node leaves room for the graph that will be drawn round it.
        least = spacing * (2.2 if len(points) == 1 else 1.2)
        (x, y), (width, height) = (low + high) / 2, np.maximum(high - low, least)
        return Extent((float(x), float(y)), (float(width), float(height)), spacing, 0.25)

    def fits_same_view(self, level: Level, earlier: Level) -> bool:
        now, before = level.positions, earlier.positions
        names = now if (touched := touched_in(now, before)) is None else touched
        return sum(now[name] != before.get(name) for name in names if name in now) <= 1

    def read_table(self, table: Table, options: Options) -> Level:
        return graph_table.read(table, options)

    def table_lines(self, level: Level, path: str) -> Iterator[str]:
        return graph_table.lines(level, path)

    def judge_lines(self, level: Level) -> list[str]:
        return judge_writer.graph_lines(level)


def _spacing(points: Points) -> float:
    nearest = []
    for point in points[:: len(points) // SPACING_SAMPLE + 1]:
        gaps = np.abs(points - point)
        if (gaps > 1e-6).any():
            nearest.append(gaps[gaps > 1e-6].min())
    return float(np.percentile(nearest, 35)) if nearest else 1.0
