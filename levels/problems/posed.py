"""An input that was read as a problem's, with one of its cases on show."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from levels.errors import LevelError
from levels.level import Level
from levels.problems.problem import JudgeProblem, Text
from levels.problems.run import Run


@dataclass(frozen=True)
class Posed:
    problem: JudgeProblem[Any]
    inputs: list[Any]
    """The cases of the input. Where a problem searches twice, each gives two cases to show."""
    case: int = 1

    @property
    def _searches(self) -> int:
        return 2 if self.problem.second else 1

    @property
    def case_count(self) -> int:
        return len(self.inputs) * self._searches

    def name_of(self, case: int) -> Text | None:
        return self.problem.second.names[(case - 1) % 2] if self.problem.second else None

    @cached_property
    def _first_run(self) -> Run[Any]:
        place = (self.case - 1) // self._searches
        return self.problem.run(self.inputs[place], place + 1)

    @property
    def run(self) -> Run[Any]:
        first = self._first_run
        return first.second if first.second and self.case % 2 == 0 else first

    @property
    def algorithm(self) -> str:
        return self.run.algorithm

    @cached_property
    def keeps_promise(self) -> bool:
        return bool(self.problem.promise(self._first_run))

    @cached_property
    def output(self) -> str:
        """For the whole input. The case on show is not searched again."""
        return self.problem.output_of(self.inputs, self._first_run)

    @property
    def is_valid(self) -> bool:
        """Whether the judge could give the whole input."""
        return self.problem.allows(self.inputs, self._first_run)

    def is_also_right(self, output: str) -> bool:
        """Where several outputs are right."""
        return self.problem.is_also_right(self.showing(1)._first_run, output.split())

    def levels_like(self, shown: Level) -> tuple[Level | None, ...]:
        """Of every case, with their cells numbered as in the one that is shown."""
        levels = (self.showing(n + 1).run.level for n in range(self.case_count))
        return tuple(level and replace(level, labels_from=shown.labels_from) for level in levels)

    def showing(self, case: int | None) -> "Posed":
        """Without a number, the first case that has something to search."""
        if case is None:
            each = map(self.showing, range(1, self.case_count + 1))
            return next((posed for posed in each if posed.run.level), self)
        if not 1 <= case <= self.case_count:
            raise LevelError("no-such-case", found=case, count=self.case_count)
        return self if case == self.case else replace(self, case=case)

    def describes(self, level: Level) -> bool:
        """False once the level has been changed, so that the output is no longer its own."""
        own = self.run.level
        return own is not None and (
            (own.space, own.starts, own.stops) == (level.space, level.starts, level.stops)
        )


class NothingToSearchError(LevelError):
    """The case is valid and has an output, but no cell to start from."""

    def __init__(self, posed: Posed) -> None:
        output = " ".join(str(posed.problem.output(posed.run)).split())
        super().__init__("nothing-to-search", output=output)
        self.posed = posed
