"""Which parts of a search can cause what the run showed."""

import re
from collections import Counter
from collections.abc import Iterator

from visualizer.features.check.analysis.findings import Finding
from visualizer.features.check.causes.anatomy import Anatomy
from visualizer.features.check.causes.outline import names
from visualizer.features.check.causes.roles import roles
from visualizer.features.check.causes.suspicion import POSSIBLE, Suspicion

_REPEATS = ("mark", "mark-test", "distance", "put", "first-count", "start")
_MISSES = ("wall-test", "mark-test", "bounds", "directions", "edges", "sizes", "neighbours", "step")
_COUNTS = ("formula", "first-count", "result", "count", "distance", "answer-test", "goal-test")
_ANY = ("mark-test", "wall-test", "formula", "first-count", "bounds", "distance", "goal-test")
CAUSES = {
    "no-marks": _REPEATS,
    "late-mark": _REPEATS,
    "endless": (*_REPEATS, "loop", "take"),
    "stack": ("take", "put"),
    "through-wall": ("wall-test", "mark-test", "put", "sizes", "input"),
    "off-edge": ("bounds", "step", "directions"),
    "bad-move": ("directions", "step", "put", "edges", "neighbours"),
    "swapped": ("bounds", "sizes", "put", "take", "input", "step"),
    "neighbor-missed": _MISSES,
    "stops-short": ("goal-test", "loop", *_MISSES),
    "other-start": ("start", "start-test", "first-count", "input"),
    "crash": ("sizes", "bounds", "table", "input", "put"),
    "off-by-one": _COUNTS,
}
"""For a kind of finding, the roles of the lines that may cause it, the likeliest first."""


def by_role(anatomy: Anatomy, finding: Finding, symptom: tuple[str, ...]) -> Iterator[Suspicion]:
    """Further lines of one role count for less, so that the first few suspects differ in kind."""
    likely, met = CAUSES.get(finding.kind, symptom), Counter[str]()
    for line, role in dict.fromkeys(roles(anatomy)):
        weight = 5 * 0.8 ** likely.index(role) if role in likely else 0.5
        yield Suspicion(line, weight * 0.85 ** met[role], role)
        met[role] += 1


def symptom_of(output: str, expected: str | None, is_search_right: bool) -> tuple[str, ...]:
    """The roles to suspect when nothing but the output is known to be wrong."""
    printed, right = (re.findall(r"-?\w+", text) for text in (output, expected or ""))
    pairs = [pair for pair in zip(printed, right, strict=False) if pair[0] != pair[1]]
    numbers = [(int(a), int(b)) for a, b in pairs if re.fullmatch(r"(-?\d{1,18} ?){2}", f"{a} {b}")]
    if is_search_right:
        has_stopped_early = len(right) == 1 and any(0 <= a < b - 1 for a, b in numbers)
        first = ["goal-test"] if has_stopped_early else []
        return tuple(dict.fromkeys([*first, *_COUNTS, "no-way", "start-test", *_MISSES]))
    if any(a == -1 and b > 0 for a, b in numbers):
        return (*_MISSES[:3], "goal-test", *_MISSES[3:], "first-count")
    if len(printed) == len(right) and {a - b for a, b in numbers} in ({1}, {-1}):
        return (*_COUNTS[:3], *_ANY[:2], *_COUNTS[3:], "bounds")
    return (*_ANY, "result", "start", "count", "answer-test", "start-test", "mark")


def crash_site(anatomy: Anatomy, line: int) -> Iterator[Suspicion]:
    """The line that crashed, and those that give it its values."""
    yield Suspicion(line, POSSIBLE + 1, "crashed")
    used = {name for s in anatomy.statements if s.line == line for name in names(s.text)}
    for found in anatomy.assignments:
        if found.target in used and found.statement.line != line:
            yield Suspicion(found.statement.line, 1, "feeds")
