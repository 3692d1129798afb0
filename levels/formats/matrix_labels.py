"""The names along the top and down the side of an adjacency matrix."""

from typing import NamedTuple

from levels.formats.numbers import is_number
from levels.formats.sheet import sheet_of
from levels.formats.source import MAX_TITLE_LINES, SAMPLE, Line, Source, title_of


class Labelled(NamedTuple):
    title: str
    top: Line
    names: list[str]
    body: list[Line]
    """Each row begins with its node's name."""


def labelled_rows(source: Source) -> Labelled | None:
    """None unless the rows under some line begin with the names that it lists."""
    sheet = source.once(sheet_of)
    if not sheet.rows or max(len(row.text) for row in sheet.rows[:SAMPLE]) > 100_000:
        return None
    rows = [sheet.cells(row) for row in sheet.rows[: MAX_TITLE_LINES + 4]]
    for place, top in enumerate(rows[:-2]):
        if names := _names(top, rows[place + 1 : place + 4]):
            above, (line, *body) = sheet.rows[:place], sheet.rows[place:]
            return Labelled(title_of(above), line, names, body)
    return None


def _names(top: list[str], below: list[list[str]]) -> list[str]:
    size = max(map(len, below)) - 1
    names, corner, entries = top[-size:], top[:-size], below[0][1:]
    if size < 2 or len(corner) > 1 or len(set(names)) < size:
        return []
    if any(row[:1] != [name] for row, name in zip(below, names, strict=False)):
        return []
    if not all(map(is_number, names)):
        return names if all(map(is_number, entries)) else []
    # Numbers as names could be the chance beginning of an edge list.
    is_framed = size > 2 and not any(map(is_number, corner))
    return names if is_framed and set(entries) <= {"0", "1"} else []
