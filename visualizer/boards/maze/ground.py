"""What a cell is made of, which stays to be seen when the search has covered it."""

from enum import IntEnum

import numpy as np
import pygame
from pygame import FRect, Surface

from engine.arrays import Ints
from engine.grid import NO_COLOR, Grid
from engine.thin_walls import Lines
from visualizer.boards import node_art
from visualizer.boards.maze.places import Window
from visualizer.ui.canvas import CENTRE, Canvas, Style
from visualizer.ui.fonts import Face
from visualizer.ui.theme import Color, mix, rgb

_TINTS = dict(zip("RGBY", map(rgb, (0xF0524A, 0x2FB65A, 0x5B4BF0, 0xF2C230)), strict=True))
_OTHER_TINTS = [rgb(code) for code in (0xF08A24, 0x14B8B0, 0xA35CF0, 0x8FB82B, 0xEE5FA7, 0x9C7A5B)]
LETTERS_FROM = 14
"""The size of a cell."""


class Ground(IntEnum):
    FLOOR = 0
    MUD = 1
    WALL = 2
    """A search can be in one that it has broken, or that only costs more."""


def grounds_of(grid: Grid, ids: Ints) -> Ints:
    """For each cell a Ground, or else the code of its colour."""
    grounds = np.full(ids.shape, Ground.FLOOR, np.int32)
    if grid.colors:
        codes = grid.color_array.take(ids)
        grounds = np.where(codes == ord(NO_COLOR), grounds, codes)
    if grid.mud:
        grounds[grid.mud_array.take(ids)] = Ground.WALL if grid.has_soft_walls else Ground.MUD
    grounds[grid.array.take(ids)] = Ground.WALL
    return grounds


def draw(canvas: Canvas, area: FRect, ground: int, is_bare: bool) -> None:
    theme = canvas.theme
    if ground == Ground.MUD:
        node_art.mud(canvas, area, is_bare)
    elif ground == Ground.WALL:
        canvas.box(area, None, 0, theme.wall, area.h * 0.11)
    elif ground != Ground.FLOOR and is_bare:
        canvas.box(area, mix(theme.floor, _tint(chr(ground)), 0.38), 0)
        if area.h >= LETTERS_FROM:
            style = Style(Face.REGULAR, area.h * 0.5, is_badge=True)
            canvas.text(chr(ground), area.center, style, theme.ink, CENTRE)


def _tint(color: str) -> Color:
    return _TINTS.get(color.upper()) or _OTHER_TINTS[ord(color) % len(_OTHER_TINTS)]


def border_lines(grid: Grid, window: Window) -> Lines:
    rows, cols = window
    codes = np.pad(grid.color_array[rows.start : rows.stop, cols.start : cols.stop], 1, "edge")
    return np.diff(codes[:, 1:-1], axis=0) != 0, np.diff(codes[1:-1], axis=1) != 0


def borders(grid: Grid, window: Window, cell_pixels: float, color: Color) -> Surface:
    """A line wherever two colours meet, since no move crosses there."""
    (rows, cols), width = window, max(round(cell_pixels * 0.045), 1)
    down, across = (
        (np.arange(max(round(len(span) * cell_pixels), 1)) / cell_pixels)
        .astype(int)
        .clip(0, len(span) - 1)
        for span in window
    )
    codes = grid.color_array[rows.start + down[:, None], cols.start + across]
    is_border = np.zeros(codes.shape, np.bool_)
    for plane, marked in (codes, is_border), (codes.T, is_border.T):
        differs = plane[width:] != plane[:-width]
        marked[width:] |= differs
        marked[:-width] |= differs & (cell_pixels > 8)
    picture = pygame.image.frombytes(is_border.tobytes(), codes.shape[::-1], "P")
    picture.set_palette([(255, 0, 255), color])
    picture.set_colorkey(0)
    return picture
