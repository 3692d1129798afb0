"""Gives each sweep the times at which the generator would have yielded its events."""

from typing import NamedTuple

import numpy as np

from engine.arrays import NEVER, Ints, plain_ints
from engine.fast.derived_events import DerivedEvents
from engine.fast.exploring import explored
from engine.fast.gathering import gather
from engine.fast.links import Degrees
from engine.fast.sweep import Sweep, sweeps
from engine.problem import Problem
from engine.progress import Report
from engine.recording import memory
from engine.recording.search_log import ParentLog, QueueLog, SearchLog
from engine.recording.sorted_times import SortedTimes

COLUMNS = 5


class _Leg(NamedTuple):
    degrees: Degrees
    start_count: int
    marked: int
    dequeued: int
    path: Ints


def stamped_legs(problem: Problem, report: Report) -> list[SearchLog]:
    # A puzzle's states have their numbers only once they have been found.
    swept = [explored(problem, report)] if problem.is_big_puzzle else sweeps(problem)
    # Whole blocks for all that is kept: among the temporary arrays it would cost a third more.
    count, kept = max(len(problem.stops), 1), list[_Leg]()
    columns = np.empty((count, COLUMNS, problem.space.size + 1), np.int32)
    narrow = np.empty((count, problem.space.size), np.int16)
    for sweep in swept:
        report((len(kept) + 1) / count / 2)
        kept.append(_kept(sweep, columns[len(kept)]))
        del sweep  # before the next is made
    # The links are gone by now, which leaves their room to the other columns.
    legs = []
    for number, leg in enumerate(kept):
        if count > 1:  # one leg leaves little, and the next edit can use it again
            memory.give_back()
        report(0.5 + number / count / 2)
        legs.append(_stamp(problem, number, leg, columns[number], narrow[number]))
    return legs


def _kept(sweep: Sweep, columns: Ints) -> _Leg:
    """Fills in the first two columns: the marked nodes, and their parents."""
    order, parents = columns[:2, : len(sweep.order)]
    order[:] = sweep.order
    gather(sweep.parent_of, order, parents)
    return _Leg(sweep.degrees, sweep.start_count, len(order), sweep.dequeued, sweep.path)


def _stamp(problem: Problem, number: int, leg: _Leg, columns: Ints, narrow: Ints) -> SearchLog:
    """A dequeue takes 2 events (it and the goal test), a check 1, and a new node 2 more."""
    marked, starts, length = leg.marked, leg.start_count, len(leg.path)
    expanded, lead = leg.dequeued - bool(length), problem.is_tour
    (order, parents, pushed_at), row_of = columns[:3, :marked], columns[3, :-1]
    row_of[:] = NEVER
    row_of[order] = np.arange(marked, dtype=np.int32)
    parent_rows = gather(row_of, parents[starts:], pushed_at[starts:])  # lent until it is needed
    degrees, places = leg.degrees.degrees_and_places(order, parent_rows)

    # Each of these has a place for every expanded node, and one for what follows the last.
    turn_at, children_before = columns[4, : expanded + 1], np.zeros(expanded + 1, np.int32)
    np.add.at(children_before[1:], parent_rows, np.int32(1))
    children_before.cumsum(out=children_before, dtype=np.int32)
    distances = _distances(children_before, starts, narrow[:marked])
    turn_at[0], turn_at[1:] = lead + 2 * starts, degrees[:expanded] + 2
    turn_at.cumsum(out=turn_at, dtype=np.int32)  # so far, as if no node were new

    pushed_at[:starts] = np.arange(starts) + lead + starts
    children_at = gather(turn_at, parent_rows, pushed_at[starts:])
    children_at += places
    children_at += np.arange(4, 4 + 2 * len(children_at), 2, dtype=np.int32)
    turn_at += np.multiply(children_before, 2, out=children_before)

    written_at = SortedTimes(range(lead, lead + starts)) | SortedTimes(children_at).shifted(-1)
    queue = QueueLog(order, pushed_at, turn_at[: leg.dequeued], distances, row_of)
    marks = ParentLog(order, parents, distances, written_at, row_of)
    ended_at = int(turn_at[-1]) + 2 * bool(length)
    reversed_at = ended_at + 2 * length
    return SearchLog(
        problem.description,
        problem.space,
        problem.goals(number),
        DerivedEvents(problem.space, queue, marks, leg.path, starts, lead, ended_at),
        queue,
        marks,
        leg.path,
        ended_at,
        traced_at=range(ended_at + 1, reversed_at, 2),
        walked_at=range(reversed_at + 1, reversed_at + length * lead),
    )


def _distances(children_before: Ints, starts: int, narrow: Ints) -> Ints:
    """A layer ends with the last child of the one before. Fills `narrow` if the numbers fit."""
    before, ends = plain_ints(children_before), [starts]
    while ends[-1] < len(narrow):
        ends.append(starts + before[min(ends[-1], len(before) - 1)])
    distances = narrow if len(ends) < 2**15 else np.empty(len(narrow), np.int32)
    distances[:] = 0
    distances[ends[:-1]] = 1
    return np.cumsum(distances, out=distances, dtype=distances.dtype)
