"""The level being edited, where it came from, and its history."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from levels.formats.reading import Choice, Reading
from levels.lessons.boards import board_of, has_board, with_board
from levels.level import Level
from levels.names import plain
from levels.options import Options
from visualizer.locale import LANGUAGES, Words, words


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
    shows_underlay: bool = True
    exercise: tuple[Level, int] | None = None
    """The model and the seed that it was made from."""
    _compared: tuple[Level | None, Level | None, bool] = field(
        default=(None, None, False), init=False, repr=False
    )

    def holds(self, level: Level) -> bool:
        """Whether that is what was saved. Every frame asks, and big levels are slow to compare."""
        if self._compared[0] is not level or self._compared[1] is not self.saved:
            self._compared = level, self.saved, level == self.saved
        return self._compared[2]


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()


class Version(NamedTuple):
    level: Level
    origin: Origin

    def title(self, say: Words) -> str:
        level, path = self.level, self.origin.path
        untitled = plain(path.stem) if path else say(f"title.{level.kind.name}")
        return level.title_in(say.language) or untitled

    @property
    def is_unsaved(self) -> bool:
        return not self.origin.holds(self.level)


class Document:
    """Opening another level is a step of the history too, so even that can be undone.

    While a lesson is made, `level` may be one of its further boards. The history holds the whole.
    """

    def __init__(self, first: Version) -> None:
        self._history = [first]
        self._is_opening = [True]
        """For each step of the history: whether it opened a level, instead of editing one."""
        self._boards = [""]
        """For each step of the history: the board that was on show."""
        self._index = 0
        self._set_aside: list[Version] = []
        """What was on show, and unsaved, when another level took its place with no question."""
        self._settled: Version | None = None
        self.level, self.origin = first
        """During a gesture these run ahead of the history, until `commit`."""
        self.board, self._unedited = "", first.level
        """The name of the further board on show, if any, and `level` as it was committed."""

    @property
    def committed(self) -> Version:
        return self._history[self._index]

    @property
    def unsaved(self) -> list[Version]:
        """The work that quitting would lose, beginning with that on show."""
        versions = self.committed, *self._set_aside
        return [one for one in versions if one is not self._settled and one.is_unsaved]

    def settle(self) -> None:
        """The user has decided what becomes of the level on show, so it is not asked again."""
        self._settled = self.committed

    def open(self, version: Version) -> None:
        self.level, self.origin = version
        self.board, self._unedited = "", version.level
        self._add(version, is_opening=True)

    def show_board(self, name: str) -> None:
        whole, self.origin = self.committed
        self.board = name if has_board(whole, name) else ""
        self.level = self._unedited = board_of(whole, self.board)

    def commit(self) -> None:
        """Make whatever changed since the last commit one step of undo."""
        if self.level != self._unedited:
            self.revise(with_board(self.committed.level, self.board, self.level))

    def revise(self, whole: Level) -> None:
        """One step of undo, to this level with its lesson."""
        self._add(Version(whole, self.origin), is_opening=False)

    def _add(self, version: Version, is_opening: bool) -> None:
        if version != self.committed:
            self._history[self._index + 1 :] = [version]
            self._is_opening[self._index + 1 :] = [is_opening]
            self._boards[self._index + 1 :] = [self.board]
            self.travel(1)

    def can_travel(self, steps: int) -> bool:
        return 0 <= self._index + steps < len(self._history)

    def travel(self, steps: int) -> None:
        """Undo with -1 and redo with 1. With 0, drop what is not committed."""
        if not self.can_travel(steps):
            return
        crossed = max(self._index, self._index + steps)
        if steps and self._is_opening[crossed]:
            self._set_aside = self.unsaved
        self._index += steps
        self._set_aside = [one for one in self._set_aside if one != self.committed]
        self._settled = None
        self.show_board(self._boards[crossed] if steps else self.board)


def titled(level: Level, title: Callable[[Words], str]) -> Level:
    first, *others = LANGUAGES
    translations = {language: title(words(language)) for language in others}
    return replace(level, title=title(words(first)), translations=translations)
