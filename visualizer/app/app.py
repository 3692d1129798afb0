"""Takes events and time, and keeps a surface up to date. It needs no real window."""

from pathlib import Path
from typing import Any

import pygame
from pygame import Surface, Vector2

from engine.events import Node
from engine.thin_walls import Side
from visualizer.app import keyboard
from visualizer.app.framing import frame_of
from visualizer.app.pointer import Pointer
from visualizer.features.files import opening
from visualizer.model import saving
from visualizer.model.motion import Motion
from visualizer.model.workspace import Workspace
from visualizer.panels import screen
from visualizer.ui.canvas import CLASS_ZOOM, Canvas
from visualizer.ui.frame import Frame
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.styles import SMALL
from visualizer.ui.theme import THEMES
from visualizer.ui.widgets import tooltip

_INTERRUPTIONS = pygame.WINDOWFOCUSLOST, pygame.DROPFILE, pygame.DROPTEXT, pygame.QUIT


class App:
    def __init__(self, workspace: Workspace, surface: Surface) -> None:
        self.workspace = workspace
        self.pointer = Pointer()
        self.hit_areas: list[HitArea] = []
        self._motion = Motion(workspace.scene, workspace.shape)
        self._caches: dict[str, Any] = {}
        self._at_rest: dict[str, Any] = {}
        self._aim: tuple[str, Node, Side | None] = "", None, None
        self._tip_shown = self._unseen = False
        self._drawn: tuple[object, ...] = ()
        self.use_surface(surface)

    def use_surface(self, surface: Surface, density: float = 1) -> None:
        """`density` is the surface's pixels for each of the window's points."""
        self.surface, self.density = surface, density
        self.pointer.release()
        self._stale = True

    @property
    def canvas(self) -> Canvas:
        settings = self.workspace.shell.settings
        theme = THEMES[settings.theme]
        if self.workspace.viewport.stage.is_presenting:
            return Canvas.filling(self.surface, CLASS_ZOOM, theme, least=SMALL.size)
        return Canvas.filling(self.surface, settings.zoom, theme)

    @property
    def _is_pointing(self) -> bool:
        """The class view forgets a mouse that lies still."""
        return self.pointer.is_in_use or not self.workspace.viewport.stage.is_presenting

    @property
    def text_input_area(self) -> pygame.Rect | None:
        """Where an input method should show its candidates, in the window's points."""
        field = keyboard.typing_in(self.workspace)
        for hit_area in self.hit_areas:
            if field and hit_area.name == f"field:{field.name}":
                return pygame.Rect([n * self.canvas.scale / self.density for n in hit_area.area])
        return None

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.workspace.shell.notice:
            self.workspace.shell.notice, self._stale = "", True
        if self._handle_mouse(event) or self._handle_keys(event) or self._handle_window(event):
            self._stale = True

    def _handle_mouse(self, event: pygame.Event) -> bool:
        """Like the next two, says whether the picture may have changed."""
        pointer = self.pointer
        match event.type:
            case pygame.MOUSEMOTION:
                was_dragging = pointer.drag is not None
                if not any(getattr(event, "buttons", (1,))):
                    pointer.release()  # the button went up where we could not see it
                pointer.move(self._point(event.pos))
                is_in_popup = self.workspace.shell.overlay is not None
                return (is_in_popup and pointer.hover(self._fresh_hit_areas())) or was_dragging
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._let_go()
                is_main = event.button == pygame.BUTTON_LEFT
                pointer.press(self._point(event.pos), self._fresh_hit_areas(), is_main)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT and pointer.drag:
                pointer.move(self._point(event.pos))
                pointer.hide_tip()
                pointer.release()
            case pygame.MOUSEWHEEL if event.y and not pointer.drag:
                # `y` adds up a touchpad's fractions. pygame drops most events with `precise_y`.
                pointer.wheel(event.y, self._fresh_hit_areas())
            case pygame.WINDOWLEAVE:
                pointer.leave()
            case _:
                return False
        return True

    def _handle_keys(self, event: pygame.Event) -> bool:
        workspace = self.workspace
        match event.type:
            case pygame.KEYDOWN if chord := keyboard.chord_of(event):
                if chord == "escape" and workspace.editor.editing.gesture:
                    workspace.editor.cancel_gesture()
                    self.pointer.release()
                    return True
                workspace.solve()
                if not keyboard.plays(workspace, chord):
                    self.pointer.release()
                self.pointer.hide_tip()
                keyboard.press(workspace, chord)
            case pygame.TEXTINPUT if field := keyboard.typing_in(workspace):
                field.insert(event.text)
            case pygame.TEXTEDITING if field := keyboard.typing_in(workspace):
                field.compose(event.text)
            case _:
                return False
        return True

    def _handle_window(self, event: pygame.Event) -> bool:
        if event.type not in _INTERRUPTIONS:
            return bool(event.type == pygame.WINDOWEXPOSED)
        self._let_go()
        match event.type:
            case pygame.DROPFILE:
                self.workspace.shell.dismiss()
                opening.open_file(self.workspace, Path(event.file))
            case pygame.DROPTEXT:
                self.workspace.shell.dismiss()
                opening.open_text(self.workspace, event.text)
            case pygame.QUIT:
                saving.quit_safely(self.workspace)
        return True

    def update(self, seconds: float) -> bool:
        """Lets time pass. True when the surface holds a picture that has not been shown."""
        was_moving, was_reversing = self._motion.is_moving, self._motion.is_reversing
        self._motion.advance(seconds)
        self.pointer.wait(seconds)
        self.workspace.poll()
        self.workspace.playback.advance(seconds)
        self._stale |= self._drawn != self._untouched_state()
        if self._stale or was_moving:
            is_covered = self._tip_shown or bool(self.workspace.shell.overlay)
            # A step back is drawn from the later scene, whose hit areas must not outlive it.
            has_reversed = was_reversing and not self._motion.is_reversing
            self._draw(whole=self._stale or is_covered or has_reversed)
        # What lies under the pointer is known only once the picture is drawn.
        aim = self.pointer.aim(self.hit_areas if self._is_pointing else ())
        if (aim, self.pointer.wants_tip) != (self._aim, self._tip_shown):
            self._aim = aim
            self._draw()
        unseen, self._unseen = self._unseen, False
        return unseen

    def _untouched_state(self) -> tuple[object, ...]:
        """All that can change without any input."""
        workspace, playback = self.workspace, self.workspace.playback
        played = playback.timeline, playback.time, playback.playing
        return (
            *played,
            workspace.solver.comparison,
            workspace.level,
            workspace.activity,
            workspace.shell.overlay,
            workspace.shell.overlay and workspace.shell.overlay.progress,
            workspace.shell.notice,
            workspace.progress,
            self._is_pointing,
        )

    def _let_go(self) -> None:
        """Ends whatever the pointer or the keyboard cursor is in the middle of."""
        self._stale |= bool(self.pointer.drag or self.workspace.editor.editing.gesture)
        self.pointer.release()
        self.workspace.editor.finish_gesture()

    def _point(self, position: tuple[float, float]) -> Vector2:
        return Vector2(position) * self.density / self.canvas.scale

    def _fresh_hit_areas(self) -> list[HitArea]:
        if self._stale or self._drawn != self._untouched_state():
            self._draw()
        return self.hit_areas

    def _draw(self, whole: bool = True) -> None:
        frame, self._unseen = self.frame(), True
        if (whole or frame.parts.main) and frame.controls:
            frame.at_rest = self._at_rest = {}
            screen.draw(frame, frame.controls)
            self._tip_shown = self.pointer.wants_tip
            if (
                self._tip_shown
                and self.pointer.position is not None
                and frame.hover == self._aim[1]
            ):
                tooltip.draw(frame, self.pointer.position)
            self.hit_areas, self._stale, self._drawn = (
                frame.hit_areas.copy(),
                False,
                self._untouched_state(),
            )
            for idle in self._caches.keys() - frame.used:
                del self._caches[idle]
        else:
            frame.at_rest = self._at_rest
            screen.draw_moving_parts(frame)
        # Neither an idle cache nor a cycle through the spots may keep a huge old recording alive.
        frame.hit_areas.clear()  # the frame's copies share this list
        frame.places.clear()

    def frame(self) -> Frame:
        """As things stand now. It is not drawn yet."""
        workspace, playback, viewport = (
            self.workspace,
            self.workspace.playback,
            self.workspace.viewport,
        )
        workspace.solve()
        scene, rate = workspace.scene, playback.rate if playback.playing or playback.glide else 0
        self._motion.follow(scene, workspace.shape, rate, workspace.shell.settings.reduced_motion)
        if viewport.follows and not workspace.editor.editing.gesture:
            viewport.camera = viewport.camera.following(scene.level.point_of(scene.focus))
        frame = frame_of(workspace, self._motion, self.canvas, self._is_pointing)
        (frame.pointed, hover, frame.aimed_side), frame.caches = self._aim, self._caches
        if (activity := workspace.activity) and activity.is_blind:
            is_free = activity.takes_clicks and activity.ringed is None
            frame.ring(hover if is_free else activity.ringed)
        else:
            frame.point_at(hover)
        return frame
