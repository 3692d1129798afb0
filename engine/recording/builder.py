"""Keeps one leg's events, and works out from them the logs of its queue and its parent map."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import events
from engine.algorithms.description import Description, Frontier, Measure
from engine.arrays import NEVER, NOBODY, Ints
from engine.events import Dequeue, Enqueue, Label, Mark
from engine.recording import turns
from engine.recording.event_log import EventLog, LocatedEvent
from engine.recording.note_log import NoteLog, Notes
from engine.recording.search_log import ParentLog, QueueLog, ReorderLog, SearchLog
from engine.recording.sorted_times import SortedTimes
from engine.recording.tape import Tape
from engine.space import Goals, Space
from engine.spaces.move_costs import move_costs

BATCH_SIZE = 4096
"""So many events are packed at a time."""


class RecordingBuilder:
    """For a run that is told one event at a time."""

    def __init__(self, description: Description, space: Space, goals: Goals) -> None:
        self._description, self._space, self._goals = description, space, goals
        self._tape, self._sites = Tape(), list[int]()
        self._event_log = EventLog(space, self._tape)

    @property
    def time(self) -> int:
        """Of the next event."""
        return len(self._event_log) + len(self._sites)

    def note(self, located: LocatedEvent) -> None:
        self._sites.append(self._tape.note(*located))
        if len(self._sites) == BATCH_SIZE:
            self._event_log.take(self._sites)
            self._sites.clear()

    def leg(self) -> SearchLog:
        """Nothing can be noted after this."""
        self._event_log.take(self._sites)
        return leg_of(self._description, self._space, self._goals, self._event_log)


def leg_of(description: Description, space: Space, goals: Goals, log: EventLog) -> SearchLog:
    size = space.size
    pushed_at, popped_at = log.column(Enqueue, "time"), log.column(Dequeue, "time")
    ranks, queued = _ranks(description.frontier, log), log.nodes[pushed_at]
    first_entries = _first_rows(queued, size)
    popped_rows = turns.popped_rows(log, ranks, first_entries)
    depths = turns.depths(log, popped_rows)
    queue = QueueLog(queued, pushed_at, popped_at, depths, first_entries)

    marked_at, parents = log.column(Mark, "time"), log.column(Mark, "parent")
    marked = log.nodes[marked_at]
    distances = _distances(description.measure, space, marked, parents)
    is_first = np.zeros(len(marked), np.bool_)
    is_first[(firsts := _first_rows(marked, size))[firsts != NEVER]] = True
    nodes, is_later = marked[is_first], ~is_first
    written_at, row_of = SortedTimes(marked_at[is_first]), _first_rows(nodes, size)
    marks = ParentLog(nodes, parents[is_first], distances[is_first], written_at, row_of)

    begins_step = _beginnings_of_enqueues(log)
    is_searching = marked_at > (popped_at[0] if len(popped_at) else NEVER)
    reorders = ReorderLog(
        popped_rows,
        ranks,
        log.column(Enqueue, "key"),
        turns.copies(queued, first_entries),
        log.column(Enqueue, "queue"),
        marked_at[is_searching & ~begins_step[marked_at + 1]],
        marked_at[is_later],
        row_of[marked[is_later]],
        parents[is_later],
        distances[is_later],
    )
    traced_at = log.times(events.Trace)
    traced, at_front = log.nodes[traced_at], log.column(events.Extend, "at_front") > 0
    is_extended = len(at_front) > 0
    path = np.append(traced[at_front][::-1], traced[~at_front]) if is_extended else traced[::-1]
    return SearchLog(
        description,
        space,
        goals,
        log,
        queue,
        marks,
        path.copy(),
        _ended_at(log),
        traced_at,
        log.times(events.Walk),
        None if description.is_bfs and _is_orderly(reorders) else reorders,
        log.stopped,
        _notes(log, begins_step),
        at_front.sum() - at_front.cumsum() if is_extended else None,
    )


def _distances(measure: Measure, space: Space, marked: Ints, parents: Ints) -> NDArray[Any]:
    """At each mark: the parent's number just then, and one move more.

    They are whole numbers, unless a graph's weights make fractions of them.
    """
    has_parent = parents != NOBODY
    found: NDArray[Any] = has_parent.astype(np.float64)
    if measure is Measure.COST:
        found[has_parent] = move_costs(space, parents[has_parent], marked[has_parent])
    at_mark: Any = found.data
    of_node: Any = np.zeros(space.size + 1).data  # the spare place is NOBODY's
    for row, (node, parent) in enumerate(zip(marked.data, parents.data, strict=True)):
        at_mark[row] = of_node[node] = of_node[parent] + at_mark[row]
    whole = found.astype(np.int32) if found.max(initial=0) < NEVER else None
    return whole if whole is not None and np.array_equal(whole, found) else found


def _ranks(frontier: Frontier, log: EventLog) -> NDArray[Any]:
    """What `Frontier.rank` says of each entry."""
    keys: NDArray[Any] = log.column(Enqueue, "key")
    if frontier is Frontier.PRIORITY:
        return np.where(np.isnan(keys), 0, keys) if np.isnan(keys).any() else keys
    rows: Ints = np.arange(len(keys), dtype=np.int32)
    rows[(log.column(Enqueue, "at_front") > 0) | (frontier is Frontier.STACK)] *= -1
    return rows


def _first_rows(nodes: Ints, size: int) -> Ints:
    """Turns a log's column of nodes inside out: the first row of each node id."""
    row_of = np.full(size, NEVER, np.int32)
    np.minimum.at(row_of, nodes, np.arange(len(nodes), dtype=np.int32))
    return row_of


def _beginnings_of_enqueues(log: EventLog) -> NDArray[np.bool_]:
    """By time: an enqueue, or the label that led up to it. A mark just before joins that step."""
    pushed_at = log.column(Enqueue, "time")
    begins = np.zeros(len(log) + 1, np.bool_)
    begins[pushed_at] = True
    times = pushed_at if len(log.column(Label, "time")) else pushed_at[:0]
    origins = times
    while len(times):  # back through the events that are about the same node
        is_same = (times > 0) & (log.nodes[times - 1] == log.nodes[times])
        times, origins = times[is_same] - 1, origins[is_same]
        is_label = log.are(times, Label)
        begins[origins[is_label]], begins[times[is_label]] = False, True
        goes_on = ~log.are(times, Label, Dequeue, Enqueue)
        times, origins = times[goes_on], origins[goes_on]
    return begins


def _notes(log: EventLog, begins_step: NDArray[np.bool_]) -> NoteLog:
    labelled_at = log.column(Label, "time")
    labels = Notes(labelled_at, log.nodes[labelled_at], log.column(Label, "value"))
    outputs, scans, roots = (
        Notes(times, log.nodes[times], np.zeros(len(times), np.int32))
        for times in map(log.times, (events.Output, events.Scan, events.NewRoot))
    )
    is_lone = ~begins_step[labelled_at]
    return NoteLog(labels, outputs, scans, roots, Notes(*(column[is_lone] for column in labels)))


def _ended_at(log: EventLog) -> int:
    """A new root takes an ending back."""
    since = log.times(events.NewRoot).max(initial=-1)
    endings = log.times(events.Found, events.Exhausted)
    if len(endings) and endings[-1] > since:
        return int(endings[-1])
    return len(log) - 1 if log.stopped else NEVER


def _is_orderly(log: ReorderLog) -> bool:
    """Whether the log only says what BFS's rules do. Then it need not be kept."""
    in_turn = np.array_equal(log.popped_rows, np.arange(len(log.popped_rows)))
    at_the_back = np.array_equal(log.ranks, np.arange(len(log.ranks)))
    is_repeated = (log.copies > 1).any() or len(log.rewritten_at) > 0
    return in_turn and at_the_back and not is_repeated and not log.queues.any()
