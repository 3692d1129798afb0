"""The nodes that stand in a Pose, with their names, numbers and markers."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from engine.algorithms.description import Measure
from engine.arrays import NOBODY
from engine.events import Node
from engine.recording.snapshot import Status
from visualizer.boards import faces, labels, marker_art, node_art
from visualizer.boards.maze.ground import Ground
from visualizer.boards.maze.markers import A_FEW
from visualizer.boards.maze.tiles import Look
from visualizer.boards.morph.pose import Pose
from visualizer.boards.node_art import Extra
from visualizer.model.scene import Scene
from visualizer.ui.canvas import CENTRE, Canvas, Style
from visualizer.ui.fonts import Face
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color, Theme

TEXT_FROM = 12
"""The height of a node from which anything is written on it."""
SMALLEST_TEXT = 10
LONGEST_NAME = 130
STACKED_FROM = 30
"""The height from which its number fits under its name."""
SMALLEST: dict[int, float] = {Status.CURRENT: 11, Status.QUEUED: 6, Extra.PATH: 6}
"""These must be found among the dots of a large level."""
PUDDLE = 0.11
"""Mud lies round a node, by this share of its height."""


def rows_tell_numbers(scene: Scene) -> bool:
    """Whether a node's number is its row in the tree. A cost is not, nor a mistaken record."""
    return labels.count_from_start(scene) and scene.measure in (Measure.DISTANCE, Measure.DEPTH)


def has_two_lines(canvas: Canvas, height: float) -> bool:
    return height >= max(STACKED_FROM, 2.7 * canvas.least)


def width_for(frame: Frame, height: float) -> float:
    """Of a node with room for any name of the level."""
    if height < TEXT_FROM:
        return height
    return max(labels.widest(frame, _style(height), LONGEST_NAME) + 10, height)


def draw(frame: Frame, pose: Pose, nodes: list[Node]) -> None:
    canvas, scene, level = frame.canvas, frame.scene, frame.scene.level
    survey = faces.faces(scene, np.array([level.space.id_of(node) for node in nodes], np.int32))
    path = set(level.space.nodes_at(scene.snapshot.path))
    has_numbers = pose.tree < 0.5 or not rows_tell_numbers(scene)
    badges = []
    for node, status, value, shade, _, times in zip(
        nodes, *(c.tolist() for c in survey), strict=True
    ):
        box, look = pose.boxes[node], Extra.PATH if node in path else status
        box = box.inflate([max(SMALLEST.get(look, 0) - box.h, 0)] * 2)
        is_muddy = level.kind.has_cells and level.space.cost(node, node) > level.grid.costs[0]
        ground = is_muddy and (Ground.WALL if level.grid.has_soft_walls else Ground.MUD)
        pixels, roundness = (canvas.pixels(box.w), canvas.pixels(box.h)), round(1 - pose.cells, 1)
        face = Look(look, NOBODY, ground, shade)
        if canvas.is_vector:
            ink = _draw_body(canvas, box, box.h * PUDDLE, face, roundness)
        else:
            picture, ink = _body(face, pixels, roundness, canvas.scale, frame.theme)
            canvas.stamp(picture, box.center)
        if box.h < TEXT_FROM:
            continue
        number = node_art.number_on(value, shade) if has_numbers else ""
        if number and pose.cells < 0.5 and has_two_lines(canvas, box.h):
            upper, lower = (box.inflate(-2, 0).move(0, box.h * down) for down in (-0.17, 0.22))
            if _name(frame, node, upper, ink, 0.8):
                canvas.text(number, lower.center, Style(Face.REGULAR, box.h * 0.32), ink, CENTRE)
            else:
                _number(canvas, number, box, ink)
        elif (
            number and level.kind.has_cells and pose.tree < 0.5
        ):  # the labels of its row and column name it
            _number(canvas, number, box, ink)
        elif pose.cells < 0.5:
            _name(frame, node, box, ink)
            badges += [(number, box, -1)] if number else []
        if times > 1:
            badges.append((node_art.times_text(times), box, 1))
    if scene.neighbor in nodes:
        node_art.brackets(canvas, pose.boxes[scene.neighbor].inflate(pose.margin, pose.margin))
    for text, box, side in badges:  # last, or a half-hidden number would mislead
        _badge(canvas, text, box, side)


def _style(height: float) -> Style:
    """The lower the node, the more of it the type fills."""
    size = max(height * 0.42, min(height * 0.62, 15), min(height * 0.8, 13))
    return Style(Face.BOLD, round(size))


def _fitted(canvas: Canvas, width: float, box: FRect, most: float = 1) -> Style | None:
    """Shrinks the type until a text of that width fits, as long as it can be read."""
    style = canvas.legible(_style(box.h))
    size = int(min(style.size * (box.w - 3) / max(width, 1), max(style.size * most, canvas.least)))
    return style._replace(size=size) if max(SMALLEST_TEXT, canvas.least) <= size <= box.h else None


def _number(canvas: Canvas, number: str, box: FRect, ink: Color) -> None:
    if style := _fitted(canvas, canvas.width(number, _style(box.h)), box):
        canvas.text(number, box.center, style, ink, CENTRE)


def _name(frame: Frame, node: Node, box: FRect, color: Color, most: float = 1) -> bool:
    """A cell's name is never cut short, and all cells have theirs or none."""
    canvas, level, full = frame.canvas, frame.scene.level, _style(box.h)
    text = level.label(node)
    if level.kind.has_cells:
        style = _fitted(canvas, labels.widest(frame, full, LONGEST_NAME), box, most)
    elif not (style := _fitted(canvas, canvas.width(text, full), box, most)) and box.w >= 30:
        style = full._replace(size=min(full.size, 12))
        text = canvas.abridged(text, style, box.w - 6)
    if style:
        canvas.text(text, box.center, style, color, CENTRE)
    return bool(style)


def _badge(canvas: Canvas, text: str, box: FRect, side: int) -> None:
    """On the right shoulder, or with `side` 1 at the foot. It grows away from the name."""
    size = min(max(box.h * 0.36, 11), 17)
    width = canvas.width(text, Style(Face.BOLD, size, is_badge=True)) + size * 0.5
    left, middle = box.right - box.h * 0.22, box.centery + side * box.h * 0.45
    node_art.count_badge(canvas, (left + width, middle - size * 0.6), text, size)


@lru_cache(maxsize=256)
def _body(
    face: Look, pixels: tuple[int, int], roundness: float, scale: float, theme: Theme
) -> tuple[Surface, Color]:
    """A picture of a node, and the colour for its text."""
    rim = max(round(pixels[1] * PUDDLE), 1) if face.ground else 0
    picture = Surface((pixels[0] + 2 * rim, pixels[1] + 2 * rim), pygame.SRCALPHA)
    area = FRect([n / scale for n in (rim, rim, *pixels)])
    return picture, _draw_body(Canvas(picture, scale, theme), area, rim / scale, face, roundness)


def _draw_body(canvas: Canvas, area: FRect, rim: float, face: Look, roundness: float) -> Color:
    (look, _, ground, shade), theme = face, canvas.theme
    if ground:
        fill, line = (theme.mud, theme.mud_ink) if ground == Ground.MUD else (theme.wall,) * 2
        puddle = area.inflate(2 * rim, 2 * rim)
        corner = puddle.h * (0.13 + roundness * (0.14 if look == Status.QUEUED else 0.37))
        canvas.box(puddle, fill, corner, line)
        if look == Status.UNSEEN and ground == Ground.MUD:
            canvas.box(area, None, corner - rim, theme.mud_ink)
            return theme.ink
    return node_art.draw(canvas, area, look, roundness, shade)


def draw_markers(frame: Frame, pose: Pose) -> None:
    canvas, level = frame.canvas, frame.scene.level
    shown = [marker for marker in faces.markers(frame.scene) if marker.node in pose.boxes]
    for marker in reversed(shown):
        box = pose.boxes[marker.node]
        size = max(box.h * 0.58, 17) if len(shown) <= A_FEW else box.h * 0.58
        is_second = marker.stop is not None and marker.node in level.starts
        corner = _beside(box, size, -1, 1 if is_second else -1)
        place = corner.lerp(box.center, pose.cells * 0.3), size * (1 - pose.cells * 0.15)
        if marker.stop is None:
            marker_art.start(canvas, *place)
        elif not level.cheese:
            marker_art.goal(canvas, *place)
        elif marker.stop >= frame.scene.eaten:
            marker_art.cheese(canvas, place[0], size * 1.2, marker.stop + 1)
        else:
            marker_art.eaten_cheese(canvas, *place)


def mouse(frame: Frame, pose: Pose) -> None:
    now, before = frame.scene.mouse, frame.before.mouse
    origin = before if before in frame.scene.level.space.neighbors(now) else now
    size = max(pose.boxes[now].h * 0.85, 22)
    # In the tray only the place on its left is free: on the right it would sit on another cell.
    start, end = (
        _beside(pose.boxes[node], size, -1 if node in pose.tray else 1, 1) for node in (origin, now)
    )
    frame.canvas.icon("mouse", start.lerp(end, frame.progress), size, frame.theme.ink)


def _beside(box: FRect, size: float, across: int, down: int) -> Vector2:
    """At a corner of a large node, and level with a small one, so that the name shows."""
    rise = min(max(box.h - 18, 0), box.h * 0.42)
    return box.center + Vector2(across * (box.w / 2 + size * 0.35 - rise * 0.5), down * rise)
