"""Watches every piece of text that is drawn."""

from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from visualizer.boards.maze import tiles as maze_tiles
from visualizer.model.motion import DURATION
from visualizer.ui.canvas import Canvas


class Written(NamedTuple):
    text: str
    area: FRect
    ink: tuple
    paper: tuple
    canvas: Canvas


def watch(monkeypatch):
    log, draw = [], Canvas.text

    def spy(canvas, text, at, style, color, align=0):
        middle = at[0] + (0.5 - align) * canvas.width(text, style), at[1]
        pixel = tuple(int(n * canvas.scale) for n in middle)
        paper = canvas.surface.get_at(pixel)[:3] if canvas.area.collidepoint(middle) else None
        area = draw(canvas, text, at, style, color, align)
        if text:
            log.append(Written(text, area, color, paper, canvas))
        return area

    monkeypatch.setattr(Canvas, "text", spy)
    maze_tiles.tile.cache_clear()
    return log


def redrawn(ui, log):
    """The text of one frame at rest."""
    ui.app.update(DURATION)
    log.clear()
    ui.app = type(ui.app)(ui.workspace, ui.app.surface)
    maze_tiles.tile.cache_clear()
    ui.app.update(0)
    return list(log)


def legible_texts(ui, log):
    """The texts on screen, none of which is cut short, out of the window or on another."""
    texts = [w for w in redrawn(ui, log) if w.canvas.surface is ui.app.surface]
    assert not [w.text for w in texts if w.text.endswith("…") and w.text not in _dotted(ui)]
    assert all(w.canvas.area.contains(w.area) for w in texts)
    cores = [(w.text, w.area.inflate(-1, -w.area.h * 0.25)) for w in texts]
    # A badge is drawn again in its own place when a ring has passed over it.
    touching = [(a, b) for a, b in combinations(cores, 2) if a[1].colliderect(b[1]) and a != b]
    assert not touching, touching
    return [w.text for w in texts]


def _dotted(ui):
    """A button that opens a menu ends in dots by right."""
    return [ui.workspace.say("room.kinds")]
