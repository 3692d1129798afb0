"""Two recordings of one level, kept in step by dequeue."""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Ints
from engine.recording.search_log import SearchLog, Unit
from engine.recording.timeline import Timeline


class Comparison:
    """One run or two. The cursor moves on the leader, which is the one with more dequeues.

    A run that is still growing leads, because nothing can be shown beyond its end.
    """

    def __init__(self, runs: list[Timeline]) -> None:
        self.runs = runs
        self.leader = leader = max(runs, key=lambda run: (run.is_prefix, len(run.dequeues)))
        are_two, has_begun = len(runs) == 2, leader.is_whole or leader.is_prefix
        self.parted_at = first_difference(*runs) if are_two and has_begun else None
        if leader.is_prefix and (self.parted_at or 0) >= len(leader.dequeues):
            self.parted_at = None  # they differ only in how much has been recorded
        is_flood = are_two and leader.is_whole and not leader.problem.stops
        self.renumbered = renumbered(*runs) if is_flood else 0
        self.lengths = [queue_lengths(run) for run in runs if are_two]
        self.peaks = [np.maximum.accumulate(lengths) for lengths in self.lengths]


def time_alongside(leader: Timeline, time: int, follower: Timeline) -> int:
    """Where the follower is after as many dequeues."""
    done = leader.dequeues.count(time)
    if follower is leader:
        return time
    if time == len(leader) - 1 or done > len(follower.dequeues):
        return len(follower) - 1
    # A back-trace, or the start of a leg, takes several pauses between two dequeues.
    waited = leader.pauses(Unit.NODE).count(time) - _pauses_before(leader, done) - 1
    pauses = follower.pauses(Unit.NODE)
    latest = _pauses_before(follower, done + 1) - 1
    return pauses[max(min(_pauses_before(follower, done) + waited, latest), 0)]


def time_after(timeline: Timeline, dequeues: int) -> int:
    """When that many nodes have been dequeued and dealt with."""
    pauses = timeline.pauses(Unit.NODE)
    return pauses[min(_pauses_before(timeline, dequeues), len(pauses) - 1)]


def _pauses_before(timeline: Timeline, dequeue: int) -> int:
    """The dequeue is counted from 1."""
    pauses, dequeues = timeline.pauses(Unit.NODE), timeline.dequeues
    if dequeue > len(dequeues):
        return len(pauses)
    return pauses.count(dequeues[dequeue - 1] - 1) if dequeue else 0


def first_difference(first: Timeline, second: Timeline) -> int | None:
    """The first dequeue, from 1, after which the queues, the marks or their numbers differ."""
    earlier = 0
    for one, other in zip(first.legs, second.legs, strict=False):
        if (within := min(_differences(one, other), default=None)) is not None:
            return earlier + within
        earlier += len(one.queue.popped_at)
    return None if len(first.legs) == len(second.legs) else earlier


def _differences(one: SearchLog, other: SearchLog) -> Iterator[int]:
    for ours, theirs in zip(_histories(one), _histories(other), strict=True):
        shared = min(len(ours), len(theirs))
        unequal = np.flatnonzero((ours[:shared] != theirs[:shared]).any(axis=1))
        row = int(unequal[0]) if len(unequal) else shared
        yield from (int(history[row, 0]) for history in (ours, theirs) if row < len(history))


def _histories(leg: SearchLog) -> Iterator[Ints]:
    """Dequeues, enqueues, marks and changed marks. Each row begins with its dequeue, from 1."""
    queue, marks, reorders = leg.queue, leg.marks, leg.reorders

    def history(times: Ints, *columns: Ints) -> Ints:
        turns = queue.popped_at.searchsorted(times, side="right")
        return np.column_stack([turns.clip(1), *columns])  # the outset goes with the first

    yield history(queue.popped_at, leg.dequeued_ids)
    yield history(queue.pushed_at, queue.nodes)
    yield history(marks.written_at.merged(), marks.nodes, marks.parents, marks.distances)
    if reorders:
        rows, parents, distances = (
            reorders.rewritten_rows,
            reorders.new_parents,
            reorders.new_distances,
        )
        changed = (parents != marks.parents[rows]) | (distances != marks.distances[rows])
        yield history(reorders.rewritten_at, marks.nodes[rows], parents, distances)[changed]
    else:
        yield np.zeros((0, 4), np.int32)


def renumbered(first: Timeline, second: Timeline) -> int:
    """How many nodes end with another number in one run than in the other."""
    ids = np.arange(first.problem.space.size)
    return int(np.count_nonzero(first[-1].survey(ids).distance != second[-1].survey(ids).distance))


def queue_lengths(timeline: Timeline) -> Ints:
    """At the outset, and then once each dequeued node has been dealt with."""
    parts = [np.array([timeline.legs[0].start_count], np.int32)]
    for leg in timeline.legs:
        queue = leg.queue
        pushed = np.append(
            queue.pushed_at.searchsorted(queue.popped_at[1:]), [len(queue.pushed_at)]
        )
        turns = np.arange(1, len(queue.popped_at) + 1)
        parts.append((pushed[: len(turns)] - turns).astype(np.int32))
    return np.concatenate(parts)
