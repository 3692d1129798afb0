"""A space's neighbour lists as the arrays of a compressed sparse matrix."""

from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.fast.gathering import gather
from engine.fast.state_links import StateLinks
from engine.graph import Graph
from engine.grid import SIDE_TOWARDS, Grid
from engine.spaces.maze_states import StateMaze


class Degrees(Protocol):
    def degrees_and_places(self, order: Ints, parent_rows: Ints) -> tuple[Ints, Ints]:
        """How many neighbours each node has, and where each stands among its parent's, from 0.

        The starts come first in `order`, and have no entry in `parent_rows`.
        """


class Links(Protocol):
    firsts: Ints
    heads: Ints
    """Node n leads to heads[firsts[n]:firsts[n + 1]], in neighbour order."""

    @property
    def degrees(self) -> Degrees: ...


def links_of(space: Grid | Graph | StateMaze) -> Links:
    if isinstance(space, StateMaze):
        return StateLinks(space)
    return GridLinks(space) if isinstance(space, Grid) else GraphLinks(space)


class GridLinks:
    """Every cell gets a link for every direction. A blocked one leads back to the cell itself,
    which changes nothing for BFS and is several times quicker than leaving it out.
    """

    def __init__(self, grid: Grid) -> None:
        rows, cols, ways = grid.rows, grid.cols, len(grid.offsets)
        ids, floor = np.arange(grid.size, dtype=np.int32), np.pad(~grid.array, 2)
        self._steps = [down * cols + across for down, across in grid.offsets]
        self._open_ways = np.zeros(grid.size, np.uint8)  # a bit for each direction
        heads = np.empty((grid.size, ways), np.int32)
        for way, (down, across) in enumerate(grid.offsets):
            is_open = floor[2 + down :, 2 + across :][:rows, :cols].ravel()
            if grid.colors:  # a cell that wraps round is off the board, and not open anyway
                colors = grid.color_array.ravel()
                is_open = is_open & (colors == np.roll(colors, -self._steps[way]))
            if grid.sides:
                is_open = is_open & (grid.side_array.ravel() & SIDE_TOWARDS[down, across] == 0)
            np.add(ids, is_open * np.int32(self._steps[way]), out=heads[:, way])
            self._open_ways |= is_open * np.uint8(1 << way)
        self.heads: Ints = heads.ravel()
        self.firsts: Ints = np.arange(0, heads.size + 1, ways, dtype=np.int32)
        self.degrees: Degrees = GridDegrees(self._open_ways, self._steps)

    def drop_blocked(self, walls: NDArray[np.bool_]) -> None:
        """Worth its time before several searches among many walls."""
        kept = self._open_ways * ~walls.ravel()
        every_byte = np.arange(256, dtype=np.uint8)[:, None]
        bits = np.unpackbits(every_byte, axis=1, count=len(self._steps), bitorder="little")
        self.heads = self.heads.compress(bits.view(np.bool_).take(kept, axis=0).ravel())
        np.bitwise_count(kept).cumsum(out=self.firsts[1:], dtype=np.int32)


class GridDegrees:
    """All that is needed of a grid's links after the searches, in a twentieth of their memory."""

    def __init__(self, open_ways: NDArray[np.uint8], steps: list[int]) -> None:
        self._open_ways, self._steps = open_ways, steps

    def degrees_and_places(self, order: Ints, parent_rows: Ints) -> tuple[Ints, Ints]:
        # On a narrow grid two directions can share a step, but only one of them is ever open.
        reach = max(map(abs, self._steps))
        ways_back = np.zeros(2 * reach + 1, np.uint8)
        for way, step in enumerate(self._steps):
            ways_back[-step] |= 1 << way
        open_ways, steps_back = gather(self._open_ways, order), gather(order, parent_rows)
        steps_back -= order[len(order) - len(parent_rows) :]
        choices = gather(open_ways, parent_rows)
        passed_over = choices & ((gather(ways_back, steps_back) & choices) - 1)
        degrees, places = np.bitwise_count(open_ways), np.bitwise_count(passed_over)
        return degrees.view(np.int8), places.view(np.int8)


class GraphLinks:
    def __init__(self, graph: Graph) -> None:
        self._tails, self.heads = graph.arcs
        self.firsts: Ints = self._tails.searchsorted(np.arange(graph.size + 1)).astype(np.int32)

    @property
    def degrees(self) -> Self:
        return self

    def degrees_and_places(self, order: Ints, parent_rows: Ints) -> tuple[Ints, Ints]:
        parents, children = order[parent_rows], order[len(order) - len(parent_rows) :]
        parent_of, arc_to = np.full((2, len(self.firsts)), -1, np.int32)
        parent_of[children] = parents
        tree = np.flatnonzero(parent_of[self.heads] == self._tails)
        arc_to[self.heads[tree]] = tree
        return np.diff(self.firsts)[order], arc_to[children] - self.firsts[parents]
