"""Sets of times that can be counted and indexed without ever being merged."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Times: TypeAlias = Sequence[int] | Ints


class Stamps:
    """The union of ascending runs of times that share none, each run moved by a shift."""

    def __init__(self, *runs: Times) -> None:
        self._runs = [(run, 0) for run in runs if len(run)]

    def __or__(self, other: Self) -> Self:
        union = type(self)()
        union._runs = self._runs + other._runs
        return union

    def shifted(self, by: int) -> Self:
        moved = type(self)()
        moved._runs = [(run, shift + by) for run, shift in self._runs]
        return moved

    def __len__(self) -> int:
        return sum(len(run) for run, _ in self._runs)

    def count(self, time: int) -> int:
        """How many stamps are at or before the time."""
        return sum(bisect_right(run, time - shift) for run, shift in self._runs)

    def __getitem__(self, number: int) -> int:
        """The time of a stamp, counted from 0."""
        if not 0 <= number < len(self):
            raise IndexError(number)
        latest = max(int(run[-1]) + shift for run, shift in self._runs)
        return bisect_left(range(latest), number + 1, key=self.count)

    def __contains__(self, time: int) -> bool:
        return self.count(time) > self.count(time - 1)
