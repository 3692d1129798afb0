"""Drawing in design units: at zoom 1, every window is at least 1024 by 768 of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Self, TypeAlias

import pygame
from pygame import FRect, Rect, Surface, Vector2

from visualizer.locale.cells import unbreakable_words
from visualizer.ui import fonts, smooth_shapes
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.fonts import Face
from visualizer.ui.icons import icon
from visualizer.ui.theme import Color, Theme

XY: TypeAlias = Vector2 | tuple[float, float]

DESIGN_SIZE = 1024, 768
CLASS_ZOOM = 20 / 14
"""The class view's. Its smallest text, of 14 units, is then 20 pixels high on a projector."""
LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Style(NamedTuple):
    face: Face
    size: float
    is_badge: bool = False


class Canvas:
    is_vector = False
    """A vector canvas lists the shapes, so a view must not give it a cached picture of them."""

    def __init__(self, surface: Surface, scale: float, theme: Theme, least: float = 0) -> None:
        self.surface, self.scale, self.theme = surface, scale, theme
        self.least = least
        """No text is drawn smaller than this, apart from badges."""

    @classmethod
    def filling(cls, surface: Surface, zoom: float, theme: Theme, least: float = 0) -> Self:
        """The scale comes from the real pixels, which is what keeps HiDPI screens crisp."""
        fit = min(have / want for have, want in zip(surface.size, DESIGN_SIZE, strict=True))
        return cls(surface, max(fit * zoom, 0.2), theme, least)

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def pixel_rect(self, area: FRect) -> Rect:
        left, top = round(area.left * self.scale), round(area.top * self.scale)
        return Rect(
            left, top, round(area.right * self.scale) - left, round(area.bottom * self.scale) - top
        )

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(outer.clip(self.pixel_rect(area)))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def box(
        self,
        area: FRect,
        fill: Color | None,
        radius: float = 8,
        outline: Color | None = None,
        width: float = 1,
    ) -> None:
        corner, stroke = round(radius * self.scale), self.pixels(width) if outline else 0
        smooth_shapes.rounded(self.surface, self.pixel_rect(area), corner, fill, outline, stroke)

    def border(self, area: FRect, color: Color, width: float) -> None:
        """Square, and inside the area. It spares filling what will be covered anyway."""
        for take in (take_top, take_bottom, take_left, take_right):
            self.box(take(area.copy(), width), color, 0)

    def disc(
        self,
        centre: XY,
        radius: float,
        fill: Color | None,
        outline: Color | None = None,
        width: float = 1,
    ) -> None:
        self.stamp(
            smooth_shapes.disc(self.pixels(radius), fill, outline, self.pixels(width)), centre
        )

    def line(self, start: XY, end: XY, color: Color, width: float = 1) -> None:
        first, last = Vector2(start) * self.scale, Vector2(end) * self.scale
        smooth_shapes.line(self.surface, first, last, color, width * self.scale)

    def polygon(self, points: list[Vector2], color: Color) -> None:
        smooth_shapes.polygon(self.surface, [point * self.scale for point in points], color)

    def rimmed(self, points: list[Vector2], color: Color, rim: Color, width: float) -> None:
        """A polygon that stays visible on any colour."""
        for angle in range(0, 360, 45):
            self.polygon([point + Vector2(width, 0).rotate(angle) for point in points], rim)
        self.polygon(points, color)

    def icon(self, name: str, centre: XY, size: float, color: Color) -> None:
        self.stamp(icon(name, self.pixels(size), color), centre)

    def stamp(self, picture: Surface, centre: XY) -> None:
        x, y = (
            centre[0] * self.scale - picture.width / 2,
            centre[1] * self.scale - picture.height / 2,
        )
        self.paste(picture, (round(x), round(y)))

    def paste(self, picture: Surface, corner: tuple[int, int]) -> None:
        """The corner is in pixels."""
        self.surface.blit(picture, corner)

    def photograph(self, area: FRect) -> tuple[Surface, tuple[int, int]]:
        """What `paste` needs to put the area back as it is now."""
        seen = self.pixel_rect(area).clip(self.surface.get_rect())
        return self.surface.subsurface(seen if seen else Rect()).copy(), seen.topleft

    @contextmanager
    def pixel_layer(self) -> Iterator["Canvas"]:
        """For what is too much to draw shape by shape."""
        yield self

    def each(
        self, draw: Callable[..., object], items: Iterable[tuple[Any, ...]], key: Hashable
    ) -> None:
        """Calls `draw` with each item. What it draws must depend only on the item and the key."""
        for item in items:
            draw(*item)

    def dim(self) -> None:
        self.surface.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)

    def legible(self, style: Style) -> Style:
        is_too_small = style.size < self.least and not style.is_badge
        return style._replace(size=self.least) if is_too_small else style

    def width(self, text: str, style: Style) -> float:
        return fonts.width(text, style.face, self.pixels(self.legible(style).size)) / self.scale

    def text(self, text: str, at: XY, style: Style, color: Color, align: float = LEFT) -> FRect:
        """`at` is halfway up the capitals. Returns the area that the text takes."""
        face, size, _ = self.legible(style)
        picture = fonts.render(text, face, self.pixels(size), color)
        width = picture.width / self.scale
        area = FRect(at[0] - align * width, at[1] - size / 2, width, size)
        self.stamp(picture, area.center)
        return area

    def shortened(self, text: str, style: Style, room: float) -> str:
        """The text, cut short with an ellipsis when it is wider than the room."""
        if self.width(text, style) <= room + 0.01:
            return text
        kept = min(len(text), max(int(room / style.size * 4), 0))
        while kept and self.width(text[:kept] + "…", style) > room:
            kept -= 1
        return text[:kept].rstrip() + "…"

    def abridged(self, name: str, style: Style, room: float) -> str:
        """Cut in the middle: names that begin alike usually end differently."""
        kept = min(len(name), max(int(room / style.size * 4), 2))
        text = name
        while kept > 1 and self.width(text, style) > room + 0.01:
            kept -= 1
            text = f"{name[: kept - kept // 2].rstrip()}…{name[len(name) - kept // 2 :].lstrip()}"
        return text

    def wrapped(self, text: str, style: Style, room: float) -> list[str]:
        lines: list[str] = []
        words = list(unbreakable_words(text))
        if words and self.width(whole := " ".join(words), style) <= room:
            return [whole]
        for word in words:
            if lines and self.width(f"{lines[-1]} {word}", style) <= room:
                lines[-1] += f" {word}"
                continue
            while len(word) > 1 and self.width(word, style) > room:  # a long path, say
                cut = max(len(self.shortened(word, style, room)) - 1, 1)
                lines.append(word[:cut])
                word = word[cut:]
            lines.append(word)
        return lines
