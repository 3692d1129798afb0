"""The result of a search, without its steps."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.events import Depart, Dequeue, Mark, Node, Trace
from engine.problem import Problem


class Outcome(StrEnum):
    FOUND = "found"
    UNREACHABLE = "unreachable"
    FLOODED = "flooded"


@dataclass
class LegAnswer:
    path: list[Node] = field(default_factory=list)
    """Empty when the leg reached no goal."""
    dequeued: int = 0
    reached: int = 0
    depth: int = 0
    """The greatest distance of a reached node."""

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None


@dataclass(frozen=True)
class Answer:
    problem: Problem = field(repr=False)
    legs: list[LegAnswer]
    """The legs that ran. When a goal is unreachable, the last is the one that failed."""

    @property
    def outcome(self) -> Outcome:
        if not self.problem.stops:
            return Outcome.FLOODED
        return Outcome.FOUND if self.legs[-1].path else Outcome.UNREACHABLE

    @property
    def path(self) -> list[Node] | None:
        if self.outcome is not Outcome.FOUND:
            return None
        return self.legs[0].path[:1] + [node for leg in self.legs for node in leg.path[1:]]

    @property
    def moves(self) -> int | None:
        found = self.outcome is Outcome.FOUND
        return sum(len(leg.path) - 1 for leg in self.legs) if found else None

    @property
    def cells(self) -> int | None:
        """The nodes on the path, both ends included."""
        return None if self.moves is None else self.moves + 1

    @property
    def dequeued(self) -> int:
        return sum(leg.dequeued for leg in self.legs)

    @property
    def unreached(self) -> int:
        """The open nodes that the last leg never marked."""
        return self.problem.space.open_count - self.legs[-1].reached


def solve(problem: Problem) -> Answer:
    """Run the search to its end and keep only the result."""
    legs = [] if problem.is_tour else [LegAnswer()]
    distance: dict[Node, int] = {None: -1}
    for event in problem.search():
        match event:
            case Mark(node, parent):
                legs[-1].depth = distance[node] = distance[parent] + 1
                legs[-1].reached += 1
            case Dequeue():
                legs[-1].dequeued += 1
            case Trace(node):
                legs[-1].path.append(node)
            case Depart():
                legs.append(LegAnswer())
    for leg in legs:
        leg.path.reverse()
    return Answer(problem, legs)
