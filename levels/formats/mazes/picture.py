"""Rows of symbols, one to a cell: the part that all text mazes share."""

import re
from collections.abc import Mapping, Sequence
from statistics import mode

import numpy as np

from engine.events import Node
from engine.grid import Cell, Grid
from levels.errors import LevelError
from levels.formats.source import Line
from levels.limits import check_cells
from levels.names import plain

CHEESES = "123456789"


def check_symbols(rows: Sequence[Line], allowed: str, gaps: str = " \t") -> None:
    """`gaps` are let through too: each format deals with those itself."""
    stranger = re.compile(f"[^{re.escape(gaps + allowed + allowed.lower())}]")
    for row in rows:
        if found := stranger.search(row.text):
            raise unknown_symbol(row, found, " ".join(allowed.strip()))


def unknown_symbol(row: Line, found: re.Match[str], known: str) -> LevelError:
    symbol = plain(found[0][:20]) or ascii(found[0])[1:-1]
    return LevelError("unknown-symbol", *row.place(found.start()), symbol=symbol, known=known)


def packed(rows: Sequence[Line], gaps: str = " \t") -> list[Line]:
    """The rows in capitals and without gaps, for formats in which a space is no cell."""
    dropped = str.maketrans("", "", gaps)
    return [row._replace(text=row.text.translate(dropped).upper()) for row in rows]


def usual_width(rows: Sequence[Line]) -> int:
    """The most common one, so that the odd row gets the blame even when it comes first."""
    return mode(len(row.text) for row in rows) if rows else 0


def check_shape(rows: Sequence[Line], height: int, width: int, header: Line) -> None:
    check_cells(height, width, header.number)
    for row in rows[:height]:
        if (found := len(row.text)) != width:
            place = row.place(min(found, width))
            raise LevelError("row-length", *place, expected=width, found=found)
    if len(rows) != height:
        line = rows[height].number if len(rows) > height else header.number
        raise LevelError("row-count", line, 1, expected=height, found=len(rows))
    if not height * width:
        raise LevelError("no-cells", header.number, 1)


def grid_of(rows: Sequence[Line], walls: str) -> Grid:
    return Grid.from_rows([row.text for row in rows], walls)


def cells_of(rows: Sequence[Line], symbols: str) -> tuple[Cell, ...]:
    wanted = re.compile(f"[{re.escape(symbols)}]")
    having = {row for symbol in symbols for row, line in enumerate(rows) if symbol in line.text}
    return tuple(
        (row, found.start()) for row in sorted(having) for found in wanted.finditer(rows[row].text)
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


def drawn_rows(
    grid: Grid, floor: str, wall: str, marks: Mapping[Node, str], mud: str = ""
) -> list[str]:
    """Every symbol is one ASCII character. Mud that has no symbol is drawn as floor."""
    cells = bytearray(grid.walls.translate(bytes.maketrans(b"\0\1", (floor + wall).encode())))
    if mud:
        np.frombuffer(cells, np.uint8)[grid.mud_array.ravel()] = ord(mud)
    for cell, mark in marks.items():
        assert isinstance(cell, tuple)
        cells[grid.id_of(cell)] = ord(mark)
    text = cells.decode()
    return [text[start : start + grid.cols] for start in range(0, grid.size, grid.cols)]
