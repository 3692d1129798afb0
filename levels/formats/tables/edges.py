"""Edge lists: two nodes to a line. As `pairs`, the first line is an edge whatever it looks like."""

import re
from dataclasses import replace

from levels.errors import LevelError
from levels.formats.reading import Ambiguity, Choice, Fit, Reading
from levels.formats.source import SAMPLE, Source
from levels.formats.tables import guessing
from levels.formats.tables.cell_rows import cell_rows_of
from levels.formats.tables.edge_counts import Counts, counts_of
from levels.formats.tables.edge_headings import Heading, heading_of, named_columns
from levels.formats.tables.edge_listing import Listing, records_of
from levels.options import Options


def fit(source: Source) -> Fit:
    return guessing.fit("edges", source)


def fit_pairs(source: Source) -> Fit:
    return guessing.fit("pairs", source)


def read_pairs(source: Source, options: Options) -> Reading:
    return Listing(source, _heading(source).surely).reading("pairs", options)


def read(source: Source, options: Options) -> Reading:
    records = source.once(records_of)
    if source.once(cell_rows_of).variable is not None:
        said = re.search(r"\bn ?= ?([0-9]{1,18})\b", source.text[:1000])  # as LeetCode does
        counts = Counts(records[0].line, 0, int(said[1]), None) if said else None
        return Listing(source, 0, counts).reading("edges", options)
    if columns := named_columns(records):
        return Listing(source, columns.row, columns=columns).reading("edges", options)
    heading = _heading(source)
    counts = counts_of(records.below(heading.possibly))
    as_pairs = replace(options, format="pairs")
    if heading.possibly > heading.likely and options.format is None:
        as_edges = replace(options, format="edges")
        choices = (
            Choice(as_edges, read(source, as_edges)),
            Choice(as_pairs, read_pairs(source, as_pairs)),
        )
        raise Ambiguity("title-or-edge", records[heading.likely].line.number, 1, choices)
    if counts and counts.layout == "fourth-is-start":
        return _read_under_four_numbers(Listing(source, heading.possibly, counts), options)
    try:
        return Listing(source, heading.possibly, counts).reading("edges", options)
    except LevelError as error:
        if not (error.code == "edge-count" and counts and counts.could_be_an_edge):
            raise
        choice = Choice(as_pairs, read_pairs(source, as_pairs))
        raise Ambiguity(
            "header-or-edge", counts.top.number, 1, (choice,), **error.details
        ) from None


def _heading(source: Source) -> Heading:
    """The row above a table's rule names its columns, unless its words are nodes further down."""
    cell_rows, records = source.once(cell_rows_of), source.once(records_of)
    ruled = cell_rows.decoration.heading
    for count, (line, cells) in enumerate(records[:SAMPLE][:-1], 1):
        is_ruled = ruled and line.number == ruled.number
        if is_ruled and all(set(cells[:2]).isdisjoint(row.cells[:2]) for row in records[count:]):
            return Heading(count, count, count)
    return heading_of(records, cell_rows.is_rectangular)


def _read_under_four_numbers(listing: Listing, options: Options) -> Reading:
    """In `N M S T` they end with a start and a goal; in `N M K X`, only X is the start."""
    assert listing.counts
    reading, top = listing.reading("edges", options), listing.counts.top
    third, fourth = listing.cell_rows.cells(top)[2:]
    if not options.lacks_start:
        notes = {code: note for code, note in reading.notes.items() if code != "fourth-is-start"}
        return replace(reading, notes=notes)
    if third not in reading.level.graph:
        return reading
    asked = (
        replace(options, start=third, goal=options.goal or fourth),
        replace(options, start=fourth),
    )
    choices = tuple(Choice(one, _read_under_four_numbers(listing, one)) for one in asked)
    raise Ambiguity("which-ends", top.number, 1, choices, third=third, fourth=fourth)
