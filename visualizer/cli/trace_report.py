"""What `trace` prints. Both forms stream, so a long search needs no recording."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict
from itertools import chain, islice

from engine import events
from levels.level import Level
from visualizer.locale import Words

LONGEST_QUEUE = 40
ROWS_TO_MEASURE = 500

Row = tuple[str, ...]


def as_json(level: Level) -> Iterator[dict[str, object]]:
    for event in level.problem.search():
        kind = re.sub("(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
        yield {"event": kind, **asdict(event)}


def as_text(level: Level, say: Words) -> Iterator[str]:
    rows = _rows(level, say)
    first = [(say("cli.dequeued"), say("cli.marked"), say("cli.queue"))]
    head: list[Row] = [*first, *islice(rows, ROWS_TO_MEASURE)]
    widths = [max(_width(row[column]) for row in head) for column in range(2)] + [0]
    for row in chain(head, rows):
        cells = (
            text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)
        )
        yield " | ".join(cells).rstrip(" |")


def _rows(level: Level, say: Words) -> Iterator[Row]:
    """A row for the starts, then one for each dequeue, with the queue as that step left it."""
    gap = " " if level.is_maze else ", "
    queue: deque[str] = deque()
    marked: list[str] = []
    dequeued, leg = "", 0
    for event in level.problem.search():
        match event:
            case events.Depart():
                queue, marked, leg = deque(), [], leg + 1
                dequeued = say("cli.leg", leg=leg)
            case events.Mark(node):
                marked.append(level.label(node))
            case events.Enqueue(node):
                queue.append(level.label(node))
            case events.Dequeue() | events.Found() | events.Exhausted():
                hidden = [f"(+{len(queue) - LONGEST_QUEUE})"] * (len(queue) > LONGEST_QUEUE)
                yield dequeued, gap.join(marked), gap.join([*islice(queue, LONGEST_QUEUE), *hidden])
                if isinstance(event, events.Dequeue):
                    dequeued, marked = queue.popleft(), []


def _width(text: str) -> int:
    """Hangul takes two columns of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
