"""What a search reported besides its queue and its parent map."""

from bisect import bisect_right
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Ints


class Notes(NamedTuple):
    """The events of one kind, oldest first."""

    times: Ints = np.zeros(0, np.int32)
    nodes: Ints = np.zeros(0, np.int32)
    values: Ints = np.zeros(0, np.int32)

    def until(self, time: int) -> Self:
        """Those at or before the time."""
        count = bisect_right(self.times, time)
        return type(self)(*(column[:count] for column in self))

    @property
    def last_time(self) -> int:
        return int(self.times[-1]) if len(self.times) else -1


class NoteLog(NamedTuple):
    labels: Notes = Notes()
    outputs: Notes = Notes()
    scans: Notes = Notes()
    roots: Notes = Notes()
    lone_labels: Notes = Notes()
    """The labels that no enqueue of their node followed."""

    def until(self, time: int) -> Self:
        return type(self)(*(notes.until(time) for notes in self))
