"""Events together with the line of code that yielded them."""

from collections.abc import Iterator
from inspect import isgenerator
from types import CodeType
from typing import Any, NamedTuple, Protocol

from engine.events import Event


class Beat(NamedTuple):
    event: Event
    code: CodeType
    line: int


class Beats(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, time: int, /) -> Beat: ...


def beats_of(search: Iterator[Event]) -> Iterator[Beat]:
    """The line is the one at which the innermost named generator is paused."""
    for event in search:
        paused: Any = search
        while isgenerator(inner := paused.gi_yieldfrom) and inner.__name__ != "<genexpr>":
            paused = inner
        yield Beat(event, paused.gi_code, paused.gi_frame.f_lineno)
