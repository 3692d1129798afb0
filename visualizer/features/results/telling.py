"""The report in words and cells, for the window, the terminal and a spreadsheet alike."""

from collections import Counter
from collections.abc import Iterator

from engine.analysis.by_hand import Slip
from visualizer.features.export.tables import csv_line
from visualizer.features.results.class_report import ClassReport, HardestStep, Tally
from visualizer.features.results.gathering import Pile
from visualizer.features.results.replaying import Replay
from visualizer.locale import Words

BRIEF = "name", "exercise", "state", "score", "errors", "shown", "commonest"
FULL = "name", "attempt", "exercise", "state", "earned", "tried", "errors", "shown"


def overview(report: ClassReport, say: Words) -> str:
    counts = {"learners": report.learners, "finishers": report.finishers}
    return say("results.overview", exercises=len(report.levels), **counts)


def share(tally: Tally, report: ClassReport, say: Words) -> str:
    return say("results.share", learners=tally.learners, all=report.learners, times=tally.times)


def hardest(report: ClassReport, say: Words) -> str:
    if not (step := report.hardest):
        shown = sum(one.shown for one in report.replays)
        return say("results.only-shown", times=shown) if shown else say("results.flawless")
    key = "results.hardest" if step.is_shared else "results.example"
    exercise = _exercises(report, say)[report.exercise_of[step.replay]]
    counts = {"learners": step.learners, "all": step.out_of}
    return say(key, exercise=exercise, when=when(step, say), **counts)


def when(hardest: HardestStep, say: Words) -> str:
    level, (leg, is_tracing, last) = hardest.replay.result.level, hardest.stumble.step
    key = ("trace" if is_tracing else "search") + ("-start" if last is None else "")
    said = say(f"when.{key}", node=level.label(last))
    return say("when.leg", leg=leg + 1, when=said) if level.problem.is_tour else said


def rows(report: ClassReport, say: Words) -> Iterator[dict[str, str]]:
    """A learner's further attempts follow the first."""
    exercises, attempts = _exercises(report, say), Counter[str]()
    for one in report.replays:
        attempts[one.learner] += 1
        yield {
            "name": one.result.name,
            "attempt": str(attempts[one.learner]),
            "exercise": exercises[report.exercise_of[one]],
            "state": say("results.finished" if one.is_finished else "results.unfinished"),
            "score": f"{one.earned}/{one.tried}",
            "earned": str(one.earned),
            "tried": str(one.tried),
            "errors": str(len(one.stumbles)),
            "shown": str(one.shown),
            "commonest": "".join(say(f"slips.{slip}") for slip, _ in one.slips.most_common(1)),
            "began": one.result.began.strftime("%Y-%m-%d %H:%M"),
            "file": one.file,
        } | {slip: str(one.slips[slip]) for slip in Slip}


def _exercises(report: ClassReport, say: Words) -> list[str]:
    """Two different levels never get one name, whatever their files call them."""
    examples = {number: one for one, number in report.exercise_of.items()}
    names, seen = [], Counter[str]()
    for number in range(len(report.levels)):
        seen[name := _exercise(examples[number], say)] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def _exercise(one: Replay, say: Words) -> str:
    level, seed = one.result.level, one.result.seed
    if seed is not None:
        return say("title.exercise", seed=seed)
    return level.title_in(say.language) or say(f"title.{level.kind.name}")


def left_out(pile: Pile, say: Words) -> list[str]:
    """A sentence for each file that has no row."""
    return [
        *(say.error(error, name) for name, error in pile.damaged),
        *(say("results.repeated", name=name, whole=whole) for name, whole in pile.repeated),
        *(say("results.foreign", name=name) for name in pile.foreign),
    ]


def as_csv(report: ClassReport, say: Words) -> str:
    """Empty rows part the tables, so Excel sorts each alone. It needs the mark to read Hangul."""
    headings = {name: say(f"column.{name}") for name in FULL}
    headings |= {slip: say(f"slips.{slip}") for slip in Slip}
    headings |= {name: say(f"column.{name}") for name in ("began", "file")}
    learners = [[row[name] for name in headings] for row in rows(report, say)]
    errors = [
        [say(f"slips.{slip}"), str(count), str(times), say(f"meaning.{slip}")]
        for slip, count, times in report.errors
    ]
    tables = [[[*headings.values()], *learners]]
    if errors:
        tables.append(
            [[say(f"column.{n}") for n in ("error", "learners", "times", "what")], *errors]
        )
    tables.append([[overview(report, say)], [hardest(report, say)]])
    if skipped := left_out(report.pile, say):
        tables.append([[line] for line in [say("results.left-out"), *skipped]])
    return "\ufeff" + "\r\n".join("".join(map(csv_line, table)) for table in tables)
