"""Finds the lines of a text that draw a maze."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from levels.errors import LevelError
from levels.formats.literals import nested
from levels.formats.rooms import strokes
from levels.formats.source import MAX_TITLE_LINES, Line, Source
from levels.limits import MAX_BYTES, MAX_CELLS

MOST_BELOW = 200
"""Lines of other text under a maze."""
_BAR = re.compile("[|\u2502-\u257f]")


class Sheet(NamedTuple):
    above: list[Line]
    lines: list[Line]
    """The drawing, from its top wall to its bottom one."""
    below: list[Line]
    strokes: strokes.Strokes

    def symbol(self, y: int, x: int) -> str:
        return self.lines[y].text[x : x + 1] or " "


def sheet_of(source: Source) -> Sheet | None:
    is_listed = bool(source.once(nested.opening))
    written = _strings(source) if is_listed else source.lines
    join = _joiner(written)
    first_few = list(map(join, written[: MAX_TITLE_LINES + 4]))
    top = next((n for n in range(MAX_TITLE_LINES + 3) if _is_top(first_few[n : n + 2])), None)
    if top is None or (bottom := _bottom(lines := list(map(join, written)), top)) is None:
        return None
    drawn = lines[top : bottom + 1]
    if not (is_listed or _is_double_spaced(drawn)):  # a row of rooms may be blank
        first, last = drawn[0].number, drawn[-1].number
        numbered = enumerate(source.all_lines[first - 1 : last], first)
        drawn = [join(Line(n, text)) for n, text in numbered]
    drawn = [line._replace(text=line.text.rstrip().expandtabs()) for line in drawn]
    width = max(len(line.text) for line in drawn)
    if len(drawn) * width > MAX_BYTES:
        size = {"rows": len(drawn), "cols": width, "limit": MAX_CELLS}
        raise LevelError("too-many-cells", drawn[0].number, None, **size)
    if "_" in drawn[0].text:
        drawn = [half for line in drawn for half in _halves(line)][1:]
    picture = strokes.of_lines([line.text for line in drawn], width)
    return Sheet(lines[:top], drawn, lines[bottom + 1 :], picture)


def _joiner(lines: Sequence[Line]) -> Callable[[Line], Line]:
    """A spreadsheet may hold the drawing with a character in each cell."""
    found = (re.match(r"\+([,;\t])[- ]?\1", line.text) for line in lines[: MAX_TITLE_LINES + 3])
    if not (separator := next((match[1] for match in found if match), "")):
        return lambda line: line
    return lambda line: line._replace(text="".join(c or " " for c in line.text.split(separator)))


def _strings(source: Source) -> list[Line]:
    """The rows of a list in a program."""
    with suppress(LevelError):
        return source.once(nested.rows)
    return []


def _is_double_spaced(lines: list[Line]) -> bool:
    return all(below.number > above.number + 1 for above, below in pairwise(lines))


def _is_top(pair: list[Line]) -> bool:
    """A rule under a title is none, since no bar hangs from it."""
    if len(pair) < 2 or not strokes.is_wall_line(pair[0].text):
        return False
    is_rule = re.fullmatch(r"\s*[-=]+\s*", pair[0].text) and strokes.is_wall_line(pair[1].text)
    has_posts = re.search(r"[+o]", pair[0].text)
    return bool(has_posts or (_BAR.search(pair[1].text) and not is_rule))


def _bottom(lines: list[Line], top: int) -> int | None:
    """The last line of wall, before any gap after which a maze like this one begins again."""
    again = (
        n
        for n in range(top + 3, len(lines))
        if lines[n].text == lines[top].text and lines[n].number > lines[n - 1].number + 1
        if strokes.is_wall_line(lines[n - 1].text) and n + 2 < len(lines)
    )
    last = next(again, len(lines)) - 1
    for n in range(last, top, -1)[:MOST_BELOW]:
        if strokes.is_wall_line(text := lines[n].text) or ("_" in text and "|" in text):
            return n
    return None


def _halves(line: Line) -> tuple[Line, Line]:
    """An underscore lies at the foot of its line, so that is both rooms and the walls below."""
    return line._replace(text=re.sub("[_.]", " ", line.text)), line
