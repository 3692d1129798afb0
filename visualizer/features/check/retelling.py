"""Tells a script's searches as the engine's events.

Puts and takes were observed. Marks, parents and the path are inferred from them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from engine import events
from engine.algorithms.description import Frontier
from engine.bfs import path_to
from engine.events import Event, Node
from engine.problem import Problem
from engine.recording.builder import RecordingBuilder
from engine.recording.event_log import LocatedEvent
from engine.recording.search_log import SearchLog
from visualizer.features.check.analysis.rules import Review
from visualizer.features.check.analysis.searches import Entry, ObservedSearch
from visualizer.features.check.analysis.study import Study
from visualizer.features.check.replay import DESCRIPTION, NO_CODE

MOST_TURNS, MOST_LEGS = 100_000, 100
_UNDRAWABLE = "through-wall", "off-edge"


def tellers(problem: Problem, study: Study) -> Iterator["Teller"]:
    """A leg for each. Searches that share no node, as of islands, are drawn as one."""
    reviews = {review.search: review for review in study.reviews}
    searches = list(reviews) or study.searches
    totals = accumulate(len(search.turns) for search in searches)
    groups, seen = list[list[ObservedSearch]](), set[Node]()
    for search, total in zip(searches, totals, strict=True):
        nodes = {entry.node for entry in search.entries()}
        is_apart = groups and not problem.stops and groups[-1][-1].has_run_dry and not nodes & seen
        if not (
            is_apart and _frontier_of([search]) in (Frontier.QUEUE, _frontier_of(groups[-1][:1]))
        ):
            groups.append([])
            seen.clear()
        groups[-1].append(search)
        seen |= nodes
        if total > MOST_TURNS or len(groups) == MOST_LEGS:
            break
    for number, group in enumerate(groups):
        yield Teller(problem, number if problem.is_tour else 0, group, reviews.get(group[-1]))


class Teller(RecordingBuilder):
    """Stops before a move that the board cannot show, such as one into a wall."""

    def __init__(
        self, problem: Problem, number: int, searches: list[ObservedSearch], review: Review | None
    ) -> None:
        """The review is of the last search, if that was held against the level."""
        description = replace(DESCRIPTION, frontier=_frontier_of(searches))
        super().__init__(description, problem.space, problem.goals(number))
        self._is_tour, self._searches, self._review = problem.is_tour, searches, review
        self._queued = set[Entry]()
        self._parents: dict[Node, Node] = {}
        self.times: dict[tuple[Entry | None, bool], int] = {}

    def tell(self) -> SearchLog:
        for event, line in self._story():
            self.note(LocatedEvent(event, NO_CODE, line))
        return self.leg()

    def _story(self) -> Iterator[tuple[Event, int]]:
        faulty = set[Entry | None]()
        if review := self._review:
            faulty = {error.entry for error in review.errors if error.kind in _UNDRAWABLE}
            faulty.update(review.jumps, review.trespasses)
        for search in self._searches:
            first = search.roots[0]
            if self._is_tour:
                yield events.Depart(first.node), first.put.line
            elif self._queued:
                yield events.NewRoot(first.node), first.put.line
            for root in search.roots:
                yield from self._put(root)
            for turn in (turn for turn in search.turns[:MOST_TURNS] if turn in self._queued):
                self.times[turn, True] = self.time
                yield events.Dequeue(turn.node), (turn.taken or turn.put).line
                for child in turn.children:
                    if child in faulty:
                        yield events.Stopped(None, "script"), child.put.line
                        return
                    yield from self._put(child)
        yield from ((event, 0) for event in self._ending())

    def _put(self, entry: Entry) -> Iterator[tuple[Event, int]]:
        if entry.node not in self._space:
            return
        if entry.node not in self._parents:
            self._parents[entry.node] = entry.parent and entry.parent.node
            yield events.Mark(entry.node, self._parents[entry.node]), entry.put.line
        self._queued.add(entry)
        self.times[entry, False] = self.time
        event = events.Enqueue(entry.node)
        if self._description.frontier is Frontier.DEQUE:  # its entries are grouped by their keys
            event = events.Enqueue(entry.node, entry.depth, entry.put.how == "front")
        yield event, entry.put.line

    def _ending(self) -> Iterator[Event]:
        review, goals = self._review, self._goals
        goal = next((node for node in self._parents if node in goals), None)
        has_crashed = review is not None and review.has_crashed
        if goal is None and review and review.arrival is not None and not has_crashed:
            last = review.search.turns[review.arrival].node
            goal = next((w for w in self._space.neighbors(last) if w in goals), None)
            if goal is not None:  # it saw the goal, and never queued it
                self._parents[goal] = last
                yield events.Mark(goal, last)
        # Where moves are weighed, the first way to a node need not be the one that counts.
        is_revised = self._searches[-1].uses_both_ends or len(self._queued) > len(self._parents)
        if goal is None or has_crashed or (self._space.has_costs and is_revised):
            is_dry = self._searches[-1].has_run_dry
            yield events.Exhausted() if is_dry else events.Stopped(None, "script")
            return
        yield events.Found(goal)
        path = yield from path_to(goal, self._parents)
        if self._is_tour and path:
            yield from map(events.Walk, path[1:])
            yield events.Eat(goal)


def _frontier_of(searches: Sequence[ObservedSearch]) -> Frontier:
    """A stack, if each entry that was taken was the newest and not always the oldest too."""
    if any(search.uses_both_ends for search in searches):
        return Frontier.DEQUE
    had_choice = False
    for search in searches:
        waiting = list(search.roots)
        for turn in search.turns:
            had_choice |= len(waiting) > 1
            if not waiting or waiting.pop() is not turn:
                return Frontier.QUEUE
            waiting += turn.children
    return Frontier.STACK if had_choice else Frontier.QUEUE
