"""The queue, the path and what else a search lists, as rows of chips."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from engine.algorithms.description import Frontier, Result
from engine.events import Enqueue
from visualizer.boards import faces, node_art
from visualizer.boards.node_art import Tint
from visualizer.features.export.vector.svg import hex_of
from visualizer.features.export.web.markup import Block, Html, holder, tag
from visualizer.model.scene import number_text
from visualizer.panels import chips, path_panel, queue_panel
from visualizer.ui.frame import Frame

MOST_IN_QUEUE, MOST_IN_PATH = 20, 200
"""Of more chips, the middle ones are only counted, so that both ends stay on view."""


def blocks(frame: Frame) -> Iterator[tuple[str, Block]]:
    snapshot = frame.scene.snapshot
    search = snapshot.leg.description
    for wave, name in enumerate(("queue", "wave")[: search.waves]):
        yield name, _queue(frame, wave)
    if len(frame.comparison.runs) > 1:  # as in the window, which leaves the room to the boards
        return
    if snapshot.traced or search.result is Result.ORDER:
        yield "path", _path(frame)
    elif not search.finds_path:
        yield "result", _groups(frame)


def _queue(frame: Frame, wave: int) -> Block:
    scene, snapshot, say = frame.scene, frame.scene.snapshot, frame.say
    has_ends = snapshot.leg.frontier in (Frontier.QUEUE, Frontier.DEQUE)
    items = []
    if snapshot.searching:
        is_out = snapshot.current is not None and snapshot.queue_of(snapshot.last_popped) == wave
        chip = tag("span", scene.level.label(snapshot.current) if is_out else "–", kind="chip")
        label = tag("small", say("legend.current"))
        items.append(tag("div", chip, label, kind="exit taken" if is_out else "exit"))
    entries = faces.entries_of(snapshot, wave)
    if not entries:
        items.append(tag("p", say("panel.empty"), kind="empty"))
    elif has_ends:
        room = MOST_IN_QUEUE if len(entries) <= MOST_IN_QUEUE else MOST_IN_QUEUE // 2
        items.append(_end(say("panel.front")))
        for number, own in queue_panel.groups_of(scene, wave):
            items.append(_group(frame, own, room, queue_panel.group_label(frame, number, wave)))
        items.append(_end(say("panel.back")))
    else:
        items.append(_group(frame, entries, MOST_IN_QUEUE))
    return Block(queue_panel.heading_of(frame, wave, len(entries)), holder("div", "row"), items)


def _end(name: str) -> Html:
    return tag("span", name, tag("span", "←", aria_hidden="true"), kind="end")


def _group(frame: Frame, entries: Sequence[int], room: int, label: str = "") -> Html:
    """Without a label of its own, each entry has its key or the word for the top."""
    snapshot = frame.scene.snapshot
    newest = snapshot.pushed - 1 if isinstance(snapshot.event, Enqueue) else None

    def item(place: int) -> Html:
        entry, parts = entries[place], list[str]()
        if (copy := snapshot.copy_of(entry)) > 1:
            parts.append(tag("sup", node_art.times_text(copy)))
        if not label and (key := snapshot.key_of(entry)) is not None:
            parts.append(tag("small", number_text(round(key, 2))))
        elif not label and not place:
            parts.append(tag("small", frame.say("panel.top")))
        return _chip(frame, snapshot.entry(entry), entry == newest, *parts)

    row = tag("ol", *_elided(len(entries), room, item))
    return tag("div", row, *[tag("small", label)] * bool(label), kind="group")


def _chip(frame: Frame, node: object, is_new: bool, *more: str) -> Html:
    kind = "chip" + " new" * is_new + " ringed" * (node in frame.ringed)
    return tag("li", tag("span", frame.scene.level.label(node), kind=kind), *more)


def _elided(count: int, room: int, item: Callable[[int], Html]) -> list[Html]:
    return [
        tag("li", f"+{len(place):,}", kind="gap") if isinstance(place, range) else item(place)
        for place in chips.elided(count, room, at_back=room // 3)
    ]


def _path(frame: Frame) -> Block:
    scene, (ids, _, newest) = frame.scene, path_panel.list_of(frame.scene)
    nodes = scene.level.space.nodes_at(ids)
    items = _elided(len(ids), MOST_IN_PATH, lambda n: _chip(frame, nodes[n], n == newest))
    shell = holder("ol", "row order" if path_panel.is_order(scene) else "row")
    return Block(frame.say(path_panel.heading_key(scene), count=len(ids)), shell, items)


def _groups(frame: Frame) -> Block:
    scene, labels = frame.scene, frame.scene.snapshot.labels
    is_colored = scene.result is Result.COLORING
    sizes = np.bincount(labels[labels >= 0], minlength=2) if is_colored else scene.snapshot.sizes

    def item(place: int) -> Html:
        number = place if is_colored else place + 1
        tint = Tint.COLOR_0 + number if is_colored else node_art.island_tint(number)
        fill = hex_of(node_art.done_color(frame.theme, tint))
        chip = tag("span", str(number), kind="chip", style=f"background:{fill}")
        return tag("li", chip, tag("small", frame.say("result.size", count=int(sizes[place]))))

    heading = frame.say(f"result.{scene.result}", count=len(sizes))
    return Block(heading, holder("ol", "row order"), _elided(len(sizes), MOST_IN_PATH, item))
