"""The input that a script is given, and the judges' formats in which another can be written."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from levels import formats, problems
from levels.errors import LevelError
from levels.formats.judge_writer import judge_text, placed_lines, tomato_lines
from levels.formats.reading import Ambiguity, Reading
from levels.formats.source import decode
from levels.level import Level
from levels.options import Options
from levels.problems import JudgeProblem
from levels.problems.forms.form import CORNERS
from levels.problems.posed import Posed
from visualizer.features.check.script import Script

Writer: TypeAlias = Callable[[Level], str]
NO_TEXTS = "toml", "image"
"""No judge gives our own format or a picture, so those count as drawn."""
_ABOUT_OPTIONS = "bad-value", "no-such-case", "maze-only", "maze-option", "bad-order"


class ProgramInput(NamedTuple):
    """The text for standard input, with the level that it stands for, if there is one."""

    text: str
    level: Level | None = None
    is_known: bool = False
    """Whether the level is surely the program's. Otherwise it is a guess from the text's shape."""
    writer: Writer | None = None
    """Writes other levels in the same format, if that is known."""
    reading: Reading | None = None
    problem: JudgeProblem[Any] | None = None
    is_recognised: bool = False
    """Whether the problem was told from the program, and named by nobody."""
    dropped: JudgeProblem[Any] | None = None
    """One that was told from the program, but whose input this is not."""

    @property
    def is_tomato(self) -> bool:
        return self.writer is _tomato

    @property
    def algorithm(self) -> str:
        return self.posed.algorithm if self.posed else "bfs"

    @property
    def cases(self) -> tuple[Level | None, ...]:
        """The level of each search that the problem asks for."""
        return self.posed.levels_like(self.level) if self.posed and self.level else ()

    @property
    def posed(self) -> Posed | None:
        return self.reading.posed if self.reading and self.problem else None

    def on_board(self, board: Level) -> "ProgramInput | None":
        """If the board shows this input. Its cells are then named as they are there."""
        is_shown = self.level and self.level.problem == board.problem
        return self._replace(level=board) if is_shown else None

    def rewritten(self, level: Level) -> "ProgramInput":
        """For the level after an edit. It stays the problem's if the problem reads it so too."""
        if same := self.on_board(level):
            return same
        if not (self.level and self.writer and _shape(level) == _shape(self.level)):
            return drawn(level)
        text = self.writer(level)
        again = self.problem and of_problem(self.problem, text)
        if again and again.posed and again.posed.describes(level):
            return again._replace(level=level, is_recognised=self.is_recognised)
        return ProgramInput(text, level, self.is_known and not self.problem, self.writer)

    def for_script(self, script: Script) -> "ProgramInput":
        """As an input of the problem that the script's path or first comment names, if it is.

        With no text at all, a sample of that problem stands in.
        """
        if self.problem or not (problem := problems.recognised(script.path, script.text)):
            return self
        if not self.text:
            return sample_of(problem)._replace(is_recognised=True)
        if not problem.is_valid(self.text):
            return self._replace(dropped=problem)
        return of_problem(problem, self.text)._replace(is_recognised=True)


def drawn(level: Level) -> ProgramInput:
    if not level.kind.is_listed:  # no judge's format holds it
        return ProgramInput("")
    text = judge_text(level)
    return ProgramInput(text, level, True, _writer_of(level, text))


def raw(data: bytes) -> ProgramInput:
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    return ProgramInput(text and text.removesuffix("\n") + "\n")


def from_file(reading: Reading, data: bytes) -> ProgramInput:
    level, posed = reading.level, reading.posed
    if reading.format in NO_TEXTS or "sheet" in reading.notes:
        return drawn(level)._replace(reading=reading)
    text, is_known = raw(data).text, bool(posed and posed.describes(level))
    writer = _writer_of(level, text) if level.kind.is_listed else None
    return ProgramInput(text, level, is_known, writer, reading, posed.problem if posed else None)


def sample_of(problem: JudgeProblem[Any]) -> ProgramInput:
    """Always the same one, which is no corner case and has something to search."""
    made = (of_problem(problem, problem.make(seed)) for seed in count(len(CORNERS)))
    return next(given for given in made if given.level)


def of_problem(problem: JudgeProblem[Any], text: str) -> ProgramInput:
    return read(text.encode(), Options(problem=problem.name))


def read(data: bytes, options: Options) -> ProgramInput:
    """No text is refused, whatever is in it. An option that does not suit its level is."""
    problem = None if options.problem is None else problems.named(options.problem)
    try:
        reading = formats.read(data, options)
    except LevelError as refusal:
        if _blames_an_option(refusal):
            raise
        if problem and (level := _drawn_level(data, replace(options, problem=None))):
            return read(drawn(level).text.encode(), options)
        try:
            return raw(data)._replace(problem=problem)
        except LevelError:
            raise refusal from None
    return from_file(reading, data)


def _drawn_level(data: bytes, options: Options) -> Level | None:
    with suppress(LevelError):
        reading = formats.read(data, options)
        return reading.level if reading.format in NO_TEXTS else None
    return None


def _blames_an_option(error: LevelError) -> bool:
    is_about_one = "option" in error.details or error.code in _ABOUT_OPTIONS
    return is_about_one and error.line is None and not isinstance(error, Ambiguity)


def _shape(level: Level) -> tuple[object, ...]:
    """What a format must be able to say."""
    corners = level.is_maze and (*level.starts, *level.goals) == (
        (0, 0),
        (level.grid.rows - 1, level.grid.cols - 1),
    )
    ends = level.stops and not level.cheese and (len(level.starts), len(level.goals))
    return level.is_maze, level.cheese, level.count == "cells" and corners, ends


def _writer_of(level: Level, text: str) -> Writer | None:
    def normal(words: str) -> list[list[str]]:
        """A graph's edges may come in any order."""
        head, *rest = [line.split() for line in words.strip().splitlines()] or [[]]
        return [head, *(rest if level.is_maze else sorted(map(sorted, rest)))]

    writers = (_tomato, judge_text, _spaced, _lettered, _placed) if level.is_maze else (judge_text,)
    for writer in writers:
        with suppress(LevelError):
            if normal(writer(level)) == normal(text):
                return writer
    return None


def _tomato(level: Level) -> str:
    return "\n".join([*tomato_lines(level), ""])


def _spaced(level: Level) -> str:
    head, *rows = judge_text(level).splitlines()
    return "\n".join([head, *map(" ".join, rows), ""])


def _lettered(level: Level) -> str:
    return judge_text(level).replace("S", "A").replace("G", "B")


def _placed(level: Level) -> str:
    return "\n".join([*placed_lines(level), ""])
