"""The body of a long table that a program wrote, taken apart all at once instead of line by line.

Its rows all have the same number of plain words, with the same sign between them. None can be a
comment, a remark or a blank line, so only the words are left to be understood.
"""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints

TOP_LINES = 1000
"""These are always read one by one. They hold the title, the comments and the headings."""
WIDEST = 8
LONGEST = 32
"""In bytes. A longer word is not compared with the others here."""
SLOT_BITS, TRIES = 22, 3

_SCRAMBLER = np.uint64(0x9E3779B97F4A7C15)
"""2 to the 64 over the golden ratio, which spreads similar numbers well."""
_PART = r"-?\w[\w.@:/+-]*+"
_WORD = rf"{_PART}(?: {_PART})*+"
_WORDS = re.compile(rf'(?:(?:{_WORD}|"{_WORD}")\n)*+')


class EvenRows(NamedTuple):
    offset: int
    number: int
    """Where the first row stands in the text, and on which line."""
    gap: str
    """The sign between the words."""
    words: list[str]
    """A word may stand here more than once."""
    codes: Ints
    """For each row and column, the place of its word in `words`."""


def even_rows_of(text: str) -> EvenRows | None:
    """None unless every line below the top is such a row."""
    offset, end = 0, len(text)
    for _ in range(TOP_LINES):
        if not (offset := text.find("\n", offset) + 1):
            return None
    while end > offset and text[end - 1] == "\n":
        end -= 1
    first = text[offset : offset + 4000].partition("\n")[0]
    gap = next((sign for sign in "\t;, " if sign in first.rstrip(" ")), None)
    if gap is None or (gaps := first.rstrip(" ").count(gap)) >= WIDEST:
        return None
    data, row = text[offset:end].encode() + b"\n", f"{gap * gaps}\n".encode()
    if first.endswith(" "):
        data = data.replace(b" \n", b"\n")
    if gap in ",;" and f"{gap} " in first:
        data = data.replace(f"{gap} ".encode(), gap.encode())
    signs = data.translate(None, bytes(range(256)).translate(None, row))
    if signs != row * (len(signs) // len(row)):
        return None
    data = data.translate(bytes.maketrans(gap.encode(), b"\n"))
    words, codes = _coded(data)
    if not _WORDS.fullmatch(words):
        return None
    return EvenRows(offset, TOP_LINES + 1, gap, words[:-1].split("\n"), codes.reshape(-1, len(row)))


def _coded(data: bytes) -> tuple[str, Ints]:
    """Its lines with hardly any repeats, and for each line its place among those."""
    characters = np.frombuffer(data, np.uint8)
    bounds = np.append([0], np.flatnonzero(characters == ord("\n")) + 1).astype(np.int32)
    sizes = np.diff(bounds)
    twins = _twins(_as_numbers(data, bounds[:-1], sizes), np.flatnonzero(sizes <= LONGEST))
    is_kept = twins == np.arange(len(twins), dtype=np.int32)
    places = is_kept.cumsum(dtype=np.int32) - 1
    return characters[is_kept.repeat(sizes)].tobytes().decode(), places.take(twins)


def _as_numbers(data: bytes, starts: Ints, sizes: Ints) -> list[NDArray[np.uint64]]:
    """The first eight bytes of every word as one number, then the next eight, and so on."""
    eights = np.ndarray(len(data) + LONGEST, "<u8", data + bytes(LONGEST + 8), strides=(1,))
    masks = np.array([256**size - 1 for size in range(9)], np.uint64)
    return [
        eights[skipped:][starts] & masks.take(sizes - skipped, mode="clip")
        for skipped in range(0, min(sizes.max(), LONGEST), 8)
    ]


def _twins(parts: list[NDArray[np.uint64]], words: Ints) -> Ints:
    """For each of these words, the one that stands for all its like. Any other stands for itself.

    This is a hash table in which all the words look themselves up at once. A dictionary takes
    several times as long. Those that find another word in their slot try again.
    """
    twins, table = np.arange(len(parts[0]), dtype=np.int32), np.empty(2**SLOT_BITS, np.int32)
    for _ in range(TRIES):
        own = [part.take(words) for part in parts]
        hashes = own[0] * _SCRAMBLER
        for part in own[1:]:
            hashes = (hashes ^ part) * _SCRAMBLER
        slots = (hashes >> 64 - SLOT_BITS).view(np.int64)
        table[slots[::-1]] = words[::-1]
        found = table.take(slots)
        is_lost = np.any(
            [part.take(found) != mine for part, mine in zip(parts, own, strict=True)], axis=0
        )
        twins[words] = found
        words = words[is_lost]
        twins[words] = words
    return twins
