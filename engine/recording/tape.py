"""Where events are jotted down as they happen, until a log packs them."""

from types import CodeType
from typing import Any, NamedTuple

from engine.events import Dequeue, Enqueue, Event, Extend, Label, Mark, Node, Stopped

DETAILS: dict[type[Event], dict[str, str]] = {
    Mark: {"parent": "i"},
    Enqueue: {"key": "d", "at_front": "b", "queue": "b"},
    Dequeue: {"queue": "b"},
    Label: {"value": "i"},
    Extend: {"at_front": "b"},
}
"""The fields that follow the node, each with the type code of the array that will keep it."""


class Site(NamedTuple):
    """A kind of event, and a line of code that yields it."""

    kind: type[Event]
    code: CodeType
    line: int


class Tape:
    """An event is the number of its site, its node, and an item in each list of its details."""

    def __init__(self, has_ids: bool = False) -> None:
        self.has_ids = has_ids
        """Whether the search runs on the nodes' ids, and so writes those."""
        self.sites: list[Site] = []
        self.nodes: list[Node] = []
        self.details = {kind: {name: list[Any]() for name in DETAILS[kind]} for kind in DETAILS}
        self.stopped = ""
        """The reason that a Stopped gave."""
        self._numbers: dict[tuple[type[Event], int, int], int] = {}

    def site(self, kind: type[Event], code: CodeType, line: int) -> int:
        number = self._numbers.setdefault((kind, id(code), line), len(self.sites))
        if number == len(self.sites):
            self.sites.append(Site(kind, code, line))
        return number

    def note(self, event: Event, code: CodeType, line: int) -> int:
        """Gives the number of the site, which the caller keeps."""
        kind = type(event)
        self.nodes.append(event.node)
        if kind in DETAILS:
            for name, values in self.details[kind].items():
                values.append(getattr(event, name))
        elif isinstance(event, Stopped):
            self.stopped = event.reason
        return self.site(kind, code, line)
