"""Works out which entry of the queue left at each dequeue.

It does as the events say, and has no idea of its own about which node should leave next.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import NOBODY, Ints, plain_ints
from engine.events import Dequeue, Enqueue, NewRoot
from engine.recording.event_log import EventLog


def popped_rows(log: EventLog, ranks: NDArray[Any], size: int) -> Ints:
    """Of a node's entries in a queue, the one with the least rank leaves, and then the oldest.

    Those entries wait in a linked list. Its head has a place of its own in `after`, past the rows.
    """
    pushed_at, popped_at = log.column(Enqueue, "time"), log.column(Dequeue, "time")
    joins, leaves = (_heads(log, kind, len(ranks), size) for kind in (Enqueue, Dequeue))
    places = max(joins.max(initial=0), leaves.max(initial=0)) + 1
    rows = np.empty(len(leaves), np.int32)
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


def _heads(log: EventLog, kind: type[Enqueue | Dequeue], rows: int, size: int) -> Ints:
    heads: Ints = log.nodes[log.column(kind, "time")]
    heads += log.column(kind, "queue").astype(np.int32) * size + rows
    return heads


def depths(log: EventLog, popped: Ints) -> Ints:
    """By row: one more than that of the entry that left last, or 0 after a new root."""
    popped_at, roots_at = log.column(Dequeue, "time"), np.append(-1, log.times(NewRoot))
    turns = popped_at.searchsorted(roots_at)
    since, sources = np.insert(popped_at, turns, roots_at), np.insert(popped, turns, NOBODY)
    sources = sources[since[1:].searchsorted(log.column(Enqueue, "time"))]
    found = np.full(len(sources) + 1, -1, np.int32)  # the spare place is NOBODY's
    depth_of = found.data
    for row, source in enumerate(plain_ints(sources)):
        depth_of[row] = depth_of[source] + 1
    return found[:-1]


def copies(queued: Ints, size: int) -> Ints:
    """By row: 1 when its node is first queued, 2 the second time, and so on."""
    found = np.empty(len(queued), np.int32)
    copy_of, times_queued = found.data, np.zeros(size, np.int32).data
    for row, node in enumerate(plain_ints(queued)):
        copy_of[row] = times_queued[node] = times_queued[node] + 1
    return found
