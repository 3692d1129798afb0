"""Where a graph's nodes and their tags stand on screen."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from levels.level import Level
from visualizer.ui.areas import centred
from visualizer.ui.canvas import Canvas, Style
from visualizer.ui.fonts import Face
from visualizer.views.graph_links import rim
from visualizer.views.viewport import Viewport

LARGEST_NODE = 62
NAMES_FROM = 17
"""The height of a node from which its name is written on it."""


class Places:
    def __init__(self, canvas: Canvas, level: Level, view: Viewport, spacing: float) -> None:
        self._canvas, self._level, self._view = canvas, level, view
        room = view.unit * spacing
        self.size = min(max(room * 0.46, min(room * 0.75, 24), 5), LARGEST_NODE)
        self._widest = max(room * 0.92, self.size)
        self._style = Style(Face.BOLD, max(self.size * 0.42, 12))
        self._boxes: dict[str, FRect] = {}

    def name(self, node: str) -> tuple[str, Style]:
        """As much of the name as its node has room for."""
        canvas, style = self._canvas, self._style
        if self.size < NAMES_FROM:
            return "", style
        if len(node) <= 2 or canvas.width(node, style) + self.size * 0.4 <= self._widest:
            return node, style
        style = style._replace(size=max(style.size * 0.7, 12))
        return canvas.shortened(node, style, self._widest - self.size * 0.2), style

    def box(self, node: str) -> FRect:
        """A circle, stretched to a pill for a long name."""
        if node not in self._boxes:
            x, y = self._view.to_screen(self._level.positions[node])
            text = self._canvas.width(*self.name(node))
            width = self.size if text <= self.size * 0.8 else text + self.size * 0.4
            self._boxes[node] = centred((x, y), width, self.size)
        return self._boxes[node]

    def free_side(self, node: str, others: list[str]) -> Vector2:
        """The direction in which the node has the most room between its edges."""
        x, y = self._level.positions[node]
        points = (self._level.positions[other] for other in others if other != node)
        angles = sorted(math.atan2(py - y, px - x) for px, py in points)
        if not angles:
            return Vector2(0, -1)
        gaps = pairwise([*angles, angles[0] + math.tau])
        first, last = max(gaps, key=lambda gap: gap[1] - gap[0])
        return Vector2(1, 0).rotate_rad((first + last) / 2)

    def beside(self, node: str, side: Vector2, width: float, height: float, gap: float) -> FRect:
        """An area that just clears the node on that side."""
        box = self.box(node)
        x, y = rim(box, box.center + side, gap)
        reach = max(abs(side.x), abs(side.y))
        shift = side.x / reach * width / 2, side.y / reach * height / 2
        return centred((x + shift[0], y + shift[1]), width, height)
