"""What a vector drawing is made of. Lengths are design units, and y grows downwards."""

from typing import NamedTuple, TypeAlias

from visualizer.ui.fonts import Face
from visualizer.ui.theme import Color

Points: TypeAlias = tuple[tuple[float, float], ...]


class Box(NamedTuple):
    """A disc is a box that is all corners. The outline is centred on its edge."""

    x: float
    y: float
    w: float
    h: float
    radius: float
    fill: Color | None
    outline: Color | None = None
    width: float = 0


class Line(NamedTuple):
    points: Points
    color: Color
    width: float
    has_round_ends: bool = False


class Polygon(NamedTuple):
    points: Points
    fill: Color


class Text(NamedTuple):
    """One line. `align` says where along its width `x` lies, and `y` is its baseline."""

    text: str
    x: float
    y: float
    width: float
    align: float
    face: Face
    size: float
    color: Color


class Picture(NamedTuple):
    """Pixels, for a level so large that the window too draws it as a wave or as dots."""

    x: float
    y: float
    w: float
    h: float
    png: bytes


Shape: TypeAlias = Box | Line | Polygon | Text | Picture


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    """From the bottom to the top."""
