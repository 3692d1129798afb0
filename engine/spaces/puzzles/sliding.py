"""Numbered tiles in a frame, with one gap into which a tile can slide."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from engine.spaces.puzzles.puzzle import Move, Puzzle

Tiles: TypeAlias = tuple[tuple[int, ...], ...]

GAP = 0
_BESIDE = {"down": (-1, 0), "up": (1, 0), "right": (0, -1), "left": (0, 1)}
"""By the way that a tile slides: where it stands, seen from the gap."""


@dataclass(frozen=True)
class Sliding(Puzzle):
    """A state is the rows of tiles.

    >>> Sliding(2, 2).neighbors(((1, 2), (3, 0)))
    [((1, 0), (3, 2)), ((1, 2), (0, 3))]
    """

    rows: int
    cols: int

    def moves(self, state: Tiles) -> Iterator[tuple[Move, Tiles]]:
        return ((Move(way, str(tile)), after) for way, tile, after in self._slides(state))

    def neighbors(self, state: Tiles) -> list[Tiles]:
        """Quicker than the usual way: no slide needs a name here, and no two give the same."""
        return [after for _, _, after in self._slides(state)]

    def _slides(self, state: Tiles) -> Iterator[tuple[str, int, Tiles]]:
        gap_row, gap_col = place_of(GAP, state)
        for way, (down, across) in _BESIDE.items():
            row, col = gap_row + down, gap_col + across
            if 0 <= row < self.rows and 0 <= col < self.cols:
                after, tile = list(state), state[row][col]
                after[gap_row] = _with_tile(after[gap_row], gap_col, tile)
                after[row] = _with_tile(after[row], col, GAP)
                yield way, tile, tuple(after)

    def __contains__(self, state: object) -> bool:
        if not (isinstance(state, tuple) and all(isinstance(row, tuple) for row in state)):
            return False
        is_whole = set(sum(state, ())) == set(range(self.rows * self.cols))
        return is_whole and list(map(len, state)) == [self.cols] * self.rows

    @property
    def state_count(self) -> int:
        return math.factorial(self.rows * self.cols)

    def label(self, state: Tiles) -> str:
        between = "," if self.rows * self.cols > 10 else ""
        return "/".join(between.join(str(tile or "_") for tile in row) for row in state)


@lru_cache(maxsize=2**15)
def _with_tile(row: tuple[int, ...], col: int, tile: int) -> tuple[int, ...]:
    """The 8-puzzle has few rows, so its many states can share them."""
    return *row[:col], tile, *row[col + 1 :]


def place_of(tile: int, state: Tiles) -> tuple[int, int]:
    return divmod(sum(state, ()).index(tile), len(state[0]))
