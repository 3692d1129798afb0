"""Works out which entry of the queue left at each dequeue.

It does as the events say, and has no idea of its own about which node should leave next.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import NEVER, NOBODY, Ints, plain_ints
from engine.events import Dequeue, Enqueue, NewRoot
from engine.recording.event_log import EventLog


def popped_rows(log: EventLog, ranks: NDArray[Any], row_of: Ints) -> Ints:
    """Of a node's entries in a queue, the one with the least rank leaves, and then the oldest.

    `row_of` has the first row of each node id.
    """
    pushed_at, popped_at = log.column(Enqueue, "time"), log.column(Dequeue, "time")
    joins, leaves = (_heads(log, kind, len(ranks), len(row_of)) for kind in (Enqueue, Dequeue))
    rows: Ints = row_of[log.nodes[popped_at]]
    if _is_each_queued_once(row_of, len(ranks)) and (rows != NEVER).all():
        is_waiting = (pushed_at[rows] < popped_at) & (joins[rows] == leaves)
        if is_waiting.all() and np.bincount(rows).max(initial=0) <= 1:
            return rows
    # A node's entries wait in a linked list, whose head has a place in `after` beyond the rows.
    places = max(joins.max(initial=0), leaves.max(initial=0)) + 1
    after, newest = np.full(places, NOBODY, np.int32).data, np.full(places, NOBODY, np.int32).data
    rank_of, head_of, taken, row = ranks.data, joins.data, rows.data, 0
    pushed = pushed_at.searchsorted(popped_at).astype(np.int32)
    for turn, (head, earlier) in enumerate(zip(leaves.data, pushed.data, strict=True)):
        while row < earlier:
            own, rank = head_of[row], rank_of[row]
            place = newest[own]  # in a plain queue it goes after this, however long the list
            if place == NOBODY or rank_of[place] > rank:
                place = own
            while (following := after[place]) != NOBODY and rank_of[following] <= rank:
                place = following
            after[row] = following
            after[place] = newest[own] = row
            row += 1
        taken[turn] = first = after[head]
        if first == NOBODY:
            node = log[int(popped_at[turn])].event.node
            raise ValueError(f"{node!r} is dequeued, but it is not waiting")
        after[head] = after[first]
        if newest[head] == first:
            newest[head] = NOBODY
    return rows


def _is_each_queued_once(row_of: Ints, rows: int) -> bool:
    return bool(np.count_nonzero(row_of != NEVER) == rows)


def _heads(log: EventLog, kind: type[Enqueue | Dequeue], rows: int, size: int) -> Ints:
    heads: Ints = log.nodes[log.column(kind, "time")]
    heads += log.column(kind, "queue").astype(np.int32) * size + rows
    return heads


def depths(log: EventLog, popped: Ints) -> Ints:
    """By row: one more than that of the entry that left last, or 0 after a new root."""
    popped_at, roots_at = log.column(Dequeue, "time"), np.append([-1], log.times(NewRoot))
    turns = popped_at.searchsorted(roots_at)
    since, sources = np.insert(popped_at, turns, roots_at), np.insert(popped, turns, NOBODY)
    sources = sources[since[1:].searchsorted(log.column(Enqueue, "time"))]
    found = np.full(len(sources) + 1, -1, np.int32)  # the spare place is NOBODY's
    depth_of = found.data
    for row, source in enumerate(plain_ints(sources)):
        depth_of[row] = depth_of[source] + 1
    return found[:-1]


def copies(queued: Ints, row_of: Ints) -> Ints:
    """By row: 1 when its node is first queued, 2 the second time, and so on."""
    found = np.ones(len(queued), np.int32)
    if _is_each_queued_once(row_of, len(queued)):
        return found
    copy_of, times_queued = found.data, np.zeros(len(row_of), np.int32).data
    for row, node in enumerate(plain_ints(queued)):
        copy_of[row] = times_queued[node] = times_queued[node] + 1
    return found
