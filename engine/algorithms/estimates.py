"""A*'s guess of the cost from a node to the nearest goal. It must never be too high."""

import math
from collections.abc import Callable

from engine.events import Node
from engine.graph import Graph
from engine.grid import Grid
from engine.space import Goals, Positions, Space

_FEWEST_MOVES: dict[str, Callable[[int, int], int]] = {
    "4": lambda down, across: down + across,
    "8": max,
    "knight": lambda down, across: math.ceil(max(down / 2, across / 2, (down + across) / 3)),
}


class Guided:
    """A space with an estimate. A graph has one only if it is drawn; otherwise the guess is 0."""

    def __init__(self, space: Space, positions: Positions) -> None:
        self.neighbors, self.cost = space.neighbors, space.cost
        self._bound: Callable[[Node, Node], float] = lambda _node, _goal: 0
        if isinstance(space, Grid) and not space.has_soft_walls:
            moves = _FEWEST_MOVES[space.moves]
            self._bound = lambda cell, goal: moves(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))
        elif isinstance(space, Graph) and len(positions) == space.size:
            rate = _least_cost_of_a_length(space, positions)
            # Rounded down, which keeps it a bound and short enough to show.
            self._bound = lambda v, goal: (
                math.floor(10 * rate * math.dist(positions[v], positions[goal])) / 10
            )

    def estimate(self, goals: Goals) -> Callable[[Node], float]:
        bound, listed = self._bound, list(goals)
        if len(listed) == 1:  # the usual case, and three times quicker
            return lambda node: bound(node, listed[0])
        return lambda node: min((bound(node, goal) for goal in listed), default=0)


def _least_cost_of_a_length(graph: Graph, positions: Positions) -> float:
    """No edge covers the drawing more cheaply than this, so no path does."""
    lengths = ((edge, math.dist(*map(positions.__getitem__, edge))) for edge in graph.edges())
    return min((graph.cost(*edge) / length for edge, length in lengths if length > 1e-9), default=0)
