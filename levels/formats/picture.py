"""Rows of symbols, one to a cell: the part that all text mazes share."""

import re
from collections.abc import Sequence

from engine.grid import Cell, Grid
from levels.errors import LevelError
from levels.formats.source import Line
from levels.limits import check_cells
from levels.names import plain

CHEESES = "123456789"


def check_symbols(rows: Sequence[Line], allowed: str) -> None:
    """Spaces are let through: each format deals with those itself."""
    stranger = re.compile(f"[^ \t{re.escape(allowed + allowed.lower())}]")
    for number, text in rows:
        if found := stranger.search(text):
            symbol = plain(found[0]) or ascii(found[0])[1:-1]
            known = " ".join(allowed)
            raise LevelError("unknown-symbol", number, found.end(), symbol=symbol, known=known)


def packed(rows: Sequence[Line]) -> list[Line]:
    """The rows in capitals and without spaces, for formats in which a space is no cell."""
    return [Line(number, "".join(text.split()).upper()) for number, text in rows]


def check_shape(rows: Sequence[Line], height: int, width: int, header: Line) -> None:
    check_cells(height, width, header.number)
    for number, text in rows[:height]:
        if len(text) != width:
            column = min(len(text), width) + 1
            raise LevelError("row-length", number, column, expected=width, found=len(text))
    if len(rows) != height:
        line = rows[height].number if len(rows) > height else header.number
        raise LevelError("row-count", line, 1, expected=height, found=len(rows))
    if not height * width:
        raise LevelError("no-cells", header.number, 1)


def grid_of(rows: Sequence[Line], walls: str) -> Grid:
    return Grid.from_rows([text for _, text in rows], walls)


def cells_of(rows: Sequence[Line], symbols: str) -> tuple[Cell, ...]:
    wanted = re.compile(f"[{re.escape(symbols)}]")
    return tuple(
        (row, found.start())
        for row, (_, text) in enumerate(rows)
        if any(symbol in text for symbol in symbols)
        for found in wanted.finditer(text)
    )


def cheese_stops(rows: Sequence[Line], count: int | None, line: int) -> tuple[tuple[Cell], ...]:
    """The cheeses from 1 up, each exactly once. `line` is blamed for one that is missing."""
    places = {int(digit): cells for digit in CHEESES if (cells := cells_of(rows, digit))}
    count = max(places, default=0) if count is None else count
    for hardness, cells in places.items():
        row, col = cells[min(1, len(cells) - 1)]
        if len(cells) > 1:
            raise LevelError("doubled-cheese", rows[row].number, col + 1, cheese=hardness)
        if hardness > count:
            raise LevelError(
                "extra-cheese", rows[row].number, col + 1, cheese=hardness, count=count
            )
    for hardness in range(1, count + 1):
        if hardness not in places:
            raise LevelError("missing-cheese", line, 1, cheese=hardness)
    return tuple((places[hardness][0],) for hardness in range(1, count + 1))
