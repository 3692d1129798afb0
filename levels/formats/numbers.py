"""Lines that hold only whole numbers, as judges' headers do."""

import re

_NUMBERS = re.compile(r"[\s,;]*[0-9]{1,18}(?:[\s,;]+[0-9]{1,18}){0,3}[\s,;]*")


def header_numbers(text: str) -> list[int]:
    """The one to four numbers that make up the line; empty for any other line."""
    if len(text) > 4000 or not _NUMBERS.fullmatch(text):
        return []
    return [int(number) for number in re.findall("[0-9]+", text)]
