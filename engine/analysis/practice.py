"""An attempt with its log and its score. The same moves always give the same score."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from engine.analysis.by_hand import Attempt, Slip
from engine.events import Event, Node
from engine.problem import Problem


class Place(StrEnum):
    """Where the learner clicked."""

    QUEUE = "queue"
    BOARD = "board"
    SHOW = "show"


class Move(NamedTuple):
    place: Place
    node: Node = None


class Practice:
    def __init__(self, problem: Problem, strict_order: bool = False) -> None:
        self._space = problem.space
        self.attempt = Attempt(problem, strict_order)
        self.log: list[Move] = []
        """Wrong moves too."""
        self.slips: Counter[Slip] = Counter()
        self.earned = self.shown = 0
        """Moves that were right at the first try, and moves that the learner asked to see."""
        self.slip: Slip | None = None
        """What was wrong with the last move of the log."""
        self.made: Event | None = None
        self.since = self.attempt.time
        """The last right move, and the time before it."""

    @property
    def is_finished(self) -> bool:
        return self.attempt.due is None

    @property
    def tried(self) -> int:
        """What the score is out of."""
        return self.attempt.moves + bool(self.slip)

    def is_waiting(self, node: Node) -> bool:
        snapshot = self.attempt.snapshot
        is_marked = node in self._space and snapshot.mark_row(node) is not None
        return is_marked and self._space.id_of(node) in snapshot.waiting_ids

    def play(self, move: Move) -> None:
        if (due := self.attempt.due) is None:
            return
        is_shown, is_first_try, time = move.place is Place.SHOW, not self.slip, self.attempt.time
        node = due.node if is_shown else move.node
        self.log.append(move)
        self.slip = self.attempt.play(node, in_queue=move.place is not Place.BOARD)
        if self.slip:
            self.slips[self.slip] += 1
        else:
            self.made, self.since = type(due)(node), time
            self.shown += is_shown
            self.earned += is_first_try and not is_shown
