"""The events of a run, and the places in the script at which they happen."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any, NoReturn

from visualizer.features.check.running.child.snapshot import snapshot
from visualizer.features.check.running.child.variables import variables
from visualizer.features.check.running.run import Request

DETAILED = 5000
"""So many events at the start have the script's variables."""


class Log:
    def __init__(self, request: Request, stop: Callable[[str, int], NoReturn]) -> None:
        """`stop` takes a reason and a line."""
        self.events: list[tuple[Any, ...]] = []
        """The fields of each Operation."""
        self.sites: dict[tuple[int, int, str, str], tuple[int, int, str, str]] = {}
        """For a place in the script: its number, and the fields of its Site."""
        self.loops: list[Loop] = []
        self.is_open, self.last_take, self.stop = False, monotonic(), stop
        self.on_new_taker: Callable[[FrameType], None] = lambda frame: None
        self._request, self._pops_left = request, request.most_pops
        self._last_read: dict[int, int | None] = {}
        self._taken: list[Any] = []
        self._sizes: list[int] = []
        self._skimmed_queue: deque[Any] | None = None

    @property
    def is_probed(self) -> bool:
        return self.is_open and len(self.events) in self._request.probe

    def site(self, frame: FrameType, how: str, end: str = "") -> int:
        key = id(frame.f_code), frame.f_lasti, how, end
        if key not in self.sites:
            self.sites[key] = len(self.sites) + 1, frame.f_lineno, how, end
        return self.sites[key][0]

    def is_in(self, site: int, frame: FrameType) -> bool:
        """Whether the site is in the frame's function."""
        return list(self.sites)[site - 1][0] == id(frame.f_code)

    def put(self, frame: FrameType, how: str, container: int, item: Any) -> int:
        """Gives the entry's number, which is that of this event, counted from 1."""
        number = len(self.events) + 1
        if self.is_open:
            self._add(("put", self.site(frame, how), container, number, snapshot(item)), frame)
        return number

    def take(self, frame: FrameType, site: int, container: int, number: int | None) -> None:
        """Reading one entry twice running is one take."""
        if site not in self._last_read:
            self.on_new_taker(frame)
        if number is None or self._last_read.get(site) != number:
            self._last_read[site], self.last_take = number, monotonic()
            self._add(("take" if number else "lost", site, container, number or 0, None), frame)
            if self.loops:
                self.loops[-1].takers.add(site)

    def note(self, what: str, site: int, container: int = 0) -> None:
        self._add((what, site, container, 0, None), None)

    def move(self, number: int, container: int) -> None:
        """An entry that was gathered elsewhere turns out to have been meant for this container."""
        what, site, _, *rest = self.events[number - 1]
        self.events[number - 1] = what, site, container, *rest

    def withdraw(self, number: int) -> None:
        """A gathered entry never reached the queue. The other events keep their numbers."""
        self.events[number - 1] = "clear", 0, self.events[number - 1][2], 0, None

    def count_pop(self) -> None:
        self._pops_left -= 1
        if self._pops_left < 0:
            if not self._request.runs_on:
                self.stop("events", 0)
            self._close()

    def skim(self, queue: deque[Any], item: Any) -> None:
        """After a `popleft`. It costs a tenth of what the events of a turn do."""
        if skimmed := self._request.skimmed:
            self._taken.append(snapshot(item))
            self._sizes.append(len(queue))
            if len(self._sizes) == skimmed.start:
                self._skimmed_queue = queue
                self._close()
            elif len(self._sizes) == skimmed.stop:
                self.stop("events", 0)

    def trail(self) -> tuple[list[Any], list[int]] | None:
        """The fields of a Trail, if skimming has ended the log."""
        if self._skimmed_queue is None:
            return None
        return [*self._taken, *map(snapshot, list(self._skimmed_queue))], self._sizes

    def _add(self, event: tuple[Any, ...], frame: FrameType | None) -> None:
        if self.is_open:
            count = len(self.events)
            if frame and (count < DETAILED or count in self._request.probe):
                event = *event, variables(frame)
            self.events.append(event)
            if count + 1 >= self._request.most_events:
                self._close()

    def _close(self) -> None:
        """The loops of a search go on taking unseen, and must not pass for stuck."""
        self.is_open = False
        for loop in self.loops:
            if loop.began <= self.last_take:
                loop.while_line = 0


class Loop:
    """One run of a loop. What is put in before it ends belongs to the take that it made."""

    def __init__(self, log: Log, while_line: int) -> None:
        """The line is 0 for a `for`."""
        self._log, self.while_line = log, while_line
        self.began, self.events_before = monotonic(), len(log.events)
        self.takers: set[int] = set()

    def __enter__(self) -> None:
        self._log.loops.append(self)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is MemoryError:
            self._log.stop("memory", 0)
        self._log.loops.remove(self)
        for site in self.takers:
            self._log.note("end", site)
