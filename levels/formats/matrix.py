"""Adjacency matrices: any number but 0 or infinity is an edge from its row to its column."""

from levels.errors import LevelError
from levels.formats import picture, shapes
from levels.formats.graphs import from_lists, graph_reading
from levels.formats.matrix_labels import labelled_rows
from levels.formats.number_table import table_of
from levels.formats.numbers import CELL, is_number
from levels.formats.reading import Fit, Reading
from levels.formats.sheet import sheet_of
from levels.formats.source import Line, Source
from levels.limits import check_cells, check_graph
from levels.names import node_name
from levels.options import Options


def fit(source: Source) -> Fit:
    return shapes.fit("matrix", source)


def read(source: Source, options: Options) -> Reading:
    if labelled := source.once(labelled_rows):
        title, top, written, body = labelled
        check_cells(len(written), len(written), top.number)
        names = [node_name(name, top.number) for name in written]
        rows = [source.once(sheet_of).cells(line) for line in body]
        for line, row, name in zip(body, rows, written, strict=False):
            if row[:1] != [name]:
                raise LevelError("row-name", line.number, 1, name=node_name(name))
            del row[0]
    else:
        table = source.once(table_of)
        title, top, body = table.title, table.top, table.body
        size = table.header[0] if table.header else len(body)
        check_cells(max(size, len(body)), size, top.number)
        size = size if table.header or table.width == 1 else table.width
        names = [str(node) for node in range(size)]
        is_packed = table.width == 1
        rows = (
            [list(r.text) for r in table.packed]
            if is_packed
            else [CELL.findall(r.text) for r in body]
        )
    # The shape is checked as a picture's is, with a character for each entry.
    outline = [line._replace(text="." * len(row)) for line, row in zip(body, rows, strict=True)]
    picture.check_shape(outline, len(names), len(names), top)
    edge_values = _edge_values(body, rows)
    lists, arcs = {}, 0
    for name, row in zip(names, rows, strict=True):
        lists[name] = [head for head, entry in zip(names, row, strict=True) if entry in edge_values]
        arcs += len(lists[name])
        check_graph(edges=arcs // 2, line=top.number)
    graph = from_lists(lists, options.directed)
    numbered = None if labelled else 0
    return graph_reading(
        "matrix", graph, title, weights=bool(edge_values - {"1"}), numbered=numbered
    )


def _edge_values(body: list[Line], rows: list[list[str]]) -> set[str]:
    """Those of the entries that stand for an edge."""
    seen: set[str] = set()
    for line, row in zip(body, rows, strict=True):
        for entry in sorted(set(row) - seen):
            if not is_number(entry) or entry.startswith("-"):
                raise LevelError("bad-entry", *line.place(max(0, line.text.find(entry))))
            seen.add(entry)
    return {entry for entry in seen if entry != "∞" and 0 < float(entry) < float("inf")}
