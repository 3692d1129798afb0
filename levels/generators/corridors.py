"""Mazes of corridors. A room stands on every other row and column, with a door or wall between."""

from collections.abc import Callable, Iterator
from math import ceil

import numpy as np

from engine.grid import Cell, Grid
from levels.generators.dice import Dice
from levels.level import Level

Plan = Callable[[int, int, Dice], Iterator[Cell]]
"""Given the rooms down and across, yields the doors that join them by exactly one route."""


def maze(plan: Plan, rows: int, cols: int, loops: float, dice: Dice) -> Level:
    down, across = (rows + 1) // 2, (cols + 1) // 2
    walls = np.ones((2 * down - 1, 2 * across - 1), np.bool_)
    walls[::2, ::2] = False
    for door in plan(down, across, dice):
        walls[door] = False
    shut = [(row, col) for row, col in np.argwhere(walls).tolist() if (row + col) % 2]
    for row, col in dice.shuffled(shut)[: ceil(loops * len(shut))]:
        walls[row, col] = False
    grid = Grid.from_array(walls[_stretched(rows, dice)][:, _stretched(cols, dice)])
    return Level(grid, ((0, 0),), (((rows - 1, cols - 1),),))


def _stretched(length: int, dice: Dice) -> list[int]:
    """Rooms and walls add up to an odd length. For an even one, a line of walls comes twice."""
    if length % 2:
        return list(range(length))
    return sorted([*range(length - 1), dice.pick(range(1, length - 1, 2) or [0])])


def winding(down: int, across: int, dice: Dice) -> Iterator[Cell]:
    """A depth-first walk, which makes long corridors."""
    trail = [(dice.below(down), dice.below(across))]
    seen = set(trail)
    while trail:
        row, col = trail[-1]
        around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        fresh = [(r, c) for r, c in around if 0 <= r < down and 0 <= c < across]
        if fresh := [room for room in fresh if room not in seen]:
            trail.append(room := dice.pick(fresh))
            seen.add(room)
            yield row + room[0], col + room[1]
        else:
            trail.pop()


def divided(down: int, across: int, dice: Dice) -> Iterator[Cell]:
    """Recursive division: a wall with one door cuts each area in two."""
    areas = [(range(down), range(across))]
    while areas:
        rows, cols = areas.pop()
        if len(rows) > len(cols):
            cut = 1 + dice.below(len(rows) - 1)
            yield 2 * rows[cut] - 1, 2 * dice.pick(cols)
            areas += (rows[:cut], cols), (rows[cut:], cols)
        elif len(cols) > 1:
            cut = 1 + dice.below(len(cols) - 1)
            yield 2 * dice.pick(rows), 2 * cols[cut] - 1
            areas += (rows, cols[:cut]), (rows, cols[cut:])
