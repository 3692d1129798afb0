"""A file's bytes as clean, numbered lines, however it was saved or copied."""

import codecs
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from engine.arrays import plain_ints
from levels.errors import LevelError
from levels.formats.even_rows import EvenRows, even_rows_of
from levels.formats.on_demand import OnDemand, joined
from levels.limits import MAX_LINES, MAX_NAME

T = TypeVar("T")

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u200e\u200f]")
_FENCED = re.compile(r"^[ \t]*(```|~~~)[\w+-]*[ \t]*\n(.*?)(?:^[ \t]*\1[ \t]*$|\Z)", re.M | re.S)
OWN_FORMAT = re.compile(
    r"^[ \t]*(version[ \t]*=|\[(maze|graph|puzzle)(\.\w+)?\][ \t]*(#.*)?$)", re.M
)
WORD = re.compile(r"[^\W\d_]{2}|[가-힣]")
MAX_TITLE_LINES = 5
SAMPLE = 30
"""How many lines are enough to tell a format."""


class Line(NamedTuple):
    number: int
    text: str
    indent: int = 0
    """How far into the file's line the text begins."""

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of a character. A row of a nested list may span several lines."""
        breaks = self.text.count("\n", 0, offset)
        margin = self.text.rfind("\n", 0, offset) if breaks else -1 - self.indent
        return self.number + breaks, offset - margin


Lines = TypeVar("Lines", bound=Sequence[Line])


class Code(NamedTuple):
    text: str
    offset: int
    """Of the string that holds the level."""


@dataclass(frozen=True)
class Source:
    data: bytes
    code: Code | None = None
    """The program round the data, if that was taken out of a string."""
    _derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    def once(self, derive: Callable[["Source"], T]) -> T:
        """Lets several formats look at the same analysis without repeating it."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        result: T = self._derived[derive]
        return result

    def place(self, offset: int) -> tuple[int, int]:
        return Line(1, self.text).place(offset)

    @cached_property
    def exact_text(self) -> str:
        """Decoded, with plain newlines, and otherwise untouched."""
        return decode(self.data).replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def text(self) -> str:
        """Without what a web page adds to copied text. Line numbers still hold."""
        text = self.exact_text.rstrip("\x1a")  # DOS's end-of-file mark
        if not text.isascii():
            text = _INVISIBLE.sub("", _ODD_SPACES.sub(" ", unicodedata.normalize("NFC", text)))
        block = _FENCED.search(text) if "```" in text or "~~~" in text else None
        if block and not OWN_FORMAT.search(text, 0, block.start()):  # there, ~~~ is a row of mud
            text = "\n" * text.count("\n", 0, block.start(2)) + block[2]
        return text[5:] if re.match(r"sep=.\n", text) else text  # a hint that is meant for Excel

    @cached_property
    def all_lines(self) -> list[str]:
        self._check_length()
        return self.text.split("\n")

    @cached_property
    def lines(self) -> Sequence[Line]:
        """The lines that are not blank."""
        return joined(self.top_lines, self.even_lines)

    @cached_property
    def even_rows(self) -> EvenRows | None:
        self._check_length()
        return even_rows_of(self.text)

    @cached_property
    def top_lines(self) -> list[Line]:
        """Those above the even rows. Most files have no such rows, and then these are all."""
        texts = self.text[: even.offset].split("\n") if (even := self.even_rows) else self.all_lines
        return [Line(number, text) for number, text in enumerate(texts, 1) if text.strip(" \t,;")]

    @cached_property
    def even_lines(self) -> Sequence[Line]:
        if not (even := self.even_rows):
            return []
        data = self.text[even.offset - 1 :].encode() + b"\n"
        breaks = plain_ints(np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n")))
        return OnDemand(
            lambda n: Line(even.number + n, data[breaks[n] + 1 : breaks[n + 1]].decode()),
            range(len(even.codes)),
        )

    def _check_length(self) -> None:
        if self.text.count("\n") > MAX_LINES:
            raise LevelError("too-many-lines", MAX_LINES + 1, limit=MAX_LINES)


def decode(data: bytes) -> str:
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and (encoding != "cp949" or _is_everyday_korean(text)):
            return text
    raise LevelError("not-text")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return [encoding]
    head = data[:400]
    if b"\0" in head:
        return ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp949", "cp1252"]


def _is_everyday_korean(text: str) -> bool:
    """Western accents often decode as CP949 too, but to rare syllables and Hanja."""
    wide = [char for char in set(text) if not char.isascii()]
    everyday = [char for char in wide if char.encode("cp949")[-1] > 0xA0]
    return 2 * len(everyday) >= len(wide)


def split_title(lines: Lines, is_data: Callable[[str], object]) -> tuple[str, Lines]:
    """Takes off the lines of words that stand above the data. The first of them is the title."""
    for count, line in enumerate(lines[: MAX_TITLE_LINES + 1]):
        if is_data(line.text):
            return title_of(lines[:count]), cast(Lines, lines[count:])
        if not re.search(r"[^\W\d_]{2}|[가-힣]|^[-=]{3,}\s*$", line.text[:500]):
            break
    return "", lines


def title_of(lines: Sequence[Line]) -> str:
    return lines[0].text.strip(' \t#/,;:"')[:MAX_NAME] if lines else ""
