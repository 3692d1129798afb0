"""The recording of one search, with its back-trace and the walk that may follow."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.algorithms.description import Description, Frontier, Result
from engine.answer import Findings, LegAnswer
from engine.arrays import NEVER, Ints, Times
from engine.events import Depart, Exhausted
from engine.recording.event_log import EventSequence
from engine.recording.note_log import NoteLog
from engine.recording.sorted_times import SortedTimes
from engine.space import Goals, Space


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
    depths: Ints
    """How many moves the search had made to get to the entry."""
    row_of: Ints
    """By node id: its first row."""


@dataclass(frozen=True, eq=False)
class ParentLog:
    """A row for the first write of each node to the parent map, oldest first."""

    nodes: Ints
    parents: Ints
    distances: Ints
    written_at: SortedTimes
    row_of: Ints
    """By node id."""


class ReorderLog(NamedTuple):
    """What more must be logged when a search is not BFS, which queues each node once, in turn."""

    popped_rows: Ints
    """The queue's row that left at each dequeue."""
    ranks: NDArray[Any]
    keys: NDArray[np.float64]
    copies: Ints
    queues: Ints
    """These four go by the queue's row. A key is NaN where the entry has none, and `copies` is 1
    when a node is first queued, 2 the second time, and so on."""
    lone_marks_at: Ints
    """The marks that no enqueue followed."""
    rewritten_at: Ints
    rewritten_rows: Ints
    new_parents: Ints
    new_distances: Ints
    """These four have a row for each later write to a row of the parent map."""


@dataclass(frozen=True, eq=False)
class SearchLog:
    """Times count this leg's events from 0."""

    description: Description
    space: Space
    goals: Goals
    event_log: EventSequence
    queue: QueueLog
    marks: ParentLog
    path: Ints
    """What the back-trace visited, from its last node to the goal; empty if it never ran."""
    ended_at: int
    """When the goal was found or the queue ran empty."""
    traced_at: Times
    walked_at: Times
    reorders: ReorderLog | None = None
    stopped: str = ""
    notes: NoteLog = NoteLog()  # noqa: RUF009
    fronts: Ints | None = None
    """For a path that grows at both ends: the place in it of the first node, after each Trace."""

    @property
    def frontier(self) -> Frontier:
        return self.description.frontier

    @property
    def dequeued_ids(self) -> Ints:
        """In the order in which they left."""
        rows = self.reorders.popped_rows if self.reorders else slice(len(self.queue.popped_at))
        return self.queue.nodes[rows]

    @cached_property
    def start_count(self) -> int:
        if not self.description.finds_path:
            return 0
        popped_at = self.queue.popped_at
        return bisect_left(self.queue.pushed_at, popped_at[0] if len(popped_at) else NEVER)

    @property
    def ready_at(self) -> int:
        """When the last start has joined the queue, or the last in-degree has been written."""
        if self.description.result is Result.ORDER:
            return min(self.space.size, len(self.event_log)) - 1
        return int(self.queue.pushed_at[self.start_count - 1]) if self.start_count else 0

    @property
    def reversed_at(self) -> int:
        """When the path is whole, and the right way round."""
        if self.stopped or not len(self.path):
            return NEVER
        return int(self.traced_at[-1]) + (self.fronts is None)

    @cached_property
    def drained_at(self) -> Ints:
        """When each component was finished, just before the scan went on or ended."""
        scans, roots = self.notes.scans.times, self.notes.roots.times
        is_over = isinstance(self.event_log[len(self.event_log) - 1].event, Exhausted)
        resumed_at = np.append(scans, [self.ended_at]) if is_over else scans
        following = resumed_at.searchsorted(roots)
        return resumed_at[following[following < len(resumed_at)]] - 1

    @cached_property
    def layer_rows(self) -> Ints:
        """The queue's first row at each depth, then its number of rows. Only FIFO has layers."""
        depths = self.queue.depths
        if self.frontier is not Frontier.QUEUE:
            return depths[:0]
        is_new = depths[1:] != depths[:-1]
        if self.description.has_roots:
            is_new |= depths[1:] == 0
        if self.reorders:
            is_new |= np.diff(self.reorders.queues[: len(depths)]) != 0
        changes = np.flatnonzero(is_new) + 1
        return np.concatenate([[0], changes, [len(depths)]]).astype(np.int32)

    @cached_property
    def layers_at(self) -> Ints:
        """When the first node of each distance was dequeued."""
        popped_at = self.queue.popped_at
        return popped_at[self.layer_rows[self.layer_rows < len(popped_at)]]

    @cached_property
    def answer(self) -> LegAnswer:
        dequeued, distances = len(self.queue.popped_at), self.marks.distances
        if self.reorders:
            distances = distances.copy()
            distances[self.reorders.rewritten_rows] = self.reorders.new_distances
        path, depth = self.path[:0] if self.stopped else self.path, distances.max(initial=0).item()
        if self.description.finds_path:
            return LegAnswer(self.space, path, dequeued, len(distances), depth, self.stopped)
        labels = self.notes.labels
        findings = Findings(labels.nodes, labels.values, self.notes.outputs.nodes, path)
        reached = len(self.queue.nodes)
        return LegAnswer(self.space, path[:0], dequeued, reached, depth, findings=findings)

    def pauses(self, unit: Unit) -> SortedTimes:
        """The times at which stepping by the unit comes to rest."""
        last, found = len(self.event_log) - 1, len(self.path) > 0
        if unit is Unit.LINE:
            return SortedTimes(range(last + 1))
        landmarks = {self.ready_at, last, min(self.reversed_at, last)}
        if isinstance(self.event_log[0].event, Depart):
            landmarks.add(0)
        if unit is Unit.STEP:
            pauses = self._steps()
            if found and self._ends_in_a_step(pauses):
                landmarks.add(self.ended_at)
        else:
            # A node or a layer is finished just before the next one is dequeued.
            by_layer = unit is Unit.LAYER and self.frontier is Frontier.QUEUE
            turns_at = self.layers_at if by_layer else self.queue.popped_at
            pauses = SortedTimes(turns_at[1:] if self.start_count else turns_at).shifted(-1)
            pauses |= SortedTimes(self.drained_at)
            if found:
                landmarks.add(min(self.ended_at, last))
            if self.description.result is Result.ORDER or not (found or self.description.has_roots):
                landmarks.add(min(self.ended_at - 1, last))
        after = [self.traced_at[-1:]] if unit is Unit.LAYER else [self.traced_at, self.walked_at]
        pauses |= SortedTimes(*after)
        return pauses | SortedTimes(sorted(time for time in landmarks if time not in pauses))

    def _steps(self) -> SortedTimes:
        notes, labels_at = self.notes, self.notes.lone_labels.times
        return SortedTimes(
            self.queue.pushed_at[self.start_count :],
            self.queue.popped_at,
            self.reorders.lone_marks_at if self.reorders else (),
            labels_at[labels_at > self.ready_at],
            notes.outputs.times,
            notes.roots.times,
        )

    def _ends_in_a_step(self, steps: SortedTimes) -> bool:
        """Whether the search stops in a way that no dequeue tells of, such as on discovery."""
        if self.fronts is not None:
            return True
        return not self.reorders and self.ended_at - 2 not in steps
