"""A picture of a maze's cells and parent arrows that repaints only what has changed."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from engine.arrays import NOBODY, Ints
from engine.recording.snapshot import Status
from visualizer.boards import node_art
from visualizer.boards.faces import faces
from visualizer.boards.maze import ground as ground_art
from visualizer.boards.maze.ground import Ground
from visualizer.boards.maze.places import REACH, MazePlaces, Window
from visualizer.boards.node_art import Extra
from visualizer.model.scene import Scene
from visualizer.ui import smooth_shapes
from visualizer.ui.canvas import CENTRE, Canvas, Style
from visualizer.ui.fonts import Face
from visualizer.ui.theme import Color, Theme, mix

NUMBERS_FROM = 14
ARROWS_FROM = 24
"""Sizes of a cell, in design units."""
FEW_CHANGES = 12


class Look(NamedTuple):
    kind: int
    """A Status or an Extra."""
    number: int
    ground: int = Ground.FLOOR
    """A Ground, or the code of a colour's character."""
    shade: int = 0


def survey(scene: Scene, places: MazePlaces) -> Ints:
    """For each cell: the fields of its Look, then how far down and across its parent is."""
    grid, size, ids = places.grid, places.view.unit, places.ids(scene.snapshot)
    status, number, shades, parent, _ = faces(scene, ids)
    grounds = ground_art.grounds_of(grid, ids)
    looks = np.where((grounds == Ground.WALL) & (status == Status.UNSEEN), Extra.WALL, status)
    numbers = np.where(size >= NUMBERS_FROM, number, NOBODY)
    pointing = places.has_arrow_to(parent) & (size >= ARROWS_FROM)
    down, across = np.subtract(places.rows_and_cols(parent), places.rows_and_cols(ids))
    return np.array([looks, numbers, grounds, shades, down * pointing, across * pointing], np.int32)


def draw_one_by_one(canvas: Canvas, scene: Scene, places: MazePlaces) -> None:
    """The same picture as `Tiles` keeps, for a vector canvas. The walls are the background."""
    theme, where = canvas.theme, np.meshgrid(places.rows, places.cols, indexing="ij")
    first, last = (places.square((places.rows[end], places.cols[end])) for end in (0, -1))
    canvas.box(first.union(last), theme.wall, 0)
    table = np.vstack([where, survey(scene, places)]).reshape(8, -1)

    def cell(row: int, col: int, *face: int) -> None:
        draw_cell(canvas, places.square((row, col)), Look(*face), canvas.least)

    def pointer(row: int, col: int, down: int, across: int) -> None:
        ends = places.centre((row, col)), places.centre((row + down, col + across))
        draw_arrow(canvas, *ends, places.view.unit, theme.arrow)

    floors, pointers = table[:6, table[2] != Extra.WALL], table[:, table[6:].any(axis=0)]
    canvas.each(cell, zip(*floors.tolist(), strict=True), ("cells", places.view))
    canvas.each(
        pointer, zip(*pointers[[0, 1, 6, 7]].tolist(), strict=True), ("arrows", places.view)
    )


class Tiles:
    def __init__(
        self, window: Window, moves: str, cell: int, scale: float, theme: Theme, least: float = 0
    ) -> None:
        self._least = least
        self._reach = REACH if moves == "knight" else 1
        self._window, self._cell, self._scale, self._theme = window, cell, scale, theme
        self.surface = Surface((len(window[1]) * cell, len(window[0]) * cell))
        self.scene: Scene | None = None
        self._cells = np.full((6, len(window[0]), len(window[1])), -9, np.int32)

    def show(self, scene: Scene, places: MazePlaces) -> None:
        if scene == self.scene:
            return
        cells = survey(scene, places)
        changed = np.argwhere((cells != self._cells).any(axis=0))
        self.scene, self._cells = scene, cells
        if len(changed) <= FEW_CHANGES:
            for cell in changed:
                self._paint(self._around(cell[None]))
        else:
            self._paint(self._around(changed))

    def difference(self, other: "Tiles") -> Rect:
        """The pixels in which the two may differ."""
        changed = np.argwhere((self._cells != other._cells).any(axis=0))
        return self._pixels(self._around(changed) if len(changed) else Rect())

    def _around(self, cells: Ints) -> Rect:
        """In cells: these, and all that their arrows could touch."""
        (top, left), (bottom, right) = cells.min(axis=0).tolist(), cells.max(axis=0).tolist()
        return self._grown(Rect(left, top, right - left + 1, bottom - top + 1))

    def _grown(self, block: Rect) -> Rect:
        whole = Rect(0, 0, len(self._window[1]), len(self._window[0]))
        return block.inflate(2 * self._reach, 2 * self._reach).clip(whole)

    def _pixels(self, block: Rect) -> Rect:
        return Rect([n * self._cell for n in block])

    def _paint(self, block: Rect) -> None:
        size, scale, theme = self._cell, self._scale, self._theme
        self.surface.set_clip(self._pixels(block))
        faces = (
            self._cells[:4, block.top : block.bottom, block.left : block.right]
            .transpose(1, 2, 0)
            .tolist()
        )
        self.surface.fblits(
            (tile(Look(*face), size, scale, theme, self._least), (col * size, row * size))
            for row, line in enumerate(faces, block.top)
            for col, face in enumerate(line, block.left)
        )
        near = self._grown(block)
        steps = self._cells[4:, near.top : near.bottom, near.left : near.right]
        for row, col in np.argwhere(steps.any(axis=0)).tolist():
            down, across = steps[:, row, col].tolist()
            picture = arrow(down, across, size, theme.arrow, theme)
            x = (near.left + col + min(across, 0)) * size
            self.surface.blit(picture, (x, (near.top + row + min(down, 0)) * size))
        self.surface.set_clip(None)


@lru_cache(maxsize=2048)
def tile(face: Look, size: int, scale: float, theme: Theme, least: float = 0) -> Surface:
    """Tiles touch, so walls join. The path's discs are see-through, and the rest opaque."""
    picture = Surface((size, size), pygame.SRCALPHA if face.kind == Extra.PATH else 0)
    picture.fill((*theme.path, 0) if face.kind == Extra.PATH else theme.wall)
    if face.kind != Extra.WALL:
        canvas = Canvas(picture, scale, theme)
        draw_cell(canvas, canvas.area, face, least)
    return picture


def draw_cell(canvas: Canvas, area: FRect, face: Look, least: float) -> None:
    (look, number, ground, shade), theme = face, canvas.theme
    ink = theme.ink
    if look == Extra.PATH:
        ink = node_art.draw(canvas, area.scale_by(0.78), look, shade=shade)
    else:
        fill = node_art.done_color(theme, shade) if look == Status.DONE else theme.floor
        seam = mix(fill, theme.wall, theme.seam)
        canvas.box(area, fill, 0, seam if canvas.is_vector else None, 0.5)
        if look in (Status.QUEUED, Status.CURRENT) or (look == Status.MARKED and shade):
            ink = node_art.draw(canvas, area.scale_by(0.92), look, shade=shade)
        ground_art.draw(canvas, area, ground, is_bare=look == Status.UNSEEN)
        if not canvas.is_vector:  # a seam is one pixel, which two cells cannot share
            last = canvas.surface.width - 1
            canvas.surface.fill(seam, (last, 0, 1, last + 1))
            canvas.surface.fill(seam, (0, last, last + 1, 1))
        elif ground:
            canvas.box(area, None, 0, seam, 0.5)
    text = node_art.number_on(number, shade)
    if text and (style := _number_style(len(text), area.h, least)):
        canvas.text(text, area.center, style, ink, CENTRE)


def _number_style(digits: int, cell: float, least: float) -> Style | None:
    """None if the number cannot be as large as the screen demands."""
    room = 0.8 if cell < ARROWS_FROM else 0.5 if digits < 3 else 0.62
    share = min(0.42 if cell >= 36 else 0.52, room * 1.7 / max(digits, 2))
    fits = least * max(digits, 2) <= cell * 1.45
    return Style(Face.BOLD, max(cell * share, least)) if fits else None


@lru_cache(maxsize=128)
def arrow(
    down: int, across: int, size: int, color: Color, theme: Theme, weight: float = 1
) -> Surface:
    """On a picture that covers both cells."""
    picture = Surface(((abs(across) + 1) * size, (abs(down) + 1) * size), pygame.SRCALPHA)
    half, middle = Vector2(across, down) * size / 2, Vector2(picture.get_rect().center)
    draw_arrow(Canvas(picture, 1, theme), middle - half, middle + half, size, color, weight)
    return picture


def draw_arrow(
    canvas: Canvas, child: Vector2, parent: Vector2, size: float, color: Color, weight: float = 1
) -> None:
    """Between the centres of two cells of that size. A knight's needs a shaft."""
    step = parent - child
    along, squares = step.normalize() * size, round(abs(step.x * step.y) / size**2)
    if squares == 2:
        tail, tip = child + along * 0.3, parent - along * 0.3
        outline = smooth_shapes.arrow_outline(tail, tip, size * 0.025 * weight**3, size * 0.17)
    else:  # a slanting one stays in its own cell, where no other crosses it
        tip = child + step / 2 + along * (-0.1 if squares else 0.07 * weight)
        base, wing = tip - along * 0.19 * weight, along.rotate(90) * 0.115 * weight
        outline = [tip, base + wing, base - wing]
    if squares == 2 and weight == 1:  # the rims of many knights would cut each other
        canvas.polygon(outline, color)
    else:
        canvas.rimmed(outline, color, canvas.theme.panel, size * 0.022)
