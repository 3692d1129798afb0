"""A file as rows of cells, whether it is spaced, CSV or a list of lists."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from levels.errors import LevelError
from levels.formats.even_rows import EvenRows
from levels.formats.literals import nested
from levels.formats.numbers import header_numbers, is_numeric, without_points
from levels.formats.on_demand import joined, mapped
from levels.formats.source import SAMPLE, Line, Source
from levels.formats.tables.decoration import Undecorated, undecorated

BLANKS = r"\s+"
DASH = r"\s+(?:--?|<->|[–—])\s+|(?<=\w)(?:--?|<->|[–—])(?=\w)"
_COMMENT = re.compile(r"\s*+(?:#(?!N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!)|%|//)")  # not Excel's errors
# A remark at the end of a line, or the attributes that networkx puts there.
_REMARK = re.compile(r"\s(?:#|//)\s.*|(?<=[\w)])\s\{(?:['\"].*)?\}\s*$")
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９−", "0123456789-")
_PLAIN = Undecorated([])


@dataclass(frozen=True)
class CellRows:
    rows: Sequence[Line]
    comments: list[Line]
    variable: str | None = None
    """The name that a list of lists is given, or an empty one; None for plain lines."""
    decoration: Undecorated = _PLAIN
    even: EvenRows | None = None
    """The last of the rows, if they are known to be even."""

    @cached_property
    def sample(self) -> list[str]:
        return [row.text[:400] for row in self.rows[:SAMPLE]]

    @cached_property
    def is_numeric(self) -> bool:
        if self.decoration.has_tuples:
            return False
        return 2 * sum(map(is_numeric, self.sample)) >= len(self.sample)

    @cached_property
    def separator(self) -> str:
        """A pattern: the first that most of the lines use."""
        if self.decoration.heading:
            return r"\|"
        lines = [text.strip() for text in self.sample[-SAMPLE * 2 // 3 :]]
        lines = [text for text in lines if not text.isdigit()]
        if all(re.fullmatch(r"\S+\t-\t\S+", text) for text in lines[1:] or [""]):
            return DASH
        lines = [re.sub(r"([,;])\t", r"\1 ", text) for text in lines]
        for separator in ("\t", ";", ",", r"\|"):
            if 2 * sum(bool(re.search(separator, text)) for text in lines) > len(lines):
                return BLANKS if separator == "\t" and self._mixes_blanks(lines) else separator
        joined = rf"\S+?(?:{DASH})\S+|.+\s(?:--?|<->|[–—])\s.+"
        dashed = sum(bool(re.fullmatch(joined, text)) for text in lines)
        return DASH if 2 * dashed > len(lines) else BLANKS

    def _mixes_blanks(self, lines: list[str]) -> bool:
        return self.is_numeric or not all("\t" in text for text in lines[1:])

    @cached_property
    def is_rectangular(self) -> bool:
        """Whether the rows are equally long, once their empty cells are counted."""
        if self.separator in (BLANKS, DASH):
            return False
        texts = (re.sub(r'"[^"]*"', "", row.text) for row in self.rows[: 10 * SAMPLE])
        return len({len(re.findall(self.separator, text)) for text in texts} - {0}) == 1

    def cells(self, row: Line) -> list[str]:
        """Without quotes, and without the empty cells that a spreadsheet adds at the end."""
        text = row.text.strip(" \n") if self.separator == "\t" else row.text.strip()
        if text[:1] in ("(", "[") and text.rstrip(",")[-1] in ")]":
            text = text.rstrip(",")[1:-1].strip()
        if '"' in text or "'" in text:
            cells = self._unquoted(text, row)
        elif self.separator == BLANKS:
            return text.split()
        else:
            cells = [cell.strip() for cell in re.split(self.separator, text)]
        while cells and not cells[-1]:
            cells.pop()
        return cells[0].split() if len(cells) == 1 and header_numbers(text) else cells

    def even_cells(self) -> EvenRows | None:
        """The even rows, if their words are just what `cells` would give."""
        if not (even := self.even):
            return None
        text = "\n".join(even.words)
        splits_at_gap = even.gap in " \t" and " " not in text and self.separator == BLANKS
        if not (splits_at_gap or self.separator == even.gap):
            return None
        return even._replace(words=text.replace('"', "").split("\n")) if '"' in text else even

    def _unquoted(self, text: str, row: Line) -> list[str]:
        cell = rf""" *+(?:"((?:[^"]|"")*+)"|'([^']*+)'|(.*?)) *(?:{self.separator}|\Z)"""
        cells = []
        for double, single, bare in re.findall(cell, text.replace("\n", " ")):
            if bare.startswith('"'):
                raise LevelError("unclosed", *row.place(row.text.find(bare)), expected='"')
            cells.append(double.replace('""', '"') or single or bare.strip())
        return cells


def cell_rows_of(source: Source) -> CellRows:
    rows: Sequence[Line]
    comments, even = [], None
    if opening := source.once(nested.opening):
        rows = source.once(nested.rows)
    else:
        top = source.top_lines
        if any(sign in source.text for sign in ("#", "%", "//", "{")):
            comments = [row for row in top if _COMMENT.match(row.text)]
            top = [row for row in top if not _COMMENT.match(row.text)]
            top = [Line(number, _REMARK.sub("", text)) for number, text, _ in top]
        rows, even = joined(top, source.even_lines), source.even_rows
    if not rows:
        return CellRows([], comments)
    decoration = _PLAIN if opening else undecorated(rows)
    if decoration.rows and decoration.rows is not rows:
        rows, even = decoration.rows, None
    if not source.text.isascii():
        rows, even = _respelt(rows, even, lambda text: text.translate(_WIDE_DIGITS))
    if (
        any(sign in source.text for sign in (".0", "e+", "E+"))
        and CellRows(rows, comments).is_numeric
    ):
        rows, even = _respelt(rows, even, without_points)
    return CellRows(rows, comments, opening.name if opening else None, decoration, even)


def _respelt(
    rows: Sequence[Line], even: EvenRows | None, spell: Callable[[str], str]
) -> tuple[Sequence[Line], EvenRows | None]:
    if even:
        even = even._replace(words=spell("\n".join(even.words)).split("\n"))
    return mapped(lambda row: row._replace(text=spell(row.text)), rows), even
