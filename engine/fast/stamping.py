"""Gives a sweep the times at which the generator would have yielded its events."""

import numpy as np

from engine.fast.beats import DerivedBeats
from engine.fast.sweep import Sweep
from engine.leg import Leg, ParentLog, QueueLog, rows_by_node
from engine.problem import Problem
from engine.stamps import Ints, Stamps, plain_ints


def stamp(problem: Problem, number: int, sweep: Sweep) -> Leg:
    """A dequeue takes 2 beats (it and the goal test), a check 1, and a new node 2 more."""
    order, starts, length, lead = sweep.order, sweep.start_count, len(sweep.path), problem.is_tour
    row_of = rows_by_node(order, problem.space.size)
    parents = sweep.parent_of.take(order)
    parent_rows = row_of.take(parents[starts:])
    expanded = sweep.dequeued - bool(length)

    # Each of these has a place for every expanded node, and one for what follows the last.
    children = np.bincount(parent_rows, minlength=expanded).astype(np.int32)
    children_before = _running_total(children)
    checked_before = _running_total(sweep.links.degrees(order[:expanded]) + np.int32(2))
    checked_before += lead + 2 * starts
    turn_at = checked_before + 2 * children_before

    pushed_at = np.arange(4 - 2 * starts, 4 + 2 * (len(order) - starts), 2, dtype=np.int32)
    pushed_at[starts:] += checked_before.take(parent_rows)
    pushed_at[starts:] += sweep.links.places(parents[starts:], order[starts:])
    pushed_at[:starts] = np.arange(starts) + lead + starts
    written_at = Stamps(range(lead, lead + starts)) | Stamps(pushed_at[starts:]).shifted(-1)

    queue = QueueLog(order, pushed_at, turn_at[: sweep.dequeued], row_of)
    distances = _distances(children_before, starts, len(order))
    marks = ParentLog(order, parents, distances, written_at, row_of)
    ended_at = int(turn_at[-1]) + 2 * bool(length)
    reversed_at = ended_at + 2 * length
    return Leg(
        problem.space,
        problem.goals(number),
        DerivedBeats(problem.space, queue, marks, sweep.path, starts, lead, ended_at),
        queue,
        marks,
        sweep.path,
        ended_at,
        traced_at=range(ended_at + 1, reversed_at, 2),
        walked_at=range(reversed_at + 1, reversed_at + length * lead),
    )


def _running_total(counts: Ints) -> Ints:
    totals = np.zeros(len(counts) + 1, np.int32)
    np.cumsum(counts, out=totals[1:])
    return totals


def _distances(children_before: Ints, starts: int, marked: int) -> Ints:
    """A layer ends with the last child of the layer before it."""
    before, ends = plain_ints(children_before), [0, starts]
    while ends[-1] < marked:
        ends.append(starts + before[min(ends[-1], len(before) - 1)])
    narrowest = np.int16 if len(ends) < 2**15 else np.int32
    return np.repeat(np.arange(len(ends) - 1, dtype=narrowest), np.diff(ends))
