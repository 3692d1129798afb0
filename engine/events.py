"""What a search reports as it runs. Events carry meaning; drawing is someone else's job."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeAlias

Node: TypeAlias = Any
"""Anything hashable except None: a (row, col) cell on a grid, a name in a graph."""


@dataclass(slots=True)
class Event:
    node: Node


@dataclass(slots=True)
class Mark(Event):
    """The node was written into the parent map. A start's parent is None."""

    parent: Node


@dataclass(slots=True)
class Enqueue(Event):
    """The node joined the queue. In a priority queue, the least key leaves first."""

    key: float | None = None


@dataclass(slots=True)
class Dequeue(Event):
    """The node left the queue."""


@dataclass(slots=True)
class GoalTest(Event):
    """The next line asks whether the node is a goal."""


@dataclass(slots=True)
class Check(Event):
    """The next line asks whether this neighbour is worth adding."""


@dataclass(slots=True)
class Found(Event):
    """The node is a goal, so the search stops."""


@dataclass(slots=True)
class Exhausted(Event):
    """The queue ran empty."""

    node: Node = None


@dataclass(slots=True)
class Stopped(Event):
    """The run would never have ended: it met the "cap", or a "cycle" of parents at the node."""

    reason: str


@dataclass(slots=True)
class LookUp(Event):
    """The back-trace read this node out of the parent map."""


@dataclass(slots=True)
class Trace(Event):
    """The back-trace added the node to the path."""


@dataclass(slots=True)
class Reverse(Event):
    """The path was turned round, so it now ends at the node."""


@dataclass(slots=True)
class Depart(Event):
    """A leg of a tour begins at the node."""


@dataclass(slots=True)
class Walk(Event):
    """The mouse stepped onto the node."""


@dataclass(slots=True)
class Eat(Event):
    """The mouse ate the cheese on the node, which ends the leg."""


Search: TypeAlias = Generator[Event, None, list[Node] | None]
"""Yields events, then returns the path, or None when there is none."""
