"""The state of a search at one time, read from its log without replaying it."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.arrays import NEVER, NOBODY, Ints, plain_ints
from engine.events import Check, Clash, Enqueue, Exhausted, Found, GoalTest, Label, Mark, Meet, Node
from engine.recording.note_log import NoteLog
from engine.recording.search_log import ReorderLog, SearchLog


class Status(IntEnum):
    """A node goes through these in order."""

    UNSEEN = 0
    MARKED = 1
    QUEUED = 2
    CURRENT = 3
    DONE = 4


class Survey(NamedTuple):
    """Arrays shaped like the ids asked about. Unmarked nodes have NOBODY as distance and parent."""

    status: Ints
    distance: Ints
    parent: Ints
    times_queued: Ints


class Snapshot:
    """The state just after the event at `time`, which counts from the start of the leg.

    An entry is a row of the queue's log. This class reads any search, whatever it did.
    """

    def __init__(self, leg: SearchLog, leg_number: int, time: int) -> None:
        self.leg, self.leg_number, self.time = leg, leg_number, time
        self.located = leg.event_log[time]
        self.event = self.located.event
        self.marked = leg.marks.written_at.count(time)
        self.pushed = bisect_right(leg.queue.pushed_at, time)
        self.popped = bisect_right(leg.queue.popped_at, time)
        self.traced = bisect_right(leg.traced_at, time)
        self.walked = bisect_right(leg.walked_at, time)

    def earlier(self, events: int) -> "Snapshot":
        return type(self)(self.leg, self.leg_number, self.time - events)

    @property
    def searching(self) -> bool:
        return self.time < self.leg.ended_at or (len(self.leg.path) > 0 and not self.traced)

    @property
    def reversed(self) -> bool:
        return self.time >= self.leg.reversed_at

    # The queue

    @property
    def queue(self) -> Sequence[int]:
        """The entries that wait, the next to leave first. `entry` gives their nodes."""
        return plain_ints(self._waiting)

    @property
    def waiting_ids(self) -> Ints:
        return self.leg.queue.nodes[self._waiting]

    @property
    def last_popped(self) -> int:
        """The entry that left last."""
        return int(self._reorders.popped_rows[self.popped - 1])

    @property
    def newly_queued(self) -> int:
        """How many entries have joined since the last dequeue."""
        log = self.leg.queue
        return self.pushed - bisect_right(log.pushed_at, log.popped_at[self.popped - 1])

    def entry(self, row: int) -> Node:
        return self.leg.space.node_at(self.leg.queue.nodes[row])

    def key_of(self, entry: int) -> float | None:
        key = float(self._reorders.keys[entry])
        return None if math.isnan(key) else key

    def copy_of(self, entry: int) -> int:
        """1 for the first time that its node was queued, 2 for the second, and so on."""
        return int(self._reorders.copies[entry])

    def queue_of(self, entry: int) -> int:
        """Which queue it joined, in a search that has several."""
        return int(self._reorders.queues[entry])

    @property
    def current(self) -> Node:
        """The node whose neighbours are being tried, if any."""
        if not (self.searching and self.popped) or isinstance(self.event, Exhausted):
            return None
        moved_on_at = max(self._notes.scans.last_time, self._notes.roots.last_time)
        has_moved_on = moved_on_at > self.leg.queue.popped_at[self.popped - 1]
        return None if has_moved_on else self.entry(self.last_popped)

    @property
    def is_current_repeated(self) -> bool:
        """Whether the node that left last had left before."""
        ids = self.leg.dequeued_ids[: self.popped]
        return ids[-1] in ids[:-1]

    @property
    def neighbor(self) -> Node:
        """The neighbour of the current node that is being tried, if any."""
        event, current = self.event, self.current
        if current is None or (isinstance(event, Mark) and event.parent != current):
            return None
        is_tested = isinstance(event, GoalTest | Found) and event.node != current
        is_tried = isinstance(event, Check | Mark | Label | Enqueue | Clash | Meet)
        return event.node if is_tested or is_tried else None

    # The parent map

    @property
    def rewrites(self) -> int:
        """How often a row of the parent map has been written again."""
        return bisect_right(self._reorders.rewritten_at, self.time)

    @cached_property
    def columns(self) -> tuple[Ints, Ints]:
        """The parent map's parents and distances, by row."""
        log, marks, done = self._reorders, self.leg.marks, slice(self.rewrites)
        parents, distances = marks.parents.copy(), marks.distances.copy()
        parents[log.rewritten_rows[done]] = log.new_parents[done]
        distances[log.rewritten_rows[done]] = log.new_distances[done]
        return parents, distances

    def mark(self, row: int) -> tuple[Node, Node]:
        """A row of the parent map, from 0 up to `marked`: a node and its parent."""
        marks, space = self.leg.marks, self.leg.space
        parent = self.columns[0][row]
        return space.node_at(marks.nodes[row]), None if parent == NOBODY else space.node_at(parent)

    def mark_row(self, node: Node) -> int | None:
        if node not in self.leg.space:
            return None
        node_id, row_of = self.leg.space.id_of(node), self.leg.marks.row_of
        row = int(row_of[node_id]) if node_id < len(row_of) else NEVER
        return row if row < self.marked else None

    def distance(self, node: Node) -> float | None:
        row = self.mark_row(node)
        return None if row is None else float(self.columns[1][row])

    def parent(self, node: Node) -> Node:
        row = self.mark_row(node)
        return None if row is None else self.mark(row)[1]

    def survey(self, ids: Ints) -> Survey:
        """The state of many nodes at once."""
        mark_rows = _rows_of(ids, self.leg.marks.row_of)
        seen, (parents, distances) = mark_rows < self.marked, self.columns
        distance = np.full(ids.shape, NOBODY, np.result_type(distances, np.int32))
        parent = np.full(ids.shape, NOBODY, np.int32)
        distance[seen], parent[seen] = distances[mark_rows[seen]], parents[mark_rows[seen]]
        status, times_queued = self._queueing(ids)
        status[seen & (status == Status.UNSEEN)] = Status.MARKED
        return Survey(status, distance, parent, times_queued)

    # Paths

    @property
    def path(self) -> Ints:
        """The ids in the path list: from the goal backwards, until it is reversed.

        A path or a cycle that grows at both ends is always the right way round.
        """
        if self.leg.fronts is not None:
            return self.leg.path[self.leg.fronts[max(self.traced - 1, 0)] :][: self.traced]
        return self.leg.path if self.reversed else self.leg.path[::-1][: self.traced]

    def is_on_path(self, node: Node) -> bool:
        """Whether the back-trace has come past it."""
        if self.leg.fronts is not None:
            return self.is_on(self.path, node)
        path = self.leg.path
        return self.traced > 0 and self.is_on(path, node, since=len(path) - self.traced)

    def is_on(self, path: Ints, node: Node, since: int = 0) -> bool:
        return node in self.leg.space and self.leg.space.id_of(node) in path[since:]

    def path_to(self, node: Node) -> Ints:
        """The ids from a start to a marked node; none for any other.

        If the parents form a cycle, it begins with the node that is met a second time.
        """
        ids, seen = list[int](), set[Node]()
        while node is not None and (ids or self.mark_row(node) is not None):
            ids.append(self.leg.space.id_of(node))
            if node in seen:
                break
            seen.add(node)
            node = self.parent(node)
        return np.array(ids[::-1], np.int32)

    # What else the search has written

    @cached_property
    def labels(self) -> Ints:
        """By node id: its island from 1, its colour or its in-degree. NOBODY where none is yet."""
        labels, written = np.full(self.leg.space.size, NOBODY, np.int32), self._notes.labels
        labels[written.nodes] = written.values
        return labels

    def label(self, node: Node) -> int | None:
        label = int(self.labels[self.leg.space.id_of(node)]) if node in self.leg.space else NOBODY
        return None if label == NOBODY else label

    @property
    def root_count(self) -> int:
        """How many components have been found."""
        return len(self._notes.roots.times)

    @property
    def sizes(self) -> Ints:
        """How many nodes each island has so far, the first island first."""
        return np.bincount(self._notes.labels.values, minlength=self.root_count + 1)[1:]

    @property
    def scanned(self) -> Node:
        """The node that the loop over all the nodes has come to, until that loop is over."""
        nodes = self._notes.scans.nodes
        is_left = self.popped and not self.leg.description.has_roots
        if is_left or not len(nodes) or not self.searching or isinstance(self.event, Exhausted):
            return None
        return self.leg.space.node_at(nodes[-1])

    @property
    def output_ids(self) -> Ints:
        return self._notes.outputs.nodes

    @property
    def output(self) -> list[Node]:
        return self.leg.space.nodes_at(self.output_ids)

    @cached_property
    def waves(self) -> Ints:
        """By node id: 0 if the starts' wave has marked it, 1 if the goals' has, or else NOBODY."""
        waves, leg = np.full(self.leg.space.size, NOBODY, np.int32), self.leg
        marked = leg.marks.nodes[: self.marked]
        waves[marked] = 0
        if leg.description.waves > 1:  # it queues each node that it marks, once
            queues = self._reorders.queues[: self.marked]
            waves[marked[: len(queues)]] = queues
        return waves

    def wave(self, node: Node) -> int | None:
        return None if self.mark_row(node) is None else int(self.waves[self.leg.space.id_of(node)])

    @cached_property
    def _notes(self) -> NoteLog:
        return self.leg.notes.until(self.time)

    @property
    def _reorders(self) -> ReorderLog:
        assert self.leg.reorders, "a leg without one is read by FifoSnapshot"
        return self.leg.reorders

    @cached_property
    def _waiting(self) -> Ints:
        waits = np.ones(self.pushed, np.bool_)
        waits[self._reorders.popped_rows[: self.popped]] = False
        rows = np.flatnonzero(waits)
        return rows[self._reorders.ranks[rows].argsort(kind="stable")]

    def _queueing(self, ids: Ints) -> tuple[Ints, Ints]:
        """Each node's status as far as the queue tells, and how often it has been queued."""
        nodes, size = self.leg.queue.nodes, self.leg.space.size
        times_queued = np.bincount(nodes[: self.pushed], minlength=size)[ids]
        waits = np.zeros(size, np.bool_)
        waits[self.waiting_ids] = True
        status = np.where(times_queued > 0, Status.DONE, Status.UNSEEN)
        status[waits[ids]] = Status.QUEUED
        if self.current is not None:
            status[ids == nodes[self.last_popped]] = Status.CURRENT
        return status, times_queued


class FifoSnapshot(Snapshot):
    """The fast path for BFS, whose queue is always one stretch of its log. It makes no pass over
    the logs, so a step of a million-cell search is read as quickly as one of a small search.
    """

    is_current_repeated = False
    rewrites = 0

    @property
    def queue(self) -> Sequence[int]:
        return range(self.popped, self.pushed)

    @property
    def waiting_ids(self) -> Ints:
        return self.leg.queue.nodes[self.popped : self.pushed]

    @property
    def last_popped(self) -> int:
        return self.popped - 1

    def key_of(self, entry: int) -> None:
        return None

    def copy_of(self, entry: int) -> int:
        return 1

    def queue_of(self, entry: int) -> int:
        return 0

    @cached_property
    def columns(self) -> tuple[Ints, Ints]:
        return self.leg.marks.parents, self.leg.marks.distances

    def is_on(self, path: Ints, node: Node, since: int = 0) -> bool:
        """The nth node of a path from a start is at distance n."""
        distance = self.distance(node) if len(path) else None
        if distance is None or not since <= distance < len(path):
            return False
        return bool(path[int(distance)] == self.leg.space.id_of(node))

    def path_to(self, node: Node) -> Ints:
        row, marks, trail = self.mark_row(node), self.leg.marks, []
        parents, row_of = plain_ints(marks.parents), plain_ints(marks.row_of)
        node_id = NOBODY if row is None else int(marks.nodes[row])
        while node_id != NOBODY:
            trail.append(node_id)
            node_id = parents[row_of[node_id]]
        return np.array(trail[::-1], np.int32)

    def _queueing(self, ids: Ints) -> tuple[Ints, Ints]:
        rows = _rows_of(ids, self.leg.queue.row_of)
        was_queued = rows < self.pushed
        status = np.where(was_queued, np.int8(Status.QUEUED), np.int8(Status.UNSEEN))
        status[rows < self.popped] = Status.DONE
        if self.current is not None:
            status[rows == self.last_popped] = Status.CURRENT
        return status, was_queued.astype(np.int32)


def _rows_of(ids: Ints, row_of: Ints) -> Ints:
    """A space may have numbered more nodes since the log was made. Those have no row."""
    if ids.size and ids.max() >= len(row_of):
        row_of = np.pad(row_of, (0, ids.max() + 1 - len(row_of)), constant_values=NEVER)
    return row_of[ids]
