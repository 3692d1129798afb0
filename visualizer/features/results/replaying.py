"""A result is played again, move by move, by the rules that judged the learner."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from engine.analysis.by_hand import Slip
from engine.analysis.practice import Place, Practice
from engine.events import Node, Trace
from engine.progress import Report
from levels.errors import LevelError
from visualizer.features.results.result_file import Result


class Step(NamedTuple):
    """Learners take neighbours in different orders, so a step goes by its node, not its number."""

    leg: int
    is_tracing: bool
    last: Node


class Stumble(NamedTuple):
    step: Step
    slip: Slip
    node: Node
    moves: int
    """How many of the file's moves lead up to it, itself included."""


@dataclass(frozen=True, eq=False)
class Replay:
    file: str
    result: Result
    is_finished: bool
    earned: int
    tried: int
    shown: int
    stumbles: list[Stumble]

    @property
    def learner(self) -> str:
        return self.result.name.casefold()

    @property
    def slips(self) -> Counter[Slip]:
        return Counter(stumble.slip for stumble in self.stumbles)


def replay(file: str, result: Result, report: Report) -> Replay:
    """Raises a LevelError at a move that nobody could have made in the window."""
    level, stumbles = result.level, []
    practice = Practice(level.problem, level.strict_order)
    attempt = practice.attempt
    for number, move in enumerate(result.moves, 1):
        report(number / len(result.moves))
        if practice.is_finished:
            raise LevelError("move-after-end", number=number)
        if move.place is Place.QUEUE and not practice.is_waiting(move.node):
            raise LevelError("move-off-queue", number=number, node=level.label(move.node))
        practice.play(move)
        if practice.slip:
            step = Step(attempt.snapshot.leg_number, isinstance(attempt.due, Trace), attempt.last)
            stumbles.append(Stumble(step, practice.slip, move.node, number))
    score = practice.earned, practice.tried, practice.shown
    return Replay(file, result, practice.is_finished, *score, stumbles)
