"""`list` prints the bundled levels, or the judges' problems."""

import json
from argparse import Namespace

from levels import files
from visualizer.cli import (
    idle_options,
    problem_report,
    streams,
)
from visualizer.cli.status import SUCCESS
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    idle_options.warn(given, say)
    if given.problems:
        streams.write(problem_report.listing(given.json, say))
        return SUCCESS
    known = files.bundled() | files.lessons()
    listed = [
        {"name": name, "title": level.title_in(say.language), "lesson": bool(level.lesson)}
        for name, level in known.items()
    ]
    if given.json:
        streams.write([json.dumps(listed)])
    else:
        streams.write(f"{row['name']:{max(map(len, known))}}  {row['title']}" for row in listed)
    return SUCCESS
