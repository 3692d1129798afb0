"""The command line: the only place that prints. Pygame is loaded only to draw."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from levels import files
from levels.errors import LevelError
from levels.names import plain
from visualizer.cli import arguments, streams
from visualizer.cli.parser import UsageError
from visualizer.cli.status import INTERRUPTED, SUCCESS, fail
from visualizer.locale import words
from visualizer.model.settings import Settings


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare()
    settings, argv = Settings.load(), sys.argv[1:] if argv is None else argv
    try:
        language, rest = arguments.split_language(argv, words(settings.language))
        settings.language = language or settings.language
        given = arguments.parse(rest, words(settings.language))
        given.typed = arguments.typed_flags(argv)
        return _run(given, settings)
    except UsageError as error:
        return fail(words(settings.language)("cli.usage", message=plain(str(error))))
    except streams.ReaderLeftError:
        return SUCCESS
    except streams.OutputError as error:
        return fail(words(settings.language)("cli.no-output", cause=error))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    settings.theme = given.theme or settings.theme
    settings.code, settings.terms = given.code or settings.code, given.terms or settings.terms
    command = import_module(f"{__package__}.commands.{given.command or 'window'}")
    try:
        if getattr(given, "problem", None) is not None and "--algorithm" not in given.typed:
            from levels import problems

            given.algorithm = problems.named(given.problem).algorithm_of(given.case or 1)
        return int(command.run(given, settings))
    except LevelError as error:
        level = getattr(given, "level", None) or given.command or files.BUNDLED[0]
        name, *_ = getattr(error, "__notes__", [level])
        return fail(say.advised_error(error, say("cli.standard-input") if name == "-" else name))
