"""A whole run, leg after leg, that can be read at any time."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from engine.algorithms.description import Description
from engine.answer import Answer
from engine.arrays import NEVER
from engine.events import Event
from engine.problem import Problem
from engine.recording.search_log import SearchLog, Unit
from engine.recording.snapshot import FifoSnapshot, Snapshot
from engine.recording.sorted_times import SortedTimes


class Timeline:
    """Time counts events from 0; `timeline[t]` is the Snapshot just after event t."""

    def __init__(self, problem: Problem, legs: list[SearchLog]) -> None:
        self.problem, self.legs = problem, legs
        *self.leg_starts, self._length = accumulate((len(leg.event_log) for leg in legs), initial=0)
        self._pauses: dict[Unit, SortedTimes] = {}

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, time: int) -> Snapshot:
        time = range(len(self))[time]
        number = bisect_right(self.leg_starts, time) - 1
        kind = Snapshot if self.legs[number].reorders else FifoSnapshot
        return kind(self.legs[number], number, time - self.leg_starts[number])

    @property
    def description(self) -> Description:
        return self.legs[0].description

    @property
    def name(self) -> str:
        """Of the algorithm, or of whatever else made the run."""
        return self.description.name

    @property
    def is_whole(self) -> bool:
        """False for one that holds only the outset, or only a prefix of the run."""
        return self.legs[-1].ended_at != NEVER

    @property
    def is_prefix(self) -> bool:
        """Whether it breaks off in the midst of the search, and so of its last step."""
        return not self.is_whole and len(self.dequeues) > 0

    def pauses(self, unit: Unit) -> SortedTimes:
        """The times at which stepping by the unit comes to rest."""
        if unit not in self._pauses:
            pauses = SortedTimes()
            for leg, start in zip(self.legs, self.leg_starts, strict=True):
                pauses |= leg.pauses(unit).shifted(start)
            self._pauses[unit] = pauses
        return self._pauses[unit]

    @cached_property
    def dequeues(self) -> SortedTimes:
        dequeues = SortedTimes()
        for leg, start in zip(self.legs, self.leg_starts, strict=True):
            dequeues |= SortedTimes(leg.queue.popped_at).shifted(start)
        return dequeues

    def pause_after(self, time: int, unit: Unit = Unit.STEP) -> int:
        """The first pause at which the event at that time has happened."""
        pauses = self.pauses(unit)
        return pauses[pauses.count(time - 1)]

    def events(self) -> Iterator[Event]:
        return (
            leg.event_log[time].event for leg in self.legs for time in range(len(leg.event_log))
        )

    @cached_property
    def answer(self) -> Answer:
        return Answer(self.problem, [leg.answer for leg in self.legs])
