"""A graph: edges, the crumbs that lead to parents, nodes, and tags beside them."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
from pygame import FRect, Surface, Vector2

from engine.graph import Graph
from engine.leg import NOBODY
from levels.markers import Marker, markers
from visualizer.model.camera import Camera
from visualizer.model.cursor import edge_near
from visualizer.model.editing import Editing, Target
from visualizer.model.scene import Scene
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_bottom, take_top
from visualizer.ui.canvas import CENTRE, Canvas
from visualizer.ui.theme import Color
from visualizer.views import graph_links, labels, node_art
from visualizer.views.frame import Frame
from visualizer.views.graph_places import NAMES_FROM, Places
from visualizer.views.node_art import Extra
from visualizer.views.viewport import Viewport

MARGIN = 114, 64
LARGEST_SPACING = 260
WORDS_FROM = 40
"""The height of a node from which its distance is spelled out."""
TAG_HEIGHT = 22


class GraphBoard:
    def __init__(self, frame: Frame, area: FRect, camera: Camera) -> None:
        self.frame, self.area, self.level = frame, area, frame.scene.level
        self.graph = self.level.graph
        inner = area.inflate(-min(2 * MARGIN[0], area.w * 0.42), -min(2 * MARGIN[1], area.h * 0.3))
        self.view = Viewport.showing(camera, inner, LARGEST_SPACING)
        self._key = self.level, self.view, area, camera.spacing
        self.places = frame.cached(
            "places", self._key, lambda: Places(frame.canvas, self.level, self.view, camera.spacing)
        )
        self._linked = frame.cached("linked", self.graph, lambda: _either_way(self.graph))
        self._stroke = min(max(self.places.size * 0.036, 1), 2.2)

    def target(self, point: Vector2) -> Target:
        target = Target(self.view.to_level(point), on_board=self.area.collidepoint(point))
        if not target.on_board:
            return target
        if (node := self.node_at(point)) is not None:
            return target._replace(node=node)
        for marker in markers(self.level):
            if self._notes(marker.node)[1][marker].collidepoint(point):
                return target._replace(marker=marker)
        for node, heads in self.graph.adjacency.items():
            if node in heads and self._loop(node).inflate(6, 6).collidepoint(point):
                return target._replace(edge=(node, node))
        return target._replace(edge=edge_near(self.level, target.point, 8 / self.view.unit))

    def node_at(self, point: Vector2, slack: float = 4) -> str | None:
        box = self.places.box
        hit = (n for n in self.graph.names if box(n).inflate(slack, slack).collidepoint(point))
        return min(hit, key=lambda node: point.distance_to(box(node).center), default=None)

    def draw(self, editing: Editing) -> None:
        frame, canvas = self.frame, self.frame.canvas
        pixels = canvas.pixel_rect(self.area)
        pictures: dict[tuple[object, ...], Surface] = frame.cached("graph", self._key, dict)
        shown = [frame.scene, frame.before][: 1 + (frame.progress < 1)]
        keys = [(scene.timeline, scene.time, scene.unit) for scene in shown]
        for key in pictures.keys() - keys:
            del pictures[key]
        with canvas.clipped(self.area):
            for key, scene in zip(keys, shown, strict=True):
                if key not in pictures:
                    self._paint(scene)
                    pictures[key] = canvas.surface.subsurface(canvas.surface.get_clip()).copy()
            for key, opacity in zip(keys, (1, 1 - frame.progress), strict=False):
                pictures[key].set_alpha(None if opacity == 1 else round(255 * opacity))
                canvas.surface.blit(pictures[key], pixels)
            self._hover()
            self._editing(editing)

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

    def _paint(self, scene: Scene) -> None:
        canvas, theme, moment, box = (
            self.frame.canvas,
            self.frame.theme,
            scene.moment,
            self.places.box,
        )
        canvas.box(self.area, theme.panel, 0)
        for tail, head in self.graph.edges():
            self._edge(tail, head, theme.edge, self._stroke)
        from_goal = [self.graph.node_at(n) for n in moment.leg.path[::-1][: moment.traced]]
        for child, parent in pairwise(from_goal):
            self._edge(parent, child, theme.path, self._stroke * 3.4)
        if scene.neighbor is not None:
            self._edge(moment.current, scene.neighbor, theme.current, self._stroke * 2.2)

        status, distance, parent = (a.tolist() for a in moment.survey(np.arange(self.graph.size)))
        for node_id, node in enumerate(self.graph.names):
            if parent[node_id] != NOBODY:
                parent_node = self.graph.node_at(parent[node_id])
                is_new = node == scene.neighbor and parent_node == moment.current
                lit = is_new or node == scene.looked_up
                self._crumbs(node, parent_node, theme.ink if lit else theme.arrow, lit)
        on_path = set(from_goal)
        for node_id, node in enumerate(self.graph.names):
            look = Extra.PATH if node in on_path else status[node_id]
            if look == Extra.PATH:
                canvas.box(box(node).inflate(11, 11), None, self.places.size, theme.path, 2.5)
            ink = node_art.draw(canvas, box(node), look, round_=True)
            name, style = self.places.name(node)
            canvas.text(name, box(node).center, style, ink, CENTRE)
        for node_id, node in enumerate(self.graph.names):
            if distance[node_id] != NOBODY and self.places.size >= NAMES_FROM:
                self._distance(canvas, node, self.level.counted(distance[node_id]))
        for marker in markers(self.level):
            self._tag(canvas, marker)
        if scene.neighbor is not None:
            node_art.brackets(canvas, box(scene.neighbor).inflate(13, 13))

    def _edge(self, tail: str, head: str, color: Color, width: float) -> None:
        canvas, box = self.frame.canvas, self.places.box
        if tail == head:
            graph_links.loop(canvas, box(tail), self._loop(tail), color, width, self.graph.directed)
        else:
            graph_links.edge(canvas, box(tail), box(head), color, width, self.graph.directed)

    def _crumbs(self, child: str, parent: str, color: Color, bold: bool) -> None:
        curve = graph_links.trail(self.places.box(child), self.places.box(parent))
        radius = max(self.places.size * 0.045, 1.4) * (1.25 if bold else 1)
        graph_links.crumbs(self.frame.canvas, curve, color, radius)

    def _loop(self, node: str) -> FRect:
        box = self.places.box(node)
        sides = (self._side(node).rotate(turn) for turn in (80, -80, 180))
        centres = (graph_links.rim(box, box.center + side, box.h * 0.14) for side in sides)
        rings = [centred((x, y), box.h * 0.62, box.h * 0.62) for x, y in centres]
        return next(filter(self.area.contains, rings), rings[0])

    def _side(self, node: str) -> Vector2:
        return self.places.free_side(node, self._linked[node])

    def _notes(self, node: str) -> tuple[FRect, dict[Marker, FRect]]:
        """Room beside a node for its distance, and for each of its tags."""
        canvas = self.frame.canvas
        mine = [marker for marker in markers(self.level) if marker.node == node]
        widths = [canvas.width(self._tag_text(marker), styles.HEADING) + 18 for marker in mine]
        wordy = self.places.size >= WORDS_FROM
        words = canvas.width(labels.distance(self.frame, 8), styles.BODY) if wordy else 0
        height = TAG_HEIGHT * (len(mine) + wordy)
        width, free = max([words, *widths]), self._side(node)
        sides = (free.rotate(turn) for turn in (0, 50, -50, 90, -90))
        blocks = [self.places.beside(node, side, width, height, 9) for side in sides]
        block = next(filter(self.area.contains, blocks), blocks[0])
        take = take_bottom if block.centery < self.places.box(node).top else take_top
        tags = {
            marker: centred(take(block, TAG_HEIGHT).center, width, TAG_HEIGHT - 1)
            for marker, width in zip(mine, widths, strict=True)
        }
        return block, tags

    def _distance(self, canvas: Canvas, node: str, distance: int) -> None:
        theme = canvas.theme
        if self.places.size >= WORDS_FROM:
            words = labels.distance(self.frame, distance)
            canvas.text(words, self._notes(node)[0].center, styles.BODY, theme.ink, CENTRE)
            return
        box, style = self.places.box(node), styles.VALUE._replace(size=12)
        badge = centred((box.right + 2, box.top - 1), canvas.width(str(distance), style) + 7, 15)
        canvas.box(badge, theme.ink, 5)
        canvas.text(str(distance), badge.center, style, theme.panel, CENTRE)

    def _tag_text(self, marker: Marker) -> str:
        return self.frame.say("panel.start" if marker.stop is None else "panel.goal")

    def _tag(self, canvas: Canvas, marker: Marker) -> None:
        theme, area = canvas.theme, self._notes(marker.node)[1][marker]
        if self.area.colliderect(self.places.box(marker.node)):
            canvas.box(area, theme.accent if marker.stop is None else theme.path, area.h / 2)
            text = self._tag_text(marker)
            canvas.text(text, area.center, styles.HEADING, theme.on_strong, CENTRE)

    def _hover(self) -> None:
        frame, color = self.frame, self.frame.theme.hover
        for child, parent in pairwise(frame.chain):
            self._crumbs(child, parent, color, bold=True)
        for node in frame.chain or [frame.hover] * (frame.hover is not None):
            ring = self.places.box(node).inflate(12, 12)
            frame.canvas.box(ring, None, ring.h, color, 4 if node == frame.hover else 2.5)


def _either_way(graph: Graph) -> dict[str, list[str]]:
    linked: dict[str, list[str]] = defaultdict(list)
    for tail, head in graph.edges():
        linked[tail].append(head)
        linked[head].append(tail)
    return linked
