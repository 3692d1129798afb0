"""The boards, by the names that the kinds of level call them."""

from importlib import import_module

from pygame import FRect

from visualizer.boards.board import Board, MorphingBoard
from visualizer.ui.frame import Frame

BOARDS = {
    "maze": "MazeBoard",
    "graph": "GraphBoard",
    "copies": "CopiesBoard",
    "states": "StatesBoard",
}
"""Each is in board.py in the folder of its name, and is loaded when it is first shown."""


def board_named(name: str) -> type[Board]:
    board: type[Board] = getattr(import_module(f"visualizer.boards.{name}.board"), BOARDS[name])
    return board


def board_for(frame: Frame, area: FRect) -> Board:
    plain = board_named(frame.scene.level.kind.board)(frame, area)
    if frame.morph.is_plain or not isinstance(plain, MorphingBoard):
        return plain
    from visualizer.boards.morph.board import ShapeBoard

    return ShapeBoard(plain)
