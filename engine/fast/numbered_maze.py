"""A maze whose nodes are its ids, so that any search runs on it quickly and in less memory."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import compress, count

import numpy as np

from engine.algorithms.estimates import Guided
from engine.fast.links import GridLinks
from engine.fast.state_links import StateLinks
from engine.grid import Grid
from engine.problem import Problem
from engine.space import Space
from engine.spaces.discovered import Where
from engine.spaces.maze_states import Copy, StateMaze
from engine.spaces.move_costs import entering_costs


def can_be_numbered(problem: Problem) -> bool:
    space = problem.space
    is_maze = isinstance(space, Grid) or (isinstance(space, StateMaze) and not space.shelters)
    return is_maze and not any(isinstance(stop, Where) for stop in problem.stops)


def numbered(space: Space) -> "NumberedMaze":
    if isinstance(space, StateMaze):
        return NumberedStates(space)
    assert isinstance(space, Grid)
    return NumberedGrid(space)


class NumberedMaze(ABC):
    """It and its two kinds answer all that the searches ask of a space and of their guides."""

    def __init__(self, space: Grid | StateMaze) -> None:
        self._space, self._costs = space, entering_costs(space).tobytes()

    @abstractmethod
    def neighbors(self, node: int) -> Sequence[int]: ...

    def cost(self, _tail: int, head: int) -> float:
        return self._costs[head]

    def estimate(self, goals: Iterable[int]) -> Callable[[int], float]:
        node_at = self._space.node_at
        guess = Guided(self._space, {}).estimate(list(map(node_at, goals)))
        return lru_cache(1)(lambda node: guess(node_at(node)))  # A* asks twice in a row


class NumberedGrid(NumberedMaze):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.nodes = compress(count(), (~grid.array).tobytes())
        is_open = GridLinks(grid).heads.reshape(grid.size, -1) != np.arange(grid.size)[:, None]
        self._ways = np.packbits(is_open, axis=1, bitorder="little").tobytes()
        """By id: a bit for each direction that is open."""
        steps = list(enumerate(map(grid.id_of, grid.offsets)))
        self._steps = [[step for bit, step in steps if ways >> bit & 1] for ways in range(256)]

    def neighbors(self, node: int) -> Sequence[int]:
        found = []
        for step in self._steps[self._ways[node]]:  # quicker than a comprehension
            found.append(node + step)
        return found

    def beside(self, node: int, _backwards: int) -> Sequence[int]:
        return self.neighbors(node)


class NumberedStates(NumberedMaze):
    def __init__(self, maze: StateMaze) -> None:
        super().__init__(maze)
        self._heads, self._ways = (heads := StateLinks(maze).heads).data, len(heads) // maze.size
        self.fires, self._area = list(map(maze.id_of, maze.fires)), maze.area
        self._floors = [copy.floor for copy in maze.copies]
        self._first_fire = maze.id_of(maze.state_at((0, 0), Copy(is_fire=maze.has_fire)))

    def neighbors(self, node: int) -> Sequence[int]:
        """A blocked link leads back to the node itself."""
        first = node * self._ways
        return [head for head in self._heads[first : first + self._ways] if head != node]

    def cell(self, state: int) -> int:
        return self._floors[state // self._area] * self._area + state % self._area

    def as_fire(self, state: int) -> int:
        return self._first_fire + self.cell(state)
