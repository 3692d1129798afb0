"""The places that respond to the pointer. Views list them while they draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from engine.events import Node


@dataclass(frozen=True)
class Drag:
    move: Callable[[Vector2], object]
    end: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Spot:
    name: str
    area: FRect
    press: Callable[[Vector2], object] | None = None
    """May return a Drag, which then has the pointer until the button is released."""
    tip: str = ""
    node_at: Callable[[Vector2], Node] = lambda _: None
    scroll: Callable[[Vector2, float], object] | None = None
    """Takes the wheel's notches; up is positive."""
    double_press: Callable[[Vector2], object] | None = None
    other_press: Callable[[Vector2], object] | None = None
    """For the middle and right buttons."""


def under(spots: Sequence[Spot], point: Vector2 | None) -> list[Spot]:
    """The spots at a point, topmost first."""
    if point is None:
        return []
    return [spot for spot in reversed(spots) if spot.area.collidepoint(point)]
