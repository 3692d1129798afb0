"""A search's events, each with the line of code that yielded it."""

import math
import struct
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from copy import copy
from inspect import isgenerator
from types import CodeType
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from engine.arrays import NOBODY, Ints
from engine.events import Dequeue, Event, Node, Stopped
from engine.recording.tape import DETAILS, Tape
from engine.space import Space


class LocatedEvent(NamedTuple):
    event: Event
    code: CodeType
    line: int


class EventSequence(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, time: int, /) -> LocatedEvent: ...


def located_events(search: Iterator[Event]) -> Iterator[LocatedEvent]:
    """The line is the one at which the innermost named generator is paused."""
    for event in search:
        paused: Any = search
        while isgenerator(inner := paused.gi_yieldfrom) and inner.__name__ != "<genexpr>":
            paused = inner
        yield LocatedEvent(event, paused.gi_code, paused.gi_frame.f_lineno)


class EventLog:
    """A leg's events, packed into columns: there may be millions, too many to keep as objects."""

    def __init__(self, space: Space, tape: Tape) -> None:
        self._space, self._tape = space, tape
        # Only our own searches run on ids, and they have few sites.
        self._site_of, self._nodes = array("B" if tape.has_ids else "H"), array("i")
        self._details = {
            kind: {name: array(code) for name, code in {"time": "i", **fields}.items()}
            for kind, fields in DETAILS.items()
        }
        """By kind: a row for each event of that kind."""
        self.stopped = ""
        """The reason that a Stopped gave."""

    def take(self, sites: list[int]) -> None:
        """Moves so many events off the tape."""
        tape, began = self._tape, len(self)
        _pack(self._site_of, sites)
        self._pack_nodes(self._nodes, tape.nodes[: len(sites)])
        del tape.nodes[: len(sites)]
        self.stopped = tape.stopped
        for kind, fields in tape.details.items():
            if not any(fields.values()):
                continue
            rows = np.flatnonzero(self._sites_of(kind).take(self._site_of[began:]))
            self._details[kind]["time"].frombytes((rows + began).astype(np.int32).tobytes())
            for name, values in fields.items():
                column = self._details[kind][name]
                if name == "parent":
                    self._pack_nodes(column, values)
                else:
                    _pack(column, values, none=math.nan)
                values.clear()

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, time: int) -> LocatedEvent:
        kind, code, line = self._tape.sites[self._site_of[time]]
        details: dict[str, Any] = {"reason": self.stopped} if kind is Stopped else {}
        if columns := self._details.get(kind):
            row = bisect_left(columns["time"], time % len(self))
            details = {name: self._unpacked(name, columns[name][row]) for name in DETAILS[kind]}
        return LocatedEvent(kind(self._node_at(self._nodes[time]), **details), code, line)

    def up_to_last_dequeue(self) -> Self | None:
        """A copy, which can be read while this one goes on growing."""
        if not (popped_at := self._details[Dequeue]["time"]):
            return None
        length, early = popped_at[-1] + 1, copy(self)
        early._site_of, early._nodes = self._site_of[:length], self._nodes[:length]
        early._details, early.stopped = {}, ""
        for kind, columns in self._details.items():
            rows = bisect_left(columns["time"], length)
            early._details[kind] = {name: column[:rows] for name, column in columns.items()}
        return early

    # These two share the log's memory, so it cannot grow while one of their arrays is in use.

    @property
    def nodes(self) -> Ints:
        """By time: the id of the event's node."""
        return np.asarray(self._nodes)

    def column(self, kind: type[Event], name: str) -> NDArray[Any]:
        """The "time" or one field of each event of that kind. A key of None is NaN here."""
        return np.asarray(self._details[kind][name])

    def times(self, *kinds: type[Event]) -> Ints:
        """Of the events of those kinds."""
        sites = np.flatnonzero(self._sites_of(*kinds)).tolist()
        found = [np.flatnonzero(np.asarray(self._site_of) == site) for site in sites]
        return np.sort(np.concatenate([self.nodes[:0], *found], dtype=np.int32))

    def are(self, times: Ints, *kinds: type[Event]) -> NDArray[np.bool_]:
        """Whether the event at each time is of one of those kinds."""
        return self._sites_of(*kinds).take(np.asarray(self._site_of)[times])

    def _sites_of(self, *kinds: type[Event]) -> NDArray[np.bool_]:
        return np.array([issubclass(site.kind, kinds) for site in self._tape.sites], np.bool_)

    def _pack_nodes(self, column: "array[int]", nodes: list[Node]) -> None:
        if not self._tape.has_ids:
            id_of = self._space.id_of
            nodes = [None if node is None else id_of(node) for node in nodes]
        _pack(column, nodes, none=NOBODY)

    def _unpacked(self, name: str, value: Any) -> Any:
        if name == "parent":
            return self._node_at(value)
        return bool(value) if name == "at_front" else None if math.isnan(value) else value

    def _node_at(self, node_id: int) -> Node:
        return None if node_id == NOBODY else self._space.node_at(node_id)


def _pack(column: "array[Any]", values: list[Any], none: float = 0) -> None:
    """struct is several times quicker at this than the array itself, or numpy."""
    pack = struct.Struct(f"{len(values)}{column.typecode}").pack
    try:
        column.frombytes(pack(*values))
    except struct.error:
        column.frombytes(pack(*[none if value is None else value for value in values]))
