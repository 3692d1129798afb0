"""Runs a search once and logs what it did, so that it can be played in any order."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, starmap, takewhile
from typing import TypeAlias

from engine.events import Depart, Dequeue, Enqueue, GoalTest, Node, Stopped, Trace
from engine.problem import Problem
from engine.progress import Report, unwatched
from engine.recording import memory
from engine.recording.builder import BATCH_SIZE, leg_of
from engine.recording.event_log import EventLog, LocatedEvent, located_events
from engine.recording.search_log import SearchLog
from engine.recording.tape import Tape
from engine.recording.timeline import Timeline
from engine.spaces.discovered import DiscoveredSpace

MOST_DEQUEUES = 100_000
MOST_ENQUEUES = 2_000_000
"""In one leg of a search that can run away. Only a dense graph meets the second first."""
MOST_DISCOVERED = 200_000
"""Entries in the queue, in one leg of a search whose space may have no end."""
LARGEST_NUMBER = 10**100
"""A node that is doubled at every move would fill the memory long before that cap."""


def guarded_events(problem: Problem) -> Iterator[LocatedEvent]:
    """The problem's events with their lines. A run that is cut short ends with Stopped."""
    can_run_away = problem.description.can_run_away
    may_have_no_end = isinstance(problem.space, DiscoveredSpace) and problem.space.needs_cap
    dequeues, enqueues, traced = 0, 0, set[Node]()
    for located in located_events(problem.search()):
        kind, node = type(located.event), located.event.node
        if kind is Dequeue:
            if can_run_away and (dequeues == MOST_DEQUEUES or enqueues > MOST_ENQUEUES):
                yield located._replace(event=Stopped(None, "cap"))
                return
            if may_have_no_end and enqueues > MOST_DISCOVERED:
                yield located._replace(event=Stopped(None, "size"))
                return
            if may_have_no_end and isinstance(node, int) and abs(node) >= LARGEST_NUMBER:
                yield located._replace(event=Stopped(None, "digits"))
                return
            dequeues += 1
        yield located
        if kind is Enqueue:
            enqueues += 1
        elif kind is Depart:
            dequeues, enqueues, traced = 0, 0, set()
        elif kind is Trace:
            if node in traced:  # it would go round the same parents for ever
                yield located._replace(event=Stopped(node, "cycle"))
                return
            traced.add(node)


USUAL_EVENTS_PER_DEQUEUE = 8
BATCHES_PER_TIDYING = 64
MOST_STARTS_AT_ONCE = 1000
"""Queueing more would itself take long, so then the outset is the first event alone."""
FIRST_PREFIX = 8192
"""Events. Each later prefix of a leg has twice as many, so they cost little in all."""
LAST_PREFIX = 0.2
"""The share of a leg after which no more are made: the search and its copy would fill memory."""

Show: TypeAlias = Callable[[Timeline], object]


def record(problem: Problem, report: Report = unwatched, show: Show | None = None) -> Timeline:
    """Run the search and keep every step. If that is slow, `show` gets ever longer prefixes."""
    if problem.suits_scipy or problem.is_big_puzzle:
        return record_fast(problem, report)
    if not problem.is_big:
        return record_plainly(problem, report)
    can_be_taped = not problem.description.can_run_away
    return (record_taped if can_be_taped else record_plainly)(problem, report, show)


def record_plainly(
    problem: Problem, report: Report = unwatched, show: Show | None = None
) -> Timeline:
    tape = Tape()
    return _taken(problem, tape, starmap(tape.note, guarded_events(problem)), report, show)


def record_taped(
    problem: Problem, report: Report = unwatched, show: Show | None = None
) -> Timeline:
    from engine.fast.taping import taped_search

    return _taken(problem, *taped_search(problem), report, show)


def record_fast(problem: Problem, report: Report = unwatched) -> Timeline:
    from engine.fast.recording import stamped_legs

    return Timeline(problem, stamped_legs(problem, report))


def record_outset(problem: Problem) -> Timeline:
    """Only the starts being queued: something true to show while a long recording is made."""
    event_log = takewhile(
        lambda b: not isinstance(b.event, Dequeue | GoalTest), guarded_events(problem)
    )
    is_crowd = len(problem.starts) > MOST_STARTS_AT_ONCE and not problem.is_tour
    return timeline_of(problem, islice(event_log, 1 if is_crowd else None))


def timeline_of(problem: Problem, event_log: Iterable[LocatedEvent]) -> Timeline:
    tape = Tape()
    return _taken(problem, tape, starmap(tape.note, event_log), unwatched, None)


def _taken(
    problem: Problem, tape: Tape, sites: Iterator[int], report: Report, show: Show | None
) -> Timeline:
    """Runs the search that writes on the tape and yields the sites."""
    space, legs, due = problem.space, list[SearchLog](), FIRST_PREFIX
    usual_length = max(space.open_count, MOST_DEQUEUES) * USUAL_EVENTS_PER_DEQUEUE

    def leg(log: EventLog) -> SearchLog:
        return leg_of(problem.description, space, problem.goals(len(legs)), log)

    log = EventLog(space, tape)
    for number, batch in enumerate(_batches(tape, sites, problem.is_tour), 1):
        if len(log) and tape.sites[batch[0]].kind is Depart:
            legs.append(leg(log))
            log, due = EventLog(space, tape), FIRST_PREFIX
        log.take(batch)
        if not number % BATCHES_PER_TIDYING:
            memory.give_back()
        share = min(len(log) / usual_length, 1)
        # In whole percents, because the window is drawn anew at every change.
        report(round((len(legs) + share) / max(len(problem.stops), 1), 2))
        if show and len(log) >= due and share < LAST_PREFIX:
            due *= 2
            if prefix := log.up_to_last_dequeue():
                show(Timeline(problem, [*legs, leg(prefix)]))
    return Timeline(problem, [*legs, leg(log)])


def _batches(tape: Tape, sites: Iterator[int], is_tour: bool) -> Iterator[list[int]]:
    """No batch has events of two legs. A tour begins with a Depart, and has one site for them."""
    first = next(sites)
    while tape.nodes:  # which then holds the node of the leg's first event
        yield [first]
        leg = iter(sites.__next__, first) if is_tour else sites
        while batch := list(islice(leg, BATCH_SIZE)):
            yield batch
