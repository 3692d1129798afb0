"""The `report` command's text: a row for each learner, and then the class's errors."""

from collections.abc import Iterator

from visualizer.cli.columns import aligned
from visualizer.features.results import telling
from visualizer.features.results.class_report import ClassReport
from visualizer.features.results.gathering import Pile
from visualizer.locale import Words


def as_text(report: ClassReport, say: Words) -> Iterator[str]:
    table = [[say(f"column.{name}") for name in telling.BRIEF]]
    table += [[row[name] for name in telling.BRIEF] for row in telling.rows(report, say)]
    yield from aligned(table)
    yield from ["", telling.overview(report, say)]
    if report.errors:
        yield from ["", say("results.errors")]
        yield from aligned(
            [
                ["", telling.share(tally, report, say), say(f"meaning.{tally.slip}")]
                for tally in report.errors
            ]
        )
    yield from ["", telling.hardest(report, say)]
    yield from left_out(report.pile, say)


def left_out(pile: Pile, say: Words) -> Iterator[str]:
    if lines := telling.left_out(pile, say):
        yield from ["", say("results.left-out"), *(f"  {line}" for line in lines)]
