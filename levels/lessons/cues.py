"""Cues: how a lesson names a place in a run, such as "after 2,3" or "leg 2 found"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.analysis.comparison import time_after
from engine.arrays import Ints
from engine.events import Node
from engine.recording.search_log import SearchLog, Unit
from engine.recording.timeline import Timeline

if TYPE_CHECKING:
    from levels.level import Level

FORMS = (
    *("start", "step N", "dequeue NODE", "after NODE", "mark NODE"),
    *("layer N", "dequeues N", "found", "trace NODE", "end", "path NODE", "event N"),
)
_CUE = re.compile(r"(?:leg ([1-9][0-9]{0,8}) )?([a-z]+)(?: (.+))?", re.I)


class RunPosition(NamedTuple):
    word: str
    leg: int | None = None
    """Counted from 1."""
    number: int = 0
    label: str = ""


def parsed(text: str) -> RunPosition | None:
    """None when the text has none of the FORMS."""
    if not (match := _CUE.fullmatch(text)):
        return None
    cue, rest = RunPosition(match[2].lower(), int(match[1]) if match[1] else None), match[3]
    if not rest:
        return cue if cue.word in FORMS else None
    if f"{cue.word} NODE" in FORMS:
        return cue._replace(label=rest)
    if f"{cue.word} N" in FORMS and re.fullmatch("[0-9]{1,9}", rest):
        counts_from_1 = cue.word in ("step", "event")
        return None if counts_from_1 and not int(rest) else cue._replace(number=int(rest))
    return None


def traces_back(text: str) -> str:
    """The label of the node whose path the cue shows in place of the goal's, if it does."""
    cue = parsed(text)
    return cue.label if cue and cue.word == "path" else ""


def counts_events(text: str) -> bool:
    cue = parsed(text)
    return bool(cue and cue.word == "event")


def sums_up(text: str) -> bool:
    """Whether the cue stands between two nodes' turns, where no neighbour is being checked."""
    cue = parsed(text)
    return bool(cue and cue.word in ("after", "layer", "dequeues"))


def node_of(label: str, level: Level) -> Node:
    """The open node that the level labels so, or None."""
    return level.kind.node_labelled(level, label)


def missing_node(text: str, level: Level) -> str:
    """The label in the cue, if the level has no such open node."""
    cue = parsed(text)
    return cue.label if cue and node_of(cue.label, level) is None else ""


def time_of(cue: str, level: Level, timeline: Timeline) -> int:
    """The time of the cue's event, or the end of the search if the run never gets there."""
    time = time_if_reached(cue, level, timeline)
    if time is not None:
        return time
    named, last = parsed(cue), len(timeline.legs)
    number = min(named.leg or last, last) - 1 if named else last - 1
    return timeline.leg_starts[number] + _search_end(timeline.legs[number])


def time_if_reached(text: str, level: Level, timeline: Timeline) -> int | None:
    if not (cue := parsed(text)) or not timeline.is_whole:
        return None
    if cue.leg is None and cue.word in ("step", "event", "dequeues", "end"):
        return _time_in(timeline, cue, level)
    for number, (leg, start) in enumerate(zip(timeline.legs, timeline.leg_starts, strict=True), 1):
        if cue.leg in (None, number):
            time = _time_in(Timeline(timeline.problem, [leg]), cue, level)
            if time is not None:
                return start + time
    return None


def _time_in(run: Timeline, cue: RunPosition, level: Level) -> int | None:
    """The run is a single leg, unless the cue counts through the whole of it."""
    leg, steps = run.legs[0], run.pauses(Unit.STEP)
    match cue.word:
        case "start":
            return steps[0]
        case "end":
            return len(run) - 1
        case "found" | "path":
            return _search_end(leg)
        case "step":
            return steps[cue.number - 1] if cue.number <= len(steps) else None
        case "event":
            return cue.number - 1 if cue.number <= len(run) else None
        case "dequeues":
            return time_after(run, cue.number) if cue.number <= len(run.dequeues) else None
        case "layer":
            distance = cue.number - level.counted(0)
            is_reached = 0 <= distance < len(leg.layers_at)
            return _pause_from(run, Unit.LAYER, leg.layers_at[distance]) if is_reached else None
    node = node_of(cue.label, level)
    if node is None or node not in leg.space:
        return None
    rows = np.flatnonzero(_nodes_in_turn(leg, cue.word) == leg.space.id_of(node))
    if not len(rows):
        return None
    row = int(rows[0])
    match cue.word:
        case "mark":
            return _pause_from(run, Unit.STEP, leg.marks.written_at[row])
        case "trace":
            return int(leg.traced_at[row])
        case "after":
            return _pause_from(run, Unit.NODE, leg.queue.popped_at[row])
    return int(leg.queue.popped_at[row])


def _nodes_in_turn(leg: SearchLog, word: str) -> Ints:
    """The ids in the order in which they were marked, traced or dequeued."""
    if word == "mark":
        return leg.marks.nodes
    if word == "trace":
        return leg.path[::-1]
    return leg.dequeued_ids


def _pause_from(run: Timeline, unit: Unit, time: int) -> int:
    """The first pause at or after the time."""
    pauses = run.pauses(unit)
    return pauses[pauses.count(int(time) - 1)]


def _search_end(leg: SearchLog) -> int:
    return min(int(leg.ended_at), len(leg.event_log) - 1)
