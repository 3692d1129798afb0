"""Work that goes on in the background, so that the window never freezes."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from dataclasses import dataclass
from threading import Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from engine.progress import Report
from levels.errors import LevelError
from visualizer.model.right_of_way import give_way

T = TypeVar("T")

PATIENCE = 0.15
"""Seconds. Work that ends within them is waited for, so no progress bar flashes up."""


class Job(Generic[T]):
    """A cancelled job stops at its next report, and its result is never used."""

    def __init__(self, work: Callable[[Report], T], after_frame: bool = False) -> None:
        """`after_frame` is for work that nobody waits for: scipy would hold up the frame."""
        self.progress = self.duration = 0.0
        self._cancelled = False
        self._future: Future[T] = Future()
        # A daemon, so that quitting does not wait for it.
        Thread(target=self._run, args=[work, after_frame], daemon=True).start()

    def is_done(self, within: float = 0) -> bool:
        return bool(wait([self._future], within).done)

    def result(self) -> T:
        """Raises whatever the work raised."""
        return self._future.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self, work: Callable[[Report], T], after_frame: bool) -> None:
        if after_frame:
            give_way(at_most=PATIENCE)
        began = monotonic()
        try:
            result = work(self._report)
            self.duration = monotonic() - began
            self._future.set_result(result)
        except CancelledError:  # its traceback would keep the half-done work in memory
            self._future.set_exception(CancelledError())
        except Exception as error:
            self._future.set_exception(error)

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.progress = share


@dataclass(frozen=True)
class Task:
    name: str
    job: Job[Any]
    then: Callable[[Any], object]
    refused: Callable[[LevelError], object]

    def finish(self) -> None:
        try:
            result = self.job.result()
        except LevelError as error:
            self.refused(error)
        else:
            self.then(result)
