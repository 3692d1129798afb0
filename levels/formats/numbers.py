"""Telling numbers from words."""

import re

GAPS = " \t\n,;|'\"[](){}"
"""What may stand between the numbers of a table."""
CELL = re.compile(f"[^{re.escape(GAPS)}]+")

_HEADER = re.compile(r"[\s,;]*+[0-9]{1,18}(?:[\s,;]++[0-9]{1,18}){0,5}[\s,;]*+")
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


def is_numeric(text: str) -> bool:
    """Whether the line is a row of numbers, allowing for a typing error or two marks."""
    cells = CELL.findall(text[:200])
    if len(cells) == 1:
        return 2 * sum(map(str.isdigit, cells[0])) >= len(cells[0].lstrip("-").upper().strip("SGE"))
    is_titled = cells and re.match(r"[^\W\d_]{2}", cells[0]) and not is_number(cells[0])
    return not is_titled and 5 * sum(map(is_number, cells)) >= 3 * len(cells)
