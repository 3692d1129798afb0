"""The `check` command on one program, and what it prints."""

import json
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine.progress import Report
from levels import problems
from levels.options import Options
from visualizer.cli import arguments, level_input
from visualizer.features.check import program_input, script_narration
from visualizer.features.check.checking import CheckResult, check
from visualizer.features.check.judging import telling
from visualizer.features.check.judging.hunting import Hunt, hunt
from visualizer.features.check.judging.rulings import Reference
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.replay import ScriptRun
from visualizer.features.check.script import Script
from visualizer.locale import Words

if TYPE_CHECKING:
    from visualizer.model.workspace import Then


@dataclass(frozen=True)
class Outcome:
    first: CheckResult
    """On the input that was given."""
    hunt: Hunt | None = None

    @property
    def failure(self) -> CheckResult | None:
        return self.hunt.failure if self.hunt else None

    @property
    def last(self) -> CheckResult:
        return self.failure or self.first


def input_of(given: Namespace, data: bytes | None) -> ProgramInput:
    if data is not None:
        return program_input.read(data, arguments.level_options(given))
    if given.problem is None:
        return ProgramInput("")
    return program_input.sample_of(problems.named(given.problem))


def checked(
    script: Script, read: ProgramInput, reference: Reference, given: Namespace, report: Report
) -> Outcome:
    """An option that says how to read the level counts for more than the program's name."""
    if replace(arguments.level_options(given), anyway=None) == Options():
        read = read.for_script(script)
    first = check(script, read, _seconds(given), lambda _: report(0), reference, may_skim=True)
    is_hunted = given.search and first.can_hunt
    return Outcome(first, hunt(first, given.timeout, report) if is_hunted else None)


def _seconds(given: Namespace) -> float | None:
    return given.timeout if "--timeout" in given.typed else None


def showing(outcome: Outcome, given: Namespace) -> "Then":
    """Typing the command was the consent, so the window does not ask again."""
    from visualizer.features.check import open_script

    last, title = outcome.last, "given.failing" if outcome.failure else "given.input"
    return lambda workspace: open_script.run(
        workspace, last.script, _seconds(given), last.reference, last.program_input, title
    )


def lines(outcome: Outcome, given: Namespace, say: Words) -> Iterator[str]:
    if given.json:
        yield json.dumps(as_json(outcome, given, say))
        return
    yield from _about_input(outcome.first, given, say)
    yield from _as_text(outcome.first, say)
    if outcome.hunt and (failure := outcome.failure):
        heading = say("hunt.fails-on-least" if outcome.hunt.is_smallest else "hunt.fails-on")
        yield from ["", heading, "", failure.program_input.text, *_as_text(failure, say)]
    elif outcome.hunt:
        yield say("hunt.nothing", count=len(outcome.hunt.trials))
    elif given.search:
        yield say("hunt.cannot")
    elif outcome.first.can_hunt:
        yield say("hunt.offer")


def as_json(outcome: Outcome, given: Namespace, say: Words) -> dict[str, object]:
    said, failure = _as_json(outcome.first, say), outcome.failure
    if given.search:
        said["tried"] = len(outcome.hunt.trials) if outcome.hunt else 0
        said["failing"] = failure and {"input": failure.program_input.text} | _as_json(failure, say)
    return said


def _about_input(check: CheckResult, given: Namespace, say: Words) -> Iterator[str]:
    read = check.program_input
    yield from telling.about_problem(read, say)
    if given.level is None and read.text:
        yield from [say("judged.sample"), "", read.text]
    elif read.reading:
        yield from level_input.how_it_was_read(read.reading, say)
    elif read.text and not (read.level or read.problem):
        yield from [say("judged.raw"), ""]


def _for_steps(check: CheckResult) -> ScriptRun:
    """Recording a long run takes long, and serves only to number the steps of findings."""
    has_steps = any(finding.is_error or finding.entry for finding in check.findings)
    return ScriptRun(None, check if has_steps else None)


def _as_json(check: CheckResult, say: Words) -> dict[str, object]:
    read, run = check.program_input, _for_steps(check)
    findings = [
        {
            "kind": finding.kind,
            "severity": finding.severity,
            "line": finding.line or None,
            "step": run.step_of(finding),
            "message": " ".join([finding.what(say.for_json), *finding.advice(say.for_json)]),
            "suspects": list(finding.suspects),
            "condition": (test := finding.condition)
            and {
                "line": test.line,
                "text": test.text,
                "outcome": test.outcome,
                "values": test.values,
            },
        }
        for finding in check.findings
    ]
    return {
        "verdict": check.verdict,
        "output": check.run.output,
        "dequeued": check.dequeued,
        "findings": findings,
        "followed": check.study.is_followed,
        "answer": check.answer,
        "expected": check.expected,
        "problem": read.problem and read.problem.name,
        "recognised": read.is_recognised,
        "language": check.script.language,
    }


def _as_text(check: CheckResult, say: Words) -> Iterator[str]:
    yield say(f"script.{check.verdict}") + "."
    yield ""
    yield from script_narration.paragraphs(check, _for_steps(check), say)
    yield from telling.in_full(check, say)
