"""Compares two outputs word by word, as judges do, and quotes them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from levels.names import plain

LONGEST = 56


class Difference(NamedTuple):
    line: int
    word: int
    """Both count from 1, in the program's output. Where that ends too soon, in the other."""
    printed: str
    expected: str
    """Either is empty if that output has ended."""


def first_difference(output: str, expected: str) -> Difference | None:
    if output.split() == expected.split() or _is_the_same_list(output, expected):
        return None
    for mine, right in zip_longest(_words(output), _words(expected), fillvalue=(0, 0, "")):
        if mine[2] != right[2]:
            line, word, _ = mine if mine[2] else right
            return Difference(line, word, shortened(mine[2]), shortened(right[2]))
    return None


def shortened(text: str, longest: int = LONGEST) -> str:
    line = plain(text[: 4 * longest])
    return line if len(line) <= longest else f"{line[: longest - 1]}…"


def excerpt(output: str, line: int, count: int) -> list[str]:
    """So many lines round that one, with a … for what is left out."""
    lines = output.rstrip().splitlines()
    first = max(min(line - 1 - count // 2, len(lines) - count), 0)
    shown = [shortened(text, 100) for text in lines[first : first + count]]
    return ["…"] * bool(first) + shown + ["…"] * (first + count < len(lines))


def _words(text: str) -> Iterator[tuple[int, int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        yield from ((number, place, word) for place, word in enumerate(line.split(), 1))


def _is_the_same_list(output: str, expected: str) -> bool:
    """A function's result is JSON, in which spaces mean nothing."""
    with suppress(ValueError, RecursionError):
        return expected.lstrip().startswith("[") and json.loads(output) == json.loads(expected)
    return False
