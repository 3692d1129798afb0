"""The panels that have a row for each node: the parents, the neighbours, and the board as text."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from engine.arrays import NOBODY
from engine.events import Check, Enqueue, Label, Mark, Node
from engine.recording.snapshot import Status
from visualizer.boards import faces, labels, node_art
from visualizer.features.export.web.markup import Block, Html, holder, spoken, tag
from visualizer.locale.cells import in_sentence
from visualizer.model.scene import number_text
from visualizer.panels import parent_panel
from visualizer.ui.frame import Frame

MOST_ROWS, STRIDE = 2000, 30
_STATUS_WORDS = {
    Status.UNSEEN: "legend.unseen",
    Status.MARKED: "web.marked",
    Status.QUEUED: "legend.queued",
    Status.CURRENT: "legend.current",
    Status.DONE: "legend.done",
}


def parents(frame: Frame) -> Block:
    scene, snapshot = frame.scene, frame.scene.snapshot
    ids, titles = parent_panel.row_ids(snapshot), parent_panel.column_titles(frame)
    focus = parent_panel.row_in_focus(frame)
    shown = _stretch(len(ids), focus)
    face = faces.faces(scene, part := ids[shown.start : shown.stop])
    waves = np.where(face.shade == node_art.Tint.SECOND_WAVE, face.shade, 0)
    facts = part.tolist(), face.number.tolist(), waves.tolist(), face.parent.tolist()
    row = frame.cached("web-rows", scene.timeline, lambda: cache(partial(_row, frame, len(titles))))
    rows = list(map(row, *facts))
    lights = {parent_panel.row_of(snapshot, node): light for node, light in _lights(frame)}
    for place in {*lights, focus}:
        if place is not None and place in shown:
            kind, at = lights.get(place, "") + " focus" * (place == focus), place - shown.start
            rows[at] = row(*(column[at] for column in facts), kind.strip())
    above, below = (
        [tag("tr", tag("td", text, colspan=len(titles))) for text in _more(frame, count)]
        for count in (shown.start, len(ids) - shown.stop)
    )
    head = tag("thead", tag("tr", *(tag("th", title, scope="col") for title in titles)))
    shell = tag("table", head, holder("tbody"))
    return Block(parent_panel.heading_of(frame), shell, above + rows + below)


def _stretch(count: int, focus: int) -> range:
    """All the rows, or of very many, those round the one in use. It moves seldom."""
    if count <= MOST_ROWS:
        return range(count)
    first = max(focus // STRIDE - 1, 0) * STRIDE
    return range(count)[first : first + 3 * STRIDE]


def _more(frame: Frame, count: int) -> list[str]:
    return [frame.say("web.more-rows", count=count)] if count else []


def _row(
    frame: Frame, columns: int, node: int, number: float, shade: int, parent: int, kind: str = ""
) -> Html:
    name = tag("th", _label(frame, node), scope="row")
    cells = node_art.number_on(number, shade), _label(frame, parent)
    return tag("tr", name, *(tag("td", text) for text in cells[: columns - 1]), kind=kind)


def _label(frame: Frame, node_id: int) -> str:
    level = frame.scene.level
    return level.label(None if node_id == NOBODY else level.space.node_at(node_id))


def _lights(frame: Frame) -> Iterator[tuple[Node, str]]:
    """The rows that matter just now. A later light covers an earlier one."""
    scene, snapshot, event = frame.scene, frame.scene.snapshot, frame.scene.snapshot.event
    if isinstance(event, Check):
        yield scene.neighbor, "checked"
    elif isinstance(event, Mark | Label | Enqueue):
        yield event.node, "written"
    looked_up, is_over = scene.looked_up, snapshot.reversed or scene.is_last
    for node in scene.level.space.nodes_at(snapshot.path) if snapshot.traced else ():
        if is_over or node != event.node:
            yield node, "read" if node == looked_up else "traced"
    yield from ((node, "ringed") for node in frame.lit)


def adjacency(frame: Frame) -> Block:
    scene, graph = frame.scene, frame.scene.level.graph

    def row(node: str, kind: str = "", checked: Node = None) -> Html:
        names = (
            tag("mark", name, spoken(frame.say("web.checked")))
            if name == checked
            else tag("span", name)
            for name in graph.neighbors(node)
        )
        cell = tag("td", *(part for name in names for part in (name, " ")))
        return tag("tr", tag("th", node, scope="row"), cell, kind=kind)

    rows = frame.cached("web-adjacency", graph, lambda: list(map(row, graph.names))).copy()
    if (current := scene.snapshot.current) is not None:
        rows[graph.id_of(current)] = row(current, "written focus", scene.neighbor)
    return Block(frame.say("panel.adjacency"), tag("table", holder("tbody")), rows)


def board_as_text(frame: Frame, heading: str) -> Block:
    """Every node of a maze or a graph, but only those states that the search has come to."""
    scene, snapshot, level = frame.scene, frame.scene.snapshot, frame.scene.level
    if level.kind.is_listed:
        earlier, every = 0, map(level.space.id_of, level.kind.nodes(level))
        ids = frame.cached("web-ids", level.space, lambda: np.fromiter(every, np.int32))
    else:
        earlier = _stretch(snapshot.marked, snapshot.marked).start
        ids = snapshot.leg.marks.nodes[earlier : snapshot.marked]
    face = faces.faces(scene, ids)
    on_path = np.isin(ids, snapshot.path if snapshot.traced else [])
    line = frame.cached("web-lines", scene.timeline, lambda: cache(partial(_line, frame)))
    facts = ids.tolist(), face.status.tolist(), face.number.tolist(), on_path.tolist()
    lines = [*(tag("li", text) for text in _more(frame, earlier)), *map(line, *facts)]
    return Block("", tag("details", tag("summary", heading), holder("ul")), lines)


def _line(frame: Frame, node_id: int, status: int, number: float, is_on_path: bool) -> Html:
    level, say = frame.scene.level, frame.say
    node = level.space.node_at(node_id)
    facts = [_role(frame, stop) for at, stop in faces.markers(frame.scene) if at == node]
    facts.append(say(_STATUS_WORDS[Status(status)]))
    if number != NOBODY:
        facts.append(labels.distance(frame, number))
    if is_on_path:
        facts.append(
            say("legend.path" if frame.scene.timeline.description.finds_path else "legend.cycle")
        )
    text = f"{in_sentence(level.label(node))}: {', '.join(facts)}."
    if level.kind.is_listed:
        names = ", ".join(_neighbor(frame, node, other) for other in level.space.neighbors(node))
        text += " " + (say("web.neighbors", names=names) if names else say("web.no-neighbors"))
    return tag("li", text)


def _role(frame: Frame, stop: int | None) -> str:
    if stop is not None and frame.scene.level.cheese:
        return frame.say("web.cheese", number=stop + 1)
    return frame.say("panel.start" if stop is None else "panel.goal")


def _neighbor(frame: Frame, node: Node, other: Node) -> str:
    level = frame.scene.level
    name = in_sentence(level.label(other))
    if not level.space.has_costs:
        return name
    cost = number_text(level.space.cost(node, other))
    return f"{name} {frame.say('panel.cost', distance=cost)}"
