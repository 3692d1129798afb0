"""Reads a level from bytes, telling the format from the content.

The readers, and what only a doubtful file needs, are imported when they are used.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import BinaryIO

from levels.errors import LevelError
from levels.formats import readers, workbooks
from levels.formats.mazes.legend import Legend
from levels.formats.readers import FORMATS
from levels.formats.reading import Choice, Reading
from levels.formats.source import Source
from levels.limits import MAX_BYTES
from levels.options import Options

__all__ = ["FORMATS", "data_of", "legend_behind", "other_readings", "read"]


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The collector would walk a million new rows again and again, and find no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_garbage_collection()
def read(data: bytes, options: Options) -> Reading:
    """Raises an Ambiguity rather than guess between readings, or answer with a doubt."""
    if workbooks.is_workbook(data):
        from levels.formats.workbooks import choosing

        return choosing.read(data, options, read)
    source = readers.source_of(data)
    if options.problem is not None:
        reading: Reading = import_module("levels.problems").read(Source(data), options)
        return reading
    try:
        reading = _likeliest_reading(source, options)
    except LevelError as refusal:
        from levels.formats import questions
        from levels.formats.mazes import fallback

        may_be_grid = readers.may_be_symbols(source, options)
        if not (may_be_grid and (grid := fallback.instead_of(refusal, source, options))):
            raise questions.with_problems(refusal, source, options) from None
        reading = readers.finished(grid, source, options)
    if doubts := [doubt for doubt in reading.doubts if doubt.stands(options)]:
        from levels.formats import questions

        raise questions.about_doubts(doubts, reading, source, options)
    return reading


def _likeliest_reading(source: Source, options: Options) -> Reading:
    if options.symbols is not None and readers.may_be_symbols(source, options):
        return readers.read_as("symbols", source, options)
    names = [options.format] if options.format else readers.likeliest(source, options)
    if len(names) == 1:
        return readers.read_as(names[0], source, options)
    from levels.formats import questions

    raise questions.about_formats(names, source, options)


@_without_garbage_collection()
def other_readings(data: bytes, options: Options) -> list[Choice]:
    """The ways to read the data, other than the one that `read` takes."""
    if workbooks.is_workbook(data):
        from levels.formats.workbooks import choosing

        return choosing.other_readings(data, options, read, other_readings)
    from levels.formats import questions

    seen = []
    with suppress(LevelError):
        seen.append(read(data, options).level)
    with suppress(LevelError):
        return questions.other_choices(readers.source_of(data), options, seen)
    return []


def legend_behind(data: bytes, reading: Reading) -> Legend | None:
    """The symbols of a maze with the roles that they have in this reading, whoever read it."""
    if reading.legend or reading.format not in readers.TEXT_MAZES:
        return reading.legend
    from levels.formats.mazes import rectangle
    from levels.formats.mazes.role_guessing import legend_in

    return legend_in(rectangle.of(readers.source_of(data), Options()).tiles, reading.level)


def data_of(file: BinaryIO) -> bytes:
    """At most one byte more than the limit, which is enough to refuse the file."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        data += file.read(readers.most_bytes(data) - MAX_BYTES)
    return data
