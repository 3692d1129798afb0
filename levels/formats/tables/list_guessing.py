"""Whether each row is an edge, or a node's neighbours."""

import re
from collections.abc import Sequence
from statistics import mode

from levels.formats.graphs.bookkeeping import without_bookkeeping
from levels.formats.graphs.weights import could_be_weight
from levels.formats.numbers import header_numbers, is_whole
from levels.formats.source import SAMPLE, Line, split_title
from levels.formats.tables.cell_rows import BLANKS, CellRows
from levels.formats.tables.edge_headings import named_columns
from levels.formats.tables.records import Record
from levels.limits import MAX_NODES

EDGES_VARIABLE = re.compile("edge|link|pair|road|wire|vertex|간선")
GRAPH_VARIABLE = re.compile("graph|adj")
_OTHER_DIMACS = re.compile(r"p \w+ \d+ \d+", re.I)

Rows = list[list[str]]


def nested_formats(cell_rows: CellRows) -> list[str]:
    """`[[1, 2], [0, 2], [0, 1]]` is three edges, and also the neighbours of three nodes."""
    rows, variable = _sample(cell_rows, cell_rows.rows), cell_rows.variable or ""
    width = mode(map(len, rows))
    if EDGES_VARIABLE.search(variable) or not cell_rows.is_numeric:
        return ["edges"] if width > 1 else []
    odd = sum(len(row) != width for row in rows)
    could_be_neighbors = all(
        is_whole(cell) and node != int(cell) < len(cell_rows.rows)
        for node, row in enumerate(rows)
        for cell in row
    )
    if width not in (2, 3) or odd > 1 or not rows[0]:
        return ["literal"]
    if could_be_neighbors and (odd or GRAPH_VARIABLE.search(variable)):
        return ["literal"]
    mentions_most_rows = 2 * len({cell for row in rows for cell in row}) >= len(cell_rows.rows)
    return ["literal", "edges"] if could_be_neighbors and mentions_most_rows else ["edges"]


def plain_formats(cell_rows: CellRows) -> list[str]:
    if any(map(_OTHER_DIMACS.match, cell_rows.sample)):  # their lines would pass for edges
        return []
    top = cell_rows.rows[:SAMPLE]
    if cell_rows.decoration.heading or named_columns(
        list(map(Record, top, _sample(cell_rows, top)))
    ):
        return ["edges"]
    lines = (
        split_title(cell_rows.rows, header_numbers)[1] if cell_rows.is_numeric else cell_rows.rows
    )
    if not (rows := list(filter(None, _sample(cell_rows, lines)))):
        return []
    if _have_bookkeeping(cell_rows, lines, rows):
        return ["adjacency"]
    if cell_rows.is_rectangular and (formats := _formats_with_blank_cells(rows)):
        return formats
    width = mode(len(row) for row in reversed(rows))
    headings = 2 if all(len(row) == 1 for row in rows[:2]) else 1
    odd = sum(len(row) != width for row in rows[headings:])
    if odd > max(1, len(rows) // 10) or width == 1:
        is_cut_short = len(lines) > len(rows)  # so the neighbours' own rows may not be in sight
        if _are_lists(rows) or (is_cut_short and _have_distinct_heads(rows)):
            return ["adjacency"]
        is_prose = width == 1 or (cell_rows.separator == BLANKS and 2 * odd >= len(rows) - 1)
        return [] if is_prose and not cell_rows.is_numeric else ["edges"]
    if width == 2:
        return ["adjacency"] if _is_star(rows) else ["edges"]
    return _wide_formats(cell_rows, rows, width)


def _have_bookkeeping(cell_rows: CellRows, lines: Sequence[Line], sample: Rows) -> bool:
    """Rows of unlike lengths may be explained by their degrees, or by the mark that ends them."""
    if len(set(map(len, sample[2:] if len(sample) > SAMPLE else sample[1:]))) < 2:
        return False
    rows = list(filter(None, map(cell_rows.cells, lines[:MAX_NODES])))
    lists = without_bookkeeping(rows)
    return lists.may_have_degrees or not lists.notes.keys().isdisjoint(("degrees", "closing-mark"))


def _formats_with_blank_cells(rows: Rows) -> list[str]:
    """A spreadsheet fills up short lists of neighbours, and an edge may lack its last value."""
    widths = list(map(len, rows))
    if min(widths) < 2 or set(widths[1:]) <= {max(widths)}:
        return []
    ends = {cell for row in rows for cell in row[:2]}
    later = [cell for row in rows for cell in row[2:] if cell]
    kinds = {(could_be_weight(cell), is_whole(cell)) for cell in ends}
    are_values = any((could_be_weight(cell), is_whole(cell)) not in kinds for cell in later)
    if are_values or not _have_distinct_heads(rows):
        return ["edges"]
    if not ends.isdisjoint(later) and _are_lists(rows):
        return ["adjacency"]
    return ["edges"] if len(set(later)) < len(later) else ["adjacency", "edges"]


def _wide_formats(cell_rows: CellRows, rows: Rows, width: int) -> list[str]:
    """Edges with more columns, or nodes that all have equally many neighbours."""
    body = rows[1:] or rows
    is_weighted = 2 * sum(could_be_weight(row[-1]) for row in body) > len(body)
    if not cell_rows.is_numeric and not is_weighted:
        if _are_lists(rows):
            return ["adjacency"]
        is_table = len(rows) > 1 and (
            cell_rows.separator != BLANKS or not _have_distinct_heads(rows)
        )
        return ["edges"] if is_table else []
    is_counted = len(rows[0]) != width or rows[0][1] == str(len(body))
    if not cell_rows.is_numeric or is_counted or not _are_lists(rows):
        return ["edges"]
    if width > 3:
        return ["adjacency"]
    heads = {row[0] for row in rows}
    ends_in_nodes = all(row[-1] in heads and len(set(row)) == len(row) for row in rows)
    return ["adjacency", "edges"] if ends_in_nodes else ["edges"]


def _sample(cell_rows: CellRows, lines: Sequence[Line]) -> Rows:
    return [cell_rows.cells(line._replace(text=line.text[:4000])) for line in lines[: 10 * SAMPLE]]


def _have_distinct_heads(rows: Rows) -> bool:
    return len({row[0] for row in rows}) == len(rows) > 1


def _are_lists(rows: Rows) -> bool:
    """Each node has one row, and most of them are some other row's neighbour."""
    neighbors = {cell for row in rows for cell in row[1:]}
    return _have_distinct_heads(rows) and 2 * sum(row[0] in neighbors for row in rows) >= len(rows)


def _is_star(rows: Rows) -> bool:
    """One long row, and then each of its neighbours pointing back."""
    hub, *spokes = rows[0]
    return len(spokes) > 1 and sorted(rows[1:]) == sorted([spoke, hub] for spoke in spokes)
