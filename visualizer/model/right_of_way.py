"""Lets a frame go before the work that is being done in the background.

Python runs one thread at a time. A frame lets go at every blit, and would have to wait for its
turn again hundreds of times.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

LONGEST_WAIT = 0.02
"""Seconds. Even when frame follows frame, the writing goes on."""

_is_clear = Event()
_is_clear.set()


@contextmanager
def right_of_way() -> Iterator[None]:
    _is_clear.clear()
    try:
        yield
    finally:
        _is_clear.set()


def give_way(at_most: float = LONGEST_WAIT) -> None:
    _is_clear.wait(at_most)
