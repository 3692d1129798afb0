"""Weighs a run, its best account and its answer. When in doubt, it does not accuse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from levels.level import Level
from visualizer.features.check.analysis.answers import judge_answer, printed_number
from visualizer.features.check.analysis.endings import beginning, ending
from visualizer.features.check.analysis.findings import (
    Finding,
    Severity,
    Verdict,
    doubt,
    verdict_of,
)
from visualizer.features.check.analysis.hypotheses import QueueHypothesis, carries_a_path, legs_of
from visualizer.features.check.analysis.rules import Review
from visualizer.features.check.running.run import Run
from visualizer.features.check.script import Script

SMALL = 10_000
"""On a level of more nodes, a script that meets a cap may be only slow."""
_VAGUE = "no-queue", "stops-short", "cap-events"


@dataclass(frozen=True)
class Assessment:
    script: Script
    level: Level
    text: str
    """What the script was given."""
    run: Run
    hypothesis: QueueHypothesis | None
    expected: int | None
    is_right: bool | None
    """If the output has been judged already."""

    def findings(self) -> list[Finding]:
        """The first mistake and what came of it; or why there is no verdict; or harmless notes."""
        if self._is_for_other_symbols:
            return [doubt("other-format", given=beginning(self.text))]
        found = [*self._search(), *self._ending()]
        if self._follows_the_level or verdict_of(found) is Verdict.FAULTY:
            found += self._answer
        if errors := [finding for finding in found if finding.severity is Severity.ERROR]:
            clues = ["own-level"]
            if self.hypothesis and self.hypothesis.is_sound:
                clues.append("repeats")
            return errors + [note for note in self._notes() if note.kind in clues]
        doubts = sorted(found, key=lambda finding: finding.kind in _VAGUE)
        return doubts[:1] or list(self._notes())

    def confirms(self, is_known: bool, is_own: bool) -> bool:
        """Whether the run is a search of this level, so that it may be held against it."""
        hypothesis, level = self.hypothesis, self.level
        if not hypothesis or not (
            hypothesis.is_sound or (hypothesis.fits and not hypothesis.has_state)
        ):
            return False
        if hypothesis.has_state and any(review.junk for review in hypothesis.judged):
            return False
        misfits = sum(map(hypothesis.count, ("jumps", "trespasses", "misses")))
        if not (self.run.has_read_input or is_own):  # it holds a level, which may be another
            return bool(hypothesis.expected and hypothesis.count("moves") > 1 and not misfits)
        if is_known:
            return True
        starts = {review.search.starts for review in hypothesis.reviews}
        if len(starts) > 1 and not (level.problem.is_tour or starts <= set(legs_of(level)[0])):
            return False  # islands, say
        if level.is_maze:
            is_begun = bool(hypothesis.expected or self._follows_the_level)
            return is_begun and (level.problem.is_tour or not self._may_weigh_walls(hypothesis))
        # A list of edges does not say whether they are one-way, nor what is asked about them.
        is_foreign = hypothesis.count("junk") or hypothesis.count("moves") < 2
        if is_foreign or (hypothesis.errors and not level.stops):
            return False
        return not (misfits and not self._is_wrong)

    def _may_weigh_walls(self, hypothesis: QueueHypothesis) -> bool:
        """It prints no length, but perhaps how many walls are in the way."""
        printed = printed_number(self.run.output)
        if printed == 0 and hypothesis.is_sound and self.level.stops:
            return self._is_wrong
        level, moves = self.level, [move for review in hypothesis.judged for move in review.moves]
        walls = [m for m in moves if level.has_place(m.node) and m.node not in level.space]
        ends = [move.depth for move in moves if move.node in level.goals or not level.stops]
        lengths = {depth + extra for depth in ends for extra in (0, 1)}
        return bool(walls and ends) and self.run.ending == "done" and printed not in lengths

    @property
    def does_more(self) -> bool:
        """Than the level asks for, as it would to break one wall or to count islands."""
        hypothesis = self.hypothesis
        return hypothesis is not None and (
            len(hypothesis.reviews) > len(legs_of(self.level)) or hypothesis.has_state
        )

    @property
    def _is_for_other_symbols(self) -> bool:
        """It never moved, on a maze of symbols, none of which its source quotes."""
        if not (self.level.is_maze and self.hypothesis and self.run.has_read_input):
            return False
        source, symbols = "".join(self.script.lines), set(self.text) & set(".#X")
        quoted = "".join(re.findall(r"""["']([^"']{1,12})["']""", source))
        return bool(symbols and not symbols & set(quoted) and not self.hypothesis.count("moves"))

    @cached_property
    def _answer(self) -> list[Finding]:
        if self.run.ending != "done" or self.is_right is not None:
            return []
        hypothesis = self.hypothesis
        found = judge_answer(self.script, self.level, self.run.output, self.expected)
        if found and hypothesis and hypothesis.is_sound and self._may_ask_otherwise:
            return [doubt("other-answer", found[0].line, **found[0].values)]
        return found

    @property
    def _may_ask_otherwise(self) -> bool:
        """After its log has ended, it may have found a short cut, as by breaking a wall."""
        printed, expected = printed_number(self.run.output) or 0, self.expected
        is_shorter = expected is None or 0 < printed < expected - 1
        is_unseen = not (self.run.is_whole or self.level.problem.is_tour)
        return self.does_more or (is_unseen and is_shorter)

    @property
    def _is_wrong(self) -> bool:
        return self.is_right is False or verdict_of(self._answer) is Verdict.FAULTY

    @property
    def _is_right(self) -> bool:
        if self.is_right is not None:
            return self.is_right
        return self.expected is not None and printed_number(self.run.output) == self.expected

    @property
    def _follows_the_level(self) -> bool:
        """Otherwise it may be solving another problem, to which its answer is right."""
        hypothesis = self.hypothesis
        return bool(
            hypothesis
            and hypothesis.is_sound
            and (hypothesis.expected or hypothesis.count("moves") > 3)
        )

    def _search(self) -> Iterator[Finding]:
        hypothesis = self.hypothesis
        if hypothesis is None:
            is_lost = any(event.what == "lost" and event.site for event in self.run.events)
            has_takes = any(event.what == "take" for event in self.run.events)
            yield doubt("lost" if is_lost else "unclear" if has_takes else "no-queue")
        elif hypothesis.stream.is_lost:
            yield doubt("lost", self._take_line(hypothesis))
        elif hypothesis.is_sound:
            yield from self._sound_search(hypothesis)
        elif not hypothesis.fits:
            yield doubt("unclear", self._take_line(hypothesis))
        elif hypothesis.has_state:
            yield doubt("state", self._take_line(hypothesis))
        else:
            yield self._first_error(hypothesis)

    def _sound_search(self, hypothesis: QueueHypothesis) -> Iterator[Finding]:
        last = hypothesis.judged[-1]
        if self._is_wrong:
            yield from last.wrapped()
        if not self.run.is_whole:  # how the search ended was not seen
            return
        if any(finding.kind == "wrong-answer" for finding in self._answer):
            yield from last.passed_goal()
        if self.run.ending != "done" or self._is_right or hypothesis.is_complete:
            return
        turn, label, line = last.search.turns[-1], self.level.label, self._take_line(hypothesis)
        root = last.search.roots[0]
        if self._is_wrong and self.level.is_maze:
            mirrored = {node[::-1] for node in (*self.level.starts, *self.level.goals)}
            for entry in [root] * (not hypothesis.expected) + [turn] * (not last.has_run_dry):
                if entry.node in mirrored - {*self.level.starts, *self.level.goals}:
                    values = {"node": label(entry.node), "meant": label(entry.node[::-1])}
                    at = entry.put.line if entry is root else line
                    yield Finding("swapped", Severity.ERROR, at, values, wording="mirrored")
                    return
        if self.level.stops or not hypothesis.count("moves"):
            kind = "stops-short" if hypothesis.expected else "other-start"
            severity = (
                Severity.ERROR if self._is_wrong and self._follows_the_level else Severity.DOUBT
            )
            entry, at = (turn, line) if hypothesis.expected else (root, root.put.line)
            is_cut = not hypothesis.expected or last.arrival is None
            if is_cut or not self._is_wrong:
                yield Finding(kind, severity, at, {"node": label(entry.node)})

    def _first_error(self, hypothesis: QueueHypothesis) -> Finding:
        error = hypothesis.errors[0]
        review = next(review for review in hypothesis.judged if review.errors)
        turns = review.search.turns
        turn = error.entry and (error.entry if error.on_take else error.entry.parent)
        place = turns.index(turn) if turn else 0
        is_past_a_stop = review.arrival is not None and place >= review.arrival
        has_given_up = error.kind == "neighbor-missed" and not any(
            later.children for later in turns[place:]
        )
        misfits = hypothesis.count("trespasses") + hypothesis.count("misses")
        is_unproved = (
            (self.level.problem.is_tour and is_past_a_stop)  # it may have begun the next leg
            or (has_given_up and not self._is_wrong and not self.level.stops)  # a depth limit
            or (self._is_right and 2 * misfits > hypothesis.count("moves"))
            or (not hypothesis.count("moves") and not self._is_wrong)
            or (self.level.space.has_costs and not self.level.is_maze)
        )
        if is_unproved:
            return doubt("unclear", error.line)
        if self._may_be_meant(error, review):
            return doubt("other-search", error.line)
        if error.kind == "bad-move" and self.level.is_maze and not review.misses:
            return replace(error, kind="other-moves", severity=Severity.DOUBT)
        return error

    def _may_be_meant(self, error: Finding, review: Review) -> bool:
        """Whether it looks like a sound search of another kind."""
        printed, reached = printed_number(self.run.output), {move.node for move in review.moves}
        if review.search.uses_both_ends:
            return True
        roots = (
            {other.search.starts for other in self.hypothesis.reviews} if self.hypothesis else set()
        )
        if not self.level.problem.is_tour and roots >= set(legs_of(self.level)[0]):
            return True  # from both ends, until they meet
        if error.kind == "stack":  # where only reaching matters, any order will do
            count = len(reached | review.search.starts)
            is_count = (
                not self.level.stops and self.expected is None and printed in (count, count - 1)
            )
            is_blocked = self.level.stops and self.expected is None and review.has_run_dry
            return bool(is_count or (is_blocked and not review.misses))
        if error.kind == "no-marks":
            return review.keeps_off_its_own_path and carries_a_path(review)
        is_miss = error.kind == "neighbor-missed" and self.level.is_maze
        return is_miss and self._is_right and not review.misses_by_habit

    def _ending(self) -> Iterator[Finding]:
        hypothesis, is_small = self.hypothesis, self.level.space.open_count <= SMALL
        has_begun = bool(hypothesis and hypothesis.expected and hypothesis.count("moves"))
        if not (self.run.ending == "done" and self._is_right and self._follows_the_level):
            yield from ending(self.script, self.run, self.text, has_begun, is_small)

    def _notes(self) -> Iterator[Finding]:
        if self.hypothesis and not self.run.has_read_input:
            yield Finding("own-level", Severity.NOTE)
        if hypothesis := self.hypothesis:
            yield from {n.kind: n for r in hypothesis.judged[::-1] for n in r.notes()}.values()
            if not hypothesis.expected:
                root = hypothesis.judged[0].search.roots[0]
                values = {"node": self.level.label(root.node)}
                yield Finding("other-start", Severity.NOTE, root.put.line, values, root)
        if self.is_right is None and not self._is_right:
            yield Finding("not-judged", Severity.NOTE)

    def _take_line(self, hypothesis: QueueHypothesis) -> int:
        taken = (turn.taken for review in hypothesis.judged for turn in review.search.turns)
        return next((site.line for site in taken if site), 0)
