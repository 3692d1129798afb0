"""The result of a search, without its steps."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.algorithms.description import Result
from engine.arrays import Ints
from engine.events import Node
from engine.problem import Problem
from engine.space import Space
from engine.spaces.move_costs import move_costs


class Outcome(StrEnum):
    FOUND = "found"
    UNREACHABLE = "unreachable"
    FLOODED = "flooded"
    STOPPED = "stopped"
    FINISHED = "finished"
    """A search of the whole graph, which looks for no path, has its result."""


class Findings(NamedTuple):
    """What a search of the whole graph wrote down."""

    labelled_ids: Ints
    labels: Ints
    """These two are in the order in which they were written."""
    output_ids: Ints
    cycle_ids: Ints


@dataclass(frozen=True, eq=False)
class LegAnswer:
    _space: Space = field(repr=False)
    _path_ids: Ints = field(repr=False)
    dequeued: int
    reached: int
    depth: float
    """The greatest distance, or for Dijkstra and A* the greatest cost, of a reached node."""
    stopped: str = ""
    """Why it was cut short, if it was: "cap", "size" or "cycle"."""
    findings: Findings | None = field(default=None, repr=False)

    @cached_property
    def path(self) -> list[Node]:
        """Empty when the leg reached no goal."""
        return self._space.nodes_at(self._path_ids)

    @property
    def moves(self) -> int | None:
        return len(self._path_ids) - 1 if len(self._path_ids) else None


@dataclass(frozen=True, eq=False)
class Answer:
    """What a search found.

    >>> from engine import Graph, solve
    >>> answer = solve(Problem(Graph.from_edges([("a", "b"), ("b", "c")]), ["a"], [["c"]]))
    >>> answer.outcome.value, answer.moves, answer.cells, answer.path
    ('found', 2, 3, ['a', 'b', 'c'])
    """

    problem: Problem = field(repr=False)
    legs: list[LegAnswer]
    """The legs that ran. When a goal is unreachable, the last is the one that failed."""

    @property
    def outcome(self) -> Outcome:
        if self.legs[-1].stopped:
            return Outcome.STOPPED
        if self.legs[-1].findings:
            return Outcome.FINISHED
        if not self.problem.stops:
            return Outcome.FLOODED
        return Outcome.UNREACHABLE if self.legs[-1].moves is None else Outcome.FOUND

    @property
    def path(self) -> list[Node] | None:
        return self.part_of_path(slice(None)) if self.outcome is Outcome.FOUND else None

    def part_of_path(self, part: slice) -> list[Node]:
        """Much quicker than slicing `path`, when that is long."""
        return self.problem.space.nodes_at(self._path_ids[part])

    @property
    def _path_ids(self) -> Ints:
        first = self.legs[0]._path_ids[:1]
        return np.concatenate([first, *(leg._path_ids[1:] for leg in self.legs)])

    @property
    def moves(self) -> int | None:
        found = self.outcome is Outcome.FOUND
        return sum(leg.moves or 0 for leg in self.legs) if found else None

    @cached_property
    def cost(self) -> float | None:
        """Of the path. Without mud or weights it is the number of moves."""
        space = self.problem.space
        if self.moves is None or not space.has_costs:
            return self.moves
        ids = self._path_ids
        total: float = sum(move_costs(space, ids[:-1], ids[1:]).tolist())
        return total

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

    @property
    def components(self) -> list[int] | None:
        """The size of each, in the order found. Only a search for components has them."""
        findings = self.legs[-1].findings
        if not findings or self.problem.description.result is not Result.COMPONENTS:
            return None
        return list(map(int, np.bincount(findings.labels)[1:]))

    @property
    def cycle(self) -> list[Node] | None:
        """The one that forbids two colours or an order. Its last node leads back to its first."""
        findings = self.legs[-1].findings
        return (self.problem.space.nodes_at(findings.cycle_ids) or None) if findings else None

    @property
    def bipartite(self) -> bool | None:
        """None unless the search tried two colours."""
        return not self.cycle if self.problem.description.result is Result.COLORING else None

    @property
    def order(self) -> list[Node] | None:
        """A topological order, if the search looked for one and there is one."""
        findings = self.legs[-1].findings
        if not findings or self.problem.description.result is not Result.ORDER or self.cycle:
            return None
        return self.problem.space.nodes_at(findings.output_ids)
