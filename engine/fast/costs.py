"""The cost of the cheapest path through a big level, from scipy."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from engine.fast.links import links_of
from engine.graph import Graph
from engine.grid import Grid
from engine.problem import Problem
from engine.spaces.maze_states import StateMaze
from engine.spaces.move_costs import entering_costs


def least_cost(problem: Problem) -> float | None:
    space = problem.space
    assert isinstance(space, Grid | Graph | StateMaze)
    links = links_of(space)
    if isinstance(space, Graph):
        costs = space.arc_costs
    else:
        costs = entering_costs(space)[links.heads].astype(float)
    matrix = csr_array((costs, links.heads, links.firsts), shape=(space.size, space.size))
    total, starts = 0.0, [space.id_of(start) for start in problem.starts]
    for stop in problem.stops:
        cost_to = dijkstra(matrix, indices=starts, min_only=True)
        starts = [min(map(space.id_of, stop), key=cost_to.__getitem__)]
        total += float(cost_to[starts[0]])
    return total if np.isfinite(total) else None
