"""Runs a search once and stamps what it did, so that it can be played in any order."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

import numpy as np

from engine.beats import Beat, beats_of
from engine.events import (
    Depart,
    Dequeue,
    Enqueue,
    Event,
    Exhausted,
    Found,
    Mark,
    Node,
    Trace,
    Walk,
)
from engine.leg import NEVER, NOBODY, Leg, ParentLog, QueueLog
from engine.problem import Problem
from engine.progress import Report, unwatched
from engine.space import Space
from engine.stamps import Ints, Stamps
from engine.timeline import Timeline


def record(problem: Problem, report: Report = unwatched) -> Timeline:
    """Run the search and keep every step."""
    return record_fast(problem, report) if problem.is_big else record_plainly(problem)


def record_plainly(problem: Problem) -> Timeline:
    scripts: list[list[Beat]] = []
    for beat in beats_of(problem.search()):
        if not scripts or isinstance(beat.event, Depart):
            scripts.append([])
        scripts[-1].append(beat)
    legs = [_stamp(problem.space, problem.goals(n), beats) for n, beats in enumerate(scripts)]
    return Timeline(problem, legs)


def record_fast(problem: Problem, report: Report = unwatched) -> Timeline:
    from engine.fast.stamping import stamped_legs

    return Timeline(problem, stamped_legs(problem, report))


def record_outset(problem: Problem) -> Timeline:
    """Only the starts being queued: something true to show while a long recording is made."""
    beats = takewhile(lambda beat: not isinstance(beat.event, Dequeue), beats_of(problem.search()))
    return Timeline(problem, [_stamp(problem.space, problem.goals(0), list(beats))])


def _stamp(space: Space, goals: frozenset[Node], beats: list[Beat]) -> Leg:
    times: dict[type[Event], list[int]] = defaultdict(list)
    distance: dict[Node, int] = {None: -1}
    parents = []
    for time, (event, _, _) in enumerate(beats):
        times[type(event)].append(time)
        if isinstance(event, Mark):
            distance[event.node] = distance[event.parent] + 1
            parents.append(NOBODY if event.parent is None else space.id_of(event.parent))

    def nodes(kind: type[Event]) -> Ints:
        return _ints(space.id_of(beats[time].event.node) for time in times[kind])

    queued, marked = nodes(Enqueue), nodes(Mark)
    queue = QueueLog(
        queued, _ints(times[Enqueue]), _ints(times[Dequeue]), _rows_by_node(queued, space.size)
    )
    distances = _ints(distance[beats[time].event.node] for time in times[Mark])
    marks = ParentLog(
        marked, _ints(parents), distances, Stamps(times[Mark]), _rows_by_node(marked, space.size)
    )
    ended_at = min(times[Found] + times[Exhausted], default=NEVER)
    path = nodes(Trace)[::-1].copy()
    return Leg(space, goals, beats, queue, marks, path, ended_at, times[Trace], times[Walk])


def _rows_by_node(nodes: Ints, size: int) -> Ints:
    """Turns a log's column of nodes inside out: the row of each node id."""
    row_of = np.full(size, NEVER, np.int32)
    row_of[nodes] = np.arange(len(nodes))
    return row_of


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int32)
