"""What the results say of the class. A learner counts once, however many attempts there are."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from engine.analysis.by_hand import Slip
from levels.level import Level
from levels.names import plain
from visualizer.features.results.gathering import Pile
from visualizer.features.results.replaying import Replay, Step, Stumble
from visualizer.features.results.result_file import is_same_search

_Case: TypeAlias = tuple[Replay, Stumble]


class Tally(NamedTuple):
    slip: Slip
    learners: int
    times: int


class HardestStep(NamedTuple):
    replay: Replay
    stumble: Stumble
    """The commonest wrong move there, as one learner made it."""
    learners: int
    out_of: int
    """Those who did the same exercise."""

    @property
    def is_shared(self) -> bool:
        return self.learners > 1


class ClassReport:
    def __init__(self, folder: Path, pile: Pile) -> None:
        self.name = plain(Path(os.path.abspath(folder)).name)  # noqa: PTH100  (it resolves "..")
        self.pile, self.replays = pile, pile.replays
        self.learners = _learners(self.replays)
        self.finishers = _learners(one for one in self.replays if one.is_finished)
        self.levels: list[Level] = []
        self.exercise_of = {one: self._number(one.result.level) for one in self.replays}
        """As a place in `levels`."""
        self.errors = self._errors()
        self.hardest = self._hardest()

    def _number(self, level: Level) -> int:
        for number, known in enumerate(self.levels):
            if is_same_search(known, level):
                return number
        self.levels.append(level)
        return len(self.levels) - 1

    def _errors(self) -> list[Tally]:
        times = sum((one.slips for one in self.replays), Counter[Slip]())
        tallies = [
            Tally(slip, _learners(one for one in self.replays if slip in one.slips), times[slip])
            for slip in Slip
            if slip in times
        ]
        return sorted(tallies, key=lambda tally: (-tally.learners, -tally.times))

    def _hardest(self) -> HardestStep | None:
        """Among equals, as when all seeds differ, the one with the class's commonest error."""
        steps: dict[tuple[int, Step], list[_Case]] = defaultdict(list)
        for one in self.replays:
            for stumble in one.stumbles:
                steps[self.exercise_of[one], stumble.step].append((one, stumble))
        if not steps:
            return None
        rank = {tally.slip: -place for place, tally in enumerate(self.errors)}

        def weight(cases: list[_Case]) -> tuple[int, int, int]:
            commonest = max(rank[stumble.slip] for _, stumble in cases)
            return _learners(one for one, _ in cases), commonest, len(cases)

        cases = max(steps.values(), key=weight)
        alike: dict[object, list[_Case]] = defaultdict(list)
        for one, stumble in cases:
            alike[stumble.slip, stumble.node].append((one, stumble))
        example, stumble = max(alike.values(), key=weight)[0]
        peers = (one for one in self.replays if self.exercise_of[one] == self.exercise_of[example])
        return HardestStep(example, stumble, weight(cases)[0], _learners(peers))


def _learners(replays: Iterable[Replay]) -> int:
    return len({one.learner for one in replays})
