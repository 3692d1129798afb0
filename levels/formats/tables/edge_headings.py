"""The words that may stand above an edge list: a title, and the names of the columns."""

import re
from collections.abc import Sequence
from statistics import mode
from string import ascii_lowercase
from typing import NamedTuple

from levels.formats.graphs.weights import NAMES
from levels.formats.numbers import is_number
from levels.formats.source import MAX_TITLE_LINES, SAMPLE
from levels.formats.tables.records import Record, Records

_END = r"[\s_-]*(?:node|vertex|id|name|label|nodeid|node_id)?"
_TAIL = re.compile(
    rf"(?:source|src|from|tail|origin|parent|출발|시작){_END}|node_?[1a]|출발지", re.I
)
_HEAD = re.compile(
    rf"(?:target|dst|dest|destination|to|head|child|도착|끝){_END}|node_?[2b]|도착지", re.I
)
INDEX = re.compile(
    r"(?:(?:edge|link|row)[ _]?)?(?:id|idx|index|no\.?|num|number)|row|번호|순번|unnamed: 0|", re.I
)
"""The heading of a column that only numbers the rows. pandas leaves it empty."""
NO_WEIGHT = re.compile(rf"{INDEX.pattern}|key|label|name|type|year|date|timestamp", re.I)
_NO_END = re.compile(rf"{INDEX.pattern}|type|year|date|timestamp|(?:{'|'.join(NAMES)})\b.*", re.I)
TITLE_WORD = re.compile(
    r"\b(graph|edges?|network|example|sample|input)\b|그래프|간선|예제|입력", re.I
)


class Columns(NamedTuple):
    row: int
    tail: int
    head: int
    kind: int | None
    """Gephi's column that says Directed or Undirected."""


def named_columns(records: Sequence[Record]) -> Columns | None:
    for row, (_, cells) in enumerate(records[: MAX_TITLE_LINES + 1]):
        tails, heads = (
            [n for n, c in enumerate(cells) if end.fullmatch(c)] for end in (_TAIL, _HEAD)
        )
        others = (other for n, other in enumerate(records[: 10 * SAMPLE]) if n != row)
        # In a flow network, src and dst are nodes.
        if tails and heads and not any(cells[tails[0]] in other.cells for other in others):
            kinds = [n for n, cell in enumerate(cells) if cell.lower() == "type"]
            return Columns(row, tails[0], heads[0], kinds[0] if kinds else None)
    return _columns_after_index(records)


def _columns_after_index(records: Sequence[Record]) -> Columns | None:
    """In `id,city1,city2` the id is no end. In `id,friend,weight` it is one."""
    for row, (_, cells) in enumerate(records[: min(MAX_TITLE_LINES + 1, len(records) - 1)]):
        if len(cells) < 3 or not INDEX.fullmatch(cells[0]) or any(map(is_number, cells)):
            continue
        ends = [n for n, cell in enumerate(cells) if not _NO_END.fullmatch(cell)]
        ids = [other[0] for _, other in records[row + 1 :] if other]
        is_above_its_columns = len(ends) > 1 and ends[1] < len(records[row + 1].cells)
        if is_above_its_columns and len(set(ids)) == len(ids):
            kinds = [n for n, cell in enumerate(cells) if cell.lower() == "type"]
            tail, head = _ends_among(ends, records[row + 1 :])
            return Columns(row, tail, head, kinds[0] if kinds else None)
    return None


def _ends_among(columns: list[int], body: Sequence[Record]) -> tuple[int, int]:
    """The first two, unless only one of them holds the ids, as in `id,name,boss_id`."""
    ids, first, second = (
        {cell for _, cells in body for cell in cells[n : n + 1] if cell} for n in (0, *columns[:2])
    )
    if first.isdisjoint(ids) and second <= ids and not any(map(is_number, first)):
        return 0, columns[1]
    if second.isdisjoint(ids) and first <= ids and not any(map(is_number, second)):
        return 0, columns[0]
    return columns[0], columns[1]


def is_indexed(body: Sequence[Record]) -> bool:
    """Whether a first column with no heading counts the rows, before two columns of names."""
    rows = [cells for _, cells in body[: 10 * SAMPLE]]
    if len(rows) < 2 or any(len(row) < 3 or is_number(row[1]) or is_number(row[2]) for row in rows):
        return False
    counts_up = any(all(row[0] == str(n) for n, row in enumerate(rows, k)) for k in (0, 1))
    return counts_up and not {row[1] for row in rows}.isdisjoint(row[2] for row in rows)


class Heading(NamedTuple):
    """How many lines stand above the data, by three degrees of certainty."""

    surely: int
    likely: int
    possibly: int


def heading_of(records: Records, may_have_blanks: bool) -> Heading:
    sample = records[-SAMPLE:][len(records) > 2 :]
    widths = [len(cells) for _, cells in reversed(sample)]
    width = max(widths) if may_have_blanks else mode(widths)
    numbers = [
        2 * sum(is_number(cell) for _, cells in sample for cell in cells[n : n + 1]) > len(sample)
        for n in range(min(width, 8))
    ]
    surely = likely = possibly = 0
    for row, (line, cells) in enumerate(records[: min(MAX_TITLE_LINES, len(records) // 2)]):
        below = records.below(row + 1)
        words = [cell for cell in cells if not is_number(cell)]
        if not words or (len(cells) > 1 and all(map(is_number, cells[:2]))):
            break
        names = below.words_in(slice(2))
        if 2 * sum(word in names for word in words) >= len(words):
            break
        is_wordy = len(words) == len(cells) or max(map(len, words)) > 2
        heads_numbers = any(n and not is_number(c) for n, c in zip(numbers, cells, strict=False))
        if is_wordy and (len(cells) != width or heads_numbers):
            surely = likely = possibly = row + 1
            continue
        is_set_apart = below[0].line.number > line.number + 1 and _is_unbroken(below)
        is_counted = (
            len(below) > 1 and _numbers(below[0].cells) > 1 and not _numbers(below[1].cells[:2])
        )
        if is_set_apart or is_counted or TITLE_WORD.search(line.text):
            likely = possibly = row + 1
        elif _is_lettered(cells[:2], names):
            break
        elif len(names) < 2 * len(below) and not names & set(cells[:2]):
            possibly = row + 1  # or an edge whose ends have no other
        break
    return Heading(surely, likely, possibly)


def _is_lettered(ends: list[str], names: set[str]) -> bool:
    """Whether the nodes are a, b, c and so on, and these are two of them. `u v` would not be."""
    letters = "".join(sorted({*ends, *names})).lower()
    return len(letters) == len({*ends, *names}) and ascii_lowercase.startswith(letters)


def _numbers(cells: list[str]) -> int:
    return sum(map(is_number, cells))


def _is_unbroken(records: Sequence[Record]) -> bool:
    return len(records) > 1 and records[-1].line.number - records[0].line.number < len(records)
