"""Tells apart the formats that are nothing but rows of numbers or names.

The tests here allow for a typing error, so that a nearly right file goes to the reader that
will point at it. Where two formats are named, the person is asked.
"""

import re
from statistics import mode

import numpy as np

from levels.formats import matrix_labels
from levels.formats.number_table import NumberTable, table_of
from levels.formats.numbers import header_numbers, is_number, is_whole
from levels.formats.reading import Fit
from levels.formats.sheet import Sheet, sheet_of
from levels.formats.source import SAMPLE, Source, split_title

Kinds = tuple[str, ...]

MAZE_NAMES = r"grid|maze|maps?$|board|field|miro|미로"
MATRIX_NAMES = r"adj|connected|computers"
SMALLEST_SURE_MATRIX = 4


def fit(name: str, source: Source) -> Fit:
    likely, possible = source.once(_kinds)
    return Fit.LIKELY if name in likely else Fit.POSSIBLE if name in possible else Fit.NO


def _kinds(source: Source) -> tuple[Kinds, Kinds]:
    sheet = source.once(sheet_of)
    if not sheet.rows:
        return (), ()
    if source.once(matrix_labels.labelled_rows):
        return ("matrix",), ()
    if sheet.is_numeric:
        table = source.once(table_of)
        if _is_weighted_matrix(table):
            return ("matrix",), ("pairs",) * (table.width == 3)
        if _is_grid(table, sheet.variable):
            possible = ("binary", "matrix") + ("tomato",) * (table.width > 1)
            return _grid_kinds(table, sheet.variable or ""), possible + ("edges",) * (
                table.width == 2
            )
    if sheet.variable is not None:
        return _nested_kinds(sheet), ("literal", "edges")
    return _list_kinds(sheet)


def _is_weighted_matrix(table: NumberTable) -> bool:
    rows, size = table.sample, len(table.body)
    if size < 3 or table.width != size or any(len(row) != size for row in rows):
        return False
    weights = sum(cell not in ("0", "1", "-1") for row in rows for cell in row)
    is_symmetric = all(row[j] == rows[j][i] for i, row in enumerate(rows) for j in range(i))
    no_loops = all(row[i].lower() in ("0", "inf", "∞") for i, row in enumerate(rows))
    return no_loops and weights > 0 and (is_symmetric or weights >= len(rows))


def _is_grid(table: NumberTable, variable: str | None) -> bool:
    """Whether nearly every cell is 0, 1 or -1, or the table can be nothing else."""
    if re.search(MAZE_NAMES, variable or ""):
        return True
    height, width, header = len(table.body), table.width, table.header
    cells = [cell for row in table.sample for cell in row]
    if variable is not None and not all(table.sample):
        return False  # only a list of neighbours can be empty
    if width == 1:
        digits = "".join(cell[:200] for cell in cells)
        is_packed = variable is None or len(cells) == len(table.sample)
        return is_packed and 2 * (digits.count("0") + digits.count("1")) >= len(digits) > 0
    strangers = sum(cell.upper() not in ("0", "1", "-1", "S", "G", "E") for cell in cells)
    if width == 2:  # just like an edge list, so the header must tell
        if header == [height, 2] and height > 2:
            return strangers <= 1
        counts_edges = header[1:2] == [height] and header != [2, 2] and "-1" not in cells
        return not strangers and not counts_edges and (height > 1 or bool(header))
    has_repeats = sum(len(set(row)) < len(row) for row in table.sample) > len(table.sample) / 2
    counts_edges = width == 3 and header[1:2] == [height] and header[0] != 3
    is_mostly_bits = strangers <= 0.15 * len(cells) and not (strangers and counts_edges)
    return bool(cells) and (is_mostly_bits or (width > 3 and has_repeats))


def _grid_kinds(table: NumberTable, variable: str) -> Kinds:
    height, header = len(table.body), table.header
    if any("-1" in row.text for row in table.body):
        return ("tomato",)
    width = mode(len(row.text) for row in table.packed[:SAMPLE])
    if table.width > 1 and width != height and header == [width, height]:
        return "binary", "tomato"
    size = min(height, width)
    square = "".join(row.text[:size] for row in table.packed[:size]) if size < 3000 else ""
    is_whole_square = (
        len(square) == size * size and square.count("0") + square.count("1") == size**2
    )
    if re.search(MAZE_NAMES, variable) or abs(height - width) > 1 or not is_whole_square:
        return ("binary",)
    if height == width and re.search(MATRIX_NAMES, variable):
        return ("matrix",)
    if size < 3 or "0" not in square or "1" not in square:
        return ("binary",)
    bits = np.frombuffer(square.encode(), np.uint8).reshape(size, size) == ord("1")
    is_symmetric, loops = bool((bits == bits.T).all()), int(bits.trace())
    is_sure = is_symmetric and not loops and size >= SMALLEST_SURE_MATRIX and table.width > 1
    if is_sure and header != [height, width]:
        return ("matrix",)
    if height != width or (len(header) == 2 and not is_sure):
        return ("binary",)
    could_be = (is_symmetric and (loops in (0, size) or size > 4)) or (
        table.width > 1 and not loops
    )
    return ("binary", "matrix") if could_be else ("binary",)


def _nested_kinds(sheet: Sheet) -> Kinds:
    """`[[1, 2], [0, 2], [0, 1]]` is three edges, and also the neighbours of three nodes."""
    rows = [sheet.cells(row._replace(text=row.text[:4000])) for row in sheet.rows[: 10 * SAMPLE]]
    if re.search("edge|link|pair|road|wire|vertex|간선", str(sheet.variable)):
        return ("edges",)
    width = mode(map(len, rows))
    if not sheet.is_numeric:
        return ("edges",) if width > 1 else ()
    odd = sum(len(row) != width for row in rows)
    are_neighbors = all(
        is_whole(cell) and node != int(cell) < len(sheet.rows)
        for node, row in enumerate(rows)
        for cell in row
    )
    is_graph = re.search("graph|adj", str(sheet.variable)) and are_neighbors
    if width not in (2, 3) or odd > 1 or not rows[0] or (odd and are_neighbors) or is_graph:
        return ("literal",)
    is_long = len(sheet.rows) > len(rows)  # and so too even for lists of neighbours
    if not are_neighbors or is_long or 2 * len({c for row in rows for c in row}) < len(rows):
        return ("edges",)
    return "literal", "edges"


def _list_kinds(sheet: Sheet) -> tuple[Kinds, Kinds]:
    """An edge on each line, or a node and then its neighbours."""
    if any(re.match(r"p \w+ \d+ \d+|\*vertices", text, re.I) for text in sheet.sample):
        return (), ()  # DIMACS and Pajek, whose lines would pass for edges
    lines = [row._replace(text=row.text[:4000]) for row in sheet.rows[: 10 * SAMPLE]]
    if sheet.is_numeric:
        lines = split_title(lines, header_numbers)[1]
    rows = [cells for line in lines if (cells := sheet.cells(line))]
    if not rows:
        return (), ()
    width = mode(len(row) for row in reversed(rows))
    heads = [row[0] for row in rows]
    others = {cell for row in rows for cell in row[1:]}
    are_lists = len(set(heads)) == len(heads) > 1 and 2 * len(others & {*heads}) >= len(heads)
    headings = 2 if all(len(row) == 1 for row in rows[:2]) else 1
    odd = sum(len(row) != width for row in rows[headings:])
    if odd > max(1, len(rows) // 10) or width == 1:
        if are_lists or (len(sheet.rows) > len(rows) and len(set(heads)) == len(heads)):
            return ("adjacency",), ()
        is_prose = sheet.separator == r"\s+" and not sheet.is_numeric and 2 * odd >= len(rows) - 1
        return () if is_prose or (width == 1 and not sheet.is_numeric) else ("edges",), ()
    if width == 2:
        is_root = len(rows[0]) > 2 and are_lists and len(rows) < 4 and not is_whole(rows[0][0])
        return ("adjacency",) if is_root else ("edges",), ("pairs",)
    body = rows[1:] or rows
    is_counted = sheet.is_numeric and (len(rows[0]) != width or rows[0][1] == str(len(body)))
    is_weighted = 2 * sum(is_number(row[-1]) for row in body) > len(body)
    if are_lists and not is_counted and (sheet.is_numeric or not is_weighted):
        if not sheet.is_numeric or width > 3:
            return ("adjacency",), ("edges",)
        if all(row[-1] in heads and len(set(row)) == len(row) for row in rows):
            return ("adjacency", "edges"), ()
    is_table = is_weighted or (
        len(rows) > 1 and (sheet.separator != r"\s+" or len({*heads}) < len(heads))
    )
    return (("edges",), ("pairs", *("adjacency",) * are_lists)) if is_table else ((), ())
