"""Signs that a table of numbers holds more than nodes. Any number can be one, or be a weight."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from engine.arrays import Ints
from engine.graph import Edge, Graph
from levels.formats.graphs.weights import number_in
from levels.formats.numbers import is_number, is_whole
from levels.formats.reading import Doubt
from levels.formats.source import Line
from levels.names import plain

FEWEST_SCATTERED = 4
"""Fewer edges often have no node in common."""
FAR = 10
"""A weight this many times as great as any other may stand for infinity."""


def odd_neighbors(rows: Sequence[tuple[Line, list[str]]], is_counted: bool) -> Iterator[Doubt]:
    """Numbers among a node's neighbours that are more likely to be weights, or to mean none."""
    owners = {row[0] for _, row in rows}
    names = {word for _, row in rows for word in row}
    if not all(re.fullmatch("-?[0-9]{1,18}", name) for name in names):
        return
    numbers, first = set(map(int, names)), min(map(int, owners))
    is_complete = is_counted or any(len(row) == 1 for _, row in rows)
    is_in_order = sorted(map(int, owners)) == [*range(first, first + len(owners))]
    has_gaps = is_in_order and max(numbers) - min(numbers) >= len(numbers)
    for line, (owner, *heads) in rows:
        for name, times in Counter(heads).items():
            place = line.place(max(0, line.text.rfind(name)))
            if name not in owners and (is_complete or has_gaps or int(name) < first <= 1):
                yield Doubt("lineless-node", *place, {"name": name})
            elif times > 1 and name != owner:  # a loop is written at both of its ends
                yield Doubt("repeated-neighbor", *place, {"name": name})


def scattered(edges: int, names: Sequence[str], line: Line) -> Iterator[Doubt]:
    """Coordinates and measurements hardly ever meet, as the edges of a graph do."""
    if edges >= FEWEST_SCATTERED and 2 * len(names) > 3 * edges:
        yield Doubt("scattered-edges", line.number, 1)
    elif fractions := [name for name in names if "." in name and is_number(name)]:
        yield Doubt("fraction-node", line.number, 1, {"name": plain(fractions[0][:40])})


def count_as_node(edges: Ints, graph: Graph, line: Line) -> Iterator[Doubt]:
    """A header may give the number of nodes, and then something other than that of the edges."""
    count = str(graph.size - 1)
    is_first = len(edges) > FEWEST_SCATTERED and graph.names[edges[0, 0]] == count and "0" in graph
    if is_first and edges[0, 0] not in edges[1:]:
        yield Doubt("count-as-node", line.number, 1, {"name": count})


def one_way(rows: Sequence[tuple[Line, Edge, str]]) -> Iterator[Doubt]:
    """Read as undirected, an edge that costs more in one direction would lose a weight."""
    costs = {edge: word for _, edge, word in rows}  # usable or not
    for line, (tail, head), _ in rows:
        there, back = costs[tail, head], costs.get((head, tail), "")
        if back and there != back and abs(number_in(there) - number_in(back)) > 0:
            ends = {"tail": tail, "head": head}
            yield Doubt("two-directions", line.number, 1, ends, settled_by=("directed",))


def no_edge_entry(entries: set[str], rows: list[list[str]], line: Line) -> Iterator[Doubt]:
    """A matrix may say with -1 or with 999 that there is no edge. `entries` are read as edges."""
    *others, heaviest = sorted(entries, key=float) or [""]
    suspect = "-1" if "-1" in entries else heaviest
    is_far = others and is_whole(heaviest) and int(heaviest) >= FAR * float(others[-1]) > 0
    is_odd = suspect == "-1" or is_far or re.fullmatch("99+", heaviest)
    if is_odd and sum(row.count(suspect) for row in rows) > 1:
        is_full = all(entries.issuperset(row[:n] + row[n + 1 :]) for n, row in enumerate(rows))
        if is_full or suspect == "-1":
            yield Doubt("no-edge-entry", line.number, 1, {"entry": suspect})
