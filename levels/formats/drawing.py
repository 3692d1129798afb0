"""A maze as rows of text, for the writers."""

from collections.abc import Mapping

import numpy as np

from engine.events import Node
from engine.grid import Grid


def drawn_rows(
    grid: Grid, floor: str, wall: str, marks: Mapping[Node, str], mud: str = ""
) -> list[str]:
    """Every symbol is one ASCII character. Mud that has no symbol is drawn as floor."""
    cells = bytearray(grid.walls.translate(bytes.maketrans(b"\0\1", (floor + wall).encode())))
    if mud:
        np.frombuffer(cells, np.uint8)[grid.mud_array.ravel()] = ord(mud)
    for cell, mark in marks.items():
        assert isinstance(cell, tuple)
        cells[grid.id_of(cell)] = ord(mark)
    text = cells.decode()
    return [text[start : start + grid.cols] for start in range(0, grid.size, grid.cols)]
