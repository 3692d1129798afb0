"""The thin walls of a maze, as lines that are centred on the edges of its rooms."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface, Vector2

from engine.arrays import Ints
from engine.grid import Grid, offset_of
from engine.thin_walls import Lines, Side, lines_around
from visualizer.boards.maze.places import MazePlaces, Window
from visualizer.ui.areas import centred
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import Color

LINES_FROM = 3
"""Pixels to a room. In a finer maze the walls only darken the wave."""


def thickness(cell_pixels: float) -> int:
    return max(round(cell_pixels**0.7 * 0.36), 1)


def lines(grid: Grid, window: Window) -> Lines:
    rows, cols = window
    return lines_around(grid.side_array[rows.start : rows.stop, cols.start : cols.stop])


def draw_as_bars(
    canvas: Canvas, places: MazePlaces, walls: Lines, color: Color, width: float
) -> None:
    """For a vector canvas: a bar for each straight run of the walls on view."""
    corner = Vector2(places.square((places.rows.start, places.cols.start)).topleft)
    for is_upright, plane in enumerate((walls[0], walls[1].T)):
        ends = np.argwhere(np.diff(plane, prepend=False, append=False)).reshape(-1, 2, 2)
        for first, last in (ends if is_upright else ends[..., ::-1]) * places.view.unit:
            bar = FRect(corner + first.tolist(), (last - first).tolist())
            canvas.box(bar.inflate(width, width), color, 0)


def picture(grid: Grid, window: Window, cell_pixels: float, color: Color) -> Surface:
    """See-through between the walls. It begins half a thickness before the first room."""
    rows, cols = window
    across, upright = lines(grid, window)
    # Even places stand for the lines, and odd ones for the rooms between them.
    plan = np.zeros((2 * len(rows) + 1, 2 * len(cols) + 1), np.bool_)
    plan[::2, 1::2], plan[1::2, ::2] = across, upright
    for posts, walls in (plan[::2, ::2], across), (plan[::2, ::2].T, upright.T):
        posts[:, :-1] |= walls
        posts[:, 1:] |= walls
    down, right = (_places(len(span), cell_pixels) for span in window)
    dots: NDArray[np.bool_] = plan.take(right, axis=1).take(down, axis=0)
    surface = pygame.image.frombytes(dots.tobytes(), dots.shape[::-1], "P")
    surface.set_palette([(255, 0, 255), color])
    surface.set_colorkey(0)
    return surface


def _places(rooms: int, cell_pixels: float) -> Ints:
    """For each pixel along one side of the picture, its place in the plan."""
    starts = np.ceil(np.arange(rooms + 1) * cell_pixels).astype(int)
    ends = np.stack([starts, starts + thickness(cell_pixels)], axis=1).ravel()
    return np.arange(2 * rooms + 1, dtype=np.int32).repeat(np.diff(ends))


def box_of(places: MazePlaces, side: Side) -> FRect:
    """A little larger than a wall on that side."""
    (down, across), unit = offset_of(side[1]), places.view.unit
    x, y = places.centre(side[0]) + Vector2(across, down) * unit / 2
    short = max(unit * 0.24, 6)
    return centred((x, y), short + unit * abs(down), short + unit * abs(across))
