"""Warns of each option that was typed, but that the command has no use for.

An option is idle when no value of it could change the result. One that only spells out what
would have happened anyway, such as `--algorithm bfs`, is not.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from levels.formats.reading import Reading
from levels.level import Level
from visualizer.cli import arguments, streams
from visualizer.locale import Words
from visualizer.model.stage import MOST_NODES, has_room_for


@dataclass(frozen=True)
class Job:
    """What a command turned out to be doing."""

    given: Namespace
    reading: Reading | None
    is_acquitted: bool = False
    """Whether a checked program was found correct."""

    def exports(self, *suffixes: str) -> bool:
        return self.given.command == "export" and self.given.output.suffix.lower() in suffixes

    @property
    def level(self) -> Level:
        assert self.reading, "only a command that reads a level has options about one"
        return self.reading.level

    def is_read_as(self, *formats: str) -> bool:
        return self.reading is not None and self.reading.format in formats

    @property
    def is_drawn(self) -> bool:
        from visualizer.features.export.requests import SIZES

        shows = self.given.command in ("check", "report") and self.given.show
        return (
            self.given.command is None or shows or self.exports(".html", *(f".{k}" for k in SIZES))
        )

    @property
    def is_sheet(self) -> bool:
        return bool(self.given.command == "worksheet")

    @property
    def is_by_hand(self) -> bool:
        return self.given.command is None and self.given.by_hand


class Rule(NamedTuple):
    reason: str
    """The key of its sentence."""
    flags: str
    holds: Callable[[Job], object]
    """Asked only if one of the flags was typed."""


RULES = (
    Rule(
        "has-problem",
        "--format --wall --directed --undirected --symbols",
        lambda job: job.is_read_as("problem"),
    ),
    Rule("no-colours", "--theme", lambda job: not job.is_drawn),
    Rule("no-listing", "--code --terms", lambda job: not job.is_drawn),
    Rule("board-only", "--code --terms", lambda j: j.given.command == "export" and j.given.board),
    Rule(
        "no-picture",
        "--step --unit --size --aspect --board --shape",
        lambda job: job.given.command == "export" and not job.is_drawn,
    ),
    Rule("reflows", "--size --aspect --board", lambda job: job.exports(".html")),
    Rule("has-size", "--aspect", lambda job: job.given.size),
    Rule("no-gif", "--frames", lambda job: not job.exports(".gif")),
    Rule("is-graph", "--shape", lambda j: j.given.shape not in j.level.kind.shapes),
    Rule("too-big", "--shape", lambda j: not has_room_for(j.given.shape, j.level)),
    Rule("no-search", "--algorithm", lambda job: job.exports(*arguments.LEVEL_SUFFIXES)),
    Rule("own-search", "--algorithm", lambda job: job.given.command == "check"),
    Rule("by-hand", "--algorithm", lambda job: job.is_by_hand and not job.level.lesson),
    Rule("no-ends", "--start --goal", lambda job: arguments.ignores_ends(job.given)),
    Rule(
        "raw-input",
        "--start --goal --moves --order --break-walls --directed --undirected",
        lambda job: job.given.command == "check" and not job.reading,
    ),
    Rule("any-order", "--order", lambda job: job.is_acquitted and not job.is_drawn),
    Rule(
        "no-level",
        "--format --wall --directed --undirected",
        lambda job: job.given.level is None and job.is_read_as("toml"),
    ),
    Rule(
        "no-model",
        "--start --goal --moves --order",
        lambda j: j.given.command is None and j.given.level is None and j.given.seed is not None,
    ),
    Rule("no-problem", "--case", lambda job: job.given.problem is None),
    Rule("no-sheets", "--sheet", lambda job: not (job.reading and "sheet" in job.reading.notes)),
    Rule("no-symbols", "--symbols", lambda job: not (job.reading and job.reading.legend)),
    Rule("no-digits", "--wall", lambda job: not job.is_read_as("binary", "symbols", "image")),
    Rule("no-edges", "--directed --undirected", lambda job: job.level.kind.has_cells),
    Rule("no-corridors", "--loops", lambda job: job.given.kind in ("scatter", "cheese")),
    Rule("has-level", "--kind", lambda job: job.given.level is not None),
    Rule("varied-anyway", "--vary", lambda job: job.given.level is None),
    Rule("not-varied", "--seed", lambda j: j.is_sheet and j.given.level and not j.given.vary),
)


def warn(
    given: Namespace, say: Words, reading: Reading | None = None, is_acquitted: bool = False
) -> None:
    """Called once the input is known to be good, so that a refusal stays a single message."""
    for flag, reason in _idle(Job(given, reading, is_acquitted)):
        streams.warn(say(f"idle.{reason}", flag=flag, limit=MOST_NODES))


def _idle(job: Job) -> Iterator[tuple[str, str]]:
    for flag, times in Counter(job.given.typed).items():
        reasons = (rule.reason for rule in RULES if flag in rule.flags.split() and rule.holds(job))
        if reason := next(reasons, "repeated" if times > 1 else ""):
            yield flag, reason
