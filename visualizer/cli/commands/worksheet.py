"""`worksheet` saves exercises for printing."""

from argparse import Namespace

from levels import formats
from levels.formats.native.writer import toml_text
from levels.generators.exercises import usual
from visualizer.cli import (
    arguments,
    exports,
    idle_options,
    level_input,
)
from visualizer.cli.blame import check_output
from visualizer.cli.status import SUCCESS
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    check_output(given.output)
    if given.level is None:
        model = toml_text(usual(given.kind)).encode()
        reading = formats.read(model, arguments.level_options(given))
    else:
        reading = level_input.read_to_export(given, say)
    exports.fulfil(exports.worksheet_export(reading.level, given, settings), given.output, say)
    idle_options.warn(given, say, reading)
    return SUCCESS
