"""The recording of one search, with its back-trace and the walk that may follow."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from engine.answer import LegAnswer
from engine.beats import Beats
from engine.events import Node
from engine.space import Space
from engine.stamps import Ints, Stamps, Times

NOBODY = -1
"""In an array of node ids: the parent of a start."""
NEVER = np.iinfo(np.int32).max
"""In an array that points into a log: the node has no row there."""


class Unit(StrEnum):
    """How far one step goes."""

    LINE = "line"
    STEP = "step"
    NODE = "node"
    LAYER = "layer"


@dataclass(frozen=True, eq=False)
class QueueLog:
    """A row for each entry that the queue ever held, oldest first."""

    nodes: Ints
    pushed_at: Ints
    popped_at: Ints
    """Shorter than the others when entries were left waiting."""
    row_of: Ints
    """By node id."""


@dataclass(frozen=True, eq=False)
class ParentLog:
    """A row for each write to the parent map, oldest first."""

    nodes: Ints
    parents: Ints
    distances: Ints
    written_at: Stamps
    row_of: Ints
    """By node id."""


@dataclass(frozen=True, eq=False)
class Leg:
    """Times count this leg's beats from 0."""

    space: Space
    goals: frozenset[Node]
    beats: Beats
    queue: QueueLog
    marks: ParentLog
    path: Ints
    """From start to goal; empty when no goal was reached."""
    ended_at: int
    """When the goal was found or the queue ran empty."""
    traced_at: Times
    walked_at: Times

    @cached_property
    def start_count(self) -> int:
        return int(np.searchsorted(self.marks.distances, self.marks.distances.dtype.type(1)))

    @property
    def ready_at(self) -> int:
        """When the last start has joined the queue."""
        return int(self.queue.pushed_at[self.start_count - 1])

    @property
    def reversed_at(self) -> int:
        return int(self.traced_at[-1]) + 1 if len(self.path) else NEVER

    @cached_property
    def layer_rows(self) -> Ints:
        """The first row of each distance in the logs, and then the number of rows."""
        distances = self.marks.distances
        changes = np.flatnonzero(distances[1:] != distances[:-1]) + 1
        return np.concatenate([[0], changes, [len(distances)]]).astype(np.int32)

    @cached_property
    def layers_at(self) -> Ints:
        """When the first node of each distance was dequeued."""
        popped_at = self.queue.popped_at
        return popped_at[self.layer_rows[self.layer_rows < len(popped_at)]]

    @cached_property
    def answer(self) -> LegAnswer:
        marks, dequeued = self.marks, len(self.queue.popped_at)
        return LegAnswer(
            self.space, self.path, dequeued, len(marks.nodes), int(marks.distances[-1])
        )

    def pauses(self, unit: Unit) -> Stamps:
        """The times at which stepping by the unit comes to rest."""
        if unit is Unit.LINE:
            return Stamps(range(len(self.beats)))
        found = len(self.path) > 0
        landmarks = {self.ready_at, len(self.beats) - 1}
        if self.ready_at >= 2 * self.start_count:  # a Depart came before the marks
            landmarks.add(0)
        if found:
            landmarks.add(self.reversed_at)
        pushed_at, popped_at = self.queue.pushed_at, self.queue.popped_at
        if unit is Unit.STEP:
            search = Stamps(pushed_at[self.start_count :], popped_at)
        else:
            # A node or a layer is finished just before the next one is dequeued.
            firsts = popped_at if unit is Unit.NODE else self.layers_at
            search = Stamps(firsts[1:]).shifted(-1)
            landmarks.add(min(self.ended_at - (not found), len(self.beats) - 1))
        if unit is Unit.LAYER:
            return search | Stamps(sorted(landmarks), self.traced_at[-1:])
        return search | Stamps(sorted(landmarks), self.traced_at, self.walked_at)
