"""The real window and its loop."""

import os
import sys
from collections.abc import Callable

import pygame

from levels.names import plain
from visualizer.app import stuck_keys
from visualizer.app.app import App
from visualizer.app.autosaver import Autosaver
from visualizer.app.held_keys import HeldKeys
from visualizer.app.placement import SMALLEST, place
from visualizer.app.safety_net import SafetyNet
from visualizer.app.system import SystemDesktop
from visualizer.features.table import COMMANDS
from visualizer.model.document import Version
from visualizer.model.right_of_way import right_of_way
from visualizer.model.settings import Settings
from visualizer.model.shell import Shell
from visualizer.model.workspace import Workspace
from visualizer.ui.icons import DARK, icon

NAME = "Breadthcrumbs"
FRAME_RATE, RESTING_RATE = 60, 30
RESTS_AFTER = 1
"""Seconds in which nothing has been drawn."""
SWITCH_INTERVAL = 0.001
"""Seconds. Work in the background must hand back to the window promptly."""
LONGEST_TICK = 0.25
"""After a stall, such as the window being dragged, play goes on from where it was."""
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",  # the list of Hanja to choose from
    "SDL_NO_SIGNAL_HANDLERS": "1",  # a kill ends the program; the recovery copy is on disk
}


class NoDisplayError(Exception):
    pass


def run(
    first: Version, settings: Settings, algorithm: str, begin: Callable[[Workspace], object]
) -> None:
    sys.setswitchinterval(SWITCH_INTERVAL)
    window = _open(settings)
    workspace = Workspace(first, Shell(settings, SystemDesktop()), COMMANDS, algorithm)
    autosaver = Autosaver(workspace)
    try:
        begin(workspace)
        if not workspace.shell.overlay:
            autosaver.recovery.offer(workspace)
        _loop(window, App(workspace, window.get_surface()), autosaver)
    finally:
        autosaver.close()
        workspace.shell.dismiss()
        pygame.display.quit()


def title_of(workspace: Workspace) -> str:
    version = workspace.document.committed
    file = f" ({version.origin.path.name})" if version.origin.path else ""
    star = "*" if workspace.document.unsaved else ""
    return plain(f"{star}{workspace.title}{file} - {NAME}")


def _open(settings: Settings) -> pygame.Window:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        # Only a window can tell the screen's scaling, so it is placed before it is shown.
        window = pygame.Window(NAME, SMALLEST, resizable=True, allow_high_dpi=True, hidden=True)
    except pygame.error as error:
        raise NoDisplayError from error
    place(window, settings.size)
    window.set_icon(icon("cheese", 64, DARK))
    window.show()
    pygame.key.stop_text_input()  # a Korean IME would swallow the letter keys
    pygame.key.set_repeat(350, 60)
    return window


def _loop(window: pygame.Window, app: App, autosaver: Autosaver) -> None:
    system, net, clock, seconds = _SystemWindow(window, app), SafetyNet(app), pygame.Clock(), 0.0
    held, still_for = HeldKeys(), 0.0
    while not app.workspace.shell.closed:
        with net, right_of_way():
            for event in stuck_keys.events():
                if held.lets_through(event, app.workspace):
                    app.handle(event)
            system.fit_surface()
            autosaver.advance(seconds)
            if app.update(seconds):
                system.show()
                still_for = 0
        rate = RESTING_RATE if still_for > RESTS_AFTER else FRAME_RATE
        seconds = min(clock.tick(rate) / 1000, LONGEST_TICK)
        still_for += seconds


class _SystemWindow:
    """Keeps the system's window as the app wants it."""

    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window, self._app, self._is_fullscreen = window, app, False
        self._shape: object = None
        self._typing_in: pygame.Rect | None = None

    def fit_surface(self) -> None:
        window, settings = self._window, self._app.workspace.shell.settings
        fills = settings.fullscreen or self._app.workspace.viewport.stage.fills_screen
        if self._is_fullscreen != fills:
            self._is_fullscreen = fills
            window.set_fullscreen(desktop=True) if fills else window.set_windowed()
        surface = window.get_surface()
        if self._shape != (shape := (surface, surface.size, window.size)):
            if self._shape and not fills:
                settings.size = window.size
            self._shape = shape
            self._app.use_surface(surface, surface.width / window.size[0])

    def show(self) -> None:
        self._window.flip()
        if self._window.title != (title := title_of(self._app.workspace)):
            self._window.title = title
        if self._typing_in != (area := self._app.text_input_area):
            self._typing_in = area
            _switch_text_input(area, self._app.density)


def _switch_text_input(area: pygame.Rect | None, density: float) -> None:
    pygame.key.stop_text_input()
    if area:
        pygame.key.start_text_input()  # first, or macOS has nothing to give the area to
        scale = density if pygame.display.get_driver() == "windows" else 1  # it wants pixels
        pygame.key.set_text_input_rect(pygame.Rect([n * scale for n in area]))
