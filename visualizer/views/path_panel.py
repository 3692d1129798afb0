"""The path list: it grows from the goal, then turns round."""

from pygame import FRect

from visualizer.model.scene import Scene
from visualizer.views import chips
from visualizer.views.chips import Chip, Chips
from visualizer.views.frame import Frame


def draw(frame: Frame, area: FRect) -> None:
    moment = frame.scene.moment
    growing = "panel.path-detour" if frame.scene.is_detour else "panel.path-backwards"
    key = "panel.path" if moment.reversed else growing
    key = "script.path" if frame.scene.is_inferred else key
    row = frame.panel(area, frame.say(key, count=moment.traced))
    now, gaps = _arrange(frame, frame.scene, row)
    before = _arrange(frame, frame.before, row)[0] if frame.before.moment.leg is moment.leg else {}
    for place, hidden in gaps:
        chips.draw_gap(frame, place, hidden)
    with frame.canvas.clipped(area):
        chips.draw(frame, "path", before, now)


def _arrange(frame: Frame, scene: Scene, row: FRect) -> tuple[Chips, list[tuple[FRect, int]]]:
    theme, moment = frame.theme, scene.moment
    height, lines = chips.HEIGHT, 1
    if len(moment.leg.path) * (chips.width(frame, row.w / 3, height) + chips.GAP) > row.w:
        height, lines = chips.SMALL_HEIGHT, 2
    width = chips.width(frame, row.w / 3, height)
    columns = max(int((row.w + chips.GAP) / (width + chips.GAP)), 1)
    room = columns * lines
    shown: Chips = {}
    gaps = []
    path = moment.path
    at_back = room // 2 if moment.reversed else room
    for slot, place in enumerate(chips.elided(len(path), room, at_back)):
        line, column = divmod(slot, columns)
        x, y = row.x + column * (width + chips.GAP), row.y + line * (height + chips.GAP)
        box = FRect(x, y, width, height)
        if isinstance(place, range):
            gaps.append((box, len(place)))
        else:
            node = scene.level.space.node_at(path[place])
            is_new = not moment.reversed and place == len(path) - 1
            shown[len(path) - 1 - place if moment.reversed else place] = Chip(
                box, node, theme.path, theme.on_strong, theme.ink if is_new else None
            )
    return shown, gaps
