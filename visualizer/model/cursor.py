"""The keyboard cursor: it stands in for the pointer, and Enter for its button."""

import math

from engine.graph import Edge
from engine.grid import Cell
from levels.level import Level, Point
from visualizer.model import gestures
from visualizer.model.editing import Target, Tool
from visualizer.model.workspace import Workspace

STRIDE = 0.34
"""One move on a graph, as a share of the spacing of its nodes."""


def move(workspace: Workspace, across: int, down: int) -> None:
    level, cursor = workspace.level, workspace.editing.cursor
    if cursor is None:
        _go(workspace, _on(level, level.starts[0]))
    elif level.is_maze:
        cell: Cell = cursor.cell[0] + down, cursor.cell[1] + across
        _go(workspace, _on(level, cell) if level.grid.covers(cell) else cursor)
    else:
        stride = STRIDE * workspace.camera.spacing
        point = cursor.point[0] + across * stride, cursor.point[1] + down * stride
        _go(workspace, _near(level, point, stride * 0.72, besides=cursor.node))


def next_node(workspace: Workspace, by: int) -> None:
    graph, cursor = workspace.level.graph, workspace.editing.cursor
    place = graph.id_of(cursor.node) + by if cursor and cursor.node in graph else 0
    _go(workspace, _on(workspace.level, graph.node_at(place % graph.size)))


def press(workspace: Workspace, tool: Tool | None = None) -> None:
    """Uses the tool at the cursor, or puts down what it carries."""
    editing = workspace.editing
    if editing.cursor is None:
        move(workspace, 0, 0)
        return
    if editing.gesture is None:
        gestures.begin(workspace, _refreshed(workspace, editing.cursor), tool)
        if editing.gesture and editing.gesture.carries:
            workspace.notice = workspace.say("notice.carrying")
            return
    workspace.finish_gesture()
    if editing.cursor:
        editing.cursor = _refreshed(workspace, editing.cursor)


def edge_near(level: Level, point: Point, reach: float) -> Edge | None:
    """Of a two-way edge, the direction whose head is nearer."""
    here = complex(*point)

    def distances(edge: Edge) -> tuple[float, float]:
        tail, head = (complex(*level.positions[name]) for name in edge)
        along = min(max(((here - tail) / (head - tail)).real, 0), 1) if head != tail else 0
        return round(abs(tail + along * (head - tail) - here) / reach, 6), abs(head - here)

    nearest = min(level.graph.edges(), key=distances, default=None)
    return nearest if nearest and distances(nearest)[0] <= 1 else None


def _refreshed(workspace: Workspace, cursor: Target) -> Target:
    """What stands at the cursor now, since edits may have changed that."""
    if workspace.level.is_maze:
        return cursor
    return _near(workspace.level, cursor.point, STRIDE * workspace.camera.spacing * 0.72)


def _on(level: Level, node: Cell | str) -> Target:
    point = level.positions[node] if isinstance(node, str) else (node[1] + 0.5, node[0] + 0.5)
    return Target(point, node)


def _near(level: Level, point: Point, reach: float, besides: str | None = None) -> Target:
    others = (name for name in level.graph.names if name != besides)
    node = min(others, key=lambda name: math.dist(level.positions[name], point), default=None)
    if node is not None and math.dist(level.positions[node], point) <= reach:
        return _on(level, node)
    return Target(point, edge=edge_near(level, point, reach))


def _go(workspace: Workspace, target: Target) -> None:
    workspace.editing.cursor = target
    workspace.camera = workspace.camera.showing(target.point)
    if workspace.editing.gesture:
        workspace.editing.gesture.move(target)
