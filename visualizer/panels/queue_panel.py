"""The queue, front on the left, grouped by distance."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, cast

import numpy as np
from pygame import FRect

from engine.algorithms.description import Frontier
from engine.events import Enqueue
from visualizer.boards import faces, labels, node_art
from visualizer.boards.node_art import Tint
from visualizer.model.scene import Scene, number_text
from visualizer.model.story import eased
from visualizer.panels import chips
from visualizer.panels.chips import Chip, Chips
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_left, take_top
from visualizer.ui.canvas import CENTRE
from visualizer.ui.frame import GAP, Frame

ARROW = 46
LABELS = 20
"""The height of the words under the chips."""
GROUP_GAP = 12
BADGES = 9
NARROW = 300
"""Below this width, one of two queues has room only for its chips."""


class Group(NamedTuple):
    number: float
    """What its entries have in common, such as their distance."""
    area: FRect


class Arrangement(NamedTuple):
    chips: Chips
    groups: list[Group]
    gaps: list[tuple[FRect, int]]


def draw(frame: Frame, area: FRect) -> None:
    """After the board, because chips fly between the two."""
    frame, rest = frame.forwards(), area.copy()
    if frame.scene.snapshot.leg.description.waves == 1:
        _draw_queue(frame, area, 0)
        return
    places = [take_left(rest, (area.w - GAP) / 2, GAP), rest]
    snapshot = frame.scene.snapshot
    in_turn = snapshot.queue_of(snapshot.last_popped) if snapshot.popped else 0
    for wave in (1 - in_turn, in_turn):  # its chips may fly over the other queue
        _draw_queue(frame, places[wave], wave)


def heading_of(frame: Frame, wave: int, count: int) -> str:
    search = frame.scene.snapshot.leg.description
    key = f"wave-{wave}" if search.waves > 1 else search.frontier
    return frame.say(f"panel.{key}", count=count)


def _draw_queue(frame: Frame, area: FRect, wave: int) -> None:
    canvas, theme, snapshot = frame.canvas, frame.theme, frame.scene.snapshot
    heading = heading_of(frame, wave, len(faces.entries_of(snapshot, wave)))
    is_roomy = snapshot.searching and 7 * chips.width(frame, area.w, chips.HEIGHT) < area.w
    height = chips.HEIGHT if is_roomy else chips.SMALL_HEIGHT
    inside = frame.panel(area, heading)
    if len(frame.comparison.runs) == 2:  # the badges of copies keep clear of the side's name
        take_top(inside, BADGES)
    row = take_top(inside, height)
    width = chips.width(frame, row.w / (4.5 if snapshot.searching else 2.2), height)
    has_exit = snapshot.searching and (snapshot.leg.description.waves == 1 or area.w >= NARROW)
    exit_place = take_left(row, width, ARROW) if has_exit else None

    def arranged(scene: Scene) -> Arrangement:
        name = f"queue-{wave}-{scene.time}-{row}-{width}"
        return frame.once(name, lambda: _arrange(frame, scene, row, width, exit_place, wave))

    now, same_leg = arranged(frame.scene), frame.before.snapshot.leg is snapshot.leg
    before = arranged(frame.before) if same_leg else now
    story = frame.story
    # What waits moves up only once the front has gone, and the labels go with it.
    share = eased(2 * story.leave_share - 1) if story.leaving else eased(frame.progress)
    is_early = story.leaving and share < 0.5
    scene, labelled = (frame.before, before) if is_early else (frame.scene, now)

    has_ends = snapshot.leg.frontier in (Frontier.QUEUE, Frontier.DEQUE)
    if exit_place:
        canvas.box(exit_place, None, 7, theme.line)
        _label_end(frame, (row.x - ARROW / 2, row.centery), "front" if has_ends else "")
    if not labelled.groups:
        canvas.text(frame.say("panel.empty"), row.midleft, styles.BODY, theme.muted)
    elif exit_place and has_ends:
        _label_end(frame, (labelled.groups[-1].area.right + ARROW / 2, row.centery), "back")
    has_room_below = row.bottom + LABELS <= area.bottom
    if has_room_below and has_ends:
        _label_groups(frame, labelled.groups, area.inflate(-20, 0), wave)
    elif has_room_below and labelled.groups:
        _label_entries(frame, scene, labelled.chips)
    for place, hidden in labelled.gaps:
        chips.draw_gap(frame, place, hidden)
    _draw_chips(frame, area, before.chips if same_leg else {}, now.chips, share)


def _draw_chips(frame: Frame, area: FRect, before: Chips, now: Chips, share: float) -> None:
    story, theme = frame.story, frame.theme
    place_of, board = frame.places.get(frame.prefix, (lambda _: None, area))

    def on_board(chip: Chip) -> Chip | None:
        box = place_of(chip.node)
        return (
            chip._replace(area=centred(box.center, *chip.area.size).clamp(board)) if box else None
        )

    leaving = {n: to for n in story.leaving if n in before and (to := on_board(before[n]))}
    joining = {n: at for n in story.joining if n in now and (at := on_board(now[n]))}
    with frame.canvas.clipped(area):
        old, new = [
            {key: chip for key, chip in shown.items() if key not in gone}
            for shown, gone in ((before, leaving), (now, joining))
        ]
        chips.draw(frame, "queue", old, new, share)
    for entry, goal in leaving.items() if story.leave_share < 1 else ():
        start, end = (chip._replace(outline=theme.ink) for chip in (before[entry], goal))
        chips.draw_between(frame, start, end, story.leave_share)
    for entry, origin in joining.items():
        if story.leave_share == 1:
            frame.canvas.box(now[entry].area, None, 7, theme.edge, 1.5)
        labels.offer_node(frame, "queue", now[entry].area, origin.node)
        if story.join_share > 0:
            chips.draw_between(frame, origin, now[entry], story.join_share)


def _label_end(frame: Frame, centre: tuple[float, float], end: str) -> None:
    """An arrow the way that the queue moves, under the name of that end. A deque lights the end
    by which a node has just come in.
    """
    (x, y), theme, is_entered = centre, frame.theme, end == _end_entered(frame.scene)
    if is_entered:
        frame.canvas.box(centred((x, y + 1), ARROW - 5, 36), theme.accent, 6)
    arrow = "rightwards" if is_entered and end == "front" else "leftwards"
    frame.canvas.icon(
        arrow, (x, y + 9 if end else y), 20, theme.on_strong if is_entered else theme.muted
    )
    if end:
        ink = theme.on_strong if is_entered else theme.ink
        frame.canvas.text(frame.say(f"panel.{end}"), (x, y - 7), styles.SMALL, ink, CENTRE)


def _end_entered(scene: Scene) -> str | None:
    """The end of a deque at which this step has put a node."""
    event, is_deque = scene.snapshot.event, scene.snapshot.leg.frontier is Frontier.DEQUE
    if not (is_deque and isinstance(event, Enqueue) and scene.neighbor is not None):
        return None
    return "front" if event.at_front else "back"


def draw_veiled(frame: Frame, area: FRect) -> None:
    """While the room is asked about it."""
    heading = frame.say(f"panel.{frame.scene.snapshot.leg.frontier}-veiled")
    row = take_top(frame.panel(area, heading), chips.HEIGHT + 12)
    frame.canvas.box(row, frame.theme.highlight, 7)
    frame.canvas.text("?", row.center, styles.SENTENCE, frame.theme.ink, CENTRE)


def _label_entries(frame: Frame, scene: Scene, shown: Chips) -> None:
    """Under each entry its key. If they have none, the one that leaves next is the top."""
    canvas, snapshot = frame.canvas, scene.snapshot
    for entry, chip in shown.items():
        if (key := snapshot.key_of(cast(int, entry))) is not None:
            text = number_text(round(key, 2))
        elif entry == snapshot.queue[0]:
            text = frame.say("panel.top")
        else:
            continue
        text = canvas.shortened(text, styles.HEADING, chip.area.w + 3)
        at = chip.area.centerx, chip.area.bottom + 12
        canvas.text(text, at, styles.HEADING, frame.theme.ink, CENTRE)


def group_label(frame: Frame, number: float, wave: int) -> str:
    search = frame.scene.snapshot.leg.description
    if wave:
        return frame.say("panel.distance", distance=node_art.number_on(number, Tint.SECOND_WAVE))
    if search.is_bfs or not _has_rounds(frame.scene):
        return labels.distance(frame, number)
    return frame.say("panel.round", distance=number)  # an entry may come later than its distance


def _label_groups(frame: Frame, groups: list[Group], bounds: FRect, wave: int) -> None:
    """Under the chips. A label that is wider than its group leans away from the next one."""
    canvas, free_from = frame.canvas, bounds.x
    texts = [group_label(frame, group.number, wave) for group in groups]
    if sum(canvas.width(text, styles.SMALL) + 10 for text in texts) > bounds.w:
        texts[1:] = [number_text(group.number) + "′" * wave for group in groups[1:]]
    for (_, span), text in zip(groups, texts, strict=True):
        canvas.box(FRect(span.x, span.bottom + 3, span.w, 2), frame.theme.edge, 1)
        width = canvas.width(text, styles.SMALL)
        x = span.centerx - width / 2
        x = max(min(x, span.right - width) if span is not groups[-1].area else x, free_from)
        at = min(x, bounds.right - width), span.bottom + 14
        free_from = canvas.text(text, at, styles.SMALL, frame.theme.ink).right + 10


def _arrange(
    frame: Frame, scene: Scene, row: FRect, width: float, exit_place: FRect | None, wave: int
) -> Arrangement:
    theme, snapshot = frame.theme, scene.snapshot
    result = Arrangement({}, [], [])
    if (
        exit_place
        and snapshot.current is not None
        and snapshot.queue_of(snapshot.last_popped) == wave
    ):
        leaving = Chip(exit_place, snapshot.current, theme.current, theme.on_strong)
        result.chips[snapshot.last_popped] = leaving
    layers = groups_of(scene, wave)
    usable = row.w - ARROW * bool(exit_place) - GROUP_GAP * (len(layers) - 1) + chips.GAP
    free, x = max(int(usable / (width + chips.GAP)), len(layers)), row.x
    for order, (number, entries) in enumerate(layers):
        later = sum(len(others) for _, others in layers[order + 1 :])
        room = min(len(entries), max(free - later, (free + 1) // 2))
        free, left = free - room, x
        for place in chips.elided(len(entries), room, at_back=0 if later else room // 2):
            box = FRect(x, row.y, width, row.h)
            x += width + chips.GAP
            if isinstance(place, range):
                result.gaps.append((box, len(place)))
                continue
            entry = entries[place]
            is_new = isinstance(snapshot.event, Enqueue) and entry == snapshot.pushed - 1
            outline = theme.ink if is_new else None
            chip = Chip(
                box,
                snapshot.entry(entry),
                theme.queued,
                theme.on_queued,
                outline,
                snapshot.copy_of(entry),
            )
            result.chips[entry] = chip
        span = FRect(left, row.y, x - chips.GAP - left, row.h)
        result.groups.append(Group(number, span))
        x += GROUP_GAP
    return result


def groups_of(scene: Scene, wave: int) -> list[tuple[float, Sequence[int]]]:
    return _layers(scene) if _has_rounds(scene) else _alike(scene, wave)


def _has_rounds(scene: Scene) -> bool:
    """Whether the entries are grouped by when they came, and not by what they show."""
    return labels.count_from_start(scene) and scene.snapshot.leg.frontier is not Frontier.DEQUE


def _alike(scene: Scene, wave: int) -> list[tuple[float, Sequence[int]]]:
    """The stretches of entries that share a cost, or else the number on their nodes."""
    snapshot = scene.snapshot
    entries = faces.entries_of(snapshot, wave)
    if snapshot.leg.frontier is Frontier.DEQUE:
        numbers = [snapshot.key_of(entry) or 0 for entry in entries]
    else:
        ids = snapshot.leg.queue.nodes[np.array(entries, np.int32)]
        numbers = faces.faces(scene, ids).number.tolist()
    stretches = groupby(zip(numbers, entries, strict=True), itemgetter(0))
    return [(number, [entry for _, entry in pairs]) for number, pairs in stretches]


def _layers(scene: Scene) -> list[tuple[float, Sequence[int]]]:
    """The waiting entries of each distance."""
    queue, firsts = scene.snapshot.queue, scene.snapshot.leg.layer_rows
    if not queue:
        return []
    if not len(firsts):
        return [(0, queue)]
    nearest, farthest = (bisect_right(firsts, entry) - 1 for entry in (queue[0], queue[-1]))
    return [
        (
            scene.level.counted(int(scene.snapshot.leg.queue.depths[firsts[layer]])),
            range(max(firsts[layer], queue[0]), min(firsts[layer + 1], queue[-1] + 1)),
        )
        for layer in range(nearest, farthest + 1)
    ]
