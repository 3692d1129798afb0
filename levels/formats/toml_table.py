"""Typed access to a TOML document, with errors that name the line."""

import re
import tomllib
from collections.abc import Callable, Collection
from typing import Any, Self, TypeVar

from levels.errors import LevelError
from levels.formats.toml_comments import statements_of
from levels.limits import MAX_NESTING
from levels.names import plain

T = TypeVar("T")


class Table:
    def __init__(self, values: dict[str, Any], text: str, offset: int = 0) -> None:
        self.values, self._text, self._offset = values, text, offset

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return cls(tomllib.loads(text), text)
        except RecursionError:
            raise LevelError("too-deep", 1, limit=MAX_NESTING) from None
        except ValueError as error:
            cause, _, place = str(error).partition(" (at ")
            line, column = map(int, re.findall(r"\d+", place) or (text.count("\n") + 1, 1))
            raise LevelError(
                "bad-syntax", line, column, syntax="TOML", cause=plain(cause)
            ) from None

    def _offset_of(self, key: str) -> int:
        written = re.compile(rf"^[ \t]*\[?(?:\w+\.)*[\"']?{re.escape(key)}[\"']?[ \t]*[=\].]", re.M)
        found = written.search(self._text, self._offset)
        return found.start() if found else self._offset

    def line_of(self, key: str) -> int:
        return self._text.count("\n", 0, self._offset_of(key)) + 1

    def line_of_path(self, *path: str) -> int:
        """From the top of the document. Slow, but right where a name is a key on many lines."""
        line, found = 1, {}
        for key, code, _ in statements_of(self._text):
            found[key] = line
            line += code.count("\n") + 1
        return next((found[path[:n]] for n in range(len(path), 0, -1) if path[:n] in found), 1)

    def first_line_of_text(self, key: str) -> int:
        """Where a multi-line string's text begins: TOML drops a newline after the quotes."""
        opening = self._text[self._offset_of(key) :].partition("\n")[0]
        return self.line_of(key) + opening.endswith(('"""', "'''"))

    def allow_only(self, keys: Collection[str]) -> None:
        """A misspelt key must not be ignored, and then lost at the next save."""
        for key in self.values:
            if key not in keys:
                known = ", ".join(keys)
                raise LevelError("unknown-key", self.line_of(key), key=plain(key), known=known)

    def get(self, key: str, default: T, valid: Callable[[Any], bool], expected: str) -> T:
        if key not in self.values:
            return default
        if not valid(self.values[key]):
            raise LevelError("bad-value", self.line_of(key), key=plain(key), expected=expected)
        value: T = self.values[key]
        return value

    def choice(self, key: str, choices: tuple[T, ...]) -> T:
        """One of the choices; the first when the key is absent."""

        def valid(value: object) -> bool:
            return any(value == choice and type(value) is type(choice) for choice in choices)

        return self.get(key, choices[0], valid, ", ".join(map(str, choices)).lower())

    def text(self, key: str) -> str:
        return self.get(key, "", lambda value: isinstance(value, str), '"…"')

    def items(self, key: str, valid: Callable[[Any], bool], expected: str) -> list[Any]:
        return self.get(key, [], lambda v: isinstance(v, list) and all(map(valid, v)), expected)

    def table(self, key: str) -> Self:
        values: dict[str, Any] = self.get(key, {}, lambda v: isinstance(v, dict), f"[{key}]")
        return type(self)(values, self._text, self._offset_of(key))
