"""Finds the results in a folder, however a course page has arranged it, and replays each."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine.progress import Report, part_of
from levels.errors import LevelError
from levels.names import plain
from visualizer.features.results import HEAD, is_result, result_file
from visualizer.features.results.replaying import Replay, replay

MOST_FILES = 10_000
LITTER = "__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"
"""Systems leave these behind, along with names that begin with a dot."""


@dataclass
class Pile:
    """What was handed in. Every file ends up in one of these lists."""

    replays: list[Replay] = field(default_factory=list)
    damaged: list[tuple[str, LevelError]] = field(default_factory=list)
    repeated: list[tuple[str, str]] = field(default_factory=list)
    """A copy or an earlier save, with the file that holds all its moves."""
    foreign: list[str] = field(default_factory=list)


def gather(folder: Path, report: Report) -> Pile:
    """A single file stands for a folder that holds only it."""
    if not os.path.exists(folder):  # noqa: PTH110  (it does not raise on an impossible name)
        raise LevelError("no-such-results")
    pile, replays = Pile(), []
    root = folder if folder.is_dir() else folder.parent
    paths = sorted(_files_in(folder, pile, report)) if folder.is_dir() else [folder]
    for number, path in enumerate(paths):
        name = plain(path.relative_to(root).as_posix())
        part = part_of(report, number / len(paths), 1 / len(paths))
        part(0)
        try:
            if (data := _data_of(path)) is None:
                pile.foreign.append(name)
            else:
                replays.append(replay(name, result_file.read(data), part))
        except LevelError as error:
            pile.damaged.append((name, error))
    _keep_distinct(replays, pile)
    return pile


def _files_in(folder: Path, pile: Pile, report: Report) -> Iterator[Path]:
    def note(error: OSError) -> None:
        name = os.path.relpath(error.filename, folder)
        if name == os.curdir:
            raise _unreadable(error)
        pile.damaged.append((plain(name), _unreadable(error)))

    count = 0
    for place, folders, names in os.walk(folder, onerror=note):
        report(0)
        if (count := count + len(names) + len(folders)) > MOST_FILES:
            raise LevelError("too-many-results", limit=MOST_FILES)
        folders[:] = filter(_is_handed_in, folders)
        yield from (Path(place, name) for name in filter(_is_handed_in, names))


def _is_handed_in(name: str) -> bool:
    return not name.startswith(".") and name not in LITTER


def _data_of(path: Path) -> bytes | None:
    """None for a foreign file. A result is known by its text, and a ruined one by its name."""
    try:
        if not path.is_file():  # a pipe would never answer
            return None
        with path.open("rb") as file:
            head = file.read(HEAD)
            is_named = result_file.PREFIX in path.name and path.suffix == result_file.SUFFIX
            is_meant = is_named or is_result(head)
            return head + file.read(result_file.MAX_BYTES) if is_meant else None
    except OSError as error:
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> LevelError:
    return LevelError("unreadable", cause=error.strerror)


def _keep_distinct(replays: list[Replay], pile: Pile) -> None:
    """No separate attempt is dropped, since two learners may share a name."""
    for one in sorted(replays, key=lambda one: (-len(one.result.moves), len(one.file))):
        if whole := next((kept for kept in pile.replays if _continues(kept, one)), None):
            pile.repeated.append((one.file, whole.file))
        else:
            pile.replays.append(one)
    pile.repeated.sort()
    pile.replays.sort(key=lambda one: (_in_roll_order(one.learner), one.result.began, one.file))


def _continues(later: Replay, earlier: Replay) -> bool:
    long, short = later.result, earlier.result
    return (
        (later.learner, long.began) == (earlier.learner, short.began)
        and long.moves[: len(short.moves)] == short.moves
        and result_file.is_same_search(long.level, short.level)
    )


def _in_roll_order(name: str) -> str:
    """Learners often put their number first, and 9 comes before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name)
