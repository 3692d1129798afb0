"""A graph too dense for detail: faint lines and dots, drawn in bulk."""

from itertools import product

import numpy as np
import pygame
from numpy.lib.stride_tricks import as_strided

from engine.recording.snapshot import Snapshot, Status
from levels.layout.geometry import Points
from visualizer.boards import faces, node_art
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import Color, mix

MOST_LINES = 6000
MOST_INK = 0.5
"""The lines may cover this share of the board. More would only turn it grey."""


def texture(canvas: Canvas, tails: Points, heads: Points, color: Color) -> None:
    """An even sample of the lines, when there are too many to tell apart."""
    with canvas.pixel_layer() as layer:
        board = layer.surface.get_clip()
        ink = np.minimum(np.abs(heads - tails) * canvas.scale, board.w / 2).sum()
        stride = int(ink / max(MOST_INK * board.w * board.h, 1)) + 1
        lines(layer, tails[::stride], heads[::stride], color)


def lines(canvas: Canvas, tails: Points, heads: Points, color: Color, width: float = 0) -> None:
    ends = (np.column_stack([tails, heads]) * canvas.scale).view(np.float64)
    with canvas.pixel_layer() as layer:
        pixels, board = canvas.pixels(width), layer.surface.get_clip()
        for line in ends.clip(-1e8, 1e8).tolist():
            if inside := board.clipline(line):
                pygame.draw.line(layer.surface, color, inside[0], inside[1], pixels)


def dots(canvas: Canvas, snapshot: Snapshot, points: Points, radius: float) -> None:
    """Done nodes are shaded by distance or tinted. Queued ones are squares, and larger."""
    with canvas.pixel_layer() as layer:
        _dots(layer, snapshot, points, radius)


def _dots(canvas: Canvas, snapshot: Snapshot, points: Points, radius: float) -> None:
    theme, leg = canvas.theme, snapshot.leg
    status, distance, *_ = snapshot.survey(np.arange(len(points)))
    _scatter(canvas, points[status == Status.UNSEEN], theme.edge, radius * 0.7)
    shades = np.minimum(distance * 6 // (leg.answer.depth + 1), 5).clip(0)
    for shade in range(6):
        color = mix(mix(theme.done, theme.accent, 0.35), theme.accent, shade / 5)
        _scatter(canvas, points[(status == Status.DONE) & (shades == shade)], color, radius)
    if faces.is_tinted(snapshot):
        tints = faces.tints(snapshot, np.arange(len(points)))
        for tint in node_art.TINTS:
            color = mix(node_art.done_color(theme, tint), theme.ink, 0.2)
            _scatter(canvas, points[(status == Status.DONE) & (tints == tint)], color, radius)
    waiting = points[(status == Status.QUEUED) | (status == Status.MARKED)]
    _scatter(canvas, waiting, mix(theme.queued, theme.ink, 0.15), radius * 1.15, is_square=True)
    _scatter(canvas, points[snapshot.path], theme.path, radius + 1.5)


def _scatter(
    canvas: Canvas, points: Points, color: Color, radius: float, is_square: bool = False
) -> None:
    reach = radius * canvas.scale
    room = canvas.surface.get_clip().inflate(-2 * int(reach), -2 * int(reach))
    xs, ys = points.real * canvas.scale, points.imag * canvas.scale
    inside = (xs >= room.left) & (xs < room.right) & (ys >= room.top) & (ys < room.bottom)
    columns, rows = xs[inside].astype(np.intp), ys[inside].astype(np.intp)
    if len(rows):
        pixels, value = pygame.surfarray.pixels2d(canvas.surface), canvas.surface.map_rgb(color)
        # As one long row, which numpy indexes several times quicker.
        pitch = pixels.strides[1] // pixels.itemsize
        length = pitch * (pixels.shape[1] - 1) + pixels.shape[0]
        flat = as_strided(pixels, [length], [pixels.itemsize])
        middles = np.sort(rows * pitch + columns)  # in the order of memory, for the cache's sake
        for across, down in product(range(-int(reach), int(reach) + 1), repeat=2):
            if is_square or across**2 + down**2 <= reach**2:
                flat[middles + (down * pitch + across)] = value & 0xFFFFFFFF
