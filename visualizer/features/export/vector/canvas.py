"""A canvas that lists what is drawn on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import pygame
from PIL import Image
from pygame import FRect, Rect, Surface, Vector2

from visualizer.features.export.vector.shapes import (
    Box,
    Drawing,
    Line,
    Picture,
    Points,
    Polygon,
    Shape,
    Text,
)
from visualizer.ui import icons
from visualizer.ui.areas import centred
from visualizer.ui.canvas import LEFT, XY, Canvas, Style
from visualizer.ui.fonts import CAPITAL_HEIGHT
from visualizer.ui.theme import Color, Theme

FINENESS = 3
"""Pixels to a unit, for measuring text and for the parts that stay pixels."""
SLACK = 0.25


class VectorCanvas(Canvas):
    """It has no surface. It trims the shapes itself, since a slide in PowerPoint cannot clip."""

    is_vector = True

    def __init__(self, size: tuple[float, float], theme: Theme, least: float = 0) -> None:
        self.scale, self.theme, self.least = FINENESS, theme, least
        self._size, self._clip = size, FRect((0, 0), size)
        self._shapes: list[Shape] = []
        self._known: dict[Hashable, dict[Hashable, list[Shape]]] = {}

    def take(self) -> Drawing:
        """All that has been drawn. The canvas is empty afterwards."""
        shapes, self._shapes = self._shapes, []
        return Drawing(*self._size, shapes)

    @property
    def area(self) -> FRect:
        return FRect((0, 0), self._size)

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(area)
        try:
            yield
        finally:
            self._clip = outer

    def each(
        self, draw: Callable[..., object], items: Iterable[tuple[Any, ...]], key: Hashable
    ) -> None:
        """From one step to the next, most cells stay as they were, and so do their shapes."""
        shapes, known = self._shapes, self._known.setdefault((key, *self._clip), {})
        for item in items:
            if (own := known.get(item)) is None:
                own = self._shapes = known[item] = []
                draw(*item)
            shapes += own
        self._shapes = shapes

    def box(
        self,
        area: FRect,
        fill: Color | None,
        radius: float = 8,
        outline: Color | None = None,
        width: float = 1,
    ) -> None:
        seen, width = area.clip(self._clip), width if outline else 0
        if min(seen.size) <= width:
            if min(seen.size) <= 0 or not outline:
                return
            fill, outline, width = outline, None, 0
        seen.inflate_ip(-width, -width)
        radius = min(max(radius - width / 2, 0), min(seen.size) / 2)
        x, y, w, h, radius, width = (round(n, 2) for n in (*seen, radius, width))
        self._shapes.append(Box(x, y, w, h, radius, fill, outline, width))

    def disc(
        self,
        centre: XY,
        radius: float,
        fill: Color | None,
        outline: Color | None = None,
        width: float = 1,
    ) -> None:
        area = centred((centre[0], centre[1]), 2 * radius, 2 * radius)
        self.box(area, fill, radius, outline, width)

    def line(self, start: XY, end: XY, color: Color, width: float = 1) -> None:
        """The pieces of a curve are joined as they come."""
        if not (inside := self._clip.clipline(start, end)):
            return
        line, last = Line(_rounded(inside), color, round(width, 2)), self._shapes[-1:]
        match last:
            case [Line() as one] if one[1:] == line[1:] and one.points[-1] == line.points[0]:
                self._shapes[-1] = one._replace(points=one.points + line.points[1:])
            case _:
                self._shapes.append(line)

    def polygon(self, points: list[Vector2], color: Color) -> None:
        if self._clip.collidepoint(sum(points, Vector2()) / len(points)):
            self._shapes.append(Polygon(_rounded(points), color))

    def rimmed(self, points: list[Vector2], color: Color, rim: Color, width: float) -> None:
        middle = sum(points, Vector2()) / len(points)
        if self._clip.collidepoint(middle):
            self._shapes.append(
                Line(_rounded([*points, points[0]]), rim, round(2 * width, 2), True)
            )
            self.polygon(points, color)

    def icon(self, name: str, centre: XY, size: float, color: Color) -> None:
        if not self._clip.collidepoint(centre):
            return
        scale = size / 24
        for part in icons.ICONS[name]:
            pairs = zip(part.xy[::2], part.xy[1::2], strict=True)
            points, ink = (
                [centre + (Vector2(xy) - (12, 12)) * scale for xy in pairs],
                part.color or color,
            )
            match part:
                case icons.Fill():
                    self.polygon(points, ink)
                case icons.Dot():
                    self.disc(points[0], part.radius * scale, ink)
                case icons.Stroke():
                    self._shapes.append(
                        Line(_rounded(points), ink, round(part.width * scale, 2), True)
                    )

    def text(self, text: str, at: XY, style: Style, color: Color, align: float = LEFT) -> FRect:
        """What the clip would cut is left out, for half a number would read as another."""
        style, width = self.legible(style), self.width(text, style)
        area = FRect(at[0] - align * width, at[1] - style.size / 2, width, style.size)
        clip = self._clip.inflate(2 * SLACK, style.size * (1 - CAPITAL_HEIGHT))
        if not (clip.top <= area.top and area.bottom <= clip.bottom and clip.left <= area.left):
            return area
        if area.right > clip.right:
            text = self.shortened(text, style, clip.right - area.left) if align == LEFT else ""
            width = self.width(text, style)
        if text.strip(" …") or (text == "…" and area.right <= clip.right):
            baseline = at[1] + style.size * CAPITAL_HEIGHT / 2
            x, y, width, size = (round(n, 2) for n in (at[0], baseline, width, style.size))
            self._shapes.append(Text(text, x, y, width, align, style.face, size, color))
        return area

    def paste(self, picture: Surface, corner: tuple[int, int]) -> None:
        seen = Rect(corner, picture.size).clip(self.pixel_rect(self._clip))
        if not seen:
            return
        layer, file = Surface(seen.size, pygame.SRCALPHA), BytesIO()
        layer.blit(picture, (corner[0] - seen.x, corner[1] - seen.y))
        image = Image.frombytes("RGBA", layer.size, pygame.image.tobytes(layer, "RGBA"))
        if image.getbbox():
            image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
            x, y, w, h = (round(n / self.scale, 2) for n in seen)
            self._shapes.append(Picture(x, y, w, h, file.getvalue()))

    @contextmanager
    def pixel_layer(self) -> Iterator[Canvas]:
        surface = Surface(self.pixel_rect(self.area).size, pygame.SRCALPHA)
        surface.set_clip(self.pixel_rect(self._clip))
        yield Canvas(surface, self.scale, self.theme)
        self.paste(surface, (0, 0))


def _rounded(points: Iterable[XY]) -> Points:
    return tuple((round(point[0], 2), round(point[1], 2)) for point in points)
