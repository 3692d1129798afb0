"""Everything the program says, in English and Korean.

Each folder keeps its own sentences, in en.toml and ko.toml. Those here are about reading levels.

A template is a whole sentence. `{n:move|moves}` counts in English, and `{node:을}` adds
a Korean particle in the form that fits. A cell's label is written as (0, 8).
"""

import locale
import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from string import Formatter
from typing import Any

from levels.errors import LevelError
from levels.formats.reading import Ambiguity, Choice, Reading
from levels.names import CellLabel, plain
from levels.options import Options
from visualizer.locale.catalogue import Templates
from visualizer.locale.cells import in_sentence
from visualizer.locale.korean import PARTICLES, with_particle

LANGUAGES = ("en", "ko")


class _Grammar(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in PARTICLES:
            return with_particle(str(value), format_spec)
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value:,} {one if value == 1 else many}"
        return format(value, format_spec)


class Words:
    """Call it with a key, such as "step.dequeue", and the template's values."""

    def __init__(self, language: str, *overlays: str, keeps_labels: bool = False) -> None:
        self.language, self.overlays, self._keeps_labels = language, overlays, keeps_labels
        self.templates = Templates(language, overlays)

    def __call__(self, key: str, /, **values: object) -> str:
        if "{" not in (template := self.templates[key]):
            return template
        if not self._keeps_labels:
            values |= {name: in_sentence(v) for name, v in values.items() if type(v) is CellLabel}
        return _Grammar().vformat(template, (), values)

    @cached_property
    def for_json(self) -> "Words":
        """The same sentences with a cell as 0,8, which is how scripts know it."""
        return Words(self.language, *self.overlays, keeps_labels=True)

    def first_of(self, keys: Iterable[str], /, **values: object) -> str:
        """The first of these sentences that the catalogue has."""
        return self(next(key for key in keys if key in self.templates), **values)

    def error(self, error: LevelError, name: str) -> str:
        """One message: the file, the place in it, and the cause."""
        cause = self(f"error.{error.code}", **error.details)
        place = "file" if error.line is None else "line" if error.column is None else "column"
        values = {"line": error.line, "column": error.column, "cause": cause}
        return self(f"place.{place}", name=plain(name), **values)

    def advised_error(self, error: LevelError, name: str) -> str:
        """For the command line. An error whose remedy varies names it in its details."""
        code = str(error.details.get("advice", error.code))
        advised = self.error(error, name) + self._advice(code, **error.details)
        if not isinstance(error, Ambiguity) or error.given is None:
            return advised
        ways = [self._way(choice, error.given) for choice in error.choices]
        return "\n  ".join([f"{advised}\n{self('way.heading')}", *ways])

    def _way(self, choice: Choice, given: Options) -> str:
        options, reading = choice
        is_guessed = reading.legend and reading.legend.unsure
        kind = "guessed" if is_guessed else "doubtful" if reading.doubts else "sure"
        flags = plain(options.flags_beyond(given))
        return self(f"way.{kind}", flags=flags, reading=self.reading(reading))

    def _advice(self, code: str, /, **values: object) -> str:
        key = f"advice.{code}"
        return f" {self(key, **values)}" if key in self.templates else ""

    def reading(self, reading: Reading) -> str:
        """How a file was read, in a few words: "0/1 maze, 0 is a wall"."""
        traits = [code for code in reading.notes if f"trait.{code}" in self.templates]
        said = [self(f"trait.{code}", value=reading.notes[code]) for code in traits]
        return ", ".join([self(f"format.{reading.format}"), *said])

    def reading_notes(self, reading: Reading, advised: bool = False) -> list[str]:
        """A sentence for each other thing that the reader decided or left out."""
        codes = [code for code in reading.notes if f"trait.{code}" not in self.templates]
        return [
            self(f"decided.{code}", value=reading.notes[code])
            + (self._advice(code, value=reading.notes[code]) if advised else "")
            for code in codes
        ]


@cache
def words(language: str, *overlays: str) -> Words:
    return Words(language, *overlays)


def system_language() -> str:
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of these, and calls its locale Korean_Korea.
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if re.match(r"ko(rean)?([-_.]|$)", name, re.IGNORECASE) else "en"
