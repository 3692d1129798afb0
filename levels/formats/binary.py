"""Mazes of 0s and 1s, crossed from corner to corner."""

import re

from levels.errors import LevelError
from levels.formats import picture
from levels.formats.numbers import header_numbers
from levels.formats.reading import Fit, Reading
from levels.formats.source import Source, split_title
from levels.level import Level
from levels.options import Options


def fit(source: Source) -> Fit:
    _, lines = split_title(source.lines, header_numbers)
    if len(lines) < 2 or len(header_numbers(lines[0].text)) != 2:
        return Fit.NO
    rows = [re.fullmatch(r"[01\s]+", text) for _, text in lines[1:20]]
    return Fit.LIKELY if any(rows) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    title, (header, *body) = split_title(source.lines, header_numbers)
    if len(numbers := header_numbers(header.text)) != 2:
        raise LevelError("bad-header", header.number, 1, expected="N M")
    picture.check_symbols(body, "01")
    rows = picture.packed(body)
    picture.check_shape(rows, numbers[0], numbers[1], header)
    first, last = rows[0].text[0], rows[-1].text[-1]
    if options.wall is None and first != last:
        raise LevelError("which-wall", rows[-1].number, len(rows[-1].text))
    wall = 1 - int(first) if options.wall is None else options.wall
    grid = picture.grid_of(rows, str(wall))
    start, goal = (0, 0), (grid.rows - 1, grid.cols - 1)
    if start not in grid and options.start is None:
        raise LevelError("corner-is-wall", rows[0].number, 1, option="--start")
    if goal not in grid and options.goal is None:
        raise LevelError("corner-is-wall", rows[-1].number, grid.cols, option="--goal")
    level = Level(grid, (start,), ((goal,),), count="cells", title=title)
    return Reading("binary", level, {"wall": wall})
