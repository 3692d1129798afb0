"""Smooth shapes in pixels, made by drawing large and scaling down."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from visualizer.ui.theme import Color

OVERSIZE = 4
NARROW = 40
SMALL = 200
"""Pixels a side. A box of up to this size, such as a chip or a button, is kept as a picture."""


def smooth(size: tuple[int, int], rim: Color, paint: Callable[[Surface], object]) -> Surface:
    """`paint` draws at OVERSIZE times the size. `rim` is the colour that the edges fade from."""
    large = Surface((size[0] * OVERSIZE, size[1] * OVERSIZE), pygame.SRCALPHA)
    large.fill((*rim, 0))
    paint(large)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=512)
def disc(radius: int, fill: Color | None, outline: Color | None, width: int) -> Surface:
    def paint(large: Surface) -> None:
        centre, outer = large.get_rect().center, radius * OVERSIZE
        if outline:
            pygame.draw.circle(large, outline, centre, outer)
        inside = fill or (*(outline or (0, 0, 0)), 0)
        pygame.draw.circle(large, inside, centre, outer - (width * OVERSIZE if outline else 0))

    return smooth((2 * radius, 2 * radius), outline or fill or (0, 0, 0), paint)


def rounded(
    target: Surface, area: Rect, radius: int, fill: Color | None, outline: Color | None, width: int
) -> None:
    if fill and not (radius or outline):
        _fill(target, fill, target.get_clip().clip(area))
        return
    if fill and 0 < area.w <= SMALL and 0 < area.h <= SMALL:
        target.blit(_small(area.size, radius, fill, outline, width), area)
    else:
        _in_pieces(target, area, radius, fill, outline, width)


@lru_cache(maxsize=256)
def _small(
    size: tuple[int, int], radius: int, fill: Color, outline: Color | None, width: int
) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    _in_pieces(picture, picture.get_rect(), radius, fill, outline, width)
    return picture


def _in_pieces(
    target: Surface, area: Rect, radius: int, fill: Color | None, outline: Color | None, width: int
) -> None:
    """Four quarters of a disc, and plain rectangles between them."""
    r = max(min(max(radius, width), area.w // 2, area.h // 2), 0)
    x, y, w, h = area
    bars = []
    if fill:
        bars += [(fill, (x + r, top, w - 2 * r, r)) for top in (y, y + h - r)]
        bars += [(fill, (x, y + r, w, h - 2 * r))]
    if outline:
        bars += [(outline, (x + r, top, w - 2 * r, width)) for top in (y, y + h - width)]
        bars += [(outline, (left, y + r, width, h - 2 * r)) for left in (x, x + w - width)]
    visible = target.get_clip()
    for color, bar in bars:
        if bar[2] > 0 and bar[3] > 0:
            _fill(target, color, visible.clip(bar))
    if r:
        corners = disc(r, fill, outline, width)
        for left, source_x in ((x, 0), (x + w - r, r)):
            for top, source_y in ((y, 0), (y + h - r, r)):
                target.blit(corners, (left, top), (source_x, source_y, r, r))


def _fill(target: Surface, color: Color, area: Rect) -> None:
    """SDL pays so much for each row of a fill that a narrow one is thirty times quicker copied."""
    if 0 < area.w <= NARROW < area.h:
        target.blit(_solid(area.size, color), area)
    else:
        target.fill(color, area)


@lru_cache(maxsize=64)
def _solid(size: tuple[int, int], color: Color) -> Surface:
    picture = Surface(size)
    picture.fill(color)
    return picture


def polygon(target: Surface, points: Sequence[Vector2], color: Color) -> None:
    """For small shapes only: the cost grows with the area that they span."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    area = Rect(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)
    if area.colliderect(target.get_clip()):
        corners = [(point - area.topleft) * OVERSIZE for point in points]
        picture = smooth(area.size, color, lambda large: pygame.draw.polygon(large, color, corners))
        target.blit(picture, area)


def line(target: Surface, start: Vector2, end: Vector2, color: Color, width: float) -> None:
    # Far outside the surface, pygame's lines become slow.
    reach = pygame.FRect(target.get_clip()).inflate(4 * width + 4, 4 * width + 4)
    if start != end and (inside := reach.clipline(start, end)):
        # pygame measures the width along an axis, not across the line.
        slant = max(map(abs, (end - start).normalize()))
        pygame.draw.aaline(target, color, inside[0], inside[1], max(round(width / slant), 1))


def arrow_outline(tail: Vector2, tip: Vector2, shaft: float, head: float) -> list[Vector2]:
    along = (tip - tail).normalize()
    across, neck = along.rotate(90), tip - along * head
    half = [(tail, shaft / 2), (neck, shaft / 2), (neck, head * 0.6)]
    left = [point + across * reach for point, reach in half]
    right = [point - across * reach for point, reach in reversed(half)]
    return [*left, tip, *right]
