"""`trace` prints every step of a search."""

import json
from argparse import Namespace

from engine import solve
from visualizer.cli import (
    idle_options,
    level_input,
    streams,
    trace_report,
)
from visualizer.cli.status import status_of
from visualizer.locale import words
from visualizer.model.settings import Settings
from visualizer.narration.conclusions import conclusion


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    reading = level_input.read(given)
    idle_options.warn(given, say, reading)
    level = reading.level
    problem = level.problem_for(given.algorithm)
    answer = solve(problem)
    if given.json:
        streams.write(map(json.dumps, trace_report.as_json(problem)))
    else:
        streams.write(level_input.how_it_was_read(reading, say))
        streams.write(trace_report.as_text(level, problem, say))
        streams.write(["", conclusion(level, answer, say)])
    return status_of(answer)
