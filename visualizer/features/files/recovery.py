"""A copy of unsaved work on disk, offered back after a crash.

Each window writes files of its own and holds locks on them. The system lets go of a lock when
its process dies, however it dies, so a file that can be locked has lost its window.
"""

import json
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from levels.errors import LevelError
from levels.files import file_data, parse
from levels.formats.native.writer import toml_text
from levels.layout.placing import laid_out
from levels.writing import remove_abandoned_drafts, write_atomically
from visualizer.model import dialogs
from visualizer.model.document import Origin, Version
from visualizer.model.right_of_way import give_way
from visualizer.model.saving import once_safe
from visualizer.model.settings import home
from visualizer.model.workspace import Workspace

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Orphan(NamedTuple):
    path: Path
    version: Version
    written: datetime


class _Copy:
    """One file, and the lock on it."""

    def __init__(self) -> None:
        self._path = _folder() / f"{uuid.uuid4().hex}.toml"
        self._lock: BaseFileLock | None = None
        self.wanted: Version | None = None
        self.failed = False

    def write(self, version: Version | None) -> None:
        if version is not self.wanted:  # a newer one is already waiting
            return
        try:
            if version is None:
                self._path.unlink(missing_ok=True)
            else:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = self._lock or _locked(self._path)
                write_atomically(self._path, _text_of(version))
            self.failed = False
        except (OSError, LevelError):
            self.failed = version is not None

    def close(self, discard: bool) -> None:
        if self._lock:
            self._lock.release()
            if discard or self.wanted is None:
                _remove(self._path)


class Recovery:
    def __init__(self) -> None:
        self._copies: list[_Copy] = []
        self._writer = ThreadPoolExecutor(1)  # a slow disk must not hold up the window

    @property
    def failed(self) -> bool:
        return any(copy.failed for copy in self._copies)

    def keep(self, unsaved: list[Version]) -> None:
        """Brings the copies up to date. Cheap when nothing has changed."""
        while len(self._copies) < len(unsaved):
            self._copies.append(_Copy())
        # The oldest work comes first, so that it stays in the file that it has.
        for copy, version in zip_longest(self._copies, reversed(unsaved)):
            if version is not copy.wanted:
                copy.wanted = version
                self._writer.submit(copy.write, version)

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def close(self, discard: bool) -> None:
        self._writer.shutdown()
        for copy in self._copies:
            copy.close(discard)

    def offer(self, workspace: Workspace) -> None:
        """Asks about the newest orphan. Those that are not discarded wait for another time."""
        orphans = _orphans(_folder())
        if not (orphan := next(orphans, None)):
            return
        has_more = next(orphans, None) is not None
        if path := orphan.version.origin.path:  # its window may have died while it saved
            remove_abandoned_drafts(path.parent)

        def restore() -> None:
            workspace.open(orphan.version)
            if orphan.version.level.lesson:  # or its stops would seem to be lost
                workspace.commands["change-lesson"].run(workspace)
            self.keep(workspace.document.unsaved)
            self.flush()
            if not self.failed:
                _remove(orphan.path)
            if has_more:
                workspace.shell.notice = workspace.say("notice.more-to-recover")

        def discard() -> None:
            _remove(orphan.path)
            self.offer(workspace)

        answers: dict[str, Callable[[], object]] = {
            "restore": lambda: once_safe(workspace, restore),
            "later": lambda: None,
            "forget": discard,
        }
        title = orphan.version.level.title_in(workspace.say.language) or workspace.say("title.none")
        dialogs.ask(
            workspace.shell,
            "recover",
            answers,
            title=title,
            time=f"{orphan.written:%Y-%m-%d %H:%M}",
        )


def _folder() -> Path:
    return home() / "recovery"


def _text_of(version: Version) -> str:
    origin = version.origin
    heading = json.dumps({"path": origin.path and str(origin.path), "digest": origin.digest})
    return f"# {heading}\n{toml_text(version.level, pause=give_way)}"


def _locked(path: Path) -> "BaseFileLock":
    """Raises an OSError if a living window holds it."""
    from filelock import FileLock

    lock = FileLock(path.with_suffix(".lock"), thread_local=False)
    lock.acquire(timeout=0)
    return lock


def _orphans(folder: Path) -> Iterator[Orphan]:
    found = []
    with suppress(OSError):
        found = sorted(((p.stat().st_mtime, p) for p in folder.glob("*.toml")), reverse=True)
    for written, path in found:
        # One that cannot be read is left where it is: a newer program may have written it.
        with suppress(OSError, ValueError, KeyError, TypeError):
            _locked(path).release()
            data = file_data(path)
            heading = json.loads(data.partition(b"\n")[0].removeprefix(b"#"))
            origin = Origin(None, heading["path"] and Path(heading["path"]), heading["digest"])
            yield Orphan(
                path, Version(laid_out(parse(data)), origin), datetime.fromtimestamp(written)
            )


def _remove(path: Path) -> None:
    for leftover in (path, path.with_suffix(".lock")):
        with suppress(OSError):
            leftover.unlink()
