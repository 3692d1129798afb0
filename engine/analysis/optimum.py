"""The best that any search could have done, to hold an answer against."""

import math
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engine.algorithms.description import Optimum
from engine.answer import Answer, Outcome
from engine.solving import solve


class Shortfall(NamedTuple):
    moves: int = 0
    """How many more than the shortest path has."""
    cost: float = 0
    """How much more than the cheapest path costs."""
    missed: int | None = None
    """The moves of the shortest path, when the search wrongly found none."""


_known: WeakKeyDictionary[Answer, Shortfall] = WeakKeyDictionary()


def shortfall(answer: Answer) -> Shortfall:
    """This may take a search or two, so it is remembered."""
    if answer not in _known:
        is_found = answer.outcome is Outcome.FOUND
        _known[answer] = (
            Shortfall(_extra_moves(answer), _extra_cost(answer))
            if is_found
            else Shortfall(missed=_missed(answer))
        )
    return _known[answer]


def _missed(answer: Answer) -> int | None:
    description = answer.problem.description
    may_miss = description.is_mistake and description.refuses_unmarked
    if not (may_miss and answer.outcome is Outcome.UNREACHABLE):
        return None
    return solve(replace(answer.problem, algorithm="bfs")).moves


def _extra_moves(answer: Answer) -> int:
    finds, has_costs = answer.problem.description.finds, answer.problem.space.has_costs
    if finds is Optimum.FEWEST_MOVES or (finds is Optimum.LEAST_COST and not has_costs):
        return 0
    fewest = solve(replace(answer.problem, algorithm="bfs")).moves
    return 0 if fewest is None else max((answer.moves or 0) - fewest, 0)


def _extra_cost(answer: Answer) -> float:
    problem, cost = answer.problem, answer.cost or 0
    if not problem.space.has_costs or problem.description.finds is Optimum.LEAST_COST:
        return 0
    if problem.is_big:
        from engine.fast.costs import least_cost

        least = least_cost(problem)
    else:
        least = solve(replace(problem, algorithm="dijkstra")).cost
    return 0 if least is None or math.isclose(cost, least) else max(cost - least, 0)
