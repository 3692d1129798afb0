"""The pages that an export holds, and the frame from which the views draw one."""

from collections.abc import Iterator
from typing import Any

from engine.progress import Report
from visualizer.features.export.requests import RunExport
from visualizer.features.export.vector.canvas import VectorCanvas
from visualizer.features.export.vector.shapes import Drawing
from visualizer.features.lessons.stop_pictures import Page, lesson_pages
from visualizer.features.table import add_views
from visualizer.model.camera import Camera
from visualizer.model.stage import Morph
from visualizer.panels import board_panel
from visualizer.ui.canvas import Canvas
from visualizer.ui.frame import Frame

RIM = 8
"""Rings and badges reach this far beyond a board."""


def pages_of(request: RunExport, report: Report) -> Iterator[Page]:
    """A lesson's, or one for each step. Progress is reported as they are taken."""
    if request.is_lesson:
        yield from lesson_pages(request.level, request.say, report)
        return
    for step in range(request.steps):
        report(step / request.steps)
        yield request.page_at(request.pauses[step])


def frame_of(request: RunExport, page: Page, canvas: Canvas, caches: dict[str, Any]) -> Frame:
    """At rest, and with nothing to press. The pages of one export share their `caches`."""
    level, shape = page.scene.level, page.stage.shape_for(page.scene.level)
    frame = Frame(
        canvas,
        request.say,
        page.scene,
        page.scene,
        (not request.is_lesson and request.camera) or Camera.fitting(level),
        page.comparison,
        morph=Morph(shape, shape),
        stage=page.stage,
        title=request.title,
        card=page.card,
        code_language=request.code,
        lit=list(page.lit),
        caches=caches,
    )
    add_views(frame)
    return frame


def board_drawing(frame: Frame) -> Drawing:
    """The board alone, filling the frame's vector canvas. For Compare, pass one of its `sides`."""
    assert isinstance(frame.canvas, VectorCanvas)
    board_panel.draw_board(frame, frame.canvas.area.inflate(-2 * RIM, -2 * RIM))
    return frame.canvas.take()
