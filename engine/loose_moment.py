"""A moment of a search that may queue a node twice, take it out of turn or change its parent."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.algorithms import Discipline
from engine.events import Node
from engine.leg import Leg
from engine.moment import Moment, Status
from engine.stamps import Ints, plain_ints


class LooseMoment(Moment):
    def __init__(self, leg: Leg, leg_number: int, time: int) -> None:
        super().__init__(leg, leg_number, time)
        assert leg.looseness
        self.log = leg.looseness

    @property
    def queue(self) -> Sequence[int]:
        return plain_ints(self._waiting)

    @property
    def waiting_ids(self) -> Ints:
        return self.leg.queue.nodes[self._waiting]

    @cached_property
    def _waiting(self) -> Ints:
        waits = np.ones(self.pushed, np.bool_)
        waits[self.log.popped_rows[: self.popped]] = False
        rows = np.flatnonzero(waits)
        if self.log.discipline is Discipline.LEAST:
            return rows[self.log.keys[rows].argsort(kind="stable")]
        return rows[::-1].copy() if self.log.discipline is Discipline.NEWEST else rows

    @property
    def last_popped(self) -> int:
        return int(self.log.popped_rows[self.popped - 1])

    @cached_property
    def columns(self) -> tuple[Ints, Ints]:
        log, marks = self.log, self.leg.marks
        done = slice(bisect_right(log.rewritten_at, self.time))
        parents, distances, rows = (
            marks.parents.copy(),
            marks.distances.copy(),
            log.rewritten_rows[done],
        )
        parents[rows], distances[rows] = log.new_parents[done], log.new_distances[done]
        return parents, distances

    def is_on(self, path: Ints, node: Node, since: int = 0) -> bool:
        return node in self.leg.space and self.leg.space.id_of(node) in path[since:]

    def path_to(self, node: Node) -> Ints:
        """If the parents form a cycle, it begins with the node that is met a second time."""
        ids, seen = list[int](), set[Node]()
        while node is not None and (ids or self.mark_row(node) is not None):
            ids.append(self.leg.space.id_of(node))
            if node in seen:
                break
            seen.add(node)
            node = self.parent(node)
        return np.array(ids[::-1], np.int32)

    def _queueing(self, ids: Ints) -> tuple[Ints, Ints]:
        nodes, size = self.leg.queue.nodes, self.leg.space.size
        times_queued = np.bincount(nodes[: self.pushed], minlength=size)
        status = np.where(times_queued > 0, Status.DONE, Status.UNSEEN)
        status[self.waiting_ids] = Status.QUEUED
        if self.current is not None:
            status[nodes[self.last_popped]] = Status.CURRENT
        return status[ids], times_queued[ids]
