"""Adjacency lists as text: `0 - {1, 2, 4}`, `A: B C` or `A -> B, C`, a node to a line."""

import re

from levels.errors import LevelError
from levels.formats.graphs import from_lists, graph_reading
from levels.formats.reading import Fit, Reading
from levels.formats.source import Line, Source, split_title
from levels.names import node_name
from levels.options import Options

_SIGN = re.compile(r":|->|=>|→|[-–—](?=\s*(?:[{\[(]|set\())|\s[-–—](?:\s|$)")
_QUOTED = r"'[^']*'|\"[^\"]*\""
_CLOSING = {"{": "}", "[": "]", "(": ")"}


def fit(source: Source) -> Fit:
    _, lines = split_title(source.lines, _is_entry)
    entries = [bool(_SIGN.search(text)) for _, text in lines[:20]]
    return Fit.LIKELY if entries and 2 * sum(entries) >= len(entries) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    title, lines = split_title(source.lines, _is_entry)
    lists: dict[str, list[str]] = {}
    for line in lines:
        name, neighbors = _entry(line)
        lists.setdefault(name, []).extend(neighbors)
    return graph_reading("adjacency", from_lists(lists, options.directed), title)


def _is_entry(text: str) -> bool:
    sign = _SIGN.search(text)
    return bool(sign and text[sign.end() :].strip())


def _entry(line: Line) -> tuple[str, list[str]]:
    sign = _SIGN.search(line.text)
    if not sign:
        raise LevelError("not-an-entry", line.number, 1)
    rest = line.text[sign.end() :].strip().removesuffix("set()")
    if rest[:1] in _CLOSING:
        if not rest.endswith(closing := _CLOSING[rest[0]]):
            raise LevelError("unclosed", line.number, len(line.text.rstrip()), expected=closing)
        rest = rest[1:-1]
    separators = ",;" if re.search("[,;]", rest) else r"\s"
    words = re.findall(rf"\s*({_QUOTED}|[^{separators}]+)", rest)
    names = [line.text[: sign.start()], *(word for word in words if word.strip())]
    name, *neighbors = (node_name(_unquoted(word.strip()), line.number) for word in names)
    return name, neighbors


def _unquoted(word: str) -> str:
    return word[1:-1] if re.fullmatch(_QUOTED, word) else word
