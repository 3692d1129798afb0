"""Sentences about a script's run. They keep what was seen apart from what was inferred."""

from engine import events
from levels.names import plain
from visualizer.features.check.analysis.findings import Finding, Severity, Verdict
from visualizer.features.check.analysis.items import frozen, spelled
from visualizer.features.check.causes.telling import cause_paragraphs
from visualizer.features.check.checking import CheckResult
from visualizer.features.check.replay import ScriptRun
from visualizer.locale import Words
from visualizer.model.scene import Scene


def narrate_script(scene: Scene, run: ScriptRun, say: Words) -> str:
    if not run.check:
        return say("script.running")
    if mistake := mistake_on_show(scene):
        return f"{heading(mistake, say)}. {mistake.what(say)}"
    if scene.is_last:
        return summary(run, say)
    snapshot, label = scene.snapshot, scene.level.label
    entry, _ = run.entry_at(scene.time)
    match snapshot.event:
        case events.Enqueue() if entry and entry.parent:
            key = "put-front" if entry.put.how == "front" else "put"
        case events.Enqueue() | events.NewRoot():
            is_another = snapshot.popped or (snapshot.leg_number and not run.problem.is_tour)
            key = "again" if is_another else "start"
        case events.Dequeue():
            key = "take"
        case events.Depart():
            key = "depart"
        case events.Mark():
            key = "mark" if snapshot.parent(snapshot.event.node) is not None else "mark-start"
        case events.Exhausted() | events.Stopped():
            return say("script.next")
        case _:
            key = "inferred"
    node = snapshot.event.node
    values = {"line": snapshot.located.line, "leg": snapshot.leg_number + 1}
    said = say(f"script.{key}", node=label(node), parent=label(snapshot.parent(node)), **values)
    if entry and run.is_own and (item := frozen(entry.item)) != node:
        return say("script.carries", sentence=said, item=plain(f"({spelled(item)})"))
    return said


def mistake_on_show(scene: Scene) -> Finding | None:
    """The first mistake, if this step is the one that it is in."""
    run = scene.timeline
    if not (isinstance(run, ScriptRun) and run.mistake):
        return None
    time = run.time_of(run.mistake)
    return run.mistake if scene.time in (time, run.pause_after(time, scene.unit)) else None


def heading(finding: Finding, say: Words, step: int | None = None) -> str:
    """On screen it has no step, which the counter gives in the size that was chosen."""
    places = [say("script.line", line=finding.line)] if finding.line else []
    places += [say("script.step", step=step)] if step else []
    return f"{finding.name(say)} ({', '.join(places)})" if places else finding.name(say)


def paragraphs(check: CheckResult, run: ScriptRun, say: Words) -> list[str]:
    """Only the first finding is explained at length: the others may follow from it."""
    said = []
    for number, finding in enumerate(check.findings):
        if finding.severity is Severity.NOTE:
            line = say("script.line", line=finding.line)
            said.append(f"{finding.what(say)} ({line})" if finding.line else finding.what(say))
            continue
        said.append(f"{heading(finding, say, run.step_of(finding))}. {finding.what(say)}")
        if not number:
            quoted = check.script.lines[finding.line - 1 : finding.line]
            said += [f"{finding.line}:  {plain(line)[:120]}" for line in quoted]
            said += cause_paragraphs(finding, check.script, say)
            said += finding.advice(say)
    return said


def headline(run: ScriptRun, say: Words) -> str:
    if not run.check:
        return say("script.running")
    verdict = say(f"script.{run.check.verdict}")
    if run.check.verdict is Verdict.CORRECT:
        return verdict
    return f"{verdict}: {heading(run.findings[0], say)}"


def summary(run: ScriptRun, say: Words) -> str:
    if run.check and run.check.verdict is Verdict.UNKNOWN:
        return f"{say('script.unknown')}. {run.findings[0].what(say)}"
    return f"{headline(run, say)}. {printed(run, say)}"


def printed(run: ScriptRun, say: Words) -> str:
    """The end of it, where an answer would be."""
    text = plain(" ".join(run.check.run.output[-200:].split())) if run.check else ""
    text = text if len(text) < 60 else f"…{text[-56:]}"
    return say("script.printed", output=text) if text else say("script.silent")


def remark_in_compare(sides: list[Scene], say: Words) -> str:
    """Where a script goes wrong or has ended. At other times the usual commentary is true."""
    for side in sides:
        if isinstance(run := side.timeline, ScriptRun) and (
            mistake_on_show(side) or not (side.snapshot.searching and run.check)
        ):
            return narrate_script(side, run, say)
    return ""
