"""From a program and an input to a verdict.

run it (running) → judge its output (judging) → find its searches and apply BFS's rules (analysis)
→ point at the cause (causes) → record it for the window (replay)
"""

from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from threading import Thread

from engine.progress import Report, unwatched
from visualizer.features.check.analysis.answers import expected_number, printed_number
from visualizer.features.check.analysis.findings import Finding, Severity, Verdict, verdict_of
from visualizer.features.check.analysis.study import Given, Study, study
from visualizer.features.check.analysis.trails import goes_on_plainly
from visualizer.features.check.causes.explaining import Failure, with_causes
from visualizer.features.check.judging.allowances import request_for
from visualizer.features.check.judging.own_levels import own_levels
from visualizer.features.check.judging.rulings import Answer, Reference, Standard, standard_for
from visualizer.features.check.judging.starting import started
from visualizer.features.check.judging.weighing import weighed
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.running.run import Request, Run
from visualizer.features.check.samples import samples, written_like
from visualizer.features.check.script import Script

SQUARES = [(4, 4)]
TRIAL_SEEDS = range(20, 25)
SLOWED = "time", "memory", "events", "tangled"
"""Being observed may be all that brought a program to these endings."""


@dataclass(frozen=True, eq=False)
class CheckResult:
    script: Script
    program_input: ProgramInput
    request: Request
    run: Run
    study: Study
    findings: list[Finding]
    answer: Answer = None
    expected: str | None = None
    reference: Reference = None

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    @property
    def dequeued(self) -> int:
        return len(self.run.trail.sizes) if self.run.trail else self.study.dequeued

    @property
    def can_hunt(self) -> bool:
        """Whether the script can be tried on other inputs."""
        if self.run.ending in ("uncompiled", "uncalled"):
            return False
        is_judged = self.verdict is not Verdict.UNKNOWN
        return bool(self.program_input.problem) or (is_judged and _takes_other_levels(self))


def check(
    script: Script,
    program_input: ProgramInput,
    seconds: float | None = None,
    report: Report = unwatched,
    reference: Reference = None,
    may_skim: bool = False,
) -> CheckResult:
    """With no `seconds`, the limit suits the input. Skim only a run that nobody will watch: the
    verdict is the same and comes sooner, but a right search is drawn only in part.
    """
    result = _check(script, program_input, seconds, report, reference, may_skim)
    if _may_be_swapped(result):
        squares = (
            _check(script, other, seconds, report, None)
            for other in written_like(program_input, SQUARES)
        )
        if all(square.verdict is Verdict.CORRECT for square in squares):
            crash = next(f for f in result.findings if f.kind in ("crash", "input"))
            swapped = replace(crash, kind="swapped", severity=Severity.ERROR, wording="oblong")
            result = replace(result, findings=[swapped])
    return _with_causes(result, report) if result.verdict is Verdict.FAULTY else result


def bare_run(given: ProgramInput, seconds: float, report: Report, script: Script) -> Run:
    """At the program's own speed, with nothing observed."""
    request = replace(request_for(given, seconds), is_observed=False)
    return started(script, given, request, report)[1]


def _check(
    script: Script,
    given: ProgramInput,
    seconds: float | None,
    report: Report,
    reference: Reference,
    may_skim: bool = False,
) -> CheckResult:
    request = request_for(given, seconds, may_skim)
    standard = standard_for(given, reference, partial(bare_run, given, request.seconds, report))
    if request.skimmed:  # scipy will give the level's answer, and can load while the program runs
        Thread(target=import_module, args=["scipy.sparse.csgraph"]).start()
    request, run = started(script, given, request, report)
    if run.trail:
        if skimmed := _acquitted(_judged(script, request, standard, report, given, run)):
            return replace(skimmed, reference=reference)
        request, run = started(script, given, replace(request, skimmed=range(0)), report)
    has_searched = any(event.what == "take" for event in run.events)
    if run.error[0] == "EOFError" and (has_searched or standard.accepts(run.output)):
        run = replace(run, ending="done", error=("", ""))  # as at input("Press Enter")
    has_own_level = has_searched and not run.has_read_input
    if has_own_level and reference is None:
        standard, given = Standard(), given._replace(problem=None)
    judge = partial(_judged, script, request, standard, report)
    result = judge(given, run)
    if has_own_level:
        result = _on_its_own_level(result, partial(judge, run=run))
    if run.ending in SLOWED and standard.convicts and result.verdict is not Verdict.FAULTY:
        bare = bare_run(given, request.seconds, report, script)
        run = replace(
            run,
            output=bare.output,
            ending=bare.ending,
            line=bare.line,
            error=bare.error,
            is_whole=False,
        )
        result = judge(result.program_input, run, ran_bare=True)
    if result.answer and not run.is_whole and (result.study.is_followed or run.events):
        values, wording = {"count": result.dequeued}, "" if result.dequeued else "never-followed"
        in_part = Finding("followed-in-part", Severity.NOTE, values=values, wording=wording)
        result = replace(result, findings=[*result.findings, in_part])
    return replace(result, reference=reference)


def _acquitted(skimmed: CheckResult) -> CheckResult | None:
    """If its answer, the part that was logged and the trail of the rest are all right."""
    run, reviews = skimmed.run, skimmed.study.reviews
    is_right = skimmed.answer == "right" and skimmed.verdict is Verdict.CORRECT
    if not (is_right and run.trail and run.has_read_input and len(reviews) == 1):
        return None
    review = reviews[0]
    is_plain = not review.errors and goes_on_plainly(review.search, review.level, run.trail)
    return skimmed if is_plain else None


def _judged(
    script: Script,
    request: Request,
    standard: Standard,
    report: Report,
    given: ProgramInput,
    run: Run,
    ran_bare: bool = False,
) -> CheckResult:
    answer, level = standard.answer_of(run), given.level
    is_right = None if answer is None else answer == "right"
    facts = Given(given.text, level, given.is_known, given.algorithm, is_right, given.is_tomato)
    is_own = given.is_known and not run.has_read_input and run.own_level is not None
    found = study(script, run, facts._replace(is_own=is_own, cases=given.cases), report)
    findings = weighed(found.findings, script, given, request, run, standard, ran_bare)
    result = CheckResult(script, given, request, run, found, findings, answer, standard.expected)
    return result if answer or standard.objection else _with_the_levels_answer(result)


def _on_its_own_level(result: CheckResult, judge: partial[CheckResult]) -> CheckResult:
    """The given level counts only if the search fits it move for move."""
    given, run = result.program_input, result.run
    first = None
    for level in own_levels(run, given.level):
        is_given = level is given.level
        own = judge(
            given._replace(is_known=True) if is_given else ProgramInput("", level, is_known=True)
        )
        if is_given or own.verdict is Verdict.CORRECT:
            return own
        first = first or own
    return first or (result if result.study.is_confirmed else judge(ProgramInput("")))


def _with_the_levels_answer(result: CheckResult) -> CheckResult:
    """Where nothing else says what is right, a lone number was held against the level."""
    given, kinds = result.program_input, ("off-by-one", "wrong-answer")
    if not (given.level and result.run.ending == "done"):
        return result
    number = expected_number(given.level, given.is_tomato)
    expected = None if number is None else f"{number}\n"
    if any(finding.kind in kinds for finding in result.findings):
        return replace(result, answer="wrong", expected=expected)
    is_judged = result.study.is_confirmed and result.verdict is not Verdict.UNKNOWN
    if is_judged and expected and printed_number(result.run.output) == number:
        return replace(result, answer="right", expected=expected)
    return result


def _with_causes(result: CheckResult, report: Report) -> CheckResult:
    given, problem = result.program_input, result.program_input.problem

    def is_right(seed: int | None, script: Script) -> bool:
        assert problem
        text = given.text if seed is None else problem.make(seed)
        run = bare_run(ProgramInput(text, problem=problem), 1, report, script)
        return run.ending == "done" and problem.accepts(text, run.output)

    is_refuted = problem and result.answer != "right" and result.reference is None
    trials = [partial(is_right, seed) for seed in (None, *TRIAL_SEEDS)] if is_refuted else []
    facts = given.level, given.algorithm, result.expected
    failure = Failure(result.script, result.request, result.run, result.study, *facts, trials)
    return replace(result, findings=with_causes(result.findings, failure, report))


def _takes_other_levels(result: CheckResult) -> bool:
    given = result.program_input
    return bool(
        result.run.has_read_input and given.writer and given.level and any(samples(given.level))
    )


def _may_be_swapped(result: CheckResult) -> bool:
    """It ran out of rows or columns on an oblong maze. On squares, that mistake does no harm."""
    level, first = result.program_input.level, result.findings[:1]
    return (
        result.run.error[0] in ("IndexError", "EOFError")
        and any(finding.kind in ("crash", "input", "neighbor-missed") for finding in first)
        and any(finding.kind in ("crash", "input") for finding in result.findings)
        and level is not None
        and level.is_maze
        and level.grid.rows != level.grid.cols
        and _takes_other_levels(result)
        and any(samples(level, SQUARES))
    )
