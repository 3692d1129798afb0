"""`solve` prints the answer of a search."""

import json
from argparse import Namespace

from levels.errors import LevelError
from visualizer.cli import (
    idle_options,
    level_input,
    problem_report,
    solve_report,
    streams,
)
from visualizer.cli.status import SUCCESS, status_of
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    try:
        reading = level_input.read(given)
    except LevelError as error:
        if not (lines := problem_report.without_search(error, given.json, say)):
            raise
        streams.write(lines)
        return SUCCESS
    idle_options.warn(given, say, reading)
    answer = problem_report.answer_of(reading, given.algorithm)
    if given.json:
        report = solve_report.as_json(reading, answer, say) | problem_report.as_json(reading.posed)
        streams.write([json.dumps(report)])
    else:
        streams.write(level_input.how_it_was_read(reading, say))
        streams.write(solve_report.as_text(reading, answer, say))
        streams.write(problem_report.as_text(reading.posed, say))
    return status_of(answer)
