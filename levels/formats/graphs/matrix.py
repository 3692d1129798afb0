"""Adjacency matrices: any number but 0 or infinity weighs an edge from its row to its column."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from levels.errors import LevelError
from levels.formats.graphs.building import lists_reading
from levels.formats.graphs.matrix_labels import Labelled, labelled_rows
from levels.formats.graphs.odd_numbers import no_edge_entry
from levels.formats.mazes import picture
from levels.formats.numbers import CELL, is_number
from levels.formats.reading import Fit, Reading
from levels.formats.source import Line, Source
from levels.formats.tables import guessing
from levels.formats.tables.cell_rows import CellRows, cell_rows_of
from levels.formats.tables.number_table import NumberTable, table_of
from levels.limits import check_cells, check_graph
from levels.names import node_name
from levels.options import Options


class _Entries(NamedTuple):
    names: list[str]
    rows: list[list[str]]


def fit(source: Source) -> Fit:
    return guessing.fit("matrix", source)


def read(source: Source, options: Options) -> Reading:
    table = source.once(labelled_rows) or source.once(table_of)
    is_named = isinstance(table, Labelled)
    names, rows = (
        _named(table, source.once(cell_rows_of))
        if isinstance(table, Labelled)
        else _numbered(table)
    )
    # The shape is checked as a picture's is, with a character for each entry.
    outline = [
        line._replace(text="." * len(row)) for line, row in zip(table.body, rows, strict=True)
    ]
    picture.check_shape(outline, len(names), len(names), table.top)
    edge_values = _edge_values(table.body, rows)
    if minus_one := _is_minus_one_no_edge(edge_values, rows):
        edge_values.remove("-1")
    lists, arcs = {}, 0
    for name, row in zip(names, rows, strict=True):
        lists[name] = [pair for pair in zip(names, row, strict=True) if pair[1] in edge_values]
        arcs += len(lists[name])
        check_graph(edges=arcs // 2, line=table.top.number)
    notes = {"minus-one": minus_one, "numbered": None if is_named else 0}
    reading = lists_reading("matrix", lists, options.directed, table.title, **notes)
    return replace(reading, doubts=tuple(no_edge_entry(edge_values, rows, table.body[0])))


def _named(table: Labelled, cell_rows: CellRows) -> _Entries:
    check_cells(len(table.body), len(table.names), table.top.number)
    names = [node_name(name, table.top.number) for name in table.names]
    rows = list(map(cell_rows.cells, table.body))
    if not table.has_row_names:
        return _Entries(names, rows)
    for line, row, name in zip(table.body, rows, table.names, strict=False):
        if row[:1] != [name]:
            raise LevelError("row-name", line.number, 1, name=node_name(name))
    return _Entries(names, [row[1:] for row in rows])


def _numbered(table: NumberTable) -> _Entries:
    is_packed = table.width == 1
    size = table.header[0] if table.header else len(table.body) if is_packed else table.width
    check_cells(max(size, len(table.body)), size, table.top.number)
    names = [str(node) for node in range(size)]
    if is_packed:
        return _Entries(names, [list(row.text) for row in table.packed])
    return _Entries(names, [CELL.findall(row.text) for row in table.body])


def _edge_values(body: Sequence[Line], rows: list[list[str]]) -> set[str]:
    """Those of the entries that stand for an edge."""
    seen: set[str] = set()
    for line, row in zip(body, rows, strict=True):
        for entry in sorted(set(row) - seen):
            if not is_number(entry):
                raise LevelError("bad-entry", *line.place(max(0, line.text.find(entry))))
            seen.add(entry)
    return {entry for entry in seen if entry != "∞" and float(entry) not in (0, inf)}


def _is_minus_one_no_edge(edge_values: set[str], rows: list[list[str]]) -> bool:
    """It is if no other entry is negative, and the graph would otherwise have every edge."""
    if {entry for entry in edge_values if entry.startswith("-")} != {"-1"}:
        return False
    return all(edge_values.issuperset(row[:n] + row[n + 1 :]) for n, row in enumerate(rows))
