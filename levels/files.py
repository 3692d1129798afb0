"""Where levels come from and go to: the bundled ones, and files."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from levels import formats
from levels.errors import LevelError
from levels.level import Level
from levels.limits import MAX_BYTES
from levels.options import Options

BUNDLED = (
    "maze",
    "graph",
    "escape",
    "cheese",
    "no-way-out",
    "dijkstra",
    "no-marks",
    "late-mark",
    "unmarked-start",
    "stack",
    "overwrite-parent",
)
"""In the order of the picker. The window opens on the first."""
LESSONS = (
    "lesson-queue",
    "lesson-parents",
    "lesson-maze-graph",
    "lesson-escape",
    "lesson-no-way-out",
    "lesson-marks",
    "lesson-cheese",
    "lesson-many-starts",
    "lesson-costs",
)
"""In the order in which they are taught."""


def bundled_data(name: str) -> bytes:
    return (Path(__file__).parent / "bundled" / f"{name}.toml").read_bytes()


def is_bundled(name: str) -> bool:
    """A file of the same name wins."""
    return name in (*BUNDLED, *LESSONS) and not Path(name).is_file()


def file_data(path: Path) -> bytes:
    """At most one byte more than the limit, which is enough to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise LevelError("no-such-file") from None
    except (OSError, ValueError) as error:
        raise LevelError("unreadable", cause=getattr(error, "strerror", error)) from None


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Afterwards the file holds all of the new contents or all of the old, whatever went wrong."""
    data = contents.encode(errors="replace") if isinstance(contents, str) else contents
    with _coded_write_errors():
        _write_beside_and_rename(Path(os.path.realpath(path)), data)


def check_writable(path: Path) -> None:
    """Before long work, whose result would then have nowhere to go."""
    with _coded_write_errors():
        target = Path(os.path.realpath(path))
        _mode_to_keep(target)
        draft = _draft_beside(target)
        draft.touch(exist_ok=False)
        draft.unlink()


@contextmanager
def _coded_write_errors() -> Iterator[None]:
    try:
        yield
    except LevelError:
        raise
    except FileNotFoundError:
        raise LevelError("no-such-folder") from None
    except PermissionError:
        raise LevelError("read-only") from None
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise LevelError("disk-full") from None
        raise LevelError("unwritable", cause=getattr(error, "strerror", error)) from None


def _draft_beside(target: Path) -> Path:
    return target.with_name(f".{os.urandom(6).hex()}.tmp")


def _write_beside_and_rename(target: Path, data: bytes) -> None:
    mode = _mode_to_keep(target)
    draft = _draft_beside(target)
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # a memory stick has no modes
                    draft.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _mode_to_keep(target: Path) -> int | None:
    """A rename would replace even a read-only file or a device, so those are refused here."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise LevelError("not-a-file")
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise LevelError("read-only")
    return stat.S_IMODE(mode)


def bundled() -> dict[str, Level]:
    """The levels that come with the program, by name."""
    return {name: parse(bundled_data(name)) for name in BUNDLED}


def lessons() -> dict[str, Level]:
    """The lessons that come with the program, by name."""
    return {name: parse(bundled_data(name)) for name in LESSONS}


def load(source: str | os.PathLike[str], **options: Any) -> Level:
    """Read a file, or a bundled level by name. Takes the same options as `parse`."""
    if isinstance(source, str) and is_bundled(source):
        return parse(bundled_data(source), **options)
    level = parse(file_data(Path(source)), **options)
    return replace(level, title=level.title or Path(source).stem)


def parse(text: str | bytes, **options: Any) -> Level:
    """Read a level from text. The options are those of the command line, without the dashes.

    >>> parse("0 - {1, 2}", start="2", directed=False).graph.neighbors("2")
    ('0',)
    """
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return formats.read(data, Options(**options)).level
