"""What `trace` prints. Both forms stream, so a long search needs no recording."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice

from engine.algorithms import ALGORITHMS
from engine.guard import guarded_beats
from engine.problem import Problem
from levels.level import Level
from visualizer.locale import Words
from visualizer.model import trace_table

ROWS_TO_MEASURE = 500


def as_json(problem: Problem) -> Iterator[dict[str, object]]:
    for event, _, _ in guarded_beats(problem):
        kind = re.sub("(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
        fields = {name: getattr(event, name) for name in event.__match_args__}
        yield {"event": kind, **{k: v for k, v in fields.items() if (k, v) != ("key", None)}}


def as_text(level: Level, problem: Problem, say: Words) -> Iterator[str]:
    discipline = ALGORITHMS[problem.algorithm].discipline
    rows = trace_table.rows(level, (beat.event for beat in guarded_beats(problem)), discipline, say)
    head = [trace_table.headings(discipline, say), *islice(rows, ROWS_TO_MEASURE)]
    widths = [max(_width(row[column]) for row in head) for column in range(2)] + [0]
    for row in chain(head, rows):
        cells = (
            text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)
        )
        yield " | ".join(cells).rstrip(" |")


def _width(text: str) -> int:
    """Hangul takes two columns of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
