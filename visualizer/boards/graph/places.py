"""Where a graph's nodes and edges run on screen."""

from functools import lru_cache

import numpy as np
from pygame import FRect, Vector2

from engine.graph import Edge
from levels.layout.geometry import geometry_of, offsets_from_edges
from visualizer.boards.graph.links import rim
from visualizer.boards.projection import Projection
from visualizer.ui.areas import centred
from visualizer.ui.canvas import Style
from visualizer.ui.fonts import Face
from visualizer.ui.frame import Frame

LARGEST_NODE = 66
STACKED_FROM = 38
"""The height of a node from which its number stands under its name, and not beside it."""
NAMES_FROM = 17
"""The height of a node from which its name is written on it."""
MOST_DETAILED_NODES, MOST_DETAILED_EDGES = 400, 600
MOST_PAIRS_TO_BEND = 16_000
"""Of an edge and a node on view. Among more, the search for a way round would stall a frame."""


class GraphPlaces:
    def __init__(self, frame: Frame, area: FRect, view: Projection, spacing: float) -> None:
        level, room = frame.scene.level, view.unit * spacing
        self._canvas, self.area, self.geometry = frame.canvas, area, geometry_of(level)
        self.size = min(max(room * 0.5, min(room * 0.75, 24), 5), LARGEST_NODE)
        self._widest = max(room * 0.92, self.size)
        self._style = Style(Face.BOLD, max(self.size * 0.38, 12))
        self.number_style = Style(Face.REGULAR, max(self.size * 0.31, 12))
        self.number_width = frame.canvas.width("88", self.number_style) + 2
        self.nodes_near = lru_cache(1)(self.geometry.nodes_near)
        """Every frame asks what is under the pointer, even while that lies still."""
        self._boxes: dict[str, FRect] = {}
        self.bows: dict[Edge, float] = {}

        self.points = view.place(self.geometry.points)
        near = area.inflate(self._widest, self.size)
        xs, ys = self.points.real, self.points.imag
        on_view = (xs >= near.left) & (xs <= near.right) & (ys >= near.top) & (ys <= near.bottom)
        self.visible = np.flatnonzero(on_view)
        self.is_crowded = len(self.visible) > MOST_DETAILED_NODES
        # In a large graph, the edges that only pass through the view would hide the rest.
        self.tails, self.heads = tails, heads = self.geometry.tails, self.geometry.heads
        if len(tails) > MOST_DETAILED_EDGES and not on_view.all():
            shown = np.flatnonzero(on_view.take(tails) | on_view.take(heads))
            self.tails, self.heads = tails.take(shown), heads.take(shown)
        self.is_tangled = self.is_crowded or len(self.tails) > MOST_DETAILED_EDGES
        self._can_bend = len(self.tails) * len(self.visible) <= MOST_PAIRS_TO_BEND

    def name(self, node: str) -> tuple[list[str], Style]:
        """As much of the name as its node has room for, on one line or two."""
        canvas, style = self._canvas, self._style
        if self.size < NAMES_FROM or self.is_crowded:
            return [""], style
        if len(node) <= 2 or canvas.width(node, style) + self.size * 0.4 <= self._widest:
            return [node], style
        style, room = style._replace(size=max(style.size * 0.6, 12)), max(self._widest - 10, 34)
        is_split = (
            " " in node and self.size >= 2.3 * style.size and canvas.width(node, style) > room
        )
        return [canvas.abridged(line, style, room) for line in node.split(" ", is_split)], style

    def is_stacked(self, node: str) -> bool:
        return self.size >= STACKED_FROM and len(self.name(node)[0]) == 1

    def box(self, node: str) -> FRect:
        """A circle, stretched to a pill for a long name."""
        if node not in self._boxes:
            point, (lines, style) = (
                complex(self.points[self.geometry.graph.id_of(node)]),
                self.name(node),
            )
            text = max(self._canvas.width(line, style) for line in lines)
            if text and not self.is_stacked(node):
                text += self.number_width + self.size * 0.1
            width = (
                self.size if text <= self.size * 0.66 else max(text + self.size * 0.42, self.size)
            )
            self._boxes[node] = centred((point.real, point.imag), width, self.size)
        return self._boxes[node]

    def bow(self, tail: str, head: str) -> float:
        """How far an edge must bend to miss the nodes in its way. Running through one, it would
        look like two edges.
        """
        if tail > head:
            return -self.bow(head, tail)
        if (tail, head) not in self.bows and self._can_bend and tail != head:
            ends = [self.geometry.graph.id_of(name) for name in (tail, head)]
            others = self.points[self.visible[~np.isin(self.visible, ends)], None]
            start, end = self.points[ends]
            across, shares = 1j * np.exp(1j * np.angle(end - start)), np.linspace(0, 1, 9)

            def hits(bow: float) -> int:
                way = start + (end - start) * shares + across * bow * 2 * shares * (1 - shares)
                gaps = np.abs(offsets_from_edges(others, way[:-1], way[1:])).min(axis=1)
                return int((gaps < self.size / 2 + 2).sum())

            tries = [self.size * n for n in (0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4)]
            self.bows[tail, head] = min(tries, key=hits) if hits(0) else 0
        return self.bows.get((tail, head), 0)

    def loop(self, node: str) -> FRect:
        """The ring of an edge from the node to itself."""
        box, free = self.box(node), self.free_side(node)
        centres = (
            rim(box, box.center + free.rotate(turn), box.h * 0.14) for turn in (80, -80, 180)
        )
        rings = [centred((x, y), box.h * 0.62, box.h * 0.62) for x, y in centres]
        return next(filter(self.area.contains, rings), rings[0])

    def free_side(self, node: str) -> Vector2:
        """The direction in which the node has the most room between its edges."""
        here = self.geometry.points[self.geometry.graph.id_of(node)]
        angles = np.sort(np.angle(self.geometry.linked_points(node) - here))
        if not len(angles):
            return Vector2(0, -1)
        gaps = np.diff(angles, append=angles[0] + 2 * np.pi)
        return Vector2(1, 0).rotate_rad(angles[gaps.argmax()] + gaps.max() / 2)
