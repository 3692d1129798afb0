"""A block of numbers under an optional title and header: a 0/1 maze, a tomato box or a matrix."""

from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from levels.errors import LevelError
from levels.formats import picture
from levels.formats.numbers import CELL, GAPS, header_numbers, is_numeric
from levels.formats.sheet import sheet_of
from levels.formats.source import SAMPLE, Line, Source, split_title

LONGEST_SAMPLED_ROW = 12_000


@dataclass(frozen=True)
class NumberTable:
    title: str
    top: Line
    """The header, or else the first row."""
    header: list[int]
    body: list[Line]

    @cached_property
    def sample(self) -> list[list[str]]:
        """The cells of the first rows, as they are separated."""
        return [_cells(row) for row in self.body[:SAMPLE]]

    @cached_property
    def width(self) -> int:
        return mode(map(len, self.sample))

    @cached_property
    def packed(self) -> list[Line]:
        """A character to a cell."""
        return picture.packed(self.body, GAPS)


def table_of(source: Source) -> NumberTable:
    sheet = source.once(sheet_of)
    title, rows = split_title(sheet.rows, is_numeric)
    if not rows:
        raise LevelError("no-cells", 1)
    size = 0 if sheet.variable is not None else _header_length(rows)
    header = [number for row in rows[:size] for number in header_numbers(row.text)]
    return NumberTable(title, rows[0], header, rows[size:])


def _cells(row: Line) -> list[str]:
    return CELL.findall(row.text[:LONGEST_SAMPLED_ROW])


def _header_length(rows: list[Line]) -> int:
    """In lines. Sizes differ from the rows of a table in their values or in their number."""
    first = header_numbers(rows[0].text)
    if len(rows) < 2 or not 1 <= len(first) <= 3:
        return 0
    cells, below = _cells(rows[0]), [_cells(row) for row in rows[1:SAMPLE]]
    width = mode(map(len, below))
    if len(first) == 1 and width == 1:  # packed rows, which may look like numbers themselves
        if len(cells[0]) == mode(len("".join(row)) for row in below) and set(cells[0]) <= {
            "0",
            "1",
        }:
            return 0
        if first[0] != len(rows) - 1 and len(cells[0]) > 2:
            return 0
    if len(first) == 1:
        second = header_numbers(rows[1].text)
        is_row = len(below[-1]) == 1 and (
            first[0] != len(rows) - 2 or below[0] != [str(len(rows[-1].text))]
        )
        return 1 + (len(second) == 1 and len(rows) > 2 and not is_row)
    if len(first) == width:
        return int(len(first) == 2 and max(first) > 1)
    return int(max(first) > 1 or (first == [1, 1] and len(rows) == 2))
