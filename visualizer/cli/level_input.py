"""Reading the LEVEL that a command names, and saying how it was read."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from engine.algorithms import ALGORITHMS
from engine.algorithms.description import Frontier, Measure
from levels import files, formats
from levels.errors import LevelError
from levels.formats.reading import Reading
from levels.names import plain
from visualizer.cli import arguments, streams
from visualizer.cli.parser import UsageError
from visualizer.locale import Words

ABOUT_ENDS = ("start", "goal", "stated-start", "stated-goal", "counted-from", "row-first", "food")
BAD_WEIGHTS = ("negative-weight", "odd-weight", "huge-weight")


def data(level: str) -> bytes:
    if level == "-":
        return streams.read()
    return files.bundled_data(level) if files.is_bundled(level) else files.file_data(Path(level))


def read(given: Namespace) -> Reading:
    """Without the notes on what the algorithm has no use for, or does not ignore as BFS does."""
    reading = formats.read(data(given.level), arguments.level_options(given))
    algorithm = ALGORITHMS[given.algorithm]
    bad_weights = [note for code, note in reading.notes.items() if code in BAD_WEIGHTS]
    if bad_weights and algorithm.frontier is Frontier.DEQUE:
        raise LevelError("unsuited", advice="bad-weight", cost=bad_weights[0])
    idle = {*ABOUT_ENDS, "weights"} if arguments.ignores_ends(given) else set()
    if algorithm.measure is Measure.COST:
        idle.add("weights")
    return replace(reading, notes={k: note for k, note in reading.notes.items() if k not in idle})


def read_to_export(given: Namespace, say: Words) -> Reading:
    reading = read(given)
    is_same = os.path.realpath(given.level) == os.path.realpath(given.output)
    if is_same and reading.format != "toml":
        raise UsageError(say("cli.same-file"))
    streams.remark(how_it_was_read(reading, say))
    title = reading.level.title or stem(given.level)
    return replace(reading, level=replace(reading.level, title=title))


def stem(level: str) -> str:
    """The file's name as a title. Standard input has none."""
    return "" if level == "-" else plain(Path(level).stem)


def how_it_was_read(reading: Reading, say: Words) -> list[str]:
    if reading.format == "toml":  # it leaves nothing to decide
        return []
    notes = say.reading_notes(reading, advised=True)
    return [say("cli.read-as", reading=say.reading(reading)), *notes, ""]
