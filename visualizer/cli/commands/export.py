"""`export` saves a level, or a picture, a table or a program of its search."""

from argparse import Namespace

from visualizer.cli import arguments, exports, idle_options, level_input, level_output
from visualizer.cli.blame import check_output
from visualizer.cli.status import SUCCESS
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    if given.output.suffix.lower() in arguments.LEVEL_SUFFIXES:
        reading = level_input.read_to_export(given, say)
        level_output.save(reading.level, given.output, say)
    else:
        check_output(given.output)
        reading = level_input.read_to_export(given, say)
        exports.fulfil(exports.file_export(reading.level, given, settings), given.output, say)
    idle_options.warn(given, say, reading)
    return SUCCESS
