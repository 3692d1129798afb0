"""Where a graph's nodes, and the things beside them, stand on screen."""

import numpy as np
from pygame import FRect, Vector2

from levels.geometry import geometry_of
from levels.markers import Marker, markers
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_bottom, take_top
from visualizer.ui.canvas import Style
from visualizer.ui.fonts import Face
from visualizer.views import labels
from visualizer.views.frame import Frame
from visualizer.views.graph_links import rim
from visualizer.views.viewport import Viewport

LARGEST_NODE = 62
NAMES_FROM = 17
WORDS_FROM = 40
"""The heights of a node from which its name is written on it, and its distance is spelled out."""
MOST_DETAILED_NODES, MOST_DETAILED_EDGES = 400, 600
TAG_HEIGHT = 22


class Places:
    def __init__(self, frame: Frame, area: FRect, view: Viewport, spacing: float) -> None:
        level, room = frame.scene.level, view.unit * spacing
        self._canvas, self._area, self.geometry = frame.canvas, area, geometry_of(level)
        self.size = min(max(room * 0.46, min(room * 0.75, 24), 5), LARGEST_NODE)
        self._widest = max(room * 0.92, self.size)
        self._style = Style(Face.BOLD, max(self.size * 0.42, 12))
        self._boxes: dict[str, FRect] = {}
        self._note_width = frame.canvas.width(labels.distance(frame, 8), styles.BODY)
        self.tag_texts = {
            marker: frame.say("panel.start" if marker.stop is None else "panel.goal")
            for marker in markers(level)
        }

        self.points = view.place(self.geometry.points)
        near = area.inflate(self._widest, self.size)
        xs, ys = self.points.real, self.points.imag
        on_view = (xs >= near.left) & (xs <= near.right) & (ys >= near.top) & (ys <= near.bottom)
        self.visible = np.flatnonzero(on_view)
        self.is_crowded = len(self.visible) > MOST_DETAILED_NODES
        # In a large graph, the edges that only pass through the view would hide the rest.
        tails, heads = self.geometry.tails, self.geometry.heads
        shown = on_view[tails] | on_view[heads] | (len(tails) <= MOST_DETAILED_EDGES)
        self.tails, self.heads = tails[shown], heads[shown]
        self.is_tangled = self.is_crowded or len(self.tails) > MOST_DETAILED_EDGES

    def name(self, node: str) -> tuple[str, Style]:
        """As much of the name as its node has room for."""
        canvas, style = self._canvas, self._style
        if self.size < NAMES_FROM or self.is_crowded:
            return "", style
        if len(node) <= 2 or canvas.width(node, style) + self.size * 0.4 <= self._widest:
            return node, style
        style = style._replace(size=max(style.size * 0.7, 12))
        return canvas.shortened(node, style, max(self._widest - self.size * 0.2, 34)), style

    def box(self, node: str) -> FRect:
        """A circle, stretched to a pill for a long name."""
        if node not in self._boxes:
            point = complex(self.points[self.geometry.graph.id_of(node)])
            text = self._canvas.width(*self.name(node))
            width = self.size if text <= self.size * 0.8 else text + self.size * 0.3
            self._boxes[node] = centred((point.real, point.imag), width, self.size)
        return self._boxes[node]

    def loop(self, node: str) -> FRect:
        """The ring of an edge from the node to itself."""
        box, free = self.box(node), self._free_side(node)
        centres = (
            rim(box, box.center + free.rotate(turn), box.h * 0.14) for turn in (80, -80, 180)
        )
        rings = [centred((x, y), box.h * 0.62, box.h * 0.62) for x, y in centres]
        return next(filter(self._area.contains, rings), rings[0])

    def notes(self, node: str) -> tuple[FRect, dict[Marker, FRect]]:
        """Room beside a node for its distance and, nearer still, for each of its tags."""
        widths = {
            marker: self._canvas.width(text, styles.HEADING) + 18
            for marker, text in self.tag_texts.items()
            if marker.node == node
        }
        wordy = self.size >= WORDS_FROM
        size = max([self._note_width * wordy, *widths.values()]), TAG_HEIGHT * (len(widths) + wordy)
        free = self._free_side(node)
        blocks = [self._beside(node, free.rotate(turn), *size) for turn in (0, 50, -50, 90, -90)]
        block = next(filter(self._area.contains, blocks), blocks[0])
        take = take_bottom if block.centery < self.box(node).top else take_top
        tags = {
            marker: centred(take(block, TAG_HEIGHT).center, width, TAG_HEIGHT - 1)
            for marker, width in widths.items()
        }
        return block, tags

    def _free_side(self, node: str) -> Vector2:
        """The direction in which the node has the most room between its edges."""
        here = self.geometry.points[self.geometry.graph.id_of(node)]
        angles = np.sort(np.angle(self.geometry.linked_points(node) - here))
        if not len(angles):
            return Vector2(0, -1)
        gaps = np.diff(angles, append=angles[0] + 2 * np.pi)
        return Vector2(1, 0).rotate_rad(angles[gaps.argmax()] + gaps.max() / 2)

    def _beside(self, node: str, side: Vector2, width: float, height: float) -> FRect:
        box = self.box(node)
        x, y = rim(box, box.center + side, 9)
        side = side / max(abs(side.x), abs(side.y))
        return centred((x + side.x * width / 2, y + side.y * height / 2), width, height)
