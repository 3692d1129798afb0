"""The hooks that a rewritten script calls. They log what goes into and out of its containers."""

import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import count
from queue import Queue
from types import FrameType
from typing import Any

from visualizer.features.check.running.child.layers import Layers
from visualizer.features.check.running.child.log import Log, Loop
from visualizer.features.check.running.child.shadows import (
    KINDS,
    TAKING,
    Bag,
    Line,
    Numbering,
    Shadow,
    place_taken,
)

ENDS = {0: "front", -1: "back"}
UNSEEN = nullcontext()


class Watch:
    def __init__(self, log: Log) -> None:
        self._log, self._layers, self._names = log, Layers(log), count(1)
        self._shadows: dict[int, Shadow] = {}
        self._arrays: dict[int, tuple[int, list[Any]]] = {}
        self._slots: dict[tuple[int, int], int] = {}

    def loop(self, while_line: int) -> AbstractContextManager[None]:
        return Loop(self._log, while_line) if self._log.is_open else UNSEEN

    def receiver(self, real: Any) -> Any:
        """Stands before a method that may put or take."""
        shadow = self._shadow(real)
        return _Receiver(self, shadow) if shadow else real

    def append(self, real: Any, item: Any) -> Any:
        """A short cut for the commonest put."""
        if not self._log.is_open:
            return real.append(item)
        return self._append(sys._getframe(1), real, item)

    def append_to_row(self, real: Any, item: Any) -> Any:
        """The rows of a table such as graph[a] would fill the log before the search began."""
        if type(real) is list and id(real) not in self._shadows:
            return real.append(item)
        return self._append(sys._getframe(1), real, item)

    def popleft(self, real: Any) -> Any:
        """A short cut for the commonest take."""
        shadow, item = self._log.is_open and self._shadow(real), real.popleft()
        if shadow:
            self._popped(sys._getframe(1), shadow, 0, item)
        if type(real) is deque:
            self._log.skim(real, item)
        return item

    def made(self, real: Any, variable: str = "", source: Any = None) -> Any:
        """The source is what it may be a copy of."""
        if shadow := self._shadow(real):
            frame = sys._getframe(1)
            shadow.family = (frame.f_code, variable) if variable else shadow.family
            shadow.introduce(self._numbering(frame, shadow, "made", source))
        return real

    def changed(self, old: Any, new: Any, source: Any = None) -> Any:
        """After `+=` or `del`, or when a longer or shorter copy takes the old one's name."""
        is_seen = self._log.is_open and type(new) is type(old)
        if is_seen and (shadow := self._shadows.pop(id(old), None)):
            shadow.follow(new)
            self._shadows[id(new)] = shadow
            shadow.catch_up(self._numbering(sys._getframe(1), shadow, "back", source))
        return new

    def read(self, real: Any, place: Any) -> Any:
        item = real[place]
        if type(place) is int and (shadow := self._shadow(real)):
            self._introduce(frame := sys._getframe(1), shadow)
            self._take(frame, self._log.site(frame, "read"), shadow, shadow.number_at(place, item))
        return item

    def stored(self, array: Any, place: Any) -> None:
        """Into an array that was made at its full length, and is read by `read_slot`."""
        if self._log.is_open and type(array) is list and type(place) is int:
            name = self._array_name(array)
            self._slots[name, place] = self._log.put(sys._getframe(1), "back", name, array[place])

    def read_slot(self, array: Any, place: Any) -> Any:
        item = array[place]
        if self._log.is_open and type(array) is list and type(place) is int:
            frame, name = sys._getframe(1), self._array_name(array)
            site = self._log.site(frame, "read")
            self._log.take(frame, site, name, self._slots.get((name, place)))
        return item

    def each(self, real: Any) -> Any:
        def items(site: int, shadow: Shadow) -> Iterator[Any]:
            for place, item in enumerate(real):
                if self._log.is_open:
                    self._take(sys._getframe(1), site, shadow, shadow.number_at(place, item))
                yield item

        if not (shadow := self._shadow(real)):
            return real
        self._introduce(frame := sys._getframe(1), shadow)
        return items(self._log.site(frame, "read"), shadow)

    def call(self, shadow: Shadow, name: str, /, *arguments: Any, **named: Any) -> Any:
        real, frame = shadow.real, sys._getframe(1)
        if not self._log.is_open:
            return getattr(real, name)(*arguments, **named)
        self._verify(shadow)
        waits = name == "get" and not (arguments or named) and isinstance(real, Queue)
        if waits and real.empty() and threading.active_count() <= 2:  # the script, and its guard
            self._log.stop("blocked", frame.f_lineno)
        if name == "update" and isinstance(shadow, Bag):
            arguments = ([item for items in arguments for item in items],)  # read twice below
        result = getattr(real, name)(*arguments, **named)
        if name in TAKING:
            self._popped(frame, shadow, place_taken(real, name, arguments), result)
        elif isinstance(shadow, Bag) and name == "remove":
            shadow.remove(0, arguments[0])
        elif isinstance(shadow, Bag) and name != "clear":
            numbering = self._numbering(frame, shadow, "back")
            for item in arguments[0] if name == "update" else arguments:
                shadow.add(item, numbering)
        else:
            at_front = name.endswith("left") or (name == "insert" and arguments[0] == 0)
            how, source = "front" if at_front else "back", name == "extend" and arguments[0]
            shadow.catch_up(self._numbering(frame, shadow, how, source), at_front)
            if name == "clear":
                self._log.note("clear", 0, shadow.name)
        return result

    def _append(self, frame: FrameType, real: Any, item: Any) -> Any:
        shadow, result = self._shadow(real), real.append(item)
        if isinstance(shadow, Line):
            if not self._log.loops:  # in a loop, it is more likely the copy of a path
                self._introduce(frame, shadow)
            shadow.append(item, self._log.put(frame, "back", shadow.name, item))
        return result

    def _popped(self, frame: FrameType, shadow: Shadow, place: int, item: Any) -> None:
        self._introduce(frame, shadow)
        end = ENDS.get(place, "") if isinstance(shadow, Line) else ""
        self._take(frame, self._log.site(frame, "pop", end), shadow, shadow.remove(place, item))
        self._log.count_pop()

    def _shadow(self, real: Any) -> Shadow | None:
        if not self._log.is_open or type(real) not in KINDS:
            return None
        if shadow := self._shadows.get(id(real)):  # it keeps the real one alive, and so its id
            self._verify(shadow)
            return shadow
        return self._shadows.setdefault(id(real), KINDS[type(real)](real, next(self._names)))

    def _array_name(self, array: list[Any]) -> int:
        if id(array) not in self._arrays:
            self._arrays[id(array)] = next(self._names), array
        return self._arrays[id(array)][0]

    def _verify(self, shadow: Shadow) -> None:
        if not shadow.agrees():
            self._log.note("lost", 0, shadow.name)
            shadow.reset()

    def _introduce(self, frame: FrameType, shadow: Shadow) -> None:
        if shadow.has_strangers:
            shadow.introduce(self._numbering(frame, shadow, "made"))

    def _numbering(self, frame: FrameType, to: Shadow, how: str, source: Any = None) -> Numbering:
        put = partial(self._log.put, frame, how, to.name)
        gathered = self._shadows.get(id(source))
        return self._layers.numbering(frame, gathered, to, put) if gathered else put

    def _take(self, frame: FrameType, site: int, shadow: Shadow, number: int | None) -> None:
        if number is None:
            shadow.reset()
        self._layers.last_takes[shadow.family] = len(self._log.events)
        self._log.take(frame, site, shadow.name, number)


class _Receiver:
    def __init__(self, watch: Watch, shadow: Shadow) -> None:
        self._watch, self._shadow = watch, shadow

    def __getattr__(self, name: str) -> Any:
        getattr(self._shadow.real, name)  # a list has no popleft, and must say so itself
        return WatchedMethod(self._watch.call, self._shadow, name)


class WatchedMethod(partial[Any]):
    def __get__(self, *_: object) -> "WatchedMethod":
        """Like the method that it stands for, it takes no `self` as a class attribute."""
        return self
