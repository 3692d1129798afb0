"""The window's board as SVG, and the legend and the counters that go with it."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from levels.editing.plans import maze_of
from levels.lessons.lesson import Shape
from visualizer.features.compare import colors, side_panel
from visualizer.features.export.pages import board_drawing
from visualizer.features.export.vector import shapes, svg
from visualizer.features.export.vector.canvas import VectorCanvas
from visualizer.features.export.web.limits import COPIES_ON_VIEW
from visualizer.features.export.web.markup import ITEMS, Block, Html, holder, joined, tag
from visualizer.panels import legend, tour_strip, work_strip
from visualizer.ui.frame import Frame

PHONE = 350
"""A small level is drawn about this wide, so that its text keeps its size on a phone."""
LEAST_CELL, LARGEST_CELL = 25, 64
"""A smaller cell would lose its arrow. A wide maze is shrunk whole, and can be enlarged."""
AXES = 44, 40
LEAST_SPACING, LARGEST_GRAPH = 60, 1600
_FRACTION = re.compile(r"\d+\.\d+")


def board(frame: Frame, side: int) -> Block:
    key = frame.scene.level, frame.morph, frame.stage.has_counts
    canvas = frame.cached("web-canvas", key, lambda: VectorCanvas(_size(frame), frame.theme))
    frame, (width, height) = replace(frame, canvas=canvas), map(round, canvas.area.size)
    element = frame.cached("web-shapes", None, lambda: cache(_element))
    items = list(map(element, board_drawing(frame).shapes))
    if place := frame.places[frame.prefix][0](frame.scene.focus):  # an enlarged board follows it
        box = dict(zip(("x", "y", "width", "height"), map(round, place), strict=True))
        items.append(tag("rect", kind="focus", fill="none", **box))
    drawing = Html(f'<g class="items" aria-hidden="true" {svg.ROOT}>{ITEMS}</g>')
    shell = tag(
        "svg",
        drawing,
        viewBox=f"0 0 {width} {height}",
        style=f"--width:{width}px",
        role="img",
        aria_label=frame.say("web.board"),
    )
    if len(frame.comparison.runs) > 1:
        name = tag("span", colors.name_of(frame, side), kind="name")
        pairs = side_panel.counts_of(frame, side)
        counters = (tag("small", f" {label} ", tag("b", number)) for number, label in pairs)
        return Block(joined([name, *counters]), shell, items)
    return Block(tag("span", frame.say("group.board"), kind="spoken"), shell, items)


def _element(shape: shapes.Shape) -> Html:
    """To a tenth of a unit, which nobody can see and which packs far better."""
    attributes, end, rest = svg.element(shape).partition(">")
    return Html(_FRACTION.sub(lambda n: f"{round(float(n[0]), 1):g}", attributes) + end + rest)


def _size(frame: Frame) -> tuple[int, int]:
    level, camera = frame.scene.level, frame.camera
    across, down = (length / camera.spacing for length in camera.extent)
    if frame.morph.new is Shape.TREE:
        width = height = min(max(90 * math.sqrt(level.space.open_count), PHONE), LARGEST_GRAPH)
    elif level.kind.has_cells:
        width, height = _maze_size(frame, across, down)
    elif level.kind.is_listed:
        spacing = max(min((PHONE - 70) / across, 250 / down), LEAST_SPACING)
        spacing = min(spacing, LARGEST_GRAPH / max(across, down))
        width, height = max(across * spacing + 130, PHONE), down * spacing + 110
    else:
        width, height = PHONE + 90, PHONE + 50
    if frame.stage.has_counts:
        height += 2 * work_strip.METER
    return round(width), round(height)


def _maze_size(frame: Frame, cols: float, rows: float) -> tuple[float, float]:
    level, shape = frame.scene.level, frame.morph.new
    has_copies = level.kind.board == "copies"
    count = (
        min(maze_of(level).copy_count, COPIES_ON_VIEW)
        if has_copies and shape is not Shape.FOLDED
        else 1
    )
    columns = 2 if count > 2 or (count == 2 and cols <= rows) else 1
    lines = math.ceil(count / columns)
    cell = min((PHONE / columns - AXES[0]) / cols, (PHONE / lines - AXES[1]) / rows, LARGEST_CELL)
    cell = max(cell, LEAST_CELL * (1.6 if shape is Shape.GRAPH else 1))
    pane = cols * cell + AXES[0] + 12 * has_copies, rows * cell + AXES[1] + 34 * has_copies
    return max(pane[0] * columns, PHONE), pane[1] * lines


def key(frame: Frame) -> Block:
    """The window's legend, cut after each of its words so that it can wrap."""

    def entries() -> Iterator[Html]:
        canvas, swatch = VectorCanvas((4000, legend.HEIGHT), frame.theme), ""
        legend.draw(replace(frame, canvas=canvas), canvas.area)
        for shape in canvas.take().shapes:
            if not isinstance(shape, shapes.Text):
                swatch += svg.element(shape)
                continue
            view = f"{shape.x - legend.SWATCH - 3:g} 0 {legend.SWATCH} {legend.HEIGHT}"
            yield tag("li", tag("svg", Html(swatch), viewBox=view, aria_hidden="true"), shape.text)
            swatch = ""

    items = frame.cached("web-legend", frame.scene.timeline, lambda: list(entries()))
    return Block("", holder("ul", "row", aria_hidden="true"), items)


def tour(frame: Frame) -> Block:
    scene, say = frame.scene, frame.say
    legs = (
        tag("li", say("web.leg", number=number), ": ", tag("b", length))
        for number, length in enumerate(tour_strip.leg_lengths(scene), 1)
    )
    strength = tag("li", say("panel.strength", strength=scene.eaten + 1))
    total = tag("li", tag("b", say("panel.total", total=sum(scene.walked))))
    return Block("", holder("ul", "row"), [strength, *legs, total])
