"""A level drawn as its graph or as the search's tree, or on its way between two shapes."""

from functools import cached_property

from pygame import FRect, Surface, Vector2

from engine.events import Node
from levels.lessons.lesson import Shape
from visualizer.boards import faces
from visualizer.boards.board import Board, MorphingBoard
from visualizer.boards.morph import nodes as shape_nodes
from visualizer.boards.morph import pointing as shape_pointing
from visualizer.boards.morph.links import Links
from visualizer.boards.morph.pose import Pose, graph_pose, plain_pose
from visualizer.boards.morph.tree import TreePlaces, layout_key
from visualizer.boards.projection import Projection
from visualizer.model.editing import Target
from visualizer.model.scene import Scene

HANDOVER = 0.15
"""For this share of a morph the nodes stand still, while the plain board fades over them."""


class ShapeBoard(Board):
    def __init__(self, plain: MorphingBoard) -> None:
        super().__init__(plain.frame, plain.area)
        frame, level = self.frame, self.frame.scene.level
        self._plain, self.view = plain, plain.view
        self._key = level, frame.scene.snapshot.leg.description, tuple(self.area)
        old, new = (
            shape if shape in level.kind.shapes else Shape.LEVEL for shape in frame.morph[:2]
        )
        share = 1 if old is new else frame.morph.share
        self._shape = new if share >= 0.5 else old
        if new is Shape.LEVEL:  # the way back is the way there, run backwards
            old, new, share = new, old, 1 - share if old is not new else 0
        self._plainness = 0.0
        if old is Shape.LEVEL:
            self._plainness = max(1 - share / HANDOVER, 0)
            share = max(share - HANDOVER, 0) / (1 - HANDOVER)
        self._morph = old, new, share

    @cached_property
    def pose(self) -> Pose:
        old, new, share = self._morph
        if share in (0, 1):
            return self._pose_of(new if share else old)
        return self._pose_of(old).towards(self._pose_of(new), share)

    def place_of(self, node: Node) -> FRect | None:
        return self.pose.boxes.get(node)

    def node_at(self, point: Vector2) -> Node:
        if self._shape is not Shape.TREE:
            return self._plain.node_at(point)
        return self.pose.node_at(point) if self.area.collidepoint(point) else None

    def draw_overview(self, area: FRect, projection: Projection) -> None:
        self._plain.draw_overview(area, projection)

    def target(self, point: Vector2) -> Target:
        if self._shape is not Shape.TREE:
            return self._plain.target(point)
        if (node := self.node_at(point)) is None:
            return Target((-1, -1), on_board=False)
        return Target(self.frame.scene.level.point_of(node), node)

    def draw(self) -> None:
        frame, canvas = self.frame, self.frame.canvas
        if self._plainness == 1:
            self._plain.draw()
            return
        with canvas.clipped(self.area):
            if canvas.is_vector:
                self._paint()
                self._draw_over()
                return
            window = canvas.surface.get_clip()
            if min(self.area.size) < 1 or not window:
                return
            if self._plainness:
                self._plain.draw()
                plain = canvas.surface.subsurface(window).copy()
            moving = self.pose.tree and frame.progress < 1 and (frame.before.time, frame.progress)
            key = self._key, self.view, self._morph, frame.scene, moving, window
            canvas.surface.blit(frame.cached("shape", key, self._photograph), window)
            self._draw_over()
            if self._plainness:
                plain.set_alpha(round(255 * self._plainness))
                canvas.surface.blit(plain, window)

    def _draw_over(self) -> None:
        shape_pointing.draw(self.frame, self.pose, self._plain)
        if faces.is_tour(self.frame.scene):
            shape_nodes.mouse(self.frame, self.pose)

    def _photograph(self) -> Surface:
        self._paint()
        surface = self.frame.canvas.surface
        return surface.subsurface(surface.get_clip()).copy()

    def _pose_of(self, shape: Shape) -> Pose:
        frame, plain = self.frame, self._plain
        if shape is Shape.TREE:
            pose = self._tree_pose(frame.scene, "now")
            if frame.progress == 1:
                return pose
            return self._tree_pose(frame.before, "before").towards(pose, frame.progress)
        key = self._key, self.view
        if shape is Shape.GRAPH:
            return frame.cached("graph-pose", key, lambda: graph_pose(plain))
        return frame.cached("plain-pose", key, lambda: plain_pose(plain))

    def _tree(self, scene: Scene) -> TreePlaces:
        frame, key = self.frame, layout_key(scene.snapshot)
        name = "tree" if key == layout_key(frame.scene.snapshot) else "tree-before"
        return frame.cached(
            name, (self._key, key), lambda: TreePlaces(frame, self.area, scene.snapshot)
        )

    def _tree_pose(self, scene: Scene, name: str) -> Pose:
        tree = self._tree(scene)
        return self.frame.cached(f"tree-{name}-pose", (tree, scene), lambda: tree.pose(scene))

    def _paint(self) -> None:
        """All that the pointer does not change."""
        frame, canvas, pose = self.frame, self.frame.canvas, self.pose
        canvas.box(self.area, frame.theme.panel, 0)
        if pose.tree:
            self._tree(frame.scene).backdrop(frame, pose)
        if pose.cells:
            self._plain.draw_ground(pose.cells**2 * max(1 - 3 * pose.tree, 0))
        if not pose.tree and not shape_nodes.has_two_lines(canvas, pose.size):
            self._plain.draw_axes()
        links = Links(frame, pose)
        links.draw()
        on_view = [node for node, box in pose.boxes.items() if box.colliderect(self.area)]
        on_view.sort(key=lambda node: node == frame.scene.neighbor)  # it flies over the others
        shape_nodes.draw(frame, pose, on_view)
        shape_nodes.draw_markers(frame, pose)
        links.clash()
