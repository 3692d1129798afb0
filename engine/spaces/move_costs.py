"""The costs of many moves at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.grid import Grid
from engine.space import Space
from engine.spaces.maze_states import StateMaze


def entering_costs(maze: Grid | StateMaze) -> NDArray[np.uint8]:
    """By id. In a maze, a move costs what the cell that it enters does."""
    grid = maze if isinstance(maze, Grid) else maze.stack
    floor, mud = map(np.uint8, grid.costs)
    return np.where(grid.mud_array.ravel(), mud, floor)


def move_costs(space: Space, tails: Ints, heads: Ints) -> NDArray[Any]:
    """The two arrays hold ids."""
    if isinstance(space, Grid | StateMaze):
        return entering_costs(space)[heads]
    return np.array(list(map(space.cost, space.nodes_at(tails), space.nodes_at(heads))))
