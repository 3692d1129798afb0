"""Paints one step of a search on a graph, in as much detail as there is room for."""

from collections.abc import Iterator
from itertools import pairwise

from pygame import FRect, Vector2

from engine.algorithms.description import Result
from engine.arrays import NOBODY
from engine.graph import Edge
from engine.recording.snapshot import Status
from visualizer.boards import faces, labels, node_art, trails
from visualizer.boards.graph import crowd as graph_crowd
from visualizer.boards.graph import links as graph_links
from visualizer.boards.graph.places import NAMES_FROM, GraphPlaces
from visualizer.boards.graph.tags import Tags
from visualizer.boards.node_art import Extra
from visualizer.model.scene import Scene
from visualizer.ui import styles
from visualizer.ui.areas import centred
from visualizer.ui.canvas import CENTRE
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color, mix

MOST_SPOKES = 200


class Painter:
    def __init__(self, frame: Frame, places: GraphPlaces, tags: Tags) -> None:
        self._marker_tags = tags
        self._frame, self._canvas, self._places = frame, frame.canvas, places
        self._graph = frame.scene.level.graph
        self._stroke = min(max(places.size * 0.036, 1), 2.2)

    def edges(self) -> None:
        """Those that are the same at every step."""
        places, theme = self._places, self._frame.theme
        if places.is_tangled:
            stride = len(places.tails) // graph_crowd.MOST_LINES + 1
            ends = places.points[places.tails[::stride]], places.points[places.heads[::stride]]
            graph_crowd.texture(self._canvas, *ends, mix(theme.panel, theme.line, 0.6))
        elif self._frame.scene.result is not Result.ORDER:
            for tail, head in self._on_view():
                self._edge(tail, head, theme.edge, self._stroke)

    def _on_view(self) -> Iterator[Edge]:
        ends = self._places.tails, self._places.heads
        return zip(*map(self._graph.nodes_at, ends), strict=True)

    def _counted_edges(self, scene: Scene) -> None:
        """A node's in-degree is the number of solid arrows that point at it."""
        spent, theme = trails.spent(scene.snapshot), self._frame.theme
        for tail, head in self._on_view():
            if (tail, head) in spent:
                way = self._way(tail, head)
                graph_links.spent_edge(self._canvas, way, self._stroke, self._places.size * 0.2)
            else:
                self._edge(tail, head, theme.muted, self._stroke * 1.4)

    def search(self, scene: Scene) -> None:
        canvas, theme, places, snapshot = (
            self._canvas,
            self._frame.theme,
            self._places,
            scene.snapshot,
        )
        traced = trails.trail(snapshot)
        if scene.result is Result.ORDER and not places.is_tangled:
            self._counted_edges(scene)
        if (
            places.is_tangled and snapshot.current is not None
        ):  # the texture may have left these out
            for neighbor in self._graph.neighbors(snapshot.current)[:MOST_SPOKES]:
                self._edge(snapshot.current, neighbor, theme.muted, 1.4)
        if places.is_crowded:
            radius = min(places.size / 2.6, 3)
            graph_crowd.dots(canvas, snapshot, places.points, radius)
            corners = places.points[traced[:: len(traced) // graph_crowd.MOST_LINES + 1]]
            ends = corners[:-1], corners[1:]
            graph_crowd.lines(canvas, *ends, theme.path, 3)
        else:
            for child in self._children(scene):
                edge = trails.as_it_runs(scene, snapshot.parent(child), child)
                self._edge(*edge, theme.arrow, self._stroke * 2.7)
            for pair in pairwise(self._graph.nodes_at(traced)):
                edge = trails.traced_edge(scene, *pair)
                self._edge(*edge, theme.path, max(self._stroke * 3.6, 4))
        if scene.neighbor is not None:
            edge = trails.as_it_runs(scene, snapshot.current, scene.neighbor)
            self._edge(*edge, theme.current, self._stroke * 2.7)
        if not places.is_crowded:
            self._nodes(scene)
        elif snapshot.current is not None:
            node_art.draw(
                canvas, centred(places.box(snapshot.current).center, 15, 15), Status.CURRENT, True
            )
        self._tags()
        if clash := trails.clash(snapshot):
            way = self._way(*clash)
            at = graph_links.weight_place(way, False) if way else places.loop(clash[0]).center
            node_art.clash(canvas, at, places.size)
        if scene.neighbor is not None:
            node_art.brackets(canvas, places.box(scene.neighbor).inflate(13, 13))

    def parent_mark(self, scene: Scene, child: str, color: Color) -> None:
        places, parent = self._places, scene.snapshot.parent(child)
        if parent is not None:
            way = graph_links.curve(
                places.box(child), places.box(parent), places.bow(child, parent)
            )
            is_mutual = scene.snapshot.parent(parent) == child
            share = graph_links.mark_share(self._graph.has_costs, self._graph.directed, is_mutual)
            graph_links.parent_mark(self._canvas, way, share, max(places.size * 0.18, 5), color)

    def _children(self, scene: Scene) -> list[str]:
        """The nodes on view that have a parent. In a tangle, only the one of this step."""
        if not scene.snapshot.leg.description.keeps_parents:
            return []
        if self._places.is_tangled:
            return [] if scene.child is None else [scene.child]
        visible = self._places.visible
        return self._graph.nodes_at(visible[scene.snapshot.survey(visible).parent != NOBODY])

    def _edge(self, tail: str, head: str, color: Color, width: float) -> None:
        box, directed = self._places.box, self._graph.directed
        if tail == head:
            graph_links.loop(
                self._canvas, box(tail), self._places.loop(tail), color, width, directed
            )
        else:
            tip = directed * (max(self._places.size * 0.26, 5) + width)
            graph_links.edge(self._canvas, self._way(tail, head), color, width, tip)

    def _way(self, tail: str, head: str) -> list[Vector2]:
        places, gaps = self._places, (-1, 2 * self._graph.directed - 1)
        return graph_links.curve(places.box(tail), places.box(head), places.bow(tail, head), gaps)

    def _nodes(self, scene: Scene) -> None:
        canvas, theme, places, snapshot = (
            self._canvas,
            self._frame.theme,
            self._places,
            scene.snapshot,
        )
        survey = (column.tolist() for column in faces.faces(scene, places.visible))
        nodes = list(zip(self._graph.nodes_at(places.visible), *survey, strict=True))
        if self._graph.has_costs and not places.is_tangled and places.size >= NAMES_FROM:
            self._weights()
        for child in self._children(scene):
            self.parent_mark(scene, child, graph_links.mark_color(scene, child, theme))
        for node, status, number, shade, _, times in nodes:
            box, on_path = places.box(node), snapshot.is_on_path(node)
            if on_path:
                node_art.ring(
                    canvas, box, False, 2 + places.size / 7, theme.path, self._stroke * 1.1
                )
            ink = node_art.draw(canvas, box, Extra.PATH if on_path else status, 1, shade)
            if places.size >= NAMES_FROM:
                self._lettering(node, node_art.number_on(number, shade), ink)
                self.copies(node, times)

    def copies(self, node: str, times: int) -> None:
        """The badge of a node that was queued more than once."""
        if times > 1 and self._places.size >= NAMES_FROM:
            box = self._places.box(node)
            corner = box.right + 8, box.bottom - 12
            node_art.count_badge(self._canvas, corner, node_art.times_text(times), 14)

    def _lettering(self, node: str, number: str, ink: Color) -> None:
        """The name in bold, and the number under it or behind a bar."""
        canvas, places = self._canvas, self._places
        box, (lines, style), small = places.box(node), places.name(node), places.number_style
        name_at, room = Vector2(box.center), box.w * 0.7
        if number and places.is_stacked(node):
            name_at.y -= box.h * 0.17
            number_at = box.centerx, box.centery + box.h * 0.19
            term, worded = labels.number_term(self._frame), small._replace(size=box.h * 0.24)
            is_cored = self._frame.scene.result is Result.COLORING
            widest = box.h * (0.6 if is_cored else 0.8)
            if box.h > 50 and canvas.width(f"{term} {number}", worded) < widest:
                number, small, room = (
                    f"{term} {number}",
                    worded,
                    box.w,
                )  # a name may be a number too
        elif number:
            room = places.number_width
            bar = box.right - room - places.size * 0.16
            name_at.x, number_at = (box.x + bar + 2) / 2, (bar + room / 2 + 1, box.centery)
        for row, line in enumerate(lines):
            down = (row - (len(lines) - 1) / 2) * canvas.legible(style).size * 1.05
            canvas.text(line, (name_at.x, name_at.y + down), style, ink, CENTRE)
        if number and not places.is_stacked(node):
            canvas.box(FRect(bar - 1, box.y + box.h * 0.25, 1, box.h * 0.5), ink, 0)
        if number:
            shrink = min(room / canvas.width(number, small), 1)
            canvas.text(number, number_at, small._replace(size=small.size * shrink), ink, CENTRE)

    def _weights(self) -> None:
        places = self._places
        for tail, head in self._on_view():
            if way := graph_links.curve(places.box(tail), places.box(head), places.bow(tail, head)):
                at = graph_links.weight_place(way, self._graph.directed)
            else:
                at = Vector2(places.loop(tail).center)
            graph_links.weight(self._canvas, at, self._graph.cost(tail, head), places.size)

    def _tags(self) -> None:
        canvas, theme = self._canvas, self._frame.theme
        for marker, area in self._marker_tags.areas.items():
            canvas.box(area, theme.accent if marker.stop is None else theme.path, area.h / 2)
            canvas.text(
                self._marker_tags.texts[marker],
                area.center,
                styles.HEADING,
                theme.on_strong,
                CENTRE,
            )
