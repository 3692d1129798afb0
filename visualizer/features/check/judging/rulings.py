"""Whether an output is right: by a named problem, by a given text, or by another program."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from levels.errors import LevelError
from levels.names import plain
from levels.problems.posed import Posed
from visualizer.features.check.analysis.findings import Finding, Severity
from visualizer.features.check.judging.outputs import first_difference
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.running.run import Run
from visualizer.features.check.script import Script

Reference: TypeAlias = str | Script | None
"""The expected output, or a program that is trusted to give it."""
Answer: TypeAlias = Literal["right", "wrong"] | None


@dataclass(frozen=True)
class Standard:
    """What a run on one input is held to."""

    expected: str | None = None
    is_also_right: Callable[[str], bool] = lambda _: False
    objection: Finding | None = None
    """Why no run on this input may be convicted."""

    @property
    def convicts(self) -> bool:
        return self.expected is not None and not self.objection

    def accepts(self, output: str) -> bool:
        if self.expected is None:
            return False
        return not first_difference(output, self.expected) or self.is_also_right(output)

    def answer_of(self, run: Run) -> Answer:
        if run.ending != "done":
            return None
        return "right" if self.accepts(run.output) else "wrong" if self.convicts else None


def standard_for(
    given: ProgramInput, reference: Reference, run: Callable[[Script], Run]
) -> Standard:
    """A reference counts for more than the problem, but the problem's promises hold for both."""
    problem, posed, objection = given.problem, _posed(given), None
    if problem and not (posed and posed.is_valid):
        objection = Finding("broken-promise", Severity.DOUBT, values={"problem": problem.name})
    if isinstance(reference, Script):
        if (trusted := run(reference)).ending != "done" or not trusted.output.strip():
            values = {"name": plain(reference.path.name)}
            return Standard(objection=Finding("reference-failed", Severity.DOUBT, values=values))
        reference = trusted.output
    if not problem:
        return Standard(reference)
    if not posed:
        return Standard(reference, objection=objection)
    own = Standard(posed.output, posed.is_also_right)
    if reference is not None and not own.accepts(reference):
        return Standard(reference, objection=objection)
    return Standard(reference or own.expected, own.accepts, objection)


def _posed(given: ProgramInput) -> Posed | None:
    """Reading and searching a big input takes seconds, so what has been done is used."""
    if given.posed or not given.problem:
        return given.posed
    try:
        return Posed(given.problem, given.problem.cases_in(given.text))
    except LevelError:
        return None
