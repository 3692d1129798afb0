"""The window's own views, drawn off screen."""

from dataclasses import replace
from io import BytesIO
from typing import Any

import pygame
from PIL import Image

from engine.progress import Report
from visualizer.features.export import ExportResult, exhibit
from visualizer.features.export.pages import frame_of
from visualizer.features.export.requests import RunExport
from visualizer.features.lessons.stop_pictures import Page
from visualizer.model.motion import Motion
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import THEMES

LEAST_SCALE = 0.6
"""A smaller picture is drawn at this scale and shrunk, because tiny text is drawn badly."""
MOST_ENLARGED = 4096


class OffscreenRenderer:
    def __init__(self, request: RunExport, page: Page) -> None:
        self._request, self._page, self._caches = request, page, dict[str, Any]()
        self._shape = page.stage.shape_for(request.level)
        self.motion = Motion(page.scene, self._shape)
        scale, least = exhibit.fit(request.size, request.board_only, page.stage.is_presenting)
        enlarged = max(min(LEAST_SCALE / scale, MOST_ENLARGED / max(request.size)), 1)
        surface = pygame.Surface([round(side * enlarged) for side in request.size], depth=32)
        self.canvas = Canvas(surface, max(scale * enlarged, 0.2), THEMES[request.theme], least)

    def go_to(self, time: int) -> None:
        """This sets the motion going, as a step in the window does."""
        self._page = self._request.page_at(time)
        self.motion.follow(self._page.scene, self._shape)

    def picture(self, after: float = 1.0) -> Image.Image:
        """That many seconds on."""
        motion, surface = self.motion, self.canvas.surface
        motion.advance(after)
        frame = frame_of(self._request, self._page, self.canvas, self._caches)
        frame = replace(frame, before=motion.before, progress=motion.progress)
        exhibit.write(frame, exhibit.draw(frame, self._request.board_only, needs_words=False))
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        return picture.resize(self._request.size, Image.Resampling.LANCZOS)


def picture_of(request: RunExport) -> Image.Image:
    return OffscreenRenderer(request, request.still).picture()


def still(request: RunExport, report: Report) -> ExportResult:
    picture, file = picture_of(request), BytesIO()
    report(0.5)
    picture.save(file, "PNG")
    return ExportResult(file.getvalue(), request.step_remark)
