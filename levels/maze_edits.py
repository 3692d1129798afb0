"""Edits of a maze. Each takes a Level and returns a new one."""

from collections.abc import Iterable
from dataclasses import replace

from engine.grid import Cell
from levels.level import Level


def paint_walls(level: Level, cells: Iterable[Cell], wall: bool) -> Level:
    """Draw or erase walls, sparing the cells that hold a marker or lie off the board."""
    spared = {*level.starts, *level.goals}
    cells = [cell for cell in cells if level.grid.covers(cell) and cell not in spared]
    return replace(level, space=level.grid.with_walls(cells, wall))


def cells_between(first: Cell, last: Cell) -> list[Cell]:
    """A line of cells that share sides, so that not even a diagonal move slips through it."""
    (row, col), cells = first, [first]
    height, width = abs(last[0] - row), abs(last[1] - col)
    while (row, col) != last:
        downs, acrosses = abs(row - first[0]), abs(col - first[1])
        if (2 * downs + 1) * width < (2 * acrosses + 1) * height:
            row += 1 if last[0] > row else -1
        else:
            col += 1 if last[1] > col else -1
        cells.append((row, col))
    return cells
