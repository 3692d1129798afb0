"""Takes events and time, and keeps a surface up to date. It needs no real window."""

from itertools import islice
from typing import Any

import pygame
from pygame import Surface, Vector2

from engine.events import Node
from visualizer.app import keyboard
from visualizer.app.motion import Motion
from visualizer.app.pointer import Pointer
from visualizer.model import commands
from visualizer.model.workspace import Workspace
from visualizer.ui.canvas import Canvas
from visualizer.ui.spots import Spot
from visualizer.ui.theme import THEMES
from visualizer.views import screen, tooltip
from visualizer.views.frame import Frame

LONGEST_CHAIN = 5000


class App:
    def __init__(self, workspace: Workspace, surface: Surface) -> None:
        self.workspace = workspace
        self.pointer = Pointer()
        self.spots: list[Spot] = []
        self._motion = Motion(workspace.scene)
        self._caches: dict[str, Any] = {}
        self._aim: tuple[str, Node] = "", None
        self._tip_shown = self._unseen = False
        self.use_surface(surface)

    def use_surface(self, surface: Surface, density: float = 1) -> None:
        """`density` is the surface's pixels for each of the window's points."""
        self.surface, self._density = surface, density
        self.pointer.release()
        self._stale = True

    @property
    def canvas(self) -> Canvas:
        settings = self.workspace.settings
        return Canvas.filling(self.surface, settings.zoom, THEMES[settings.theme])

    @property
    def is_busy(self) -> bool:
        """Whether the picture will change without any input."""
        return self._motion.is_moving or self.workspace.playback.playing

    def handle(self, event: pygame.Event) -> None:
        pointer = self.pointer
        match event.type:
            case pygame.MOUSEMOTION:
                if pointer.drag and not any(getattr(event, "buttons", (1,))):
                    self._release()  # the button went up where we could not see it
                pointer.move(self._point(event.pos))
                self._stale |= pointer.drag is not None
                return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._release()
                pointer.press(self._point(event.pos), self._fresh_spots())
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT and pointer.drag:
                pointer.move(self._point(event.pos))
                pointer.hide_tip()
                pointer.release()
            case pygame.MOUSEWHEEL:
                pointer.wheel(getattr(event, "precise_y", event.y), self._fresh_spots())
            case pygame.WINDOWLEAVE:
                pointer.leave()
            case pygame.WINDOWFOCUSLOST:
                pointer.release()
            case pygame.KEYDOWN if chord := keyboard.chord_of(event):
                command = commands.for_chord(self.workspace, chord)
                if command not in commands.GROUPS["play"]:
                    pointer.release()
                pointer.hide_tip()
                keyboard.press(self.workspace, chord)
            case pygame.QUIT:
                pointer.release()
                self.workspace.quit()
            case pygame.WINDOWEXPOSED:
                pass
            case _:
                return
        self._stale = True

    def update(self, seconds: float) -> bool:
        """Lets time pass. True when the surface holds a picture that has not been shown."""
        playback, motion = self.workspace.playback, self._motion
        self._stale |= motion.is_moving
        motion.advance(seconds)
        self.pointer.wait(seconds)
        before = playback.time, playback.playing
        playback.advance(seconds)
        self._stale |= before != (playback.time, playback.playing)
        self._fresh_spots()
        # What lies under the pointer is known only once the picture is drawn.
        aim = self.pointer.aim(self.spots)
        if (aim, self.pointer.wants_tip) != (self._aim, self._tip_shown):
            self._aim = aim
            self._draw()
        unseen, self._unseen = self._unseen, False
        return unseen

    def _release(self) -> None:
        self._stale |= self.pointer.drag is not None
        self.pointer.release()

    def _point(self, position: tuple[float, float]) -> Vector2:
        return Vector2(position) * self._density / self.canvas.scale

    def _fresh_spots(self) -> list[Spot]:
        if self._stale:
            self._draw()
        return self.spots

    def _draw(self) -> None:
        workspace, motion = self.workspace, self._motion
        motion.follow(workspace.scene, workspace.playback)
        scene, (pointed, hover) = motion.scene, self._aim
        hover = hover if scene.level.has_place(hover) else None
        chain = list(islice(scene.moment.ancestry(hover), LONGEST_CHAIN))
        frame = Frame(
            self.canvas,
            workspace.say,
            scene,
            motion.before,
            motion.progress,
            pointed,
            hover,
            chain,
            self._caches,
        )
        screen.draw(frame, workspace)
        self._tip_shown = self.pointer.wants_tip
        if self._tip_shown and self.pointer.position is not None:
            tooltip.draw(frame, self.pointer.position)
        self.spots, self._stale, self._unseen = frame.spots, False, True
