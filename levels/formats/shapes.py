"""Tells apart the formats that are nothing but rows of numbers or names.

The tests allow for a typing error, so that a nearly right file goes to the reader that will
point at it. Where they name two formats, the person is asked.
"""

from levels.formats import grid_shapes, list_shapes
from levels.formats.matrix_labels import labelled_rows
from levels.formats.number_table import table_of
from levels.formats.reading import Fit
from levels.formats.sheet import sheet_of
from levels.formats.source import Source


def fit(name: str, source: Source) -> Fit:
    likely, possible = source.once(_likely_and_possible)
    return Fit.LIKELY if name in likely else Fit.POSSIBLE if name in possible else Fit.NO


def _likely_and_possible(source: Source) -> tuple[list[str], list[str]]:
    sheet = source.once(sheet_of)
    if not sheet.rows:
        return [], []
    if source.once(labelled_rows):
        return ["matrix"], []
    if sheet.is_numeric:
        table = source.once(table_of)
        if grid_shapes.is_weighted_matrix(table):
            return ["matrix"], ["pairs"] if table.width == 3 else []
        if grid_shapes.is_grid(table, sheet.variable):
            by_width = {1: [], 2: ["tomato", "edges"]}.get(table.width, ["tomato"])
            return grid_shapes.formats(table, sheet.variable or ""), ["binary", "matrix", *by_width]
    if sheet.variable is not None:
        return list_shapes.nested_formats(sheet), ["literal", "edges"]
    likely = list_shapes.plain_formats(sheet)
    return likely, ["pairs"] if likely else []
