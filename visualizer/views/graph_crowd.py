"""A graph too dense for detail: faint lines and dots, drawn in bulk."""

from itertools import product

import numpy as np
import pygame

from engine.moment import Moment, Status
from levels.geometry import Points
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import Color, mix

MOST_LINES = 8000
"""More would only darken the picture, so an even sample of them is drawn."""


def lines(canvas: Canvas, tails: Points, heads: Points, color: Color, width: float = 0) -> None:
    stride, pixels = len(tails) // MOST_LINES + 1, canvas.pixels(width)
    ends = np.column_stack([tails[::stride], heads[::stride]]) * canvas.scale
    surface, line = canvas.surface, pygame.draw.line
    for x, y, to_x, to_y in ends.view(np.float64).clip(-1e8, 1e8).tolist():
        if inside := surface.get_clip().clipline(x, y, to_x, to_y):
            line(surface, color, inside[0], inside[1], pixels)


def dots(canvas: Canvas, moment: Moment, points: Points, radius: float) -> None:
    """Done nodes are shaded by distance. Queued ones are squares, and larger."""
    theme, leg = canvas.theme, moment.leg
    status, distance, _ = moment.survey(np.arange(len(points)))
    _scatter(canvas, points[status == Status.UNSEEN], theme.edge, radius * 0.7)
    shades = distance * 6 // max(int(leg.marks.distances[-1]) + 1, 1)
    for shade in range(6):
        color = mix(mix(theme.done, theme.accent, 0.35), theme.accent, shade / 5)
        _scatter(canvas, points[(status == Status.DONE) & (shades == shade)], color, radius)
    waiting = points[(status == Status.QUEUED) | (status == Status.MARKED)]
    _scatter(canvas, waiting, mix(theme.queued, theme.ink, 0.15), radius * 1.15, is_square=True)
    _scatter(canvas, points[moment.path], theme.path, radius + 1.5)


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
        for across, down in product(range(-int(reach), int(reach) + 1), repeat=2):
            if is_square or across**2 + down**2 <= reach**2:
                pixels[columns + across, rows + down] = value & 0xFFFFFFFF
