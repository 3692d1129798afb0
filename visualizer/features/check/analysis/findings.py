"""What a check can say about a script."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.events import Node
from levels.level import Level
from visualizer.features.check.analysis.searches import Entry
from visualizer.features.check.running.run import Condition
from visualizer.locale import Words


class Verdict(StrEnum):
    CORRECT = "correct"
    FAULTY = "faulty"
    UNKNOWN = "unknown"


class Severity(StrEnum):
    ERROR = "error"
    DOUBT = "doubt"
    """A reason why there can be no verdict."""
    NOTE = "note"


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: Severity
    line: int = 0
    """0 when there is none to point at."""
    values: Mapping[str, object] = field(default_factory=dict)
    entry: Entry | None = None
    """It shows when this entry is put; with none, at the end of the run."""
    on_take: bool = False
    wording: str = ""
    """The key of its sentences, where a kind has several."""
    node: Node = None
    """The one to point at."""
    suspects: tuple[int, ...] = ()
    """The lines where the cause may lie, the likeliest first."""
    reasons: tuple[str, ...] = ()
    """For each suspect, the key of a sentence."""
    condition: Condition | None = None
    """The test that let the node through or kept it out."""

    @classmethod
    def at_put(
        cls, kind: str, severity: Severity, entry: Entry, level: Level, wording: str = ""
    ) -> Self:
        parent = entry.parent and entry.parent.node
        values = {"node": level.label(entry.node), "parent": level.label(parent)}
        return cls(kind, severity, entry.put.line, values, entry, False, wording, entry.node)

    @classmethod
    def out_of_turn(cls, turn: Entry, level: Level) -> Self:
        site = turn.put if turn.put.how == "front" else turn.taken or turn.put
        found = cls.at_put("stack", Severity.ERROR, turn, level)
        return replace(found, line=site.line, on_take=True)

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    def name(self, say: Words) -> str:
        return say(f"fault.{self.kind}")

    def what(self, say: Words) -> str:
        return self._sentence("found", say)

    def advice(self, say: Words) -> list[str]:
        """Why it matters, and a hint."""
        return [said for part in ("why", "hint") if (said := self._sentence(part, say))]

    def _sentence(self, part: str, say: Words) -> str:
        keys = (f"{part}.{name}" for name in (self.wording, self.kind))
        return next((say(key, **self.values) for key in keys if key in say.templates), "")


def doubt(kind: str, line: int = 0, **values: object) -> Finding:
    return Finding(kind, Severity.DOUBT, line, values)


def verdict_of(findings: list[Finding]) -> Verdict:
    severities = {finding.severity for finding in findings}
    if Severity.ERROR in severities:
        return Verdict.FAULTY
    return Verdict.UNKNOWN if Severity.DOUBT in severities else Verdict.CORRECT
