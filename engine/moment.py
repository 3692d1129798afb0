"""The state of a search at one time, read from its recording without replaying it."""

from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from engine.events import Check, Enqueue, Mark, Node
from engine.leg import NOBODY, Leg
from engine.stamps import Ints, plain_ints


class Status(IntEnum):
    """A node goes through these in order."""

    UNSEEN = 0
    MARKED = 1
    QUEUED = 2
    CURRENT = 3
    DONE = 4


class Survey(NamedTuple):
    """Arrays shaped like the ids asked about. Unseen nodes have NOBODY in the last two."""

    status: Ints
    distance: Ints
    parent: Ints


class Moment:
    """The state just after the event at `time`, which counts from the start of the leg."""

    def __init__(self, leg: Leg, leg_number: int, time: int) -> None:
        self.leg, self.leg_number, self.time = leg, leg_number, time
        self.beat = leg.beats[time]
        self.event = self.beat.event
        self.marked = leg.marks.written_at.count(time)
        self.pushed = bisect_right(leg.queue.pushed_at, time)
        self.popped = bisect_right(leg.queue.popped_at, time)
        self.traced = bisect_right(leg.traced_at, time)
        self.walked = bisect_right(leg.walked_at, time)

    @property
    def searching(self) -> bool:
        return self.time < self.leg.ended_at or (len(self.leg.path) > 0 and not self.traced)

    @property
    def reversed(self) -> bool:
        return self.time >= self.leg.reversed_at

    @property
    def queue(self) -> range:
        """The entries that wait, front first. `entry` gives their nodes."""
        return range(self.popped, self.pushed)

    def entry(self, row: int) -> Node:
        return self.leg.space.node_at(self.leg.queue.nodes[row])

    def mark(self, row: int) -> tuple[Node, Node]:
        """A row of the parent map, from 0 up to `marked`: a node and its parent."""
        marks, space = self.leg.marks, self.leg.space
        parent = marks.parents[row]
        return space.node_at(marks.nodes[row]), None if parent == NOBODY else space.node_at(parent)

    @property
    def current(self) -> Node:
        """The node whose neighbours are being tried, if any."""
        return self.entry(self.popped - 1) if self.searching and self.popped else None

    @property
    def neighbor(self) -> Node:
        """The neighbour of the current node that is being tried, if any."""
        tried = self.popped and isinstance(self.event, Check | Mark | Enqueue)
        return self.event.node if tried else None

    @property
    def path(self) -> Ints:
        """The ids in the path list: from the goal backwards, until it is reversed."""
        return self.leg.path if self.reversed else self.leg.path[::-1][: self.traced]

    def mark_row(self, node: Node) -> int | None:
        if node not in self.leg.space:
            return None
        row = int(self.leg.marks.row_of[self.leg.space.id_of(node)])
        return row if row < self.marked else None

    def distance(self, node: Node) -> int | None:
        row = self.mark_row(node)
        return None if row is None else int(self.leg.marks.distances[row])

    def parent(self, node: Node) -> Node:
        row = self.mark_row(node)
        return None if row is None else self.mark(row)[1]

    def is_on_path(self, node: Node) -> bool:
        """Whether the back-trace has come past it."""
        return self.traced > 0 and self.is_on(
            self.leg.path, node, since=len(self.leg.path) - self.traced
        )

    def is_on(self, path: Ints, node: Node, since: int = 0) -> bool:
        """For a path from a start, whose nth node must be at distance n."""
        distance = self.distance(node) if len(path) else None
        if distance is None or not since <= distance < len(path):
            return False
        return bool(path[distance] == self.leg.space.id_of(node))

    def path_to(self, node: Node) -> Ints:
        """The ids from a start to a marked node; none for any other."""
        row, marks, trail = self.mark_row(node), self.leg.marks, []
        parents, row_of = plain_ints(marks.parents), plain_ints(marks.row_of)
        node_id = NOBODY if row is None else int(marks.nodes[row])
        while node_id != NOBODY:
            trail.append(node_id)
            node_id = parents[row_of[node_id]]
        return np.array(trail[::-1], np.int32)

    def survey(self, ids: Ints) -> Survey:
        """The state of many nodes at once."""
        marks = self.leg.marks
        mark_rows, queue_rows = marks.row_of[ids], self.leg.queue.row_of[ids]
        seen = mark_rows < self.marked
        finished = self.popped - (self.current is not None)
        status = seen.astype(np.int32)
        for reached in (self.pushed, self.popped, finished):
            status += queue_rows < reached
        rows = np.where(seen, mark_rows, 0)
        distance = np.where(seen, marks.distances[rows].astype(np.int32), NOBODY)
        return Survey(status, distance, np.where(seen, marks.parents[rows], NOBODY))
