"""A maze as rows of text, for the writers."""

from collections.abc import Mapping

from engine.events import Node
from engine.grid import Grid


def drawn_rows(grid: Grid, floor: str, wall: str, marks: Mapping[Node, str]) -> list[str]:
    """Every symbol is one ASCII character."""
    cells = bytearray(grid.walls.translate(bytes.maketrans(b"\0\1", (floor + wall).encode())))
    for cell, mark in marks.items():
        assert isinstance(cell, tuple)
        cells[grid.id_of(cell)] = ord(mark)
    text = cells.decode()
    return [text[start : start + grid.cols] for start in range(0, grid.size, grid.cols)]
