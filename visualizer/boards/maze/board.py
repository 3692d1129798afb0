"""A maze: its labels and cells, with the layers above them in their order."""

import math
from itertools import product

from pygame import FRect, Vector2

from engine.grid import Cell
from engine.recording.snapshot import Status
from levels.level import Point
from visualizer.boards import labels, node_art
from visualizer.boards.board import MorphingBoard
from visualizer.boards.maze import ground, markers, thin_walls, tiles
from visualizer.boards.maze import overlays as maze_overlays
from visualizer.boards.maze.places import MazePlaces
from visualizer.boards.maze.tiles import Tiles
from visualizer.boards.maze.wave import Wave
from visualizer.boards.projection import Projection
from visualizer.model.editing import Target
from visualizer.ui import styles
from visualizer.ui.areas import take_left, take_top
from visualizer.ui.canvas import CENTRE, RIGHT
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color, mix

LABEL_HEIGHT = 19
RIM = 2
OUTER_REACH = 0.25
"""In rooms."""


def label_width(frame: Frame) -> float:
    level = frame.scene.level
    return frame.canvas.width(str(level.kind.sizes(level)["rows"]), styles.TICK) + 8


class MazeBoard(MorphingBoard):
    def __init__(self, frame: Frame, area: FRect) -> None:
        super().__init__(frame, area)
        inside = area.copy()
        take_left(inside, label_width(frame))
        take_top(inside, LABEL_HEIGHT)
        inside.size = inside.w - RIM, inside.h - RIM
        self.places = self._places_in(inside)
        self.view = self.places.view

    def _places_in(self, area: FRect) -> MazePlaces:
        frame = self.frame
        return MazePlaces(frame.scene.level.grid, area, frame.camera, frame.canvas.scale)

    def target(self, point: Vector2) -> Target:
        target = Target(self._onto_outer_wall(self.view.to_level(point)))
        node = self.places.node_at(target.cell)
        on_board = self.frame.scene.level.has_place(node) and self.places.area.collidepoint(point)
        return target._replace(node=node) if on_board else target

    def _onto_outer_wall(self, point: Point) -> Point:
        """A thin wall can be hit from outside the maze too."""
        grid, (x, y) = self.places.grid, point
        inside = min(max(x, 0), grid.cols - 1e-3), min(max(y, 0), len(self.places.part) - 1e-3)
        return inside if grid.sides and math.dist(point, inside) < OUTER_REACH else point

    def box_of(self, node: Cell) -> FRect:
        return self.places.square(node, -self.view.unit * 0.05)

    def place_of(self, node: Cell) -> FRect | None:
        return self.box_of(node) if self.places.shows(node) else None

    @property
    def node_size(self) -> float:
        return self.view.unit

    def draw_ground(self, strength: float) -> None:
        places, theme = self.places, self.frame.theme
        color = mix(theme.panel, theme.wall, strength)
        for cell in product(places.rows, places.cols) if places.has_tiles else ():
            if cell not in places.grid:
                self.frame.canvas.box(places.square(cell), color, 0)
        self._thin_walls(mix(theme.panel, theme.ink, strength))

    def draw_overview(self, area: FRect, projection: Projection) -> None:
        frame, grid = self.frame, self.places.grid
        whole = self.places.part, range(grid.cols)
        shape = grid, whole, projection.unit * frame.canvas.scale, frame.theme
        wave = frame.cached("minimap", shape, lambda: Wave(*shape))
        frame.canvas.stamp(wave.picture(frame.scene.snapshot, frame.chain[:0]), area.center)
        if grid.sides and shape[2] >= thin_walls.LINES_FROM:
            lines = *shape[:3], frame.theme.ink
            picture = frame.cached("minimap-walls", lines, lambda: thin_walls.picture(*lines))
            frame.canvas.stamp(picture, area.center)

    def draw(self) -> None:
        frame, canvas, places = self.frame, self.frame.canvas, self.places
        if not (places.rows and places.cols):
            return
        first = places.square((places.rows[0], places.cols[0]))
        self.draw_axes()
        cells = first.union(places.square((places.rows[-1], places.cols[-1])))
        if not self._has_lines:
            rim = cells.clip(places.area).inflate(2 * RIM, 2 * RIM)
            canvas.border(rim, frame.theme.wall, 2 * RIM)
        with canvas.clipped(places.area.clip(cells) if canvas.is_vector else places.area):
            (self._tiles if places.has_tiles else self._wave)(canvas.pixel_rect(first).topleft)
            self._borders(canvas.pixel_rect(first).topleft)
        self._thin_walls(frame.theme.ink)
        if frame.parts.over_cells:
            last = places.square((len(places.part) - 1, places.grid.cols - 1))
            with canvas.clipped(places.area):
                frame.parts.over_cells(frame, places.square((0, 0)).union(last))
        overhang = 8 if places.has_tiles else 18
        with canvas.clipped(places.area.inflate(overhang, overhang)):
            if places.has_tiles:
                self._draw_path()
                maze_overlays.step(frame, places)
                maze_overlays.chain(frame, places)
            elif places.holds(current := frame.scene.snapshot.current):
                node_art.draw(canvas, places.square(current, at_least=13), Status.CURRENT)
            side = frame.aimed_side if places.holds(frame.hover) else None
            if side:
                bar = thin_walls.box_of(places, side)
                canvas.box(bar, None, min(bar.size) / 2, frame.theme.hover, 2.5)
            for cell in filter(places.holds, frame.lit if side else frame.ringed):
                ring = places.square(cell, 3, at_least=10)
                canvas.box(ring, None, ring.h * 0.17, frame.theme.hover, min(ring.h / 5, 4))
            self._draw_markers()
            maze_overlays.repeats(frame, places)  # last, or a half-hidden number would mislead
            if frame.editing.cursor and places.holds(frame.editing.cursor.node):
                node_art.cursor(canvas, places.square(frame.editing.cursor.cell, 6, at_least=12))

    def _draw_path(self) -> None:
        maze_overlays.path(self.frame, self.places)

    def _draw_markers(self) -> None:
        markers.draw(self.frame, self.places)

    @property
    def _has_lines(self) -> bool:
        pixels = self.view.unit * self.frame.canvas.scale
        return bool(self.places.grid.sides) and pixels >= thin_walls.LINES_FROM

    def _thin_walls(self, color: Color) -> None:
        frame, canvas, places = self.frame, self.frame.canvas, self.places
        if not (self._has_lines and places.rows and places.cols):
            return
        shape = places.grid, places.window, round(self.view.unit * canvas.scale, 6), color
        first = canvas.pixel_rect(places.square((places.rows[0], places.cols[0])))
        width = thin_walls.thickness(shape[2])
        with canvas.clipped(places.area.inflate(2 * RIM + width, 2 * RIM + width)):
            if canvas.is_vector and places.has_tiles:
                walls, across = thin_walls.lines(*shape[:2]), width / canvas.scale
                thin_walls.draw_as_bars(canvas, places, walls, color, across)
                return
            picture = frame.cached("thin-walls", shape, lambda: thin_walls.picture(*shape))
            canvas.paste(picture, first.move(-(width // 2), -(width // 2)).topleft)

    def _borders(self, corner: tuple[int, int]) -> None:
        frame, places = self.frame, self.places
        if places.grid.colors and frame.canvas.is_vector and places.has_tiles:
            lines, width = ground.border_lines(places.grid, places.window), self.view.unit * 0.09
            thin_walls.draw_as_bars(frame.canvas, places, lines, frame.theme.ink, width)
        elif places.grid.colors:
            shape = places.grid, places.window, self.view.unit * frame.canvas.scale, frame.theme.ink
            picture = frame.cached("borders", shape, lambda: ground.borders(*shape))
            frame.canvas.paste(picture, corner)

    def draw_axes(self) -> None:
        frame, places, first = self.frame, self.places, self.frame.scene.level.labels_from
        left, top = places.square((places.rows.start, places.cols.start)).clamp(places.area).topleft
        lit = next(filter(places.holds, (frame.hover, frame.scene.snapshot.current)), (None, None))
        widest = frame.canvas.width(str(places.grid.cols), styles.TICK) + 6
        for axis, (numbers, room) in enumerate(((places.rows, 16), (places.cols, widest))):
            stride = labels.round_stride(room / self.view.unit)
            for number in numbers[-(numbers.start + first) % stride :: stride]:
                x, y = places.centre((number, number))
                at, align = ((x, top - 10), CENTRE) if axis else ((left - 7, y), RIGHT)
                if places.area.collidepoint((x, top + 1) if axis else (left + 1, y)):
                    is_lit = number == lit[axis]
                    style = styles.VALUE if is_lit else styles.TICK
                    color = frame.theme.ink if is_lit else frame.theme.muted
                    frame.canvas.text(str(number + first), at, style, color, align)

    def _wave(self, corner: tuple[int, int]) -> None:
        frame, canvas, places = self.frame, self.frame.canvas, self.places
        shape = places.grid, places.window, self.view.unit * canvas.scale, frame.theme
        wave = frame.cached("wave", shape, lambda: Wave(*shape))
        picture = wave.picture(frame.scene.snapshot, frame.chain)
        canvas.paste(picture, corner)

    def _tiles(self, corner: tuple[int, int]) -> None:
        """Fades from the picture of the step before."""
        frame, canvas, places = self.frame, self.frame.canvas, self.places
        if canvas.is_vector:
            tiles.draw_one_by_one(canvas, frame.scene, places)
            return
        shape = places.window, places.grid.moves, places.pixels, canvas.scale, frame.theme
        pair = frame.cached("tiles", shape, lambda: [Tiles(*shape, canvas.least) for _ in range(2)])
        if frame.progress < 1 and pair[0].scene == frame.before:
            pair.reverse()
        now, before = pair
        now.show(frame.scene, places)
        canvas.surface.blit(now.surface, corner)
        if frame.progress < 1:
            before.show(frame.before, places)
            changed = now.difference(before)
            fading = before.surface.subsurface(changed)
            fading.set_alpha(round(255 * (1 - frame.progress)))
            canvas.surface.blit(fading, changed.move(corner))
