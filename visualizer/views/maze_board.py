"""A maze: its cells, and on top of them the path, the markers and what is pointed at."""

import math

import numpy as np
import pygame
from pygame import FRect, Vector2

from engine.grid import Cell
from engine.leg import NOBODY
from engine.moment import Status
from engine.stamps import Ints
from visualizer.model.camera import Camera
from visualizer.model.editing import Editing, Target
from visualizer.ui import styles
from visualizer.ui.areas import centred
from visualizer.ui.canvas import CENTRE, RIGHT
from visualizer.ui.theme import Color
from visualizer.views import labels, marker_art, maze_tiles, node_art
from visualizer.views.frame import Frame
from visualizer.views.maze_tiles import ARROWS_FROM, NUMBERS_FROM, REACH, Look, Tiles
from visualizer.views.maze_wave import Wave
from visualizer.views.node_art import Extra
from visualizer.views.viewport import Viewport

LARGEST_CELL = 110
TILES_FROM = 10
WHOLE_PIXELS_FROM = 4
LABEL_HEIGHT = 19
SMALLEST_MARKER = 16


class MazeBoard:
    def __init__(self, frame: Frame, area: FRect, camera: Camera) -> None:
        self.frame, self.canvas, self.level = frame, frame.canvas, frame.scene.level
        grid, scale = self.level.grid, frame.canvas.scale
        margin = self.canvas.width(str(grid.rows), styles.TICK) + 7
        self.area = FRect(area.x + margin, area.y + LABEL_HEIGHT, area.w - margin, area.h)
        self.area.h -= LABEL_HEIGHT
        view = Viewport.showing(camera, self.area, LARGEST_CELL)
        self.pixels, self.has_tiles = int(view.unit * scale), view.unit >= TILES_FROM
        if self.pixels >= WHOLE_PIXELS_FROM:  # keeps every cell the same size, and sharp
            view = view._replace(unit=self.pixels / scale).centred(camera, self.area)
        self.has_tiles &= self.pixels >= WHOLE_PIXELS_FROM
        self.view = view._replace(x=round(view.x * scale) / scale, y=round(view.y * scale) / scale)
        left, top = self.view.to_level(Vector2(self.area.topleft))
        right, bottom = self.view.to_level(Vector2(self.area.bottomright))
        self.rows = range(max(math.floor(top), 0), min(math.ceil(bottom), grid.rows))
        self.cols = range(max(math.floor(left), 0), min(math.ceil(right), grid.cols))

    def target(self, point: Vector2) -> Target:
        target = Target(self.view.to_level(point))
        on_board = self.level.grid.covers(target.cell) and self.area.collidepoint(point)
        return target._replace(node=target.cell) if on_board else target

    def node_at(self, point: Vector2) -> Cell | None:
        cell: Cell | None = self.target(point).node
        return cell

    def centre(self, cell: Cell) -> Vector2:
        return self.view.to_screen((cell[1] + 0.5, cell[0] + 0.5))

    def square(self, cell: Cell, grown: float = 0) -> FRect:
        x, y = self.centre(cell)
        return centred((x, y), self.view.unit + grown, self.view.unit + grown)

    def _at_least(self, cell: Cell, size: float) -> FRect:
        return self.square(cell, max(size - self.view.unit, 0))

    def draw(self, editing: Editing) -> None:
        if not (self.rows and self.cols):
            return
        self._labels()
        with self.canvas.clipped(self.area):
            if self.has_tiles:
                self._cells()
            else:
                self._wave()
        with self.canvas.clipped(
            self.area.inflate(8, 8) if self.has_tiles else self.area.inflate(18, 18)
        ):
            if self.has_tiles:
                self._path()
                self._step()
                self._chain()
            elif (current := self.frame.scene.moment.current) is not None:
                node_art.draw(self.canvas, self._at_least(current, 13), Status.CURRENT)
            if self.frame.hover is not None:
                ring = self._at_least(self.frame.hover, 10).inflate(3, 3)
                self.canvas.box(
                    ring, None, ring.h * 0.17, self.frame.theme.hover, min(ring.h / 5, 4)
                )
            self._markers()
            self._repeats()
            if editing.cursor:
                node_art.cursor(self.canvas, self._at_least(editing.cursor.cell, 12).inflate(6, 6))

    def _labels(self) -> None:
        canvas, unit, first = self.canvas, self.view.unit, self.level.labels_from
        lit = self.frame.hover or self.frame.scene.moment.current or (None, None)
        corner = self.square((self.rows[0], self.cols[0])).clamp(self.area).topleft
        widest = canvas.width(str(self.level.grid.cols), styles.TICK) + 6
        for axis, (numbers, room) in enumerate(((self.rows, 16), (self.cols, widest))):
            stride = labels.round_stride(room / unit)
            for number in numbers[-(numbers.start + first) % stride :: stride]:
                x, y = self.centre((number, number))
                at, align = ((x, corner[1] - 9), CENTRE) if axis else ((corner[0] - 6, y), RIGHT)
                if self.area.collidepoint((x, corner[1] + 1) if axis else (corner[0] + 1, y)):
                    is_lit = number == lit[axis]
                    style = styles.VALUE if is_lit else styles.TICK
                    color = self.frame.theme.ink if is_lit else self.frame.theme.muted
                    canvas.text(str(number + first), at, style, color, align)

    def _wave(self) -> None:
        frame, canvas = self.frame, self.canvas
        shape = self.level.grid, (self.rows, self.cols), self.view.unit * canvas.scale, frame.theme
        picture = frame.cached("wave", shape, lambda: Wave(*shape)).picture(
            frame.scene.moment, frame.chain
        )
        corner = canvas.pixel_rect(self.square((self.rows[0], self.cols[0]))).topleft
        rim = picture.get_rect(topleft=corner).inflate(2, 2)
        pygame.draw.rect(canvas.surface, frame.theme.line, rim, 1)
        canvas.surface.blit(picture, corner)

    def _cells(self) -> None:
        """Fades from the picture of the step before."""
        frame, canvas = self.frame, self.canvas
        shape = (
            (self.rows, self.cols),
            self.level.grid.moves,
            self.pixels,
            canvas.scale,
            frame.theme,
        )
        pair = frame.cached("tiles", shape, lambda: [Tiles(*shape), Tiles(*shape)])
        if frame.progress < 1 and pair[0].scene == frame.before:
            pair.reverse()
        now, before = pair
        now.show(frame.scene)
        corner = canvas.pixel_rect(self.square((self.rows[0], self.cols[0]))).topleft
        canvas.surface.blit(now.surface, corner)
        if frame.progress < 1:
            before.show(frame.before)
            changed = now.difference(before)
            fading = before.surface.subsurface(changed)
            fading.set_alpha(round(255 * (1 - frame.progress)))
            canvas.surface.blit(fading, changed.move(corner))

    def _near_the_view(self, ids: Ints) -> dict[int, Cell]:
        """Those of the cells that could show, by their places among the ids."""
        rows, cols = np.divmod(ids, self.level.grid.cols)
        near = (rows >= self.rows.start - REACH) & (rows < self.rows.stop + REACH)
        near &= (cols >= self.cols.start - REACH) & (cols < self.cols.stop + REACH)
        places = np.flatnonzero(near)
        return dict(zip(places.tolist(), self.level.grid.nodes_at(ids[places]), strict=True))

    def _path(self) -> None:
        frame, canvas, moment = self.frame, self.canvas, self.frame.scene.moment
        cells = self._near_the_view(moment.leg.path[::-1][: moment.traced])
        is_growing = frame.before.moment.traced == moment.traced - 1 > 0
        newest = moment.traced - 1 if is_growing and frame.progress < 1 else None
        for n, cell in cells.items():
            if n - 1 in cells:
                start, end = self.centre(cells[n - 1]), self.centre(cell)
                end = start.lerp(end, frame.progress) if n == newest else end
                canvas.line(start, end, frame.theme.path, self.view.unit * 0.3)
        for n, cell in cells.items():
            if n != newest or frame.progress > 0.5:
                distance = int(moment.distance(cell) or 0) + frame.scene.number_shift
                number = distance if self.view.unit >= NUMBERS_FROM else NOBODY
                disc = maze_tiles.tile(
                    Look(Extra.PATH, number), self.pixels, canvas.scale, frame.theme
                )
                canvas.stamp(disc, self.centre(cell))

    def _repeats(self) -> None:
        """How often each cell was queued. Last of all, or a half-hidden number would mislead."""
        moment, grid, unit = self.frame.scene.moment, self.level.grid, self.view.unit
        if not moment.leg.looseness or unit < ARROWS_FROM:
            return
        ids = np.add.outer(np.multiply(self.rows, grid.cols), self.cols).ravel()
        times = moment.survey(ids).times_queued
        for cell, count in zip(
            grid.nodes_at(ids[times > 1]), times[times > 1].tolist(), strict=True
        ):
            x, y = self.square(cell, -2).bottomright
            size = max(unit * 0.22, 10)
            node_art.count_badge(self.canvas, (x, y - size * 1.2), node_art.times_text(count), size)

    def _step(self) -> None:
        """The neighbour being checked, or the parent being looked up."""
        scene, theme = self.frame.scene, self.frame.theme
        if scene.neighbor is not None:
            closing_in = (1 - self.frame.progress) * self.view.unit * 0.3
            node_art.brackets(self.canvas, self.square(scene.neighbor, 5 + closing_in))
            if scene.moment.parent(scene.neighbor) == scene.moment.current:
                self._arrow(scene.neighbor, scene.moment.current, theme.ink)
        if scene.looked_up is not None:
            self._arrow(scene.looked_up, scene.moment.parent(scene.looked_up), theme.ink)

    def _chain(self) -> None:
        color, cells = self.frame.theme.hover, self._near_the_view(self.frame.chain)
        for n, parent in cells.items():
            if n + 1 in cells:
                self.canvas.box(self.square(parent, -1), None, self.view.unit * 0.15, color, 2)
                self._arrow(cells[n + 1], parent, color)

    def _arrow(self, child: Cell, parent: Cell, color: Color) -> None:
        step = parent[0] - child[0], parent[1] - child[1]
        picture = maze_tiles.arrow(
            *step, self.pixels, color, weight=1.8, rim=self.frame.theme.panel
        )
        self.canvas.stamp(picture, self.centre(child).lerp(self.centre(parent), 0.5))

    def _markers(self) -> None:
        level, scene, canvas = self.level, self.frame.scene, self.canvas
        if level.cheese:
            self._mouse()
        for hardness, stop in enumerate(level.stops, 1):
            for cell in stop:
                if not (place := self._marker_place(cell, corner=1)):
                    continue
                if not level.cheese:
                    marker_art.goal(canvas, *place)
                elif hardness > scene.eaten:
                    marker_art.cheese(canvas, *place, hardness)
                else:
                    marker_art.eaten_cheese(canvas, *place)
        for cell in level.starts:
            if place := self._marker_place(cell, corner=-1):
                marker_art.start(canvas, *place)

    def _marker_place(self, cell: Cell, corner: int) -> tuple[Vector2, float] | None:
        """Centre and size. It moves to a top corner to let a number or the mouse show."""
        if cell[0] not in self.rows or cell[1] not in self.cols:
            return None
        unit, centre = self.view.unit, self.centre(cell)
        scene = self.frame.scene
        has_number = unit >= 30 and scene.moment.mark_row(cell) is not None
        if has_number or (self.level.cheese and cell == scene.mouse):
            return centre + Vector2(corner, -1) * unit * 0.31, unit * 0.47
        return centre, max(unit * 0.8, SMALLEST_MARKER)

    def _mouse(self) -> None:
        frame = self.frame
        now, before = frame.scene.mouse, frame.before.mouse
        # Sliding between cells that are no neighbours would take it through walls.
        origin = before if before in self.level.grid.neighbors(now) else now
        at = self.centre(origin).lerp(self.centre(now), frame.progress)
        size = max(self.view.unit * 0.78, SMALLEST_MARKER + 4)
        self.canvas.icon("mouse", at, size, frame.theme.ink)
