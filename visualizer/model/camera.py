"""Which part of the level is on view. A maze's cell is 1 by 1, with x along the columns."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from levels.level import Level, Point

SPACING_SAMPLE = 40


@dataclass(frozen=True)
class Camera:
    centre: Point
    extent: Point
    """The width and height that must fit on the board."""
    spacing: float = 1.0
    """How far apart neighbouring nodes typically stand, which sets their size."""

    @classmethod
    def fitting(cls, level: Level) -> Self:
        if level.is_maze:
            grid = level.grid
            return cls((grid.cols / 2, grid.rows / 2), (grid.cols, grid.rows))
        points = np.array(list(level.positions.values()))
        spacing = _spacing(points[:, 0] + 1j * points[:, 1])
        low, high = points.min(axis=0), points.max(axis=0)
        (x, y), (width, height) = (low + high) / 2, np.maximum(high - low, 1.5 * spacing)
        return cls((float(x), float(y)), (float(width), float(height)), spacing)


def _spacing(points: np.typing.NDArray[np.complex128]) -> float:
    nearest = []
    for point in points[:: len(points) // SPACING_SAMPLE + 1]:
        gaps = np.abs(points - point)
        if (gaps > 1e-6).any():
            nearest.append(gaps[gaps > 1e-6].min())
    return float(np.percentile(nearest, 25)) if nearest else 1.0
