"""A block of numbers under an optional title and header: a 0/1 maze, a tomato box or a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from levels.errors import LevelError
from levels.formats.mazes import picture
from levels.formats.numbers import CELL, GAPS, header_numbers, is_numeric
from levels.formats.source import SAMPLE, Line, Source, split_title
from levels.formats.tables.cell_rows import cell_rows_of

LONGEST_SAMPLED_ROW = 12_000


@dataclass(frozen=True)
class NumberTable:
    title: str
    top: Line
    """The header, or else the first row."""
    header: list[int]
    body: Sequence[Line]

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
    cell_rows = source.once(cell_rows_of)
    is_nested = cell_rows.variable is not None
    title, rows = ("", cell_rows.rows) if is_nested else split_title(cell_rows.rows, is_numeric)
    if not rows:
        raise LevelError("no-cells", 1)
    size = 0 if is_nested else _header_length(rows)
    header = [number for row in rows[:size] for number in header_numbers(row.text)]
    return NumberTable(title, rows[0], header, rows[size:])


def _cells(row: Line) -> list[str]:
    return CELL.findall(row.text[:LONGEST_SAMPLED_ROW])


def _header_length(rows: Sequence[Line]) -> int:
    """In lines. Sizes differ from the rows of a table in their values or in their number."""
    first = header_numbers(rows[0].text)
    if len(rows) < 2 or not 1 <= len(first) <= 3:
        return 0
    below = [_cells(row) for row in rows[1:SAMPLE]]
    width = mode(map(len, reversed(below)))
    if len(first) > 1:
        is_one_cell = first == [1, 1] and len(rows) == 2 and width == 1
        return int(is_one_cell or (max(first) > 1 and not len(first) == width == 3))
    if width == 1 and _is_packed_row(_cells(rows[0])[0], len(rows) - 1, "".join(below[-1])):
        return 0
    second = header_numbers(rows[1].text)
    is_size_too = width > 1 or (first == [len(rows) - 2] and second == [len("".join(below[-1]))])
    return 2 if len(second) == 1 and is_size_too else 1


def _is_packed_row(digits: str, rows_below: int, other_row: str) -> bool:
    """`101` may be a row, or the number of rows."""
    if len(digits) == len(other_row) and set(digits) <= {"0", "1"}:
        return True
    return len(digits) > 2 and int(digits) not in (rows_below, rows_below - 1)
