"""Names and titles are only ever one line of plain text."""

import re
import unicodedata

from levels.errors import LevelError
from levels.limits import MAX_NAME

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
"""How Python holds a byte of a file's name that is not UTF-8."""


class CellLabel(str):
    """Row and column, as in "0,8". By this type a sentence knows to write it as (0, 8)."""

    __slots__ = ()


def plain(text: str) -> str:
    """One line, with control characters (terminal escapes among them) made visible."""
    words = unicodedata.normalize("NFC", text).split()
    line = " ".join(words)
    if line.isprintable():
        return line
    if _STRAY_BYTE.search(line):
        line = " ".join("/".join(map(_decoded, text.split("/"))).split())
    shown = "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in line)
    return unicodedata.normalize("NFC", shown)  # an accent may now follow an escape's letter


def _decoded(name: str) -> str:
    """A zip file made on Korean Windows unpacks elsewhere to names in CP949."""
    try:
        is_stray = _STRAY_BYTE.search(name)
        return name.encode(errors="surrogateescape").decode("cp949") if is_stray else name
    except UnicodeError:
        return name


def _is_harmless(char: str) -> bool:
    # Joiners hold emoji and some scripts together; unassigned characters may be newer than Python.
    return char.isprintable() or char in "\u200c\u200d" or unicodedata.category(char) == "Cn"


def are_node_names(texts: list[str]) -> bool:
    """Whether `node_name` would leave each as it is. For a great many, this is quicker."""
    line = " ".join(texts)
    return all(texts) and plain(line) == line and max(map(len, texts), default=0) <= MAX_NAME


def node_name(text: str, line: int | None = None) -> str:
    name = plain(text)
    if not name:
        raise LevelError("empty-name", line)
    if len(name) > MAX_NAME:
        raise LevelError("long-name", line, limit=MAX_NAME)
    return name
