"""The window's own views, drawn off screen."""

from dataclasses import replace
from io import BytesIO
from typing import Any, cast

import pygame
from PIL import Image

from engine.progress import Report
from visualizer.export import Made
from visualizer.model.desktop import Desktop
from visualizer.model.document import Origin, Version
from visualizer.model.motion import Motion
from visualizer.model.orders import RunOrder
from visualizer.model.settings import Settings
from visualizer.model.workspace import Workspace
from visualizer.ui.canvas import DESIGN_SIZE, Canvas
from visualizer.ui.theme import THEMES
from visualizer.views import exhibit
from visualizer.views.frame import Frame

BOARD_SIZE = 560, 460
"""The design units of a board alone: about what it has in the window."""
LEAST_SCALE = 0.6
"""A smaller picture is drawn at this scale and shrunk, because tiny text is drawn badly."""
MOST_ENLARGED = 4096


class Studio:
    def __init__(self, order: RunOrder) -> None:
        self._order, self._caches = order, dict[str, Any]()
        settings = Settings(order.language, order.theme)
        desktop = cast(Desktop, None)  # only commands use it, and none is given here
        self.workspace = Workspace(Version(order.level, Origin(order.level)), settings, desktop)
        self.workspace.solver.adopt(order.race)
        self.workspace.stage = replace(order.stage, has_controls=False)
        self.workspace.camera = order.camera or self.workspace.camera
        self.workspace.playback.use_unit(order.unit)
        self.motion = Motion(self.workspace)

        design = BOARD_SIZE if order.board_only else DESIGN_SIZE
        scale = min(have / want for have, want in zip(order.size, design, strict=True))
        enlarged = max(min(LEAST_SCALE / scale, MOST_ENLARGED / max(order.size)), 1)
        surface = pygame.Surface([round(side * enlarged) for side in order.size], depth=32)
        self.canvas = Canvas(surface, max(scale * enlarged, 0.2), THEMES[order.theme])

    def go_to(self, time: int) -> None:
        """This sets the motion going, as a step in the window does."""
        self.workspace.playback.go_to(time)
        self.motion.follow(self.workspace)

    def picture(self, after: float = 1.0, lettering: Canvas | None = None) -> Image.Image:
        """That many seconds on. `lettering` takes the sentence in place of the picture."""
        motion, workspace, surface = self.motion, self.workspace, self.canvas.surface
        motion.advance(after)
        frame = Frame(self.canvas, workspace.say, motion.scene, motion.before, motion.progress)
        frame.caches, frame.morph, frame.has_buttons = self._caches, motion.morph, False
        if self._order.board_only:
            exhibit.draw_boards(frame, workspace, lettering)
        else:
            exhibit.draw(frame, workspace, lettering)
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        return picture.resize(self._order.size, Image.Resampling.LANCZOS)


def still(order: RunOrder, report: Report) -> Made:
    studio, file = Studio(order), BytesIO()
    studio.go_to(order.time)
    picture = studio.picture()
    report(0.5)
    picture.save(file, "PNG")
    count = len(order.pauses)
    return Made(file.getvalue(), studio.workspace.say("made.step", step=order.steps, count=count))
