"""Uses the real App through input events alone, as a person would."""

import time
from dataclasses import replace

import pygame
from pygame import Event, Vector2

import levels
from visualizer.app.app import App
from visualizer.boards.graph.board import GraphBoard
from visualizer.boards.maze.board import MazeBoard
from visualizer.features.files.opening import version_of
from visualizer.features.table import COMMANDS
from visualizer.model.motion import DURATION
from visualizer.model.settings import Settings
from visualizer.model.shell import Shell
from visualizer.model.workspace import Workspace

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}
KEYS = {"plus": pygame.K_EQUALS, "enter": pygame.K_RETURN, "?": pygame.K_QUESTION}


class FakeDesktop:
    """A clipboard, and a file dialog that gives `answer`."""

    def __init__(self):
        self.text, self.answer, self.suggested = "", "cancelled", None

    def clipboard(self):
        return self.text

    def copy_picture(self, picture):
        self.picture = picture
        return True

    def set_clipboard(self, text):
        self.text = text

    def file_dialog(self, title, folder, save_as):
        self.suggested = save_as
        return self

    def folder_dialog(self, title, folder):
        return self

    def poll(self):
        return self.answer

    def close(self):
        pass


class Driver:
    is_patient = True

    def __init__(self, level="maze", size=(1024, 768), density=1, algorithm="bfs", **settings):
        pygame.display.init()
        level = levels.load(level) if isinstance(level, str) else level
        self.desktop = FakeDesktop()
        settings = Settings(**{"language": "en", **settings})
        self.workspace = Workspace(
            version_of(level), Shell(settings, self.desktop), COMMANDS, algorithm
        )
        self.app = App(self.workspace, pygame.Surface(size))
        self.resize(size, density)

    level = property(lambda self: self.workspace.level)
    playback = property(lambda self: self.workspace.playback)
    snapshot = property(lambda self: self.workspace.scene.snapshot)
    sentence = property(lambda self: (frame := self.app.frame()).parts.sentence(frame))

    def resize(self, size, density=1):
        self.density = density
        self.app.use_surface(pygame.Surface(size), density)
        self.settle()

    def send(self, kind, **fields):
        self.app.handle(Event(kind, fields))
        self.settle()

    def settle(self):
        """A patient user waits for the progress bar to go."""
        self.app.update(0)
        while self.is_patient and self.workspace.progress and not self.workspace.shell.overlay:
            time.sleep(0.005)
            self.workspace.poll()
            if not self.workspace.progress or self.workspace.shell.overlay:
                self.app.update(0)

    def keys(self, chords, times=1):
        for chord in chords.split() * times:
            *held, name = chord.split("+")
            key = KEYS.get(name) or getattr(pygame, f"K_{name.upper()}", None) or ord(name)
            mod = sum(MODIFIERS[modifier] for modifier in held)
            self.send(pygame.KEYDOWN, key=key, mod=mod, unicode="?" * (name == "?"), scancode=0)

    def hit_area(self, name):
        return next(hit_area for hit_area in reversed(self.app.hit_areas) if hit_area.name == name)

    def board(self):
        frame = replace(self.app.frame(), caches={})
        kind = MazeBoard if self.level.is_maze else GraphBoard
        return kind(frame, self.hit_area("board").area)

    def place(self, what):
        """The window position of a cell, a graph's node, a named spot or a design point."""
        if isinstance(what, Vector2):
            point = what
        elif isinstance(what, tuple):
            point = self.board().places.centre(what)
        elif what in self.level.space:
            point = Vector2(self.board().places.box(what).center)
        else:
            self.wake()
            point = Vector2(self.hit_area(what).area.center)
        return tuple(point * self.app.canvas.scale / self.density)

    def wake(self):
        """The class view shows its buttons only while the mouse moves."""
        if self.workspace.viewport.stage.is_presenting and not self.app.pointer.is_in_use:
            self.send(pygame.MOUSEMOTION, pos=(1, 1), buttons=(0, 0, 0))

    def move(self, what, held=False):
        self.send(pygame.MOUSEMOTION, pos=self.place(what), buttons=(held, 0, 0))

    def press(self, what, button=1, pause=0.4):
        self.app.update(pause)
        self.move(what)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.place(what), button=button)

    def drag(self, first, *rest, button=1, pause=0.4):
        position = self.place(first)
        self.press(first, button, pause)
        for what in rest:
            position = self.place(what)
            self.move(what, held=True)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)

    click = drag

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))

    def paste(self, text):
        self.desktop.text = text
        self.keys("ctrl+v")

    @property
    def dialog(self):
        return self.workspace.shell.overlay and self.workspace.shell.overlay.build()

    def wheel(self, what, notches):
        self.move(what)
        self.send(pygame.MOUSEWHEEL, y=notches, precise_y=notches)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.update(1 / 20)

    def picture(self):
        """The pixels, once all motion has ended."""
        self.app.update(DURATION)
        return pygame.image.tobytes(self.app.surface, "RGB")

    def color(self, cell):
        """Of a cell, clear of its number, arrows and outline."""
        self.app.update(DURATION)
        board = self.board()
        x, y = (
            board.places.centre(cell) + Vector2(-0.2, 0.26) * board.view.unit
        ) * self.app.canvas.scale
        return tuple(self.app.surface.get_at((int(x), int(y))))[:3]

    def walls(self):
        grid = self.level.grid
        return {grid.node_at(n) for n, wall in enumerate(grid.walls) if wall}


def maze(picture, extra=""):
    rows = "\n".join(picture.split())
    return levels.parse(f'version = 1\n{extra}\n[maze]\npicture = """\n{rows}\n"""')
