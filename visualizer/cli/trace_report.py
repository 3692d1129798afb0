"""What `trace` prints. Both forms stream, so a long search needs no recording."""

import re
import unicodedata
from bisect import insort
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from operator import itemgetter

from engine import events
from engine.algorithms import ALGORITHMS, Discipline
from engine.guard import guarded_beats
from engine.problem import Problem
from levels.level import Level
from visualizer.locale import Words
from visualizer.model.scene import number_text

LONGEST_QUEUE = 40
ROWS_TO_MEASURE = 500

Row = tuple[str, ...]


def as_json(problem: Problem) -> Iterator[dict[str, object]]:
    for event, _, _ in guarded_beats(problem):
        kind = re.sub("(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
        fields = {name: getattr(event, name) for name in event.__match_args__}
        yield {"event": kind, **{k: v for k, v in fields.items() if (k, v) != ("key", None)}}


def as_text(level: Level, problem: Problem, say: Words) -> Iterator[str]:
    rows = _rows(level, problem, say)
    headings = {
        Discipline.OLDEST: (say("cli.marked"), say("cli.queue")),
        Discipline.NEWEST: (say("cli.marked"), say("column.stack")),
        Discipline.LEAST: (say("column.improved"), say("column.priority")),
    }[ALGORITHMS[problem.algorithm].discipline]
    first = [(say("cli.dequeued"), *headings)]
    head: list[Row] = [*first, *islice(rows, ROWS_TO_MEASURE)]
    widths = [max(_width(row[column]) for row in head) for column in range(2)] + [0]
    for row in chain(head, rows):
        cells = (
            text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)
        )
        yield " | ".join(cells).rstrip(" |")


def _rows(level: Level, problem: Problem, say: Words) -> Iterator[Row]:
    """A row for the starts, then one for each dequeue, with the queue as that step left it."""
    gap, discipline = " " if level.is_maze else ", ", ALGORITHMS[problem.algorithm].discipline
    queue: deque[tuple[float, str]] = deque()  # the next to leave first
    marked: list[str] = []
    dequeued, leg, is_over = "", 0, False
    for event, _, _ in guarded_beats(problem):
        match event:
            case events.Depart():
                queue, marked, leg, is_over = deque(), [], leg + 1, False
                dequeued = say("cli.leg", leg=leg)
            case events.Mark(node):
                marked.append(level.label(node))
            case events.Enqueue(node, None):
                add = queue.appendleft if discipline is Discipline.NEWEST else queue.append
                add((0, level.label(node)))
            case events.Enqueue(node, float() | int() as key):
                insort(queue, (key, f"{level.label(node)}:{number_text(key)}"), key=itemgetter(0))
            case events.Dequeue() | events.Found() | events.Exhausted() | events.Stopped() if (
                not is_over
            ):
                shown = [text for _, text in islice(queue, LONGEST_QUEUE)]
                hidden = [f"(+{len(queue) - LONGEST_QUEUE})"] * (len(queue) > LONGEST_QUEUE)
                yield dequeued, gap.join(marked), gap.join(shown + hidden)
                is_over = not isinstance(event, events.Dequeue)
                if not is_over:
                    dequeued, marked = queue.popleft()[1], []


def _width(text: str) -> int:
    """Hangul takes two columns of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
