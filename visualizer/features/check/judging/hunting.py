"""Looks for an input on which a program fails, and makes it as small as it can."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from engine.progress import Report, part_of, unwatched
from levels.problems import JudgeProblem
from levels.problems.forms.form import CORNERS
from visualizer.features.check import SECONDS
from visualizer.features.check.analysis.findings import Verdict
from visualizer.features.check.checking import CheckResult, bare_run, check
from visualizer.features.check.judging.rulings import standard_for
from visualizer.features.check.program_input import ProgramInput, of_problem
from visualizer.features.check.samples import EACH, SIZES, written_like
from visualizer.features.check.script import Script

COUNTS = {3: 8, 4: 12, 5: 16, 6: 16, 8: 16, 12: 8, 20: 4}
"""How many inputs of each size follow the corner cases."""
WINDING = (7, 11, 15, 19, 21, 25, 25, 31)
"""The sizes of the last inputs."""
LARGEST, SHRINKING_SECONDS = 10, 20
LEAST_PATIENCE, MOST_FALSE_ALARMS = 1.0, 3


class Trial(NamedTuple):
    text: str
    has_passed: bool


@dataclass
class Hunt:
    trials: list[Trial] = field(default_factory=list)
    failure: CheckResult | None = None
    is_smallest: bool = False
    """Whether the failing input was shrunk until nothing could be removed."""


def hunt(known: CheckResult, seconds: float = SECONDS, report: Report = unwatched) -> Hunt:
    if problem := known.program_input.problem:
        return _Hunter(known, problem, seconds, report).hunt()
    found, share = Hunt(), 1 / (len(SIZES) * EACH)
    for number, given in enumerate(written_like(known.program_input, SIZES)):
        step = part_of(report, number * share, share)
        result = check(known.script, given, seconds, step, _trusted(known))
        found.trials.append(Trial(given.text, result.verdict is not Verdict.FAULTY))
        if result.verdict is Verdict.FAULTY:
            found.failure = result
            break
    return found


def _trusted(known: CheckResult) -> Script | None:
    """An expected text holds for one input only."""
    return known.reference if isinstance(known.reference, Script) else None


def seeded_inputs(problem: JudgeProblem[Any]) -> Iterator[str]:
    yield from map(problem.make, range(len(CORNERS)))
    sizes = (size for size, count in COUNTS.items() for _ in range(count))
    yield from (problem.make(seed, size) for seed, size in enumerate(sizes, len(CORNERS)))
    yield from (problem.make_winding(seed, size) for seed, size in enumerate(WINDING))


class _Hunter:
    """Its trials run bare. Only a full check of the last one convicts."""

    def __init__(
        self, known: CheckResult, problem: JudgeProblem[Any], seconds: float, report: Report
    ) -> None:
        self._known, self._problem, self._seconds, self._report = known, problem, seconds, report
        self._found, self._share, self._slowest = Hunt(), 0.0, 0.0
        self._smallest = ""
        self._endings: dict[str, str] = {}
        """Of the inputs that were tried: how each failed, or nothing."""

    def hunt(self) -> Hunt:
        false_alarms, own = 0, self._known.program_input.text
        texts = [*seeded_inputs(self._problem), *[own] * (self._known.verdict is Verdict.FAULTY)]
        for number, text in enumerate(texts):
            self._share = max(self._share, 0.7 * number / len(texts))
            if text in self._endings or not self._failure(text, self._seconds):
                continue
            checks = map(self._checked, dict.fromkeys([self._shrunk(text), text]))
            self._found.failure = next((c for c in checks if c.verdict is Verdict.FAULTY), None)
            false_alarms += 1
            if self._found.failure or false_alarms == MOST_FALSE_ALARMS:
                break
        failure = self._found.failure = self._found.failure or self._swollen(texts)
        self._found.is_smallest = bool(failure and failure.program_input.text == self._smallest)
        return self._found

    def _swollen(self, texts: list[str]) -> CheckResult | None:
        """Copies in the queue leave the answer right, and multiply only on larger inputs."""
        if all(finding.kind != "requeued" for finding in self._known.findings):
            return None
        checks = map(self._checked, sorted(texts, key=len)[-LARGEST:])
        return next((result for result in checks if result.verdict is Verdict.FAULTY), None)

    def _shrunk(self, text: str) -> str:
        """A pass begins where the last removal worked. It ends when nothing can be removed."""
        began, place, share = monotonic(), 0, self._share
        may_hang = self._endings[text] == "time"
        patience = min(self._seconds, max(LEAST_PATIENCE, 4 * self._slowest))
        while True:
            for number, less in _rotated(self._problem.smaller(text), place):
                if (spent := (monotonic() - began) / SHRINKING_SECONDS) > 1:
                    return text
                self._share = share + (0.95 - share) * spent
                ending = self._failure(less, patience)
                if ending and (may_hang or ending != "time"):
                    text, place = less, number
                    break
            else:
                self._smallest = text
                return text

    def _failure(self, text: str, seconds: float) -> str:
        if text not in self._endings:
            given, began = ProgramInput(text, problem=self._problem), monotonic()
            self._progress(0)
            run_bare = partial(bare_run, given, seconds, self._progress)
            run = run_bare(self._known.script)
            if run.ending == "done":
                self._slowest = max(self._slowest, monotonic() - began)
            standard = standard_for(given, _trusted(self._known), run_bare)
            has_ended = run.ending == "done" or run.error[0] == "EOFError"
            has_passed = has_ended and standard.accepts(run.output)
            self._endings[text] = run.ending if standard.convicts and not has_passed else ""
            if standard.convicts:
                self._found.trials.append(Trial(text, has_passed))
        return self._endings[text]

    def _checked(self, text: str) -> CheckResult:
        known, given = self._known, of_problem(self._problem, text)
        given = given._replace(is_recognised=known.program_input.is_recognised)
        return check(known.script, given, self._seconds, self._progress, _trusted(known))

    def _progress(self, _: float) -> None:
        self._report(self._share)


def _rotated(texts: Iterator[str], first: int) -> Iterator[tuple[int, str]]:
    """Numbered, with those before the first put off until the end."""
    put_off = []
    for numbered in enumerate(texts):
        if numbered[0] < first:
            put_off.append(numbered)
        else:
            yield numbered
    yield from put_off
