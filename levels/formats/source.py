"""A file's bytes as clean, numbered lines, however it was saved or copied."""

import codecs
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from levels.errors import LevelError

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
MAX_TITLE_LINES = 5


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Source:
    data: bytes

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
        if ("```" in text or "~~~" in text) and (block := _FENCED.search(text)):
            text = "\n" * text.count("\n", 0, block.start(2)) + block[2]
        return text

    @cached_property
    def all_lines(self) -> list[Line]:
        return [Line(number, text) for number, text in enumerate(self.text.split("\n"), 1)]

    @cached_property
    def lines(self) -> list[Line]:
        """The lines that are not blank."""
        return [line for line in self.all_lines if line.text.strip(" \t,;")]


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


def split_title(lines: list[Line], is_data: Callable[[str], object]) -> tuple[str, list[Line]]:
    """Takes off the lines of words that stand above the data. The first of them is the title."""
    for count, line in enumerate(lines[: MAX_TITLE_LINES + 1]):
        if is_data(line.text):
            return lines[0].text.strip(' \t#/,;:"') if count else "", lines[count:]
        if not re.search(r"[^\W\d_]{2}|[가-힣]|^[-=]{3,}\s*$", line.text):
            break
    return "", lines
