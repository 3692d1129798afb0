"""A graph: what is where under the pointer, and the fade from one painted step to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from pygame import FRect, Surface, Vector2

from engine.graph import Edge
from visualizer.boards import node_art
from visualizer.boards.board import MorphingBoard
from visualizer.boards.graph import crowd as graph_crowd
from visualizer.boards.graph import links as graph_links
from visualizer.boards.graph.painter import Painter
from visualizer.boards.graph.places import LARGEST_NODE, GraphPlaces
from visualizer.boards.graph.tags import Tags
from visualizer.boards.projection import Projection
from visualizer.model.editing import Editing, Target
from visualizer.ui.areas import centred
from visualizer.ui.frame import Frame

MARGIN = 84, 58
"""Room for the tags beside the outermost nodes, when the nodes are at their largest."""
LARGEST_SPACING = 260
LONGEST_CHAIN = 100


class GraphBoard(MorphingBoard):
    def __init__(self, frame: Frame, area: FRect) -> None:
        super().__init__(frame, area)
        self.graph, camera = frame.scene.level.graph, frame.camera
        room = (
            Projection.showing(replace(camera, zoom=1), area, LARGEST_SPACING).unit * camera.spacing
        )
        share = min(max(room / (2 * LARGEST_NODE), 0.45), 1)
        across, down = min(2 * MARGIN[0], area.w * 0.42), min(2 * MARGIN[1], area.h * 0.36)
        inner = area.inflate(-across * share, -down * share)
        self.view = Projection.showing(camera, inner, LARGEST_SPACING)
        search = frame.scene.snapshot.leg.description
        self._key = frame.scene.level, search, self.view, area, camera.spacing
        self.places = frame.cached(
            "places", self._key, lambda: GraphPlaces(frame, area, self.view, camera.spacing)
        )
        self.tags = frame.cached("tags", self._key, lambda: Tags(frame, self.places))
        self._painter = Painter(frame, self.places, self.tags)

    def target(self, point: Vector2) -> Target:
        target = Target(self.view.to_level(point), on_board=self.area.collidepoint(point))
        if not target.on_board:
            return target
        if (node := self.node_at(point)) is not None:
            return target._replace(node=node)
        for marker, tag in self.tags.areas.items():
            if tag.collidepoint(point):
                return target._replace(marker=marker)
        return target._replace(edge=self._edge_at(point))

    def node_at(self, point: Vector2, slack: float = 4) -> str | None:
        for node in self._near(point):
            if self.places.box(node).inflate(slack, slack).collidepoint(point):
                return node
        return None

    def node_near(self, point: Vector2) -> str | None:
        return self.node_at(point, slack=self.places.size)

    def box_of(self, node: str) -> FRect:
        return self.places.box(node)

    def place_of(self, node: str) -> FRect | None:
        box = self.places.box(node)
        return box if self.area.colliderect(box) else None

    @property
    def node_size(self) -> float:
        return self.places.size

    def draw_overview(self, area: FRect, projection: Projection) -> None:
        points = projection.place(self.places.geometry.points)
        graph_crowd.dots(self.frame.canvas, self.frame.scene.snapshot, points, 1.2)

    def _edge_at(self, point: Vector2) -> Edge | None:
        """A bent edge, a loop, or a straight edge. Of two directions, that whose head is nearer."""
        places, touch = self.places, centred((point.x, point.y), 14, 14)
        for (v, w), bow in places.bows.items():
            way = graph_links.curve(places.box(v), places.box(w), bow) if bow else []
            if any(touch.clipline(*piece) for piece in pairwise(way)):
                edges = [(a, b) for a, b in ((v, w), (w, v)) if b in self.graph.neighbors(a)]
                return min(edges, key=lambda edge: point.distance_to(places.box(edge[1]).center))
        for node in self._near(point):
            if node in self.graph.neighbors(node) and touch.colliderect(places.loop(node)):
                return node, node
        return places.geometry.edge_near(self.view.to_level(point), 8 / self.view.unit)

    def _near(self, point: Vector2) -> list[str]:
        return self.places.nodes_near(self.view.to_level(point), 200 / self.view.unit)

    def draw(self) -> None:
        with self.frame.canvas.clipped(self.area):
            if self.frame.canvas.is_vector:
                self._painter.edges()
                self._painter.search(self.frame.scene)
            else:
                self._fade()
            self._hover()
            self._editing(self.frame.editing)

    def _fade(self) -> None:
        frame, surface = self.frame, self.frame.canvas.surface
        pictures: dict[tuple[object, ...], Surface] = frame.cached("graph", self._key, dict)
        shown = [frame.scene, frame.before][: 1 + (frame.progress < 1)]
        keys = [(scene.timeline, scene.time, scene.unit) for scene in shown]
        for key in pictures.keys() - keys:
            del pictures[key]
        corner = surface.get_clip().topleft
        edges = frame.cached("edges", self._key, lambda: self._photograph(self._painter.edges))
        for key, scene in zip(keys, shown, strict=True):
            if key not in pictures:
                surface.blit(edges, corner)
                pictures[key] = self._photograph(partial(self._painter.search, scene))
        for key, opacity in zip(keys, (1, 1 - frame.progress), strict=False):
            pictures[key].set_alpha(None if opacity == 1 else round(255 * opacity))
            surface.blit(pictures[key], corner)

    def _photograph(self, paint: Callable[[], None]) -> Surface:
        paint()
        surface = self.frame.canvas.surface
        return surface.subsurface(surface.get_clip()).copy()

    def _hover(self) -> None:
        frame, color = self.frame, self.frame.theme.hover
        chain = self.graph.nodes_at(frame.chain[-LONGEST_CHAIN:])
        for child in chain[1:]:
            self._painter.parent_mark(frame.scene, child, color)
        for node in [*chain, *frame.ringed]:
            width = 4 if node in frame.ringed else 2.5
            node_art.ring(
                frame.canvas, self.places.box(node), frame.scene.is_waiting(node), 12, color, width
            )
        for node in [*chain, *frame.ringed]:  # over the rings
            survey = frame.scene.snapshot.survey(np.array([self.graph.id_of(node)]))
            self._painter.copies(node, int(survey.times_queued[0]))

    def _editing(self, editing: Editing) -> None:
        canvas, box = self.frame.canvas, self.places.box
        if editing.gesture and editing.gesture.band:
            tail, point = editing.gesture.band
            end = self.view.to_screen(point)
            canvas.line(graph_links.rim(box(tail), end), end, canvas.theme.accent, 3)
            canvas.disc(end, 5, canvas.theme.accent)
        if cursor := editing.cursor:
            x, y = self.view.to_screen(cursor.point)
            area = (
                centred((x, y), 22, 22) if cursor.node is None else box(cursor.node).inflate(16, 16)
            )
            node_art.cursor(canvas, area)
