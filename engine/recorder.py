"""Runs a search once and stamps what it did, so that it can be played in any order."""

from collections.abc import Iterable
from itertools import islice, takewhile

from engine.beats import Beat
from engine.events import Depart, Dequeue, GoalTest
from engine.guard import MOST_DEQUEUES, guarded_beats
from engine.problem import Problem
from engine.progress import Report, unwatched
from engine.scribe import Scribe
from engine.timeline import Timeline

BEATS_PER_REPORT = 4096
USUAL_BEATS_PER_DEQUEUE = 8
MOST_STARTS_AT_ONCE = 1000
"""Queueing more would itself take long, so then the outset is the first event alone."""


def record(problem: Problem, report: Report = unwatched) -> Timeline:
    """Run the search and keep every step."""
    return (record_fast if problem.suits_scipy else record_plainly)(problem, report)


def record_plainly(problem: Problem, report: Report = unwatched) -> Timeline:
    return timeline_of(problem, guarded_beats(problem), report)


def record_fast(problem: Problem, report: Report = unwatched) -> Timeline:
    from engine.fast.stamping import stamped_legs

    return Timeline(problem, stamped_legs(problem, report))


def record_outset(problem: Problem) -> Timeline:
    """Only the starts being queued: something true to show while a long recording is made."""
    beats = takewhile(lambda b: not isinstance(b.event, Dequeue | GoalTest), guarded_beats(problem))
    is_crowd = len(problem.starts) > MOST_STARTS_AT_ONCE and not problem.is_tour
    return timeline_of(problem, islice(beats, 1 if is_crowd else None))


def timeline_of(problem: Problem, beats: Iterable[Beat], report: Report = unwatched) -> Timeline:
    scribes: list[Scribe] = []
    dequeues = max(problem.space.open_count * max(len(problem.stops), 1), MOST_DEQUEUES)
    for count, beat in enumerate(beats):
        if not scribes or isinstance(beat.event, Depart):
            scribes.append(Scribe(problem, len(scribes)))
        scribes[-1].note(beat)
        if not count % BEATS_PER_REPORT:
            report(min(count / USUAL_BEATS_PER_DEQUEUE / dequeues, 1))
    return Timeline(problem, [scribe.leg() for scribe in scribes])
