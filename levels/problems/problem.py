"""A judge's problem: its input, its search and its output."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from itertools import chain, count
from typing import Any, Generic, NamedTuple

from levels.errors import LevelError
from levels.formats.source import Source
from levels.generators.dice import Dice
from levels.level import Level
from levels.problems.forms.calls import Call
from levels.problems.forms.form import CORNERS, C, Form, Recipe, without
from levels.problems.forms.lines import POSITIVE, Lines
from levels.problems.run import Run

USUAL_SIZE = 6
TRIES_PER_CORNER = 20


class Text(NamedTuple):
    en: str
    ko: str

    def __format__(self, language: str) -> str:
        """So a sentence can hold it as `{title:ko}`."""
        return self.ko if language == "ko" else self.en


class Cases(Enum):
    ONE = auto()
    COUNTED = auto()
    """Their number comes first."""
    UNTIL_ZEROS = auto()
    """The line `0 0` comes last."""


@dataclass(frozen=True)
class Second(Generic[C]):
    """A further search of each case, which is shown as a case of its own."""

    level: Callable[[C], Level | None]
    algorithm: str
    names: tuple[Text, Text]
    """Of the first search and of this one."""


@dataclass(frozen=True, eq=False)
class JudgeProblem(Generic[C]):
    """The methods that take a text take a whole input, and raise a LevelError if it is not one.

    >>> from levels.problems import named
    >>> named("boj-1697").expected("5 17")
    '4\\n'
    """

    name: str
    title: Text
    about: Text
    form: Form[C]
    level: Callable[[C], Level | None]
    output: Callable[[Run[C]], object]
    """Of one case."""
    _: KW_ONLY
    algorithm: str = "bfs"
    second: Second[C] | None = None
    cases: Cases = Cases.ONE
    promise: Callable[[Run[C]], object] = lambda _: True
    """What the statement says of every case, beyond its form."""
    is_also_right: Callable[[Run[C], list[str]], bool] = lambda *_: False
    """Judges the words of an output that is not ours, where several are right."""

    def read(self, source: Source) -> list[C]:
        lines = Lines(source)
        if self.cases is Cases.UNTIL_ZEROS:
            cases = [self.form.read(lines)]
            while lines.peek() not in ([], ["0", "0"]):
                cases.append(self.form.read(lines))
            lines.take("0 0")
        else:
            (number,) = lines.numbers("T", POSITIVE) if self.cases is Cases.COUNTED else (1,)
            cases = [self.form.read(lines) for _ in range(number)]
        lines.check_end()
        return cases

    def write(self, cases: Sequence[C]) -> str:
        first = [str(len(cases))] if self.cases is Cases.COUNTED else []
        last = ["0 0"] if self.cases is Cases.UNTIL_ZEROS else []
        return "\n".join([*first, *map(self.form.write, cases), *last, ""])

    def run(self, case: C, number: int = 1) -> Run[C]:
        second = (
            Run(case, number, self.second.level(case), self.second.algorithm)
            if self.second
            else None
        )
        return Run(case, number, self.level(case), self.algorithm, second)

    def algorithm_of(self, case: int) -> str:
        """Where there is a second search, it is every second case that is shown."""
        return self.second.algorithm if self.second and case % 2 == 0 else self.algorithm

    def output_of(self, cases: Sequence[C], known: Run[C] | None = None) -> str:
        return "".join(f"{self.output(run)}\n" for run in self._runs(cases, known))

    def _runs(self, cases: Sequence[C], known: Run[C] | None) -> Iterator[Run[C]]:
        for number, case in enumerate(cases, 1):
            yield known if known and known.number == number else self.run(case, number)

    def expected(self, text: str) -> str:
        """All that a right program prints, or the JSON of what it returns."""
        return self.output_of(self.cases_in(text))

    def accepts(self, text: str, output: str) -> bool:
        """Compares word by word. Where several outputs are right, any of them passes."""
        cases, words = self.cases_in(text), output.split()
        is_ours = words == self.output_of(cases).split()
        return is_ours or self.is_also_right(self.run(cases[0]), words)

    def is_valid(self, text: str) -> bool:
        """Whether the judge could give this input. It never raises."""
        try:
            cases = self.cases_in(text)
        except LevelError:
            return False
        return self.allows(cases)

    def allows(self, cases: Sequence[C], known: Run[C] | None = None) -> bool:
        runs = self._runs(cases, known)
        return all(map(self.form.allows, cases)) and all(map(self.promise, runs))

    def make(self, seed: int, size: int = USUAL_SIZE) -> str:
        """A valid input with sides of about that size. The seeds from 0 are corner cases."""
        dice, is_corner = Dice(seed), 0 <= seed < len(CORNERS)
        number = 1 if is_corner or self.cases is Cases.ONE else 1 + dice.below(3)
        corners = [CORNERS[seed]] * TRIES_PER_CORNER if is_corner else []
        return self.write([self._made(dice, corners, size) for _ in range(number)])

    def make_winding(self, seed: int, size: int) -> str:
        """A board of corridors, or else an input of the full size."""
        recipes = [Recipe(1, 1, 0.3, is_winding=True)] * TRIES_PER_CORNER
        return self.write([self._made(Dice(seed), recipes, size)])

    def _made(self, dice: Dice, corners: list[Recipe], size: int) -> C:
        recipes = chain(corners, (_ordinary(dice, failures) for failures in count()))
        cases = (self.form.made(dice, recipe, max(size, 3)) for recipe in recipes)
        return next(case for case in cases if self.is_valid(self.write([case])))

    def smaller(self, text: str) -> Iterator[str]:
        """The valid inputs that have one thing less: a case, a row, a node, a wall and so on."""
        cases = self.cases_in(text)
        fewer = (without(cases, n) for n in range(len(cases)) if len(cases) > 1)
        lesser = (
            (*cases[:n], less, *cases[n + 1 :])
            for n, case in enumerate(cases)
            for less in case.smaller()
            if self.form.allows(less)
        )
        seen = {self.write(cases)}
        for candidate in map(self.write, chain(fewer, lesser)):
            if candidate not in seen and self.is_valid(candidate):
                yield candidate
            seen.add(candidate)

    @property
    def function(self) -> str | None:
        """The name of the function that the judge calls. None if a program reads and prints."""
        return self.form.function if isinstance(self.form, Call) else None

    def arguments(self, text: str) -> dict[str, Any]:
        """Those of `function`, in order and by name, as JSON values."""
        return self.form.arguments(self.cases_in(text)[0]) if isinstance(self.form, Call) else {}

    def cases_in(self, text: str) -> list[C]:
        return self.read(Source(text.encode(errors="replace")))


def _ordinary(dice: Dice, failures: int) -> Recipe:
    """Each failure makes the next case emptier, and so more likely to keep a promise."""
    height, width = (0.5 + dice.fraction() / 2 for _ in range(2))
    return Recipe(height, width, (0.15 + 0.35 * dice.fraction()) * max(0.95**failures, 0.3))
