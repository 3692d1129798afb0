"""The links of a maze with states."""

from typing import Self

import numpy as np

from engine.arrays import NOBODY, Ints
from engine.grid import SIDE_TOWARDS
from engine.spaces.maze_states import STAIRS, Copy, StateMaze


class StateLinks:
    """As for a grid, with a link for every direction and for the stairs up and down."""

    def __init__(self, maze: StateMaze) -> None:
        plan, height = maze.plan, maze.height
        cells = np.arange(plan.size, dtype=np.int32).reshape(maze.floors, height, plan.cols)
        ways = [_beside(maze, cells, *offset) for offset in plan.offsets]
        ways += _upstairs_and_down(maze, cells) if maze.floors > 1 else []
        next_cells = np.stack(ways, axis=-1).reshape(maze.floors, maze.area, -1)
        entered = {copy: _entered(maze, copy) for copy in maze.copies if not copy.floor}
        heads = np.concatenate(
            [entered[copy._replace(floor=0)][next_cells[copy.floor]] for copy in maze.copies]
        )
        self._is_open = heads != NOBODY
        self._heads = np.where(self._is_open, heads, np.arange(maze.size, dtype=np.int32)[:, None])
        self.heads: Ints = self._heads.ravel()
        self.firsts: Ints = np.arange(0, heads.size + 1, len(ways), dtype=np.int32)

    @property
    def degrees(self) -> Self:
        return self

    def degrees_and_places(self, order: Ints, parent_rows: Ints) -> tuple[Ints, Ints]:
        parents, children = order[parent_rows], order[len(order) - len(parent_rows) :]
        is_earlier = np.logical_and.accumulate(self._heads[parents] != children[:, None], axis=1)
        return self._is_open[order].sum(axis=1), (is_earlier & self._is_open[parents]).sum(axis=1)


def _beside(maze: StateMaze, cells: Ints, down: int, across: int) -> Ints:
    padded = np.pad(cells, ((0, 0), (2, 2), (2, 2)), constant_values=NOBODY)
    others = padded[:, 2 + down :, 2 + across :][:, : maze.height, : maze.plan.cols]
    if maze.plan.sides:
        others = np.where(
            maze.plan.side_array.take(cells) & SIDE_TOWARDS[down, across], NOBODY, others
        )
    if not maze.plan.colors:
        return others
    colors = maze.plan.color_array.ravel()
    return np.where(colors[others] == colors[cells], others, NOBODY)


def _upstairs_and_down(maze: StateMaze, cells: Ints) -> list[Ints]:
    has_stairs = np.full(maze.plan.size, maze.has_stairs_everywhere)
    has_stairs[[maze.plan.id_of(cell) for cell in maze.things if maze.has_stairs(cell)]] = True
    up, down = np.full((2, *cells.shape), NOBODY, np.int32)
    up[:-1] = np.where(has_stairs[cells[:-1]], cells[1:], NOBODY)
    down[1:] = np.where(has_stairs[cells[:-1]], cells[:-1], NOBODY)
    return [up, down]


def _entered(maze: StateMaze, copy: Copy) -> Ints:
    """By the plan's cell: the state that a step onto it leads to. NOBODY leads to NOBODY."""
    plan = maze.plan

    def ids_in(like: Copy) -> Ints:
        corners = [maze.state_at((row, 0), like) for row in range(0, plan.rows, maze.height)]
        return np.add.outer(list(map(maze.id_of, corners)), np.arange(maze.area)).ravel()

    broken = maze.breaking(copy)
    in_wall = ids_in(broken) if broken else NOBODY
    ids = np.append(np.where(plan.array.ravel(), in_wall, ids_in(copy)), [NOBODY]).astype(np.int32)
    for cell in (cell for cell, thing in maze.things.items() if thing != STAIRS):
        after = maze.entering(cell, copy)
        ids[plan.id_of(cell)] = maze.id_of(maze.state_at(cell, after)) if after else NOBODY
    return ids
