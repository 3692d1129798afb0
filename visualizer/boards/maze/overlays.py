"""What lies on top of a maze's tiles: the path, the step being taken, and counts."""

import numpy as np

from engine.arrays import NOBODY
from engine.grid import Cell
from visualizer.boards import node_art, trails
from visualizer.boards.faces import faces
from visualizer.boards.maze import tiles as maze_tiles
from visualizer.boards.maze.places import MazePlaces
from visualizer.boards.maze.tiles import ARROWS_FROM, NUMBERS_FROM, Look
from visualizer.boards.node_art import Extra
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color

BOLD = 1.3


def path(frame: Frame, places: MazePlaces) -> None:
    canvas, snapshot, unit = frame.canvas, frame.scene.snapshot, places.view.unit
    if not len(trail := trails.trail(snapshot)[::-1]):
        return
    cells = places.near_the_view(trail, snapshot.leg.space)
    is_growing = snapshot.leg.fronts is None and frame.before.snapshot.traced == len(trail) - 1 > 0
    newest = snapshot.traced - 1 if is_growing and frame.progress < 1 else None

    def link(earlier: Cell, cell: Cell, is_newest: bool) -> None:
        start, end = places.centre(earlier), places.centre(cell)
        end = start.lerp(end, frame.progress) if is_newest else end
        canvas.line(start, end, frame.theme.path, unit * 0.3)

    def disc(cell: Cell, number: int, shade: int) -> None:
        number = int(number) if unit >= NUMBERS_FROM else NOBODY
        look = Look(Extra.PATH, number, shade=shade * (shade in node_art.TINTS))
        if canvas.is_vector:
            maze_tiles.draw_cell(canvas, places.square(cell), look, canvas.least)
        else:
            tile = maze_tiles.tile(look, places.pixels, canvas.scale, frame.theme, canvas.least)
            canvas.stamp(tile, places.centre(cell))

    links = ((cells[n - 1], cell, n == newest) for n, cell in cells.items() if n - 1 in cells)
    canvas.each(link, links, ("links", places.view, frame.progress))
    face = faces(frame.scene, trail[list(cells)])
    discs = zip(cells.values(), face.number.tolist(), face.shade.tolist(), strict=True)
    shown = (
        one for n, one in zip(cells, discs, strict=True) if n != newest or frame.progress > 0.5
    )
    canvas.each(disc, shown, ("discs", places.view))


def step(frame: Frame, places: MazePlaces) -> None:
    """The neighbour being checked, or the parent being looked up."""
    scene, snapshot, ink = frame.scene, frame.scene.snapshot, frame.theme.ink
    if places.holds(scene.neighbor):
        node_art.brackets(frame.canvas, places.square(scene.neighbor, 3))
        is_child = (
            snapshot.leg.description.keeps_parents
            and snapshot.parent(scene.neighbor) == snapshot.current
        )
        if is_child and frame.progress > 0.5:
            _bold_arrow(frame, places, scene.neighbor, snapshot.current, ink)
    if pair := trails.clash(snapshot):
        one, other = map(places.centre, pair)
        node_art.clash(frame.canvas, one.lerp(other, 0.5), places.view.unit * 0.7)
    if places.holds(scene.looked_up):
        _bold_arrow(frame, places, scene.looked_up, snapshot.parent(scene.looked_up), ink)


def chain(frame: Frame, places: MazePlaces) -> None:
    """The ancestors of the cell that is pointed at."""
    if not len(frame.chain):
        return
    color, cells = frame.theme.hover, places.near_the_view(frame.chain, frame.scene.level.space)
    for n, parent in cells.items():
        if n + 1 in cells:
            frame.canvas.box(places.square(parent, -1), None, places.view.unit * 0.15, color, 2)
            _bold_arrow(frame, places, cells[n + 1], parent, color)


def repeats(frame: Frame, places: MazePlaces) -> None:
    """How often each cell was queued, where that is more than once."""
    snapshot, unit = frame.scene.snapshot, places.view.unit
    if snapshot.leg.description.is_bfs or unit < ARROWS_FROM:
        return
    ids = places.ids(snapshot).ravel()
    times, size = snapshot.survey(ids).times_queued, max(unit * 0.22, 8.5)
    for place in np.flatnonzero(times > 1):
        x, y = places.square(snapshot.leg.space.node_at(ids[place]), -2).bottomright
        text = node_art.times_text(int(times[place]))
        node_art.count_badge(frame.canvas, (x, y - size * 1.2), text, size)


def _bold_arrow(frame: Frame, places: MazePlaces, child: Cell, parent: Cell, color: Color) -> None:
    if not places.holds(parent):
        return
    start, end = places.centre(child), places.centre(parent)
    if frame.canvas.is_vector:
        maze_tiles.draw_arrow(frame.canvas, start, end, places.view.unit, color, BOLD)
        return
    down, across = parent[0] - child[0], parent[1] - child[1]
    picture = maze_tiles.arrow(down, across, places.pixels, color, frame.theme, BOLD)
    frame.canvas.stamp(picture, start.lerp(end, 0.5))
