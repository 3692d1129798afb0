"""What `check` prints."""

from collections.abc import Iterator

from visualizer.locale import Words
from visualizer.model import script_narration, script_report
from visualizer.student.checking import Check
from visualizer.student.replay import ScriptRun


def as_json(check: Check, run: ScriptRun, say: Words) -> dict[str, object]:
    findings = [
        {
            "kind": finding.kind,
            "severity": finding.severity,
            "line": finding.line or None,
            "step": run.step_of(finding),
            "message": " ".join([finding.what(say), *finding.advice(say)]),
        }
        for finding in check.findings
    ]
    output, dequeued = check.run.output, check.dequeued
    return {"verdict": check.verdict, "output": output, "dequeued": dequeued, "findings": findings}


def as_text(check: Check, run: ScriptRun, say: Words) -> Iterator[str]:
    yield say(f"script.{check.verdict}") + "."
    yield ""
    yield from script_report.paragraphs(run, say)
    yield script_narration.printed(run, say)
