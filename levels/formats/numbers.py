"""Telling numbers from words."""

import re
from collections.abc import Collection

GAPS = " \t\n,;|'\"[](){}"
"""What may stand between the numbers of a table."""
CELL = re.compile(f"[^{re.escape(GAPS)}]+")

_HEADER = re.compile(r"[\s,;]*+[0-9]{1,18}(?:[\s,;]++[0-9]{1,18}){0,5}[\s,;]*+")
_FLOAT = re.compile(r"(?<![\w.])[0-9]{1,15}(?:\.0+|(?:\.[0-9]+)?e\+[01][0-9])(?![\w.])", re.I)
_NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]+)?|inf|∞", re.I)


def header_numbers(text: str) -> list[int]:
    """The one to six whole numbers that make up the line; empty for any other line."""
    if len(text) > 4000 or not _HEADER.fullmatch(text):
        return []
    return [int(number) for number in re.findall("[0-9]+", text)]


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


def is_whole(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 18


def are_whole(words: Collection[str]) -> bool:
    """As `is_whole` on each, but quicker."""
    text = "".join(words)
    return not words or (
        text.isascii() and text.isdigit() and all(words) and max(map(len, words)) <= 18
    )


def is_numeric(text: str) -> bool:
    """Whether the line is a row of numbers, allowing for a typing error or two marks."""
    cells = CELL.findall(text[:200])
    if len(cells) == 1:
        return 2 * sum(map(str.isdigit, cells[0])) >= len(cells[0].lstrip("-").upper().strip("SGE"))
    numbers = list(filter(is_number, cells))
    is_sized_title = (
        cells and re.fullmatch(r"[^\W\d]{2,}:?", cells[0]) and not set(numbers) <= {"0", "1"}
    )  # Maze 9 13
    return not is_sized_title and 5 * len(numbers) >= 3 * len(cells)


def without_points(text: str) -> str:
    """Whole numbers as people write them, where a program wrote 1.0 or 1.2E+01."""

    def plainly(found: re.Match[str]) -> str:
        number = float(found[0])
        return str(int(number)) if number.is_integer() else found[0]

    return _FLOAT.sub(plainly, text)
