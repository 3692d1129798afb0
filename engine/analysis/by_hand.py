"""A search that someone performs by hand, one move at a time.

The real `bfs` runs beside them, with its neighbours in the order that they chose. It is recorded
only as far as they have come, so a picture of it has nothing to give away.
"""

from collections.abc import Iterator
from enum import StrEnum

from engine import events
from engine.bfs import bfs
from engine.events import Event, Node
from engine.problem import Problem
from engine.recording.event_log import LocatedEvent, located_events
from engine.recording.recorder import timeline_of
from engine.recording.snapshot import Snapshot
from engine.space import HasNeighbors
from engine.tour import tour

_ON_THE_WAY = events.GoalTest, events.Check, events.Mark, events.LookUp
"""These lead up to a move, so showing them would tell what it is."""


class Slip(StrEnum):
    OUT_OF_TURN = "out-of-turn"
    TOO_SOON = "too-soon"
    NOTHING_DEQUEUED = "nothing-dequeued"
    ALREADY_MARKED = "already-marked"
    NO_NEIGHBOR = "no-neighbor"
    WALL = "wall"
    OUT_OF_ORDER = "out-of-order"
    NOT_THE_GOAL = "not-the-goal"
    NOT_THE_PARENT = "not-the-parent"


class Attempt:
    def __init__(self, problem: Problem, strict_order: bool = False) -> None:
        self._problem, self._strict_order = problem, strict_order
        self._chosen: list[list[Node]] = []
        """For each node whose neighbours were tried, those that were marked."""
        self.moves = 0
        self.due: Event | None = None
        """A move that would be right: a Dequeue, an Enqueue or a Trace. None at the end."""
        self._rerun()

    @property
    def snapshot(self) -> Snapshot:
        return self.timeline[self.time]

    @property
    def last(self) -> Node:
        """Where the next move sets out from: the node that was dequeued or traced last."""
        snapshot = self.snapshot
        if snapshot.traced:
            return self._problem.space.node_at(snapshot.path[-1])
        return None if isinstance(self.due, events.Trace) else snapshot.current

    def play(self, node: Node, in_queue: bool = False) -> Slip | None:
        """On the board, a neighbour of the current node is chosen to be marked, never dequeued."""
        if self.due is None:
            return None
        if slip := self._slip_in(node, in_queue, self.due):
            return slip
        if isinstance(self.due, events.Dequeue) and node not in self.snapshot.leg.goals:
            self._chosen.append([])
        elif isinstance(self.due, events.Enqueue):
            self._chosen[-1].append(node)
        self.moves += 1
        self._rerun()
        return None

    def _slip_in(self, node: Node, in_queue: bool, due: Event) -> Slip | None:
        snapshot, space = self.snapshot, self._problem.space
        if isinstance(due, events.Trace):
            slip = Slip.NOT_THE_PARENT if snapshot.traced else Slip.NOT_THE_GOAL
            return None if node == due.node else slip
        if node not in space:
            return Slip.WALL
        is_neighbor = snapshot.current is not None and node in space.neighbors(snapshot.current)
        if node == due.node and (in_queue or not is_neighbor or isinstance(due, events.Enqueue)):
            return None
        if snapshot.mark_row(node) is None:
            if not is_neighbor:
                return Slip.NOTHING_DEQUEUED if snapshot.current is None else Slip.NO_NEIGHBOR
            return Slip.OUT_OF_ORDER if self._strict_order else None
        is_waiting = space.id_of(node) in snapshot.waiting_ids
        if not is_waiting or (is_neighbor and not in_queue):
            return Slip.ALREADY_MARKED
        return Slip.TOO_SOON if node == snapshot.entry(snapshot.queue[0]) else Slip.OUT_OF_TURN

    def _rerun(self) -> None:
        event_log, kept, moves, has_begun = self._events(), list[LocatedEvent](), 0, False
        self.due = None
        for located in event_log:
            kept.append(located)
            event = located.event
            has_begun = isinstance(event, events.Dequeue) or (
                has_begun and not isinstance(event, events.Depart)
            )
            if has_begun and isinstance(event, events.Dequeue | events.Enqueue | events.Trace):
                if moves == self.moves:
                    self.due = event
                    break
                moves += 1
            if not isinstance(event, _ON_THE_WAY):
                self.time = len(kept) - 1
        if isinstance(self.due, events.Trace):  # a recording holds a path whole, or not at all
            while not isinstance(kept[-1].event, events.Reverse):
                kept.append(next(event_log))
        else:
            del kept[self.time + 1 :]
        self.timeline = timeline_of(self._problem, kept)

    def _events(self) -> Iterator[LocatedEvent]:
        problem, graph = self._problem, _Steered(self._problem.space, self._chosen)
        if problem.is_tour:
            return located_events(tour(graph, problem.starts, problem.stops, bfs))
        return located_events(bfs(graph, problem.starts, problem.goals(0)))


class _Steered:
    """At each dequeue, the chosen neighbours come first."""

    def __init__(self, graph: HasNeighbors, chosen: list[list[Node]]) -> None:
        self._graph, self._chosen = graph, iter(chosen)

    def neighbors(self, node: Node) -> list[Node]:
        first = next(self._chosen, [])
        return [*first, *(w for w in self._graph.neighbors(node) if w not in first)]
