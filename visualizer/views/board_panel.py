"""The panel round the board, which turns presses on it into gestures."""

from pygame import FRect, Vector2

from visualizer.model import gestures
from visualizer.model.workspace import Workspace
from visualizer.ui.areas import take_bottom, take_top
from visualizer.ui.spots import Drag, Spot
from visualizer.views import legend, tour_strip
from visualizer.views.frame import Frame
from visualizer.views.graph_board import GraphBoard
from visualizer.views.maze_board import MazeBoard

LEGEND_FROM = 300
"""A lower panel gives all its room to the board."""


def draw(frame: Frame, area: FRect, workspace: Workspace) -> None:
    level, inside = frame.scene.level, frame.panel(area)
    take_top(inside, 6)
    if inside.h > LEGEND_FROM:
        legend.draw(frame, take_bottom(inside, legend.HEIGHT, 6))
    if level.cheese:
        tour_strip.draw(frame, take_bottom(inside, tour_strip.HEIGHT, 6))
    board = (MazeBoard if level.is_maze else GraphBoard)(frame, inside, workspace.camera)
    board.draw()

    def press(point: Vector2) -> Drag | None:
        gesture = gestures.begin(workspace, board.target(point))
        if gesture is None:
            return None
        return Drag(lambda to: gesture.move(board.target(to)), workspace.document.commit)

    frame.spots.append(Spot("board", inside, press, node_at=lambda at: board.target(at).node))
