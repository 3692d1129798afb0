"""A graph's adjacency lists, with the neighbour being checked lit."""

from pygame import FRect

from visualizer.ui import styles
from visualizer.ui.areas import take_left
from visualizer.ui.canvas import CENTRE, RIGHT
from visualizer.views import labels, scrolling
from visualizer.views.frame import Frame

WIDEST_NAME = 64


def draw(frame: Frame, area: FRect) -> None:
    graph, moment = frame.scene.level.graph, frame.scene.moment
    inside = frame.panel(area, frame.say("panel.adjacency")).inflate(10, 0)
    zoom, height, rows = scrolling.row_sizes(inside, graph.size)
    hover = None if frame.pointed.startswith("adjacency") else frame.hover
    in_use = hover or moment.current or frame.scene.level.starts[0]
    top = scrolling.top_row(frame, "adjacency", area, inside, rows, graph.size, graph.id_of(in_use))
    for line, node in enumerate(graph.names[top : top + rows]):
        _row(frame, FRect(inside.x, inside.y + line * height, inside.w, height), node, zoom)


def _row(frame: Frame, row: FRect, node: str, zoom: float) -> None:
    canvas, theme, scene = frame.canvas, frame.theme, frame.scene
    style = styles.CODE._replace(size=styles.CODE.size * zoom)
    bold = style._replace(face=styles.CODE_BOLD.face)
    is_current = node == scene.moment.current
    if is_current:
        canvas.box(row.inflate(-2, -2), theme.highlight, 5)
    width = labels.widest(frame, bold, min(WIDEST_NAME, row.w * 0.36))
    head = take_left(row, width + 6 + canvas.width(":", bold), 3)
    ink = theme.hover if node == frame.hover else theme.ink
    canvas.text(canvas.shortened(node, bold, width) + ":", head.midright, bold, ink, RIGHT)
    labels.offer_node(frame, "adjacency", head, node)

    neighbors = scene.level.graph.neighbors(node)
    checked = scene.neighbor if is_current else None
    step = min(width, max(row.w - 46, 12)) + 8
    room = int((row.w - 3) / step)
    room = len(neighbors) if len(neighbors) <= room else max(int((row.w - 30) / step), 1)
    first = max(neighbors.index(checked) + 1 - room, 0) if checked is not None else 0
    for name in neighbors[first : first + room]:
        place, ink = take_left(row, step), theme.ink if is_current else theme.muted
        if (
            lit := theme.current
            if name == checked
            else theme.hover
            if name == frame.hover
            else None
        ):
            canvas.box(place.inflate(0, -4), lit, 5)
            ink = theme.on_strong
        text = canvas.shortened(name, style, step - 8)
        canvas.text(text, place.center, bold if lit else style, ink, CENTRE)
        labels.offer_node(frame, "adjacency", place, name)
    if hidden := len(neighbors) - room:
        more = canvas.shortened(f"+{hidden}", styles.TICK, row.w)
        canvas.text(more, row.midleft, styles.TICK, theme.muted)
