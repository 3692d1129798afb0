"""A leg's beats, packed: a runaway search yields millions, too many to keep as objects."""

from array import array
from types import CodeType

from engine.beats import Beat
from engine.events import Enqueue, Event, Mark, Node, Stopped
from engine.leg import NOBODY
from engine.space import Space


class Script:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._site_numbers: dict[tuple[type[Event], CodeType, int], int] = {}
        self._sites: list[tuple[type[Event], CodeType, int]] = []
        self._site_of, self._nodes, self._details = array("B"), array("i"), array("d")
        self._stop: Beat | None = None

    def append(self, beat: Beat) -> int:
        """Gives the id of the event's node."""
        event = beat.event
        site = type(event), beat.code, beat.line
        if site not in self._site_numbers:
            self._site_numbers[site] = len(self._sites)
            self._sites.append(site)
        detail: float = NOBODY
        if isinstance(event, Mark):
            detail = self._id_of(event.parent)
        elif isinstance(event, Enqueue) and event.key is not None:
            detail = event.key
        elif isinstance(event, Stopped):
            self._stop = beat
        self._site_of.append(self._site_numbers[site])
        self._details.append(detail)
        self._nodes.append(node_id := self._id_of(event.node))
        return node_id

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, time: int) -> Beat:
        kind, code, line = self._sites[self._site_of[time]]
        node, detail = self._node_at(self._nodes[time]), self._details[time]
        if kind is Mark:
            return Beat(Mark(node, self._node_at(int(detail))), code, line)
        if kind is Enqueue and detail != NOBODY:
            return Beat(Enqueue(node, detail), code, line)
        return self._stop if self._stop and kind is Stopped else Beat(kind(node), code, line)

    def _id_of(self, node: Node) -> int:
        return NOBODY if node is None else self._space.id_of(node)

    def _node_at(self, node_id: int) -> Node:
        return None if node_id == NOBODY else self._space.node_at(node_id)
