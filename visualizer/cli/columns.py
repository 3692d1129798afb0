"""Lines up a table in a terminal, where Hangul is two columns wide."""

from collections.abc import Iterator
from unicodedata import east_asian_width


def aligned(table: list[list[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for cells in table:
        padded = (c + " " * (width - _width(c)) for c, width in zip(cells, widths, strict=True))
        yield "  ".join(padded).rstrip()


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text)
