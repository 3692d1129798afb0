"""Finds the rectangle of symbols in a text, without knowing what any of them means."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import mode

from levels.errors import LevelError
from levels.formats.literals import nested
from levels.formats.mazes import character_rows, legend
from levels.formats.mazes.conventions import WALLS
from levels.formats.mazes.tiles import BLANK, Tiles, color_of
from levels.formats.numbers import header_numbers, is_number, without_points
from levels.formats.reading import Doubt
from levels.formats.source import MAX_TITLE_LINES, SAMPLE, WORD, Line, Source, title_of
from levels.limits import check_cells
from levels.options import Options

_QUOTED = re.compile(r"""\A(['"])(.*)\1\Z""")
_WIDEST_CELL = 12


@dataclass(frozen=True)
class Rectangle:
    tiles: Tiles
    rows: list[Line]
    separator: str
    title: str
    header: list[Line]
    """The lines of numbers that give its size."""
    places: list[int]
    """The row and column of the start and of the goal, if the header has them."""
    strays: list[Line]
    """The other lines above and below it."""
    notes: dict[str, object]
    doubts: list[Doubt]


def of(source: Source, options: Options) -> Rectangle:
    is_nested = bool(source.once(nested.opening))
    lines = source.once(nested.rows) if is_nested else list(source.lines)
    if not any(line.text.strip() for line in lines):
        raise LevelError("no-cells", 1)
    check_cells(len(lines), mode(len(line.text) for line in lines) // _WIDEST_CELL, lines[0].number)
    separator = _separator(lines, legend.parsed(options.symbols or ""))
    if not is_nested and separator != " ":
        lines = character_rows.with_blank_rows(lines, source, separator)
    above, rows, below = ([], lines, []) if is_nested else _parts(lines, separator)
    cells, notes, doubts = (_separated(rows, separator), {}, []) if separator else _drawn(rows)
    rows, tiles = [row for row, _ in cells], Tiles.of([row for _, row in cells])
    header = [line for line in above if header_numbers(line.text)]
    numbers = [number for line in header for number in header_numbers(line.text)]
    size, places = (numbers[:-4], numbers[-4:]) if len(numbers) in (5, 6) else (numbers, [])
    height, width = tiles.codes.shape
    is_size = size in ([height], [height, width], [width, height])
    if places and any(map(str.isdigit, tiles.symbols)):  # x may come first there, and 0 or 1
        is_size = False
    words = [line for line in above if WORD.search(line.text)]
    explained = [*words, *(header if is_size else [])]
    strays = [line for line in above if line not in explained] + below
    return Rectangle(
        tiles, rows, separator, title_of(words), header, places * is_size, strays, notes, doubts
    )


def _separator(lines: list[Line], named: Collection[str]) -> str:
    """What parts most lines into equally many cells. Empty if each character is a cell."""
    middle = max(min(len(lines) // 2, len(lines) - 2), 0)  # below any title and header
    sample = [line.text for line in lines[middle : middle + SAMPLE]]
    for separator in ",;\t ":
        if separator in named and separator != " ":
            continue
        rows = [_cells(text, separator) for text in sample]
        width = mode(map(len, reversed(rows)))
        rows = [row for row in rows if len(row) == width]
        if width < 2 or 2 * len(rows) < len(sample):
            continue
        words = {cell for row in rows for cell in row if len(cell) > 1}
        is_drawing = any(
            not (is_number(word) or word.isalnum() or color_of(word)) for word in words
        )
        if (
            separator == " "
            and not is_drawing
            and BLANK not in named
            and _is_spaced(lines, width, words)
        ):
            return separator
        if separator != " " and not any(re.search(r"([#█*+])\1", word) for word in words):
            return separator
    return ""


def _is_spaced(lines: list[Line], width: int, words: set[str]) -> bool:
    """Where spaces are cells, rows of the same length fall into different numbers of parts."""
    texts = [line.text.rstrip() for line in lines[-SAMPLE:] if not WORD.search(line.text)]
    lengths = {len(text) for text in texts if len(text.split()) == width}
    others = [text for text in texts if len(text.split()) != width and not header_numbers(text)]
    return bool(words) or not any(len(text) in lengths or "  " in text.strip() for text in others)


def _cells(text: str, separator: str) -> Sequence[str]:
    if not separator:
        return text.rstrip("\t")
    cells = (without_points(text) if "." in text else text).split(separator.strip(" ") or None)
    if "'" in text or '"' in text:
        cells = [_QUOTED.sub(r"\2", cell.strip()) for cell in cells]
    return [cell.strip() or BLANK for cell in cells]


def _parts(lines: list[Line], separator: str) -> tuple[list[Line], list[Line], list[Line]]:
    """The lines above the rectangle, its rows, and the lines below it."""
    written = [line for line in lines if line.text.strip()]
    sample = [_cells(line.text, separator) for line in written[-SAMPLE:]]
    width = mode(map(len, reversed(sample)))
    full = [row for row in sample if len(row) == width]
    full = [row for row in full if separator or len(header_numbers("".join(row))) < 2] or full
    symbols = set[str]().union(*full[len(full) // 2 :])

    def is_outside(line: Line, rows_below: int) -> bool:
        """A row that is a little too long or too short is a faulty row, and no other line."""
        cells, numbers = _cells(line.text, separator), header_numbers(line.text)
        is_foreign = 2 * sum(cell in symbols for cell in cells) <= len(cells)
        if len(cells) == width:
            is_size = sorted(numbers) == sorted([rows_below, width])
            return is_foreign and (is_size or (len(numbers) > 1 and not separator))
        is_short = 2 * len(cells) <= width or rows_below in numbers
        return bool(is_foreign or (numbers and (is_short or (len(numbers) > 1 and not separator))))

    first, last = 0, len(written) - 1
    while first < min(last, MAX_TITLE_LINES + 3) and is_outside(written[first], last - first):
        first += 1
    while last > max(first, len(written) - 1 - MAX_TITLE_LINES) and is_outside(written[last], -1):
        last -= 1
    rows = [line for line in lines if written[first].number <= line.number <= written[last].number]
    return written[:first], rows, written[last + 1 :]


Cells = list[tuple[Line, Sequence[str]]]


def _separated(rows: list[Line], separator: str) -> Cells:
    check_cells(len(rows), len(_cells(rows[0].text, separator)), rows[0].number)
    cells = [(row, _cells(row.text, separator)) for row in rows if row.text.strip(" \n")]
    if all(row.text.rstrip().endswith(separator) for row, _ in cells) and not any(
        BLANK in each[:-1] for _, each in cells
    ):  # the separator closes each row
        cells = [(row, each[:-1]) for row, each in cells]
    _check_widths(cells)
    return cells


def _drawn(rows: list[Line]) -> tuple[Cells, dict[str, object], list[Doubt]]:
    """Only a maze with usual walls may be ragged, because only there it is clear what to add."""
    symbols = set[str]().union(*(row.text for row in rows))
    walls = "".join(s for family in WALLS for s in sorted(symbols) if s.upper() in family)
    rows, filler = character_rows.trimmed(rows, "".join(symbols - {BLANK}), walls or BLANK, None)
    width = max((len(row.text) for row in rows), default=0)
    filled = character_rows.padded(rows, width, filler) if walls else rows
    _check_widths(cells := [(row, _cells(row.text, "")) for row in filled])
    return cells, character_rows.notes_on(rows, width, filler), [*character_rows.doubts_on(rows)]


def _check_widths(cells: Cells) -> None:
    if not cells or not (width := mode(len(each) for _, each in cells)):
        raise LevelError("no-cells", 1)
    for row, each in cells:
        if len(each) != width:
            raise LevelError("row-length", row.number, expected=width, found=len(each))
