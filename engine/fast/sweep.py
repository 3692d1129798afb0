"""Runs scipy's BFS, and cuts its result off where the generator would have stopped."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from engine.arrays import NOBODY, Ints, plain_ints
from engine.fast.links import Degrees, GridLinks, Links, links_of
from engine.graph import Graph
from engine.grid import Grid
from engine.problem import Problem
from engine.spaces.maze_states import StateMaze


class Sweep(NamedTuple):
    degrees: Degrees
    start_count: int
    order: Ints
    """The ids of the marked nodes, in the order in which they were queued."""
    parent_of: Ints
    """By id."""
    dequeued: int
    path: Ints

    @property
    def depth(self) -> int:
        if not len(self.path):
            return len(way_back(self.parent_of, self.order[-1])) - 1
        # The queue holds two layers at most, so walk back only until the two trails would meet.
        last, goal, parent_of = int(self.order[-1]), int(self.path[-1]), plain_ints(self.parent_of)
        while last != goal and goal != NOBODY and parent_of[last] != goal:
            last, goal = parent_of[last], parent_of[goal]
        return len(self.path) - (last == goal)


def sweeps(problem: Problem) -> Iterator[Sweep]:
    """One for each leg, up to the first that finds no goal."""
    space = problem.space
    assert isinstance(space, Grid | Graph | StateMaze)
    links, starts = _links_for(space, len(problem.stops)), list(map(space.id_of, problem.starts))
    for stop in problem.stops or [()]:
        sweep = _sweep(links, starts, [space.id_of(goal) for goal in stop])
        yield sweep
        if not len(sweep.path):
            return
        starts = [int(sweep.path[-1])]
        del sweep  # before the next is made


def _links_for(space: Grid | Graph | StateMaze, legs: int) -> Links:
    if not (isinstance(space, Grid) and legs > 2 and space.open_count < space.size * 3 / 4):
        return links_of(space)
    links = GridLinks(space)
    links.drop_blocked(space.array)
    return links


def _sweep(links: Links, starts: list[int], goals: list[int]) -> Sweep:
    order, parent_of = _flood(links, starts)
    is_goal = order == goals[0] if len(goals) == 1 else np.isin(order, goals)
    if not is_goal[found := int(is_goal.argmax())]:
        return Sweep(links.degrees, len(starts), order, parent_of, len(order), order[:0])
    # Parents come in queue order, so the marked nodes end at the first child of a waiting node.
    waiting = np.zeros(len(parent_of) + 1, np.bool_)  # the spare place is NOBODY's
    waiting[order[found:]] = True
    marked = len(order) - np.count_nonzero(waiting[parent_of[order[found:]]])
    path = np.array(way_back(parent_of, order[found])[::-1], np.int32)
    return Sweep(links.degrees, len(starts), order[:marked], parent_of, found + 1, path)


def _flood(links: Links, starts: list[int]) -> tuple[Ints, Ints]:
    firsts, heads, source = links.firsts, links.heads, starts[0]
    if len(starts) > 1:  # scipy takes one start, so an extra node leads to them all
        source, heads = len(firsts) - 1, np.append(heads, np.array(starts, np.int32))
        firsts = np.append(firsts, np.int32(len(heads)))
    size = len(firsts) - 1
    matrix = csr_array((np.broadcast_to(1.0, len(heads)), heads, firsts), shape=(size, size))
    order, parent_of = breadth_first_order(matrix, source)
    parent_of[starts] = NOBODY
    return order[len(starts) > 1 :], parent_of


def way_back(parent_of: Ints, node: int) -> list[int]:
    parents, node, trail = plain_ints(parent_of), int(node), []
    while node != NOBODY:
        trail.append(node)
        node = parents[node]
    return trail
