"""The parent map as a table of node, distance and parent, in the order in which it was written.

A search that keeps no parents has its own numbers here instead.
"""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.algorithms.description import Measure, Result
from engine.arrays import Ints
from engine.events import Check, Enqueue, Label, Mark, Node
from engine.recording.snapshot import Snapshot
from visualizer.boards import faces, labels, node_art
from visualizer.model.story import eased
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_top
from visualizer.ui.canvas import CENTRE, Style
from visualizer.ui.frame import Frame
from visualizer.ui.theme import Color, mix
from visualizer.ui.widgets import scrolling

HEAD = 22
PADDING = 12
LONGEST_NAME = 120
_HEADINGS = {Result.COMPONENTS: "panel.marked", Result.ORDER: "panel.in-degrees"}


class Columns(NamedTuple):
    widths: list[float]
    style: Style

    def cells(self, row: FRect) -> list[FRect]:
        lefts = [row.x + sum(self.widths[:n]) for n in range(len(self.widths))]
        return [FRect(x, row.y, w, row.h) for x, w in zip(lefts, self.widths, strict=True)]


def wanted_width(frame: Frame) -> float:
    table = sum(_widths(frame, styles.CODE_BOLD)) + 16
    if frame.scene.result not in _HEADINGS:
        return table
    heading = frame.say(_HEADINGS[frame.scene.result], count=frame.scene.level.space.open_count)
    return max(table, frame.canvas.width(heading, styles.HEADING) + 2 * PADDING + 4)


def draw(frame: Frame, area: FRect) -> None:
    snapshot, count = frame.scene.snapshot, frame.scene.level.space.open_count
    written, inside = len(row_ids(snapshot)), frame.panel(area, heading_of(frame)).inflate(10, 0)
    inside.update(inside.x, inside.y - 4, inside.w, inside.h + 6)
    if frame.veils_queue:  # the rows stand in the queue's order
        frame.canvas.text("?", inside.center, styles.SENTENCE, frame.theme.muted, CENTRE)
        return
    head = take_top(inside, HEAD)
    zoom, height, rows = scrolling.row_sizes(inside, count)
    zoom = max(min(zoom, area.w / wanted_width(frame)), 1)
    style = styles.CODE_BOLD._replace(size=styles.CODE.size * zoom)
    widths = _widths(frame, style)
    # A wide panel holds several tables side by side, which read on like newspaper columns.
    tables = max(min(int(inside.w / (sum(widths) + 4)), math.ceil(count / rows)), 1)
    pitch = inside.w / tables
    stretch = min((pitch - 4) / sum(widths), 1.5)
    columns = Columns([width * stretch for width in widths], style)
    room = rows * tables
    focus, stride = row_in_focus(frame), rows if tables > 1 else max(rows // 4, 1)
    # It scrolls seldom and by many rows, because rows that keep moving are hard to read.
    last = math.ceil(max(written - room, 0) / stride) * stride
    following = last if focus >= last else max(focus - (room - stride) // 2, 0) // stride * stride
    top = scrolling.top_row(frame, "parents", area, inside, room, written, focus, following)

    def place(row: int) -> FRect:
        table, line = divmod(row - top, rows) if top <= row < top + room else (0, row - top)
        return FRect(
            inside.x + table * pitch, inside.y + line * height, sum(columns.widths), height
        )

    shown = range(top, min(top + room, written))
    for row in shown[::rows] or [top]:
        _head(frame, FRect(place(row).x, head.y, place(row).w, head.h), columns)
    ids = row_ids(snapshot)[top : shown.stop]
    face = faces.faces(frame.scene, ids)
    numbers = map(node_art.number_on, face.number.tolist(), face.shade.tolist())
    for row, node, number in zip(shown, snapshot.leg.space.nodes_at(ids), numbers, strict=True):
        _row(frame, place(row), columns, node, number)
    moving = frame.forwards()
    rows_followed = [snapshot.mark_row(scene.looked_up) for scene in (moving.before, moving.scene)]
    if None not in rows_followed and len(set(rows_followed)) == 2:
        child, parent = (columns.cells(place(row or 0)) for row in rows_followed)
        with frame.canvas.clipped(inside):
            _hop(moving, child[2], parent[0], style)


def heading_of(frame: Frame) -> str:
    scene = frame.scene
    key = "script.parents" if scene.is_inferred else _HEADINGS.get(scene.result, "panel.parents")
    return frame.say(key, count=len(row_ids(scene.snapshot)))


def row_ids(snapshot: Snapshot) -> Ints:
    """A search for an order marks nothing. Its table has the in-degree of every node."""
    leg = snapshot.leg
    if leg.description.result is Result.ORDER:
        return leg.notes.labels.until(snapshot.time).nodes[: leg.space.open_count]
    return leg.marks.nodes[: snapshot.marked]


def row_of(snapshot: Snapshot, node: Node) -> int | None:
    if snapshot.leg.description.result is Result.ORDER and snapshot.label(node) is not None:
        return snapshot.leg.space.id_of(node)
    return snapshot.mark_row(node)


def column_titles(frame: Frame) -> list[str]:
    kind = frame.scene.level.kind
    node = (
        "term.state" if kind.board == "copies" else "term.cell" if kind.has_cells else "term.node"
    )
    parent = [frame.say("term.parent")] * frame.scene.snapshot.leg.description.keeps_parents
    return [frame.say(node), labels.number_term(frame), *parent]


def _widths(frame: Frame, style: Style) -> list[float]:
    canvas, name = frame.canvas, labels.widest(frame, style, LONGEST_NAME)
    digits = "8" * len(str(frame.scene.level.space.open_count))
    if frame.scene.measure is Measure.COST:
        digits += "88"
    texts = name, canvas.width(digits, style), max(name, canvas.width("None", style))
    titles = (canvas.width(title, styles.SMALL) for title in column_titles(frame))
    return [max(pair) + PADDING for pair in zip(texts, titles, strict=False)]


def _head(frame: Frame, place: FRect, columns: Columns) -> None:
    canvas, theme = frame.canvas, frame.theme
    for title, cell in zip(column_titles(frame), columns.cells(place), strict=True):
        title = canvas.shortened(title, styles.SMALL, cell.w)
        canvas.text(title, (cell.centerx, cell.centery - 2), styles.SMALL, theme.muted, CENTRE)
    canvas.box(FRect(place.x + 3, place.bottom - 2, place.w - 6, 1), theme.line, 0)


def _row(frame: Frame, place: FRect, columns: Columns, node: Node, number: str) -> None:
    canvas, scene = frame.canvas, frame.scene
    light = _light(frame, place.inflate(-2, -2), node)
    style = columns.style if light else columns.style._replace(face=styles.CODE.face)
    texts = scene.level.label(node), number, scene.level.label(scene.snapshot.parent(node))
    for text, cell in zip(texts, columns.cells(place), strict=False):
        text = canvas.abridged(text, style, cell.w - 2)
        canvas.text(text, cell.center, style, light or frame.theme.ink, CENTRE)
    labels.offer_node(frame, "parents", place, node)


def _hop(frame: Frame, parent_cell: FRect, own_cell: FRect, style: Style) -> None:
    """The back-trace carries the name that it read last to that node's own row."""
    canvas, theme = frame.canvas, frame.theme
    x, y = Vector2(parent_cell.center).lerp(own_cell.center, eased(frame.progress))
    canvas.box(centred((x, y), *own_cell.size), theme.path, 6, theme.panel, 1.5)
    name = canvas.abridged(frame.scene.level.label(frame.scene.looked_up), style, own_cell.w - 2)
    canvas.text(name, (x, y), style, theme.on_strong, CENTRE)


def row_in_focus(frame: Frame) -> int:
    """The row that must be on view: the one in use, or else the newest."""
    scene, snapshot = frame.scene, frame.scene.snapshot
    hover = None if frame.pointed.startswith("parents") else frame.hover
    traced = None if snapshot.searching or snapshot.reversed else snapshot.event.node
    for node in (hover, scene.looked_up, traced, scene.neighbor):
        if (row := row_of(snapshot, node)) is not None:
            return row
    if scene.result is Result.ORDER:
        return row_of(snapshot, snapshot.event.node) or 0
    return max(snapshot.marked - 1, 0)


def _light(frame: Frame, box: FRect, node: Node) -> Color | None:
    """Lights the entry if it matters just now, and then gives the colour to write it in."""
    scene, theme, event = frame.scene, frame.theme, frame.scene.snapshot.event
    if scene.snapshot.is_on(frame.chain, node):
        return _tint(frame, box, theme.hover, strongly=node == frame.hover)
    if node in frame.lit:
        return _tint(frame, box, theme.hover, strongly=False)
    # The newest node of the path has not been looked up yet: lighting it would give that away.
    is_next = node == event.node and not (scene.snapshot.reversed or scene.is_last)
    if scene.snapshot.is_on_path(node) and not is_next:
        return _tint(frame, box, theme.path, strongly=node == scene.looked_up)
    if node == event.node and isinstance(event, Mark | Label | Enqueue):
        frame.canvas.box(box, theme.highlight, 5, theme.ink, 1.4)
        return theme.ink
    if node == scene.neighbor and isinstance(event, Check):
        return _tint(frame, box, theme.current, strongly=False)
    return None


def _tint(frame: Frame, box: FRect, color: Color, strongly: bool) -> Color:
    theme = frame.theme
    frame.canvas.box(box, color if strongly else mix(theme.panel, color, 0.07), 5, color, 1.4)
    return theme.on_strong if strongly else color
