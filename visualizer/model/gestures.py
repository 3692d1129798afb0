"""What a press and drag on the board does. Each gesture is one step of undo."""

import math
from typing import NamedTuple, Protocol

from engine.events import Node
from engine.grid import Cell
from levels.level import Point
from levels.markers import Marker, marker_at, move_marker
from levels.maze_edits import cells_between, paint_walls
from visualizer.model.workspace import Workspace


class Target(NamedTuple):
    """What the pointer is on, in the level's own coordinates."""

    point: Point
    node: Node = None
    """The cell, even a wall, or the graph's node."""
    marker: Marker | None = None
    """A graph's start or goal tag."""

    @property
    def cell(self) -> Cell:
        """Even off the board."""
        return math.floor(self.point[1]), math.floor(self.point[0])


class Gesture(Protocol):
    def move(self, target: Target) -> None: ...


def begin(workspace: Workspace, target: Target) -> Gesture | None:
    level = workspace.level
    if marker := target.marker or marker_at(level, target.node):
        return MarkerDrag(workspace, marker)
    if level.is_maze and target.node is not None:
        return WallStroke(workspace, target, wall=target.node in level.space)
    return None


class WallStroke:
    def __init__(self, workspace: Workspace, target: Target, wall: bool) -> None:
        self._workspace, self._wall, self._last = workspace, wall, target.cell
        self.move(target)

    def move(self, target: Target) -> None:
        cells = cells_between(self._last, target.cell)
        self._last = target.cell
        self._workspace.preview(paint_walls(self._workspace.level, cells, self._wall))


class MarkerDrag:
    """The marker follows the pointer, and waits on the last node where it could stand."""

    def __init__(self, workspace: Workspace, marker: Marker) -> None:
        self._workspace, self._marker = workspace, marker

    def move(self, target: Target) -> None:
        level = move_marker(self._workspace.level, self._marker, target.node)
        if level is not self._workspace.level:
            self._marker = self._marker._replace(node=target.node)
            self._workspace.preview(level)
