"""The list that a search builds: a path that grows from the goal, a cycle, or an order."""

from collections.abc import Sequence

from pygame import FRect

from engine.algorithms.description import Result
from engine.arrays import Ints
from engine.events import Extend, Output
from visualizer.boards import node_art
from visualizer.model.scene import Scene
from visualizer.model.story import eased
from visualizer.panels import chips
from visualizer.panels.chips import Chip, Chips
from visualizer.ui.frame import Frame


def draw(frame: Frame, area: FRect) -> None:
    frame = frame.forwards()
    snapshot, old = frame.scene.snapshot, frame.before.snapshot
    row = frame.panel(area, frame.say(heading_key(frame.scene), count=len(list_of(frame.scene)[0])))
    now, gaps = _arrange(frame, frame.scene, row)
    is_same = old.leg is snapshot.leg and is_order(frame.before) == is_order(frame.scene)
    before = _arrange(frame, frame.before, row)[0] if is_same else {}
    for place, hidden in gaps:
        chips.draw_gap(frame, place, hidden)
    with frame.canvas.clipped(area):
        chips.draw(frame, "path", before, now, eased(frame.progress))


def is_order(scene: Scene) -> bool:
    return scene.result is Result.ORDER and not scene.snapshot.traced


def heading_key(scene: Scene) -> str:
    snapshot = scene.snapshot
    if scene.is_inferred:
        return "script.path"
    if is_order(scene):
        return "result.order"
    if scene.result is not Result.PATH:
        return "result.cycle" if scene.is_last else "result.cycle-so-far"
    if snapshot.leg.fronts is not None:
        return "panel.path" if snapshot.traced == len(snapshot.leg.path) else "panel.path-joining"
    growing = "panel.path-detour" if scene.is_side_trace else "panel.path-backwards"
    return "panel.path" if snapshot.reversed else growing


def list_of(scene: Scene) -> tuple[Ints, Sequence[int], int | None]:
    """The ids, a key for each that lasts while the list changes, and the place of the newest."""
    snapshot = scene.snapshot
    ids = snapshot.output_ids if is_order(scene) else snapshot.path
    places = range(len(ids))
    if is_order(scene):
        return ids, places, len(ids) - 1 if isinstance(snapshot.event, Output) else None
    if snapshot.leg.fronts is not None:
        event = snapshot.event
        newest = (0 if event.at_front else len(ids) - 1) if isinstance(event, Extend) else None
        return ids, ids.tolist(), newest
    return (ids, places[::-1], None) if snapshot.reversed else (ids, places, len(ids) - 1)


def _arrange(frame: Frame, scene: Scene, row: FRect) -> tuple[Chips, list[tuple[FRect, int]]]:
    theme, snapshot, (ids, keys, newest) = frame.theme, scene.snapshot, list_of(scene)
    longest, colors = len(snapshot.leg.path), (theme.path, theme.on_strong)
    if is_order(scene):
        longest, colors = scene.level.space.open_count, (node_art.done_color(theme, 0), theme.ink)
    height, lines = chips.HEIGHT, 1
    if longest * (chips.width(frame, row.w / 3, height) + chips.GAP) > row.w:
        height, lines = chips.SMALL_HEIGHT, 2 if row.h > 1.7 * chips.SMALL_HEIGHT else 1
    width = chips.width(frame, row.w / 3, height)
    columns = max(int((row.w + chips.GAP) / (width + chips.GAP)), 1)
    room = columns * lines
    shown: Chips = {}
    gaps = []
    at_back = room // 2 if snapshot.reversed or snapshot.leg.fronts is not None else room
    for slot, place in enumerate(chips.elided(len(ids), room, at_back)):
        line, column = divmod(slot, columns)
        x, y = row.x + column * (width + chips.GAP), row.y + line * (height + chips.GAP)
        box = FRect(x, y, width, height)
        if isinstance(place, range):
            gaps.append((box, len(place)))
        else:
            node = scene.level.space.node_at(ids[place])
            shown[keys[place]] = Chip(box, node, *colors, theme.ink if place == newest else None)
    return shown, gaps
