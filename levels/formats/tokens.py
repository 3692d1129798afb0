"""A cursor over a text's words and signs, for the formats that have a grammar."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from levels.errors import LevelError
from levels.formats.source import Source
from levels.names import plain


def grammar(skipped: str, quoted: str, word: str, sign: str = ".") -> re.Pattern[str]:
    kinds = rf"(?P<quoted>{quoted})|(?P<word>{word})|(?P<sign>{sign})|(?P<end>\Z)"
    return re.compile(rf"(?:\s++|{skipped})*+(?:{kinds})", re.S | re.M)


class Tokens:
    """`kind`, `text` and `offset` describe the token that comes next."""

    def __init__(self, source: Source, pattern: re.Pattern[str], start: int = 0) -> None:
        self.source, self._matches = source, pattern.finditer(source.text, start)
        self.kind, self.text, self.offset = "", "", start
        self.advance()

    def advance(self) -> str:
        passed = self.text
        if found := next(self._matches, None):
            self.kind = kind = str(found.lastgroup)
            self.text, self.offset = found[kind], found.start(kind)
        return passed

    def take(self, sign: str) -> bool:
        return self.text == sign and bool(self.advance())

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise self.unexpected(sign)

    def value(self, closing: str) -> str:
        """A word or a string, without its quotes. `closing` is what else could stand here."""
        if self.kind not in ("word", "quoted"):
            raise self.unexpected(closing)
        return self.advance()[1:-1] if self.kind == "quoted" else self.advance()

    def unexpected(self, closing: str) -> LevelError:
        if self.kind == "end":
            end = len(self.source.text.rstrip())
            return LevelError("unclosed", *self.source.place(end), expected=closing)
        return LevelError("unexpected", *self.source.place(self.offset), text=plain(self.text[:20]))

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        """Counting lines is slow, so names and limits are checked without and located here."""
        try:
            yield
        except LevelError as error:
            if error.line is not None:
                raise
            raise error.at(*self.source.place(self.offset)) from None
