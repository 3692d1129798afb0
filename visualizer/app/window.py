"""The real window and its loop."""

import os

import pygame

from levels.level import Level
from visualizer.app.app import App
from visualizer.model.settings import Settings
from visualizer.model.workspace import Workspace
from visualizer.ui.icons import DARK, icon

NAME = "Breadthcrumbs"
SMALLEST = 640, 480
FRAME_RATE = 60
LONGEST_TICK = 0.25
"""After a stall, such as the window being dragged, play goes on from where it was."""


class NoDisplayError(Exception):
    pass


def run(level: Level, settings: Settings) -> None:
    try:
        window = _open(settings)
        _loop(window, App(Workspace(level, settings), window.get_surface()))
    finally:
        pygame.display.quit()


def _open(settings: Settings) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        window = pygame.Window(NAME, _first_size(settings), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise NoDisplayError from error
    window.minimum_size = SMALLEST
    window.set_icon(icon("cheese", 64, DARK))
    pygame.key.stop_text_input()  # a Korean IME would swallow the letter keys
    pygame.key.set_repeat(350, 60)
    return window


def _first_size(settings: Settings) -> tuple[int, int]:
    """Leaves room for the title bar and the task bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    wanted = settings.size or (max(width * 4 // 5, 1024), max(height * 4 // 5, 768))
    return max(min(wanted[0], width), SMALLEST[0]), max(min(wanted[1], height - 72), SMALLEST[1])


def _loop(window: pygame.Window, app: App) -> None:
    workspace, clock = app.workspace, pygame.Clock()
    settings, fullscreen, shape = workspace.settings, False, None
    while not workspace.closed:
        for event in pygame.event.get():
            app.handle(event)
        if fullscreen != settings.fullscreen:
            fullscreen = settings.fullscreen
            window.set_fullscreen(desktop=True) if fullscreen else window.set_windowed()
        surface = window.get_surface()
        if shape != (surface, surface.size, window.size):
            shape = surface, surface.size, window.size
            app.use_surface(surface, surface.width / window.size[0])
            settings.size = settings.size if fullscreen else window.size
        if app.update(min(clock.tick(FRAME_RATE) / 1000, LONGEST_TICK)):
            title = f"{workspace.level.title_in(settings.language)} - {NAME}"
            if window.title != title:
                window.title = title
            window.flip()
