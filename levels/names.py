"""Names and titles are only ever one line of plain text."""

import unicodedata

from levels.errors import LevelError
from levels.limits import MAX_NAME


def plain(text: str) -> str:
    """One line, with control characters (terminal escapes among them) made visible."""
    words = unicodedata.normalize("NFC", text).split()
    line = " ".join(words)
    if line.isprintable():
        return line
    shown = "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in line)
    return unicodedata.normalize("NFC", shown)  # an accent may now follow an escape's letter


def _is_harmless(char: str) -> bool:
    # Joiners hold emoji and some scripts together; unassigned characters may be newer than Python.
    return char.isprintable() or char in "\u200c\u200d" or unicodedata.category(char) == "Cn"


def node_name(text: str, line: int | None = None) -> str:
    name = plain(text)
    if not name:
        raise LevelError("empty-name", line)
    if len(name) > MAX_NAME:
        raise LevelError("long-name", line, limit=MAX_NAME)
    return name
