"""The level being edited, where it came from, and its history."""

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from levels.formats.reading import Choice, Reading
from levels.level import Level
from levels.options import Options


@dataclass(frozen=True)
class Input:
    """Bytes to read a level from, kept so that they can be read another way."""

    name: str
    data: bytes
    path: Path | None = None
    options: Options = field(default_factory=Options)


@dataclass(eq=False)
class Origin:
    """Shared by all the versions of one opened level."""

    saved: Level | None
    """The level as it was opened or last saved; None for work that exists nowhere else."""
    path: Path | None = None
    """The file of our own format that Save writes."""
    digest: str = ""
    """Of that file when we last saw it, to notice changes by another program."""
    source: Input | None = None
    reading: Reading | None = None
    """With `source`, set for an imported level."""
    others: list[Choice] = field(default_factory=list)
    shows_reading: bool = True
    exercise: tuple[Level, int] | None = None
    """The model and the seed that it was made from."""


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


class Version(NamedTuple):
    level: Level
    origin: Origin

    @property
    def is_unsaved(self) -> bool:
        return self.level != self.origin.saved


class Document:
    """Opening another level is a step of the history too, so even that can be undone."""

    def __init__(self, first: Version) -> None:
        self._history = [first]
        self._index = 0
        self.level, self.origin = first
        """During a gesture these run ahead of the history, until `commit`."""

    @property
    def committed(self) -> Version:
        return self._history[self._index]

    def commit(self) -> None:
        """Make whatever changed since the last commit one step of undo."""
        if (self.level, self.origin) != self.committed:
            self._index += 1
            self._history[self._index :] = [Version(self.level, self.origin)]

    def can_travel(self, steps: int) -> bool:
        return 0 <= self._index + steps < len(self._history)

    def travel(self, steps: int) -> None:
        """Undo with -1 and redo with 1. With 0, drop what is not committed."""
        if self.can_travel(steps):
            self._index += steps
            self.level, self.origin = self.committed
