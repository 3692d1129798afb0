"""argparse, made to speak the user's language and to leave printing and exiting to us."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from visualizer.cli import streams
from visualizer.locale import Words, words


class UsageError(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def __init__(
        self, prog: str = "breadthcrumbs", description: str | None = None, add_help: bool = True
    ) -> None:
        # An abbreviation that works today would break when a later option shares its prefix.
        super().__init__(
            prog,
            description=description,
            add_help=add_help,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def print_help(self, file: object = None) -> None:
        streams.write(self.format_help().splitlines())


@contextmanager
def speaking(say: Words) -> Iterator[None]:
    """argparse passes each of its sentences through gettext's `_`. Our catalogue stands in."""
    english, names = words("en").templates.section("argparse"), vars(argparse)
    known = {english[key]: say.templates[key] for key in english}
    original, names["_"] = names["_"], lambda sentence: known.get(sentence, sentence)
    try:
        yield
    finally:
        names["_"] = original
