"""From a run to what can be said of it. This is the way in to the analysis.

The searches are followed first, with no level. A level is brought in only if it is known to be the
script's, or if the run confirms it.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.algorithms import ALGORITHMS
from engine.graph import Graph
from engine.grid import Grid
from engine.progress import Report, unwatched
from levels.level import Level
from visualizer.features.check.analysis.answers import expected_number
from visualizer.features.check.analysis.assessment import SMALL, Assessment
from visualizer.features.check.analysis.cases import Match, matches
from visualizer.features.check.analysis.endings import ending
from visualizer.features.check.analysis.findings import Finding, Severity, doubt
from visualizer.features.check.analysis.following import followed
from visualizer.features.check.analysis.habits import habits
from visualizer.features.check.analysis.hypotheses import best_account
from visualizer.features.check.analysis.own_level import own_level
from visualizer.features.check.analysis.rules import Review
from visualizer.features.check.analysis.searches import ObservedSearch
from visualizer.features.check.analysis.streams import Stream, streams
from visualizer.features.check.running.run import Operation, Run
from visualizer.features.check.script import Script

OF_A_RUNAWAY = 60_000
"""So many events are studied of a run that was stopped. Its first mistake is seldom later."""
_OTHER_SEARCHES = "other-moves", "other-search"
_REASONS = *_OTHER_SEARCHES, "state", "other-format", "other-answer"
"""Doubts that say why a level does not fit."""
_REPEATS = "no-marks", "late-mark", "requeued"


class Given(NamedTuple):
    """What is known of a run from outside it."""

    text: str = ""
    """What the script was given."""
    level: Level | None = None
    is_known: bool = False
    """Whether the level is surely the script's. Otherwise it is a guess from the text's shape."""
    algorithm: str = "bfs"
    """The search that the level's problem asks for."""
    is_right: bool | None = None
    """Whether the output is right. If nobody knows, a lone number is held against the level."""
    is_tomato: bool = False
    is_own: bool = False
    """Whether the level was taken from the script's source."""
    cases: tuple[Level | None, ...] = ()
    """Of a named problem: the level of each case of the input."""


@dataclass(frozen=True, eq=False)
class Study:
    findings: list[Finding]
    searches: list[ObservedSearch]
    """Every search of the run."""
    level: Level | None = None
    """Where they are drawn: a level that they were matched with, or one made of their items."""
    reviews: list[Review] = field(default_factory=list)
    """The searches that were matched with it."""

    @property
    def is_followed(self) -> bool:
        return bool(self.searches)

    @property
    def is_confirmed(self) -> bool:
        """Whether the run was a search of a given level."""
        return bool(self.reviews)

    @property
    def dequeued(self) -> int:
        return sum(len(search.turns) for search in self.searches)


def study(script: Script, run: Run, given: Given, report: Report = unwatched) -> Study:
    if run.ending not in ("done", "crash") and len(run.events) > OF_A_RUNAWAY:
        run = replace(run, events=run.events[:OF_A_RUNAWAY], is_whole=False)
    if not run.is_whole:
        run = replace(run, events=_whole_turns(run.events))
    candidates = streams(run, script.lines)
    searches = followed(run, candidates)
    if run.error[0] == "EOFError" and searches:
        run = replace(run, ending="done", error=("", ""))  # as at input("Press Enter")
    own = _by_itself(script, run, given, searches)
    if given.level is None:
        return own
    if given.cases and given.is_right is not None:
        return _against_cases(run, given, own)
    if isinstance(given.level.space, Grid | Graph):
        return _against_level(script, run, given, given.level, candidates, own, report)
    return own


def _whole_turns(events: list[Operation]) -> list[Operation]:
    """A log may end in mid turn, which would pass for a neighbour missed or a queue run dry."""
    places = range(len(events) - 1, 0, -1)
    begins = (at for at in places if events[at].what == "take" != events[at - 1].what)
    return events[: next(begins, None)]


def _by_itself(script: Script, run: Run, given: Given, searches: list[ObservedSearch]) -> Study:
    level = own_level(searches) if searches else None
    found = habits(searches, level, run, given.is_right) if level else []
    has_begun = any(turn.children for search in searches for turn in search.turns)
    found += ending(script, run, given.text, has_begun, has_begun and len(given.text) <= SMALL)
    if not searches:
        is_lost = any(event.what == "lost" for event in run.events)
        found.append(doubt("lost" if is_lost else "no-queue"))
    else:
        found.append(doubt("unmatched"))
    doubts = _of(Severity.DOUBT, found)[:1]
    if given.is_right is not None and run.ending == "done":
        doubts = []
    return Study(_of(Severity.ERROR, found) or doubts + _of(Severity.NOTE, found), searches, level)


def _against_level(
    script: Script,
    run: Run,
    given: Given,
    level: Level,
    candidates: list[Stream],
    own: Study,
    report: Report,
) -> Study:
    hypothesis = best_account(level, run, candidates, report)
    expected = expected_number(level, given.is_tomato)
    assessment = Assessment(script, level, given.text, run, hypothesis, expected, given.is_right)
    findings = assessment.findings()
    if not hypothesis or (given.is_right and not hypothesis.is_sound):
        return own
    is_other_search = not given.is_known and any(f.kind in _OTHER_SEARCHES for f in findings)
    is_confirmed = assessment.confirms(given.is_known, given.is_own) and not is_other_search
    if not is_confirmed or _merges_items(findings, own, level):
        return _with_reason(own, findings if hypothesis.expected else [])
    if _of(Severity.ERROR, own.findings) and hypothesis.is_sound and assessment.does_more:
        return own  # the mistake is in a search that the level does not ask for
    searches = [review.search for review in hypothesis.reviews]
    return Study(findings, searches, level, hypothesis.shown)


def _merges_items(findings: list[Finding], own: Study, level: Level) -> bool:
    """Any number can pass for a graph's node, and then different items seem to be copies."""
    has_copies = any(finding.kind in _REPEATS for finding in own.findings)
    sees_copies = any(finding.kind in _REPEATS for finding in _of(Severity.ERROR, findings))
    return sees_copies and own.is_followed and not (has_copies or level.is_maze)


def _with_reason(own: Study, findings: list[Finding]) -> Study:
    """Says why the level does not fit, where that is known."""
    reasons = [replace(finding, entry=None) for finding in findings if finding.kind in _REASONS]
    is_vague = any(finding.kind == "unmatched" for finding in own.findings)
    return replace(own, findings=reasons[:1]) if reasons and is_vague else own


def _against_cases(run: Run, given: Given, own: Study) -> Study:
    """With a right answer, a search that goes another way has made no mistake."""
    cases = [level for level in given.cases if level]
    is_whole = ALGORITHMS[given.algorithm].has_roots
    matched = list[Match]()
    if given.algorithm != "kahn":
        for match in matches(own.searches, cases, is_whole, run.shows_crash):
            matched.append(match)
            errors = [error for error in match.errors if _counts(error, match, given)]
            if errors and not given.is_right:
                rest = [f for f in _of(Severity.ERROR, own.findings) if f.entry is None]
                return _on(match, own, errors[:1] + rest)
    is_all = len(matched) == 1 and len(matched[0].reviews) == len(own.searches)
    if not is_all or any(review.jumps or review.trespasses for review in matched[0].reviews):
        return own
    if any(finding.entry for finding in _of(Severity.ERROR, own.findings)):
        return own
    return _on(matched[0], own, [finding for finding in own.findings if not finding.entry])


def _on(match: Match, own: Study, findings: list[Finding]) -> Study:
    read = {review.search.roots[0].put_at: review.search for review in match.reviews}
    searches = [read.get(search.roots[0].put_at, search) for search in own.searches]
    return Study(findings, searches, match.level, match.reviews)


def _counts(error: Finding, match: Match, given: Given) -> bool:
    """Any order floods a component, and a search that weighs its moves may queue a node again."""
    if error.kind == "stack":
        is_free = ALGORITHMS[given.algorithm].has_roots or given.algorithm == "dfs"
        return not (is_free or match.level.space.has_costs)
    return not (match.level.space.has_costs and error.kind in _REPEATS)


def _of(severity: Severity, findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is severity]
