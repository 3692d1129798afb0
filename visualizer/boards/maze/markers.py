"""A maze's starts, goals and cheeses, and the mouse."""

from collections.abc import Callable

from pygame import Vector2

from engine.grid import Cell
from levels.editing.markers import Marker
from visualizer.boards import faces, marker_art
from visualizer.boards.maze.places import MazePlaces
from visualizer.ui.frame import Frame

SMALLEST = 16
A_FEW = 30
"""More than these are drawn no larger than their cells, or they would bury the board."""
MOST = 3000


def draw(frame: Frame, places: MazePlaces) -> None:
    level = frame.scene.level
    if frame.stage.is_on_paper:
        _for_writing(frame, places)
        return

    def on_view() -> list[Marker]:
        return [marker for marker in faces.markers(frame.scene) if places.shows(marker.node)]

    key = level, frame.scene.result, places.rows, places.cols
    shown = frame.cached("markers", key, on_view)
    if faces.is_tour(frame.scene):
        _mouse(frame, places)
    draw_on(frame, places, shown, lambda cell: frame.scene.snapshot.mark_row(cell) is not None)


def draw_on(
    frame: Frame, places: MazePlaces, shown: list[Marker], is_marked: Callable[[Cell], bool]
) -> None:
    """A marker moves to a left corner to let a number or the mouse show."""
    scene, canvas, unit = frame.scene, frame.canvas, places.view.unit
    starts = {marker.node for marker in shown if marker.stop is None}
    for cell, stop in reversed(shown) if len(shown) <= MOST else ():
        centre, size = places.centre(cell), max(unit * 0.8, SMALLEST if len(shown) <= A_FEW else 3)
        if (unit >= 26 and is_marked(cell)) or (scene.level.cheese and cell == scene.mouse):
            corner = 1 if stop is not None and cell in starts else -1
            centre, size = centre + Vector2(-1, corner) * unit * 0.31, unit * 0.44
        if stop is None:
            marker_art.start(canvas, centre, size)
        elif not scene.level.cheese:
            marker_art.goal(canvas, centre, size)
        elif stop >= scene.eaten:
            marker_art.cheese(canvas, centre, size, stop + 1)
        else:
            marker_art.eaten_cheese(canvas, centre, size)


def _for_writing(frame: Frame, places: MazePlaces) -> None:
    snapshot, unit = frame.scene.snapshot, places.view.unit
    starts = list(map(snapshot.entry, range(snapshot.leg.start_count)))
    for art, cells in (marker_art.start, starts), (marker_art.goal, snapshot.leg.goals):
        for cell in cells:
            corner = 1 if art is marker_art.goal and cell in starts else -1
            art(
                frame.canvas,
                places.centre(cell) + Vector2(-1, corner) * unit * 0.29,
                max(unit * 0.4, 13),
            )


def _mouse(frame: Frame, places: MazePlaces) -> None:
    now, before = frame.scene.mouse, frame.before.mouse
    # Sliding between cells that are no neighbours would take it through walls.
    origin = before if before in places.grid.neighbors(now) else now
    at = places.centre(origin).lerp(places.centre(now), frame.progress)
    frame.canvas.icon("mouse", at, max(places.view.unit * 0.78, SMALLEST + 4), frame.theme.ink)
