"""The panel round the board, which turns presses on it into gestures."""

from pygame import FRect, Vector2

from visualizer.model import gestures
from visualizer.model.editing import Tool
from visualizer.model.workspace import Workspace
from visualizer.ui.areas import take_bottom, take_top
from visualizer.ui.spots import Drag, Spot
from visualizer.views import legend, notices, toolbar, tour_strip
from visualizer.views.frame import Frame
from visualizer.views.graph_board import GraphBoard
from visualizer.views.maze_board import MazeBoard

LEGEND_FROM = 260
"""A lower panel gives all its room to the board."""
WHEEL_ZOOM = 1.2


def draw(frame: Frame, area: FRect, workspace: Workspace) -> None:
    level, inside, origin = frame.scene.level, frame.panel(area), workspace.document.origin
    take_top(inside, 8)
    toolbar.draw(frame, take_top(inside, toolbar.HEIGHT, 4), workspace)
    if origin.reading and origin.shows_reading:
        notices.reading_bar(frame, take_top(inside, notices.BAR_HEIGHT, 2), workspace)
    if inside.h > LEGEND_FROM:
        legend.draw(frame, take_bottom(inside, legend.HEIGHT, 4))
    if level.cheese:
        tour_strip.draw(frame, take_bottom(inside, tour_strip.HEIGHT, 4))
    board = (MazeBoard if level.is_maze else GraphBoard)(frame, inside, workspace.camera)
    board.draw(workspace.editing)
    frame.spots.append(_spot(board, inside, workspace))
    if workspace.notice:
        notices.toast(frame, area, workspace.notice)


def _spot(board: MazeBoard | GraphBoard, area: FRect, workspace: Workspace) -> Spot:
    def move(point: Vector2) -> None:
        if gesture := workspace.editing.gesture:
            gesture.move(board.target(point))

    def press(point: Vector2, tool: Tool | None = None) -> Drag | None:
        workspace.editing.cursor = None
        gestures.begin(workspace, target := board.target(point), tool)
        if workspace.editing.gesture:
            return Drag(move, workspace.finish_gesture)
        return grab(point) if target.node is None else None

    def grab(point: Vector2) -> Drag:
        camera, unit = workspace.camera, board.view.unit

        def pan(to: Vector2) -> None:
            workspace.camera = camera.panned(*((point - to) / unit))

        return Drag(pan)

    def rename(point: Vector2) -> Drag | None:
        is_on_node = board.node_at(point) is not None
        renames = is_on_node and workspace.editing.tool in (Tool.DRAW, Tool.MOVE)
        return press(point, Tool.RENAME if renames else None)

    def zoom(point: Vector2, notches: float) -> None:
        about = board.view.to_level(point)
        workspace.camera = workspace.camera.zoomed(WHEEL_ZOOM ** max(min(notches, 9), -9), about)

    return Spot(
        "board", area, press, "", board.node_at, zoom, double_press=rename, other_press=grab
    )
