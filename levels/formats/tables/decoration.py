"""Takes off what a blog puts round a graph's lines. A step applies to all of them or to none."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from levels.formats.numbers import header_numbers
from levels.formats.source import MAX_TITLE_LINES, SAMPLE, Line

_RULE = re.compile(r"(?=.*[|+])[\s|+:]*+[-=]{2}[-=\s|+:]*+$")
_EMPHASIS = re.compile(r"(\*\*|`|\$)([^*`$]{1,200})\1")
_NEIGHBORS = re.compile(r"neighbou?r|adjacen|connect(?:ed|ions)|children|이웃|인접|연결된", re.I)
_BULLET = re.compile(r"\s*+[-*+•·◦]\s++(?=[\w(\[\"'`$]|\*\*\w)")
_NUMBERING = re.compile(
    r"\s*+(?:\(?[0-9]++[.)]|(?:edge|간선) ?[0-9]++ ?[:.)])\s++(?![-0-9.\s]*+$)"
    r"|\s*+[0-9]++[.)]\s++(?=[0-9]++ ?-++ ?[0-9])",
    re.I,
)
_ITEM = re.compile(r"(\s*+(?:[-*+•]\s++)?)(\w++):?\s*+(?:\[\]\s*+)?$")
_TUPLE = re.compile(r"\(\s*+-?\w++(?:\s*+,\s*+-?\w++){1,3}\s*+\)")
_JOINED_TUPLES = re.compile(
    rf"\s*+({_TUPLE.pattern})\s*+(?:,|;|--?|<->)?\s*+({_TUPLE.pattern})[\s,;]*+([-+.\w]*+)\s*+$"
)
_TUPLE_AND_SIGN = re.compile(rf"\s*+{_TUPLE.pattern}\s*+(?::|-?->|→)")
_ONLY_TUPLES = re.compile(rf"(?:[\s,;]*+{_TUPLE.pattern})++[\s,;]*+$")
_AMOUNT = r"[-+]?[0-9]++(?:\.[0-9]++)?"
_WORD = r"(?:weight|cost|distance|가중치|비용|거리)\s*+[:=]?"
_WEIGHED_EDGE = re.compile(
    r"\s*+(?P<tail>\w++)\s*+(?P<sign>-?->|→|<->|--?|[–—])\s*+(?P<head>\w++)"
    rf"(?:\s*+(?:[:=]|[,:(\[]?\s*+{_WORD}|[(\[])|(?<![0-9])\s)\s*+(?P<weight>{_AMOUNT})[)\]]?\s*+$",
    re.I,
)


class Undecorated(NamedTuple):
    rows: Sequence[Line]
    heading: Line | None = None
    """The row above a table's rule."""
    has_tuples: bool = False
    """Whether the names are tuples, whose numbers are then no table of numbers."""
    closing: str | None = None
    """A last line such as `0 0`, which only says that the input is over."""


def undecorated(rows: Sequence[Line]) -> Undecorated:
    if any(_RULE.match(row.text) for row in rows[1 : MAX_TITLE_LINES + 3]):
        return _without_rules(rows)
    rows = _outline(rows) or _column_of_neighbors(rows) or rows
    for marker in (_BULLET, _NUMBERING):
        if _all_match(marker, rows):
            rows = [_without(marker, row) for row in rows]
    if named := _with_tuples_as_names(rows):
        return Undecorated(named, has_tuples=True)
    if _all_match(_ONLY_TUPLES, rows) and any(row.text.count("(") > 1 for row in rows[:SAMPLE]):
        rows = [one for row in rows for one in _one_tuple_each(row)]
    if _all_match(_WEIGHED_EDGE, rows):
        rows = list(map(_with_plain_weight, rows))
    if _is_closed(rows):
        return Undecorated(rows[:-1], closing=rows[-1].text.strip())
    return Undecorated(rows)


def _all_match(pattern: re.Pattern[str], rows: Sequence[Line]) -> bool:
    """Judged by the first rows, allowing for a title."""
    matches = [bool(pattern.match(row.text[:4000])) for row in rows[:SAMPLE]]
    return all(matches[min(MAX_TITLE_LINES, len(matches) // 2) :])


def _without(marker: re.Pattern[str], row: Line) -> Line:
    width = found.end() if (found := marker.match(row.text)) else 0
    return Line(row.number, _EMPHASIS.sub(r"\2", row.text[width:]), row.indent + width)


def _without_rules(rows: Sequence[Line]) -> Undecorated:
    """A table in Markdown, or as a database prints it."""
    kept: list[Line] = []
    heading = None
    for row in rows:
        if not _RULE.match(row.text):
            text = _EMPHASIS.sub(r"\2", row.text).strip()
            kept.append(row._replace(text=text.removeprefix("|").removesuffix("|")))
        elif kept and "|" in kept[-1].text and sum("|" in line.text for line in kept[:SAMPLE]) == 1:
            heading = kept[-1]
    if heading and heading.text.count("|") == 1 and _NEIGHBORS.search(heading.text.split("|")[1]):
        lists = (row for row in kept if row is not heading)
        return Undecorated(
            [row._replace(text=row.text.replace("|", ":", 1)) for row in lists], heading
        )
    return Undecorated(kept, heading)


def _column_of_neighbors(rows: Sequence[Line]) -> list[Line]:
    """A spreadsheet with the columns `node` and `neighbours`."""
    heading = re.fullmatch(r"[\w ]++([,;\t])([\w ]++)", rows[0].text[:200])
    if not heading or not _NEIGHBORS.match(heading[2].strip()):
        return []
    cells = ((row, row.text.replace('"', "").partition(heading[1])) for row in rows[1:])
    return [row._replace(text=f"{node}: {rest}") for row, (node, _, rest) in cells]


def _outline(rows: Sequence[Line]) -> list[Line]:
    """YAML and nested bullets put each neighbour on a line of its own, under its node."""
    if not any(_BULLET.match(row.text) for row in rows[:SAMPLE]):
        return []
    entries: list[Line] = []
    above: list[tuple[int, str]] = []
    for row in rows:
        if not (item := _ITEM.match(row.text)):
            return []
        depth, name = len(item[1]), item[2]
        above = [outer for outer in above if outer[0] < depth]
        entries.append(Line(row.number, f"{above[-1][1]}: {name}" if above else f"{name}:"))
        above.append((depth, name))
    if all(entry.text.endswith(":") for entry in entries):
        return []
    return entries[entries[1].text.startswith(entries[0].text) :]


def _with_tuples_as_names(rows: Sequence[Line]) -> list[Line]:
    """In quotes. Two tuples on each line are two edges instead, if no tuple comes again."""

    def quoted(text: str) -> str:
        return _TUPLE.sub(lambda found: f'"{tuple_name(found[0][1:-1].split(","))}"', text)

    def as_edge(text: str) -> str:
        found = _JOINED_TUPLES.match(text)
        return quoted("\t".join(found.groups())) if found else text

    if _all_match(_TUPLE_AND_SIGN, rows):
        return [row._replace(text=quoted(row.text)) for row in rows]
    if not _all_match(_JOINED_TUPLES, rows):
        return []
    tuples = Counter(one for row in rows for one in _TUPLE.findall(row.text.replace(" ", "")))
    if max(tuples.values(), default=0) < 2 and _all_match(_ONLY_TUPLES, rows):
        return []
    return [row._replace(text=as_edge(row.text)) for row in rows]


def tuple_name(parts: list[str]) -> str:
    return f"({', '.join(map(str.strip, parts))})"


def _one_tuple_each(row: Line) -> list[Line]:
    if not _ONLY_TUPLES.match(row.text):
        return [row]
    return [Line(row.number, one[0], row.indent + one.start()) for one in _TUPLE.finditer(row.text)]


def _with_plain_weight(row: Line) -> Line:
    """`A -> B: 5` and `A - B (weight 5)`, as an adjacency list or an edge list writes them."""
    if not (edge := _WEIGHED_EDGE.match(row.text)):
        return row
    is_directed = edge["sign"] in ("->", "-->", "→")
    template = "{tail} -> {head}({weight})" if is_directed else "{tail} {head} {weight}"
    return row._replace(text=template.format(**edge.groupdict()))


def _is_closed(rows: Sequence[Line]) -> bool:
    last = re.fullmatch(r"(0|-1)(?:[ \t,]++\1){0,2}", rows[-1].text.strip())
    if not last or len(rows) < 3 or not any(re.search("[2-9]", r.text) for r in rows[1:SAMPLE]):
        return False
    if not all(re.fullmatch(r"[0-9\s,]+", row.text) for row in rows[:-1][-SAMPLE:]):
        return False
    header = header_numbers(rows[0].text)
    if last[1] == "0" and header[1:2] == [len(rows) - 1]:
        ends = (end for row in rows[1:] for end in header_numbers(row.text)[:2])
        if all(end < header[0] for end in ends):
            return False  # it is a loop, which the header counts among its edges
    again = re.compile(rf"(?<![0-9]){last[1]}(?![0-9])")
    return not any(again.search(row.text) for row in rows[:-1])
