"""A maze too fine for tiles: a wave coloured by distance, with the frontier and the path on it."""

from functools import cache
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from engine.arrays import NEVER, NOBODY, Ints
from engine.grid import SIDES, Grid
from engine.recording.search_log import SearchLog
from engine.recording.snapshot import Snapshot
from visualizer.boards import faces
from visualizer.boards.maze.places import Window
from visualizer.boards.maze.thin_walls import LINES_FROM
from visualizer.boards.node_art import TINTS, done_color
from visualizer.ui.theme import Color, Theme, mix

# The palette: a row of wall densities for unseen cells, each shade and each tint, then four marks.
DENSITIES, SHADES = 4, 50
ROWS = 1 + SHADES + len(TINTS)
QUEUED, PATH, HOVER, MUD = range(DENSITIES * ROWS, DENSITIES * (ROWS + 1))
BANDS = 6
"""The shades run light to dark this many times, like contour lines."""
THINNEST_LINE = 3


class _Layers(NamedTuple):
    first_row: Ints
    """For each dot: the row in the parent map of the first of its cells to be marked."""
    lit: NDArray[np.uint8]
    path_dots: Ints
    traced_as: Ints
    """For each of the path's dots: its place in the path, counted from the goal."""


class Wave:
    """A dot of the picture is a cell or, when cells are smaller than pixels, a block of them."""

    def __init__(self, grid: Grid, window: Window, cell_pixels: float, theme: Theme) -> None:
        self._grid, self._window, self._theme = grid, window, theme
        self._block = int(np.ceil(1 / cell_pixels))
        self._pen = max(round(THINNEST_LINE / (cell_pixels * self._block)), 1)
        self._size = [max(round(len(span) * cell_pixels), 1) for span in reversed(window)]
        walls = self._blocks(grid.array.astype(np.int16), np.add)
        density = walls.astype(np.int32) * (DENSITIES - 1)
        if grid.sides and cell_pixels < LINES_FROM:
            own = np.bitwise_count(grid.side_array & (SIDES["down"] | SIDES["right"]))
            density += self._blocks((own * ~grid.array).astype(np.int16), np.add)
        self._unseen = (density / self._block**2).round().astype(np.uint8)
        self._blank = self._unseen
        if grid.mud:
            is_muddy = self._blocks(grid.mud_array.astype(np.int16), np.add) * 2 >= self._block**2
            self._blank = np.where(
                is_muddy, np.uint8(DENSITIES - 1 if grid.has_soft_walls else MUD), self._unseen
            )
        self._layers: WeakKeyDictionary[SearchLog, _Layers] = WeakKeyDictionary()

    def picture(self, snapshot: Snapshot, chain: Ints) -> Surface:
        if snapshot.leg not in self._layers:
            self._layers[snapshot.leg] = self._layers_of(snapshot)
        layers = self._layers[snapshot.leg]
        dots = np.where(layers.first_row < snapshot.marked, layers.lit, self._blank)
        self._plot(dots, snapshot.waiting_ids, QUEUED)
        if snapshot.leg.fronts is not None:
            self._plot(dots, snapshot.path, PATH)
        elif snapshot.traced:
            dots.put(layers.path_dots[layers.traced_as < snapshot.traced], PATH)
        self._plot(dots, chain, HOVER)
        small = pygame.image.frombuffer(dots.data, (dots.shape[1], dots.shape[0]), "P")
        small.set_palette(_palette(self._theme))
        return pygame.transform.scale(small, self._size)

    def _layers_of(self, snapshot: Snapshot) -> _Layers:
        leg, marks, grid = snapshot.leg, snapshot.leg.marks, self._grid
        rows = self._blocks(marks.row_of.reshape(grid.rows, grid.cols), np.minimum)
        distances = marks.distances if len(marks.distances) else np.zeros(1, np.int32)
        deepest = max(int(distances.max()), 8 * BANDS)
        phase = np.arange(deepest + 1) * BANDS / (deepest + 1)
        shades = (1 + SHADES * (phase % 1 + phase // 1 / 3) * 3 / (BANDS + 2)).astype(np.uint8)
        colors = shades.take(distances.take(rows, mode="clip"))
        if faces.is_tinted(snapshot):
            last = Snapshot(leg, snapshot.leg_number, len(leg.event_log) - 1)
            tints = faces.tints(last, marks.nodes.take(rows, mode="clip"))
            colors = np.where(tints == NOBODY, colors, tints - TINTS.stop + ROWS).astype(np.uint8)
        lit = colors * DENSITIES + self._unseen
        traced_as = np.full(rows.shape, NEVER, np.int32)
        self._plot(traced_as, leg.path, np.arange(len(leg.path))[::-1])
        path_dots = np.flatnonzero(traced_as != NEVER).astype(np.int32)
        return _Layers(rows, lit, path_dots, traced_as.take(path_dots))

    def _blocks(self, cells: Ints, merge: np.ufunc) -> Ints:
        """The cells on view, with each block merged into one value."""
        (rows, cols), block = self._window, self._block
        cells = cells[rows.start : rows.stop, cols.start : cols.stop]
        for _ in range(2):
            merged = cells[::block].copy()
            for part in (cells[offset::block] for offset in range(1, block)):
                merge(merged[: len(part)], part, out=merged[: len(part)])
            cells = merged.T
        return np.ascontiguousarray(cells)

    def _plot(self, dots: NDArray[np.integer], ids: Ints, values: int | Ints) -> None:
        """With a pen thick enough to be seen on a projector."""
        if not len(ids):
            return
        rows, cols = np.divmod(ids, self._grid.cols)
        top, left = (span.start for span in self._window)
        rows, cols = (rows - top) // self._block, (cols - left) // self._block
        height, width = dots.shape
        inside = (rows >= 0) & (rows < height) & (cols >= 0) & (cols < width)
        rows, cols, shown = rows[inside], cols[inside], np.broadcast_to(values, len(ids))[inside]
        spread = range(-(self._pen // 2), (self._pen + 1) // 2)
        ys = [(rows + down).clip(0, height - 1) * width for down in spread]
        xs = [(cols + across).clip(0, width - 1) for across in spread]
        for y, x in product(ys, xs):
            dots.put(y + x, shown)


@cache
def _palette(theme: Theme) -> list[Color]:
    floors = [
        theme.floor,
        *(mix(theme.done, theme.accent, 0.6 * n / SHADES) for n in range(SHADES)),
        *(done_color(theme, tint) for tint in TINTS),
    ]
    # Half-walled blocks are kept light, or a corridor maze would be all wall from afar.
    cover = [(n / (DENSITIES - 1)) ** 2.4 for n in range(DENSITIES)]
    dots = [mix(floor, theme.wall, share) for floor in floors for share in cover]
    return [*dots, theme.queued, theme.path, theme.hover, theme.mud]
