"""Inputs that describe a rectangle of cells."""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import product
from typing import Self

from engine.grid import Cell
from levels.errors import LevelError
from levels.generators import corridors
from levels.generators.dice import Dice
from levels.limits import MAX_CHEESES, check_cells
from levels.problems.forms.form import Form, Recipe, is_within, scaled, spaced, without
from levels.problems.forms.lines import COUNT, POSITIVE, Lines, Span, quote

MINUS_ONE = "-"
CHEESES = "123456789"


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    """A character for each cell. Floors stand one under the other."""
    plain: str
    """The symbol of a cell with nothing in it."""
    ends: tuple[Cell, ...] = ()
    """Cells that the input gives by their row and column."""
    floors: int = 1

    @property
    def height(self) -> int:
        return len(self.rows) // self.floors

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def corners(self) -> tuple[Cell, Cell]:
        return (0, 0), (self.height - 1, self.width - 1)

    def cells(self, symbols: str) -> tuple[Cell, ...]:
        found = re.finditer(f"[{re.escape(symbols)}]", "".join(self.rows))
        width = self.width
        return tuple(divmod(cell.start(), width) for cell in found)

    def is_on_edge(self, cell: Cell) -> bool:
        return cell[0] in (0, self.height - 1) or cell[1] in (0, self.width - 1)

    def painted(self, symbols: dict[Cell, str]) -> Self:
        rows = list(self.rows)
        for (row, col), symbol in symbols.items():
            rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]
        return replace(self, rows=tuple(rows))

    def smaller(self) -> Iterator[Self]:
        for floor in range(self.floors) if self.floors > 1 else ():
            kept = (row for n, row in enumerate(self.rows) if n // self.height != floor)
            yield replace(self, rows=tuple(kept), floors=self.floors - 1)
        rows = range(self.height) if self.height > 1 else range(0)
        cols = range(self.width) if self.width > 1 else range(0)
        yield from map(self._without_row, rows)
        yield from map(self._without_column, cols)
        if self.height == self.width:  # it may have to stay square
            yield from (self._without_row(r)._without_column(c) for r, c in product(rows, cols))
        for row, col in product(range(len(self.rows)), range(self.width)):
            if self.rows[row][col] != self.plain:
                yield self.painted({(row, col): self.plain})

    def _without_row(self, gone: int) -> Self:
        rows = tuple(row for n, row in enumerate(self.rows) if n % self.height != gone)
        ends = tuple((max(row - (row >= gone), 0), col) for row, col in self.ends)
        return replace(self, rows=rows, ends=ends)

    def _without_column(self, gone: int) -> Self:
        rows = tuple("".join(without(row, gone)) for row in self.rows)
        ends = tuple((row, max(col - (col >= gone), 0)) for row, col in self.ends)
        return replace(self, rows=rows, ends=ends)


@dataclass(frozen=True)
class Picture(Form[Board]):
    """A line with the size, and then the rows."""

    header: str
    """The statement's letters: one for a square, and a third for the number of floors."""
    symbols: str
    """The plain one comes first. One that is repeated is more common in a made board."""
    sides: Span
    _: KW_ONLY
    once: str = ""
    """Further symbols, each of which stands in exactly one cell."""
    is_spaced: bool = False
    is_width_first: bool = False
    has_open_corners: bool = False
    end_count: int = 0

    @property
    def is_square(self) -> bool:
        return len(self.header.split()) == 1

    def read(self, lines: Lines) -> Board:
        return self.read_rows(lines, *self.read_size(lines))

    def read_size(self, lines: Lines) -> tuple[int, int, int]:
        sizes = lines.numbers(self.header, *[POSITIVE] * len(self.header.split()))
        height, width, floors = (*(sizes * 2 if self.is_square else sizes), 1)[:3]
        check_cells(height * floors, width, lines.last.number)
        return (width, height, floors) if self.is_width_first else (height, width, floors)

    def read_rows(self, lines: Lines, height: int, width: int, floors: int = 1) -> Board:
        rows, numbers = [], []
        for count in range(height * floors):
            line = lines.take(f"{height * floors:,}", "problem-no-row", found=count)
            words = line.text.split() if self.is_spaced else list(line.text.strip())
            try:
                rows.append(self.row_of(words, width))
            except LevelError as error:
                place = int(str(error.details.get("place", 0)))
                where = lines.place_of(place if self.is_spaced else 0)
                raise error.at(where[0], where[1] + place * (not self.is_spaced)) from None
            numbers.append(line.number)
        return self.checked(Board(tuple(rows), self.symbols[0], floors=floors), numbers)

    def row_of(self, words: list[str], width: int) -> str:
        known = {word_of(symbol): symbol for symbol in sorted(self.symbols + self.once)}
        if not known.keys() >= set(words):
            place = next(place for place, word in enumerate(words) if word not in known)
            symbol = quote(words[place]) or " "
            raise LevelError("unknown-symbol", symbol=symbol, known=spaced(*known), place=place)
        if len(words) != width:
            raise LevelError("row-length", found=len(words), expected=width)
        return "".join(map(known.__getitem__, words))

    def checked(self, board: Board, numbers: list[int]) -> Board:
        """The numbers are those of the rows' lines."""
        for symbol in self.once:
            if len(cells := board.cells(symbol)) != 1:
                line = numbers[cells[1][0] if cells else 0]
                raise LevelError("problem-once", line, symbol=symbol, found=len(cells))
        for row, col in (*board.ends, *(board.corners if self.has_open_corners else ())):
            if board.rows[row][col] != board.plain:
                raise LevelError("problem-blocked", numbers[row], cell=col + 1, symbol=board.plain)
        return board

    def write(self, case: Board) -> str:
        return "\n".join([self.write_size(case), *self.write_rows(case)])

    def write_size(self, case: Board) -> str:
        sizes = (case.width, case.height) if self.is_width_first else (case.height, case.width)
        return spaced(*(*sizes, case.floors)[: len(self.header.split())])

    def write_rows(self, case: Board) -> list[str]:
        return [spaced(*map(word_of, row)) if self.is_spaced else row for row in case.rows]

    def allows(self, case: Board) -> bool:
        is_shapely = case.height == case.width or not self.is_square
        is_low = case.floors <= self.sides[1]
        return is_shapely and is_low and is_within(self.sides, case.height, case.width)

    def made(self, dice: Dice, recipe: Recipe, size: int) -> Board:
        height = scaled(recipe.height, self.sides, size)
        width = height if self.is_square else scaled(recipe.width, self.sides, size)
        width += height * width < len(self.once)
        floors = 1 + dice.below(3) if self.has_floors and recipe.height + recipe.width else 1
        plain, others = self.symbols[0], self.symbols[1:] or self.symbols
        if recipe.only is not None:
            others = (list(dict.fromkeys(reversed(others))) * 2)[recipe.only]
        if recipe.is_winding:
            rows = _winding(dice, height, width, plain, others) * floors
        else:
            rows = tuple(
                "".join(
                    dice.pick(others) if dice.fraction() < recipe.density else plain
                    for _ in range(width)
                )
                for _ in range(height * floors)
            )
        cells = dice.shuffled(product(range(height), range(width)))
        ends = (cells[:1] if recipe.has_equal_ends else cells) * self.end_count
        board = Board(rows, plain, tuple(ends[: self.end_count]), floors)
        cleared = (*board.ends, *(board.corners if self.has_open_corners else ()))
        return board.painted(
            dict.fromkeys(cleared, plain) | dict(zip(cells, self.once, strict=False))
        )

    @property
    def has_floors(self) -> bool:
        return len(self.header.split()) == 3


def _winding(dice: Dice, height: int, width: int, plain: str, others: str) -> tuple[str, ...]:
    walls = corridors.maze(corridors.winding, height, width, 0, dice).grid.array.tolist()
    return tuple("".join(dice.pick(others) if wall else plain for wall in row) for row in walls)


def word_of(symbol: str) -> str:
    return "-1" if symbol == MINUS_ONE else symbol


class Town(Picture):
    """The header ends with the number of cheeses, which are the digits from 1."""

    has_floors = False

    def _with_cheeses(self, count: int) -> Picture:
        return Picture("H W", self.symbols, self.sides, once=self.once + CHEESES[:count])

    def read(self, lines: Lines) -> Board:
        height, width, count = lines.numbers(self.header, POSITIVE, POSITIVE, (1, MAX_CHEESES))
        check_cells(height, width, lines.last.number)
        return self._with_cheeses(count).read_rows(lines, height, width)

    def write_size(self, case: Board) -> str:
        return spaced(case.height, case.width, len(case.cells(CHEESES)))

    def made(self, dice: Dice, recipe: Recipe, size: int) -> Board:
        count = 1 + dice.below(1 + int(4 * recipe.height * recipe.width))
        return self._with_cheeses(count).made(dice, recipe, size)


class Yard(Picture):
    """The start and the goal, counted from 1, come before the rows. Walls stand all round."""

    def read(self, lines: Lines) -> Board:
        height, width, _ = self.read_size(lines)
        ends = [lines.numbers(names, (1, height), (1, width)) for names in ("sy sx", "gy gx")]
        first = lines.last.number + 1
        board = replace(
            self.read_rows(lines, height, width), ends=tuple((r - 1, c - 1) for r, c in ends)
        )
        return self.checked(board, list(range(first, first + height)))

    def write_size(self, case: Board) -> str:
        return "\n".join([super().write_size(case), *(spaced(r + 1, c + 1) for r, c in case.ends)])

    def allows(self, case: Board) -> bool:
        is_open = any(map(case.is_on_edge, case.cells(case.plain)))
        return super().allows(case) and not is_open and len(set(case.ends)) == 2

    def made(self, dice: Dice, recipe: Recipe, size: int) -> Board:
        inner = replace(self, sides=(1, self.sides[1] - 2))
        board = Picture.made(
            inner, dice, recipe._replace(width=max(recipe.width, 0.2)), max(size, 4)
        )
        wall = self.symbols[1]
        across = wall * (board.width + 2)
        rows = (across, *(wall + row + wall for row in board.rows), across)
        return replace(board, rows=rows, ends=tuple((r + 1, c + 1) for r, c in board.ends))


class Chessboard(Picture):
    """An empty board, of which only the side, the start and the goal are given."""

    def read(self, lines: Lines) -> Board:
        side, _, _ = self.read_size(lines)
        ends = [lines.numbers("x y", (0, side - 1), (0, side - 1)) for _ in range(2)]
        return Board((self.symbols * side,) * side, self.symbols, tuple((r, c) for r, c in ends))

    def write_rows(self, case: Board) -> list[str]:
        return [spaced(*cell) for cell in case.ends]


class Field(Picture):
    """The width, the height and a count, and then the column and the row of that many cells."""

    has_floors = False

    def read(self, lines: Lines) -> Board:
        width, height, count = lines.numbers(self.header, POSITIVE, POSITIVE, COUNT)
        check_cells(height, width, lines.last.number)
        places = [lines.numbers("X Y", (0, width - 1), (0, height - 1)) for _ in range(count)]
        plain, plant = self.symbols[0], self.symbols[1]
        return Board((plain * width,) * height, plain).painted({(y, x): plant for x, y in places})

    def write(self, case: Board) -> str:
        cells = case.cells(self.symbols[1])
        header = spaced(case.width, case.height, len(cells))
        return "\n".join([header, *(spaced(col, row) for row, col in cells)])

    def allows(self, case: Board) -> bool:
        return super().allows(case) and bool(case.cells(self.symbols[1]))


class Tray(Picture):
    """Rows of tiles with no header. A made tray is a few slides away from being in order."""

    def read(self, lines: Lines) -> Board:
        return self.read_rows(lines, *self.sides)

    def write(self, case: Board) -> str:
        return "\n".join(self.write_rows(case))

    def made(self, dice: Dice, recipe: Recipe, size: int) -> Board:
        side, gap = self.sides[0], self.symbols[0]
        tiles = list(self.once.replace(gap, "") + gap)
        if recipe.density == 1 and recipe.only == 0:  # no slides can undo one swap
            tiles[:2] = tiles[1::-1]
        for _ in range(round(recipe.density * 8 * size * (recipe.height + recipe.width + 0.1))):
            here = tiles.index(gap)
            beside = [
                there
                for there in range(side * side)
                if abs(there // side - here // side) + abs(there % side - here % side) == 1
            ]
            there = dice.pick(beside)
            tiles[here], tiles[there] = tiles[there], gap
        return Board(tuple("".join(tiles[n * side : (n + 1) * side]) for n in range(side)), gap)
