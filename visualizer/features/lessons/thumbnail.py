"""A small picture of a lesson's page."""

from pygame import Surface

from visualizer.boards.table import board_for
from visualizer.features.lessons.stop_pictures import Page
from visualizer.model.camera import Camera
from visualizer.model.stage import Morph
from visualizer.ui.areas import take_left
from visualizer.ui.canvas import Canvas
from visualizer.ui.frame import Frame

LEAST_SIDE = 260
"""In design units."""
SHRINK = 0.5
"""A picture is a real board, drawn at least this much smaller."""


def thumbnail(frame: Frame, page: Page, size: tuple[int, int]) -> Surface:
    """The board alone, or the two that are compared."""
    scene, count = page.scene, len(page.comparison.runs)
    scale = min(frame.canvas.scale * SHRINK, min(size[0] / count, size[1]) / LEAST_SIDE)
    canvas = Canvas(Surface(size), scale, frame.theme)
    canvas.surface.fill(frame.theme.panel)
    shape, rest = page.stage.shape_for(scene.level), canvas.area
    own = Frame(canvas, frame.say, scene, scene, Camera.fitting(scene.level), page.comparison)
    own.morph, own.lit = Morph(shape, shape), list(page.lit)
    for side in own.sides() if count > 1 else [own]:
        board_for(side, take_left(rest, canvas.area.w / count)).draw()
    return canvas.surface
