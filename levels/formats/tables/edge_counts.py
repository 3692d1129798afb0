"""The counts that may stand above an edge list: `N M`, `N M V`, `N` alone, or N above M."""

from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from levels.errors import LevelError
from levels.formats.numbers import are_whole, is_whole
from levels.formats.source import SAMPLE, Line
from levels.formats.tables.records import Record, Records
from levels.limits import check_graph


class Counts(NamedTuple):
    top: Line
    lines: int
    nodes: int | None
    edges: int | None
    start: str | None = None
    could_be_an_edge: bool = False
    goal: str | None = None
    layout: str | None = None
    """The note that explains a header which only some problems use."""


def counts_of(records: Records) -> Counts | None:
    if not records:
        return None
    (top, first), below = records[0], records.below(1)
    if not first or not all(map(is_whole, first[:2])):
        return None
    if rare := _rare_counts(records):
        return rare
    nodes = int(first[0])
    if len(first) == 1:
        if not below:
            return None
        if len(below[0].cells) == 1 and is_whole(below[0].cells[0]):
            return Counts(top, 2, nodes, int(below[0].cells[0]))
        return Counts(top, 1, None, nodes) if nodes == len(below) else Counts(top, 1, nodes, None)
    counts = Counts(top, 1, nodes, int(first[1]), first[2] if len(first) > 2 else None)
    if not below:
        return counts if counts.edges == 0 < nodes else None
    sample = [cells for _, cells in below[:SAMPLE]]
    is_named = 2 * sum(all(map(is_whole, cells[:2])) for cells in sample) < len(sample)
    if len(first) == mode(map(len, sample)) and not is_named:
        return counts._replace(could_be_an_edge=True) if _adds_up(counts, below) else None
    if len(first) > 3:
        raise LevelError("bad-header", top.number, 1, expected="N M, N M V")
    return counts


def _rare_counts(records: Sequence[Record]) -> Counts | None:
    """These are believed only if the number of edges is exactly right."""
    top, rows = records[0].line, [cells for _, cells in records[:4]]
    match [[int(c) for c in cells] if all(map(is_whole, cells)) else [] for cells in rows]:
        case [[n, m, _, start], [_, _] | [_, _, _], *_] if m == len(records) - 1:
            return Counts(top, 1, n, m, str(start), layout="fourth-is-start")
        case [[n, m], [start], *_] if m == len(records) - 2 > 0:
            return Counts(top, 2, n, m, str(start), layout="start-line")
        case [[n], [start, goal], [m], *_] if m == len(records) - 3 > 0:
            return Counts(top, 3, n, m, str(start), goal=str(goal), layout="ends-line")
    return None


def _adds_up(counts: Counts, below: Records) -> bool:
    """Whether a first line that looks like an edge is right as a header, or nearly so."""
    nodes, edges = counts.nodes or 0, counts.edges or 0
    # Unless the count of edges is right, one stranger settles it, and most lists show one early.
    ids = _ids({end for _, cells in below[:SAMPLE] for end in cells[:2]})
    if edges == len(below) or max(ids, default=0) <= nodes:
        ids = _ids(below.words_in(slice(2)))
    strangers = sum(node > nodes for node in ids)
    if edges == len(below):
        return not strangers or (edges > 2 and strangers <= max(1, nodes // 4) < nodes - 1)
    is_near = abs(edges - len(below)) <= max(2, len(below) // 2) and len(below) > 1
    is_no_node = edges > max(ids, default=0) + 1 or edges == nodes
    return not strangers and (is_near or is_no_node)


def _ids(ends: set[str]) -> list[int]:
    return list(map(int, ends if are_whole(ends) else filter(is_whole, ends)))


def check_counts(counts: Counts, body: Sequence[Record]) -> None:
    check_graph(counts.nodes or 0, counts.edges or 0, counts.top.number)
    if counts.edges is not None and counts.edges != len(body):
        line = body[counts.edges].line if len(body) > counts.edges else counts.top
        raise LevelError("edge-count", line.number, 1, expected=counts.edges, found=len(body))


def first_number(counts: Counts, ends: set[str]) -> int:
    """Judges number from 1, and Sedgewick, whose counts take two lines, from 0."""
    if "0" in ends or str(counts.nodes) in ends:
        return int("0" not in ends)
    return int(counts.lines == 1 or counts.layout is not None)
