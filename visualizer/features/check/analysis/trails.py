"""Holds the rest of a long search to plain BFS, from its trail alone.

This only acquits. A search that does anything else is run again, and meets the full rules.
"""

from itertools import repeat

import numpy as np

from engine.arrays import Ints
from engine.events import Node
from engine.fast.links import links_of
from engine.graph import Graph
from engine.grid import Grid
from levels.level import Level
from visualizer.features.check.analysis.decoders import decoders
from visualizer.features.check.analysis.searches import ObservedSearch
from visualizer.features.check.running.run import Trail


def goes_on_plainly(search: ObservedSearch, level: Level, trail: Trail) -> bool:
    """Whether each turn from the last that was logged queues its new neighbours, and no more.

    In such a queue, the entry that is put n-th has the n-th turn.
    """
    space, nodes = level.space, _nodes(search, level, trail)
    first, last = len(search.turns) - 1, len(trail.sizes) - 1
    if not (nodes and first < last and isinstance(space, Grid | Graph)):
        return False
    # Turn n puts the entries from puts[n] up to puts[n + 1].
    puts = np.append(np.arange(1, last + 2) + trail.sizes, [len(nodes)])
    places = dict(zip(reversed(nodes), reversed(range(len(nodes))), strict=True))
    waiting = enumerate(nodes[first : puts[first]], first)
    if not all(places[node] == place and node in space for place, node in waiting):
        return False  # a copy or a wall was waiting
    turns, neighbors = _links_by_place(space, places, len(nodes), range(first, last + 1))
    is_missed = neighbors >= puts[turns + 1]
    children = np.unique(neighbors[(neighbors >= puts[turns]) & ~is_missed])
    if len(children) != len(nodes) - puts[first] or (turns[is_missed] < last).any():
        return False
    in_sight = {*places, *space.neighbors(nodes[last])}
    return not (is_missed.any() and in_sight.isdisjoint(level.goals))  # the goal may end a turn


def _links_by_place(
    space: Grid | Graph, places: dict[Node, int], never: int, turns: range
) -> tuple[Ints, Ints]:
    """For each way out of the nodes of these turns: where its two ends first stand in the queue."""
    links, every = links_of(space), space.nodes_at(np.arange(space.size))
    place = np.array(list(map(places.get, every, repeat(never))))
    tails, heads = np.repeat(place, np.diff(links.firsts)), place[links.heads]
    is_wanted = (turns.start <= tails) & (tails < turns.stop)
    return tails[is_wanted], heads[is_wanted]


def _nodes(search: ObservedSearch, level: Level, trail: Trail) -> list[Node]:
    """The trail's items, read as those of the logged turns were. Empty if they cannot be."""
    logged = list(zip(trail.items, search.turns, strict=False))
    for decoder in decoders(level, trail.items[: len(logged)]):
        if all(decoder.node(item) == turn.node for item, turn in logged):
            return list(map(decoder.node, trail.items))
    return []
