"""The levels that are measured."""

from dataclasses import replace

import numpy as np

from engine import Grid
from levels import Level, generators


def open_town(rows: int, cols: int, legs: int) -> Level:
    return _toured(Grid(rows, cols, bytes(rows * cols)), legs)


def corridor_town(side: int, legs: int) -> Level:
    """A perfect maze: the longest paths, and so the hardest case."""
    return _toured(generators.generate("corridors", rows=side, cols=side, loops=0).grid, legs)


def scattered(rows: int, cols: int) -> Level:
    level = generators.generate("scatter", rows=rows, cols=cols)
    return replace(level, stops=())


def _toured(grid: Grid, legs: int) -> Level:
    """The stops take turns between the open cells nearest to two opposite corners."""
    corners = np.zeros((grid.rows, grid.cols), np.bool_)
    corners[:9, :9] = corners[-9:, -9:] = True
    cells = np.argwhere(corners & ~grid.array)
    cells = cells[cells.sum(axis=1).argsort(kind="stable")]
    start, *stops = (
        tuple(cells[-1 - n // 2 if n % 2 else n // 2].tolist()) for n in range(legs + 1)
    )
    return Level(grid, (start,), tuple((stop,) for stop in stops), cheese=True)
