"""Stops a search that would never end."""

from collections.abc import Iterator

from engine.algorithms import ALGORITHMS
from engine.beats import Beat, beats_of
from engine.events import Depart, Dequeue, Enqueue, Node, Stopped, Trace
from engine.problem import Problem

MOST_DEQUEUES = 100_000
MOST_ENQUEUES = 2_000_000
"""In one leg of a search that can run away. Only a dense graph meets the second first."""


def guarded_beats(problem: Problem) -> Iterator[Beat]:
    """The problem's events with their lines. A run that is cut short ends with Stopped."""
    is_capped = ALGORITHMS[problem.algorithm].can_run_away
    dequeues, enqueues, traced = 0, 0, set[Node]()
    for beat in beats_of(problem.search()):
        kind, node = type(beat.event), beat.event.node
        if (
            kind is Dequeue
            and is_capped
            and (dequeues == MOST_DEQUEUES or enqueues > MOST_ENQUEUES)
        ):
            yield beat._replace(event=Stopped(None, "cap"))
            return
        yield beat
        dequeues, enqueues = dequeues + (kind is Dequeue), enqueues + (kind is Enqueue)
        if kind is Depart:
            dequeues, enqueues, traced = 0, 0, set()
        elif kind is Trace:
            if node in traced:  # it would go round the same parents for ever
                yield beat._replace(event=Stopped(node, "cycle"))
                return
            traced.add(node)
