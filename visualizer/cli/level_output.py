"""What `generate` and `export` write. The file's suffix chooses the format."""

from contextlib import suppress
from pathlib import Path

from levels import files
from levels.errors import LevelError
from levels.formats.judge_writer import judge_text
from levels.formats.native.writer import toml_text
from levels.formats.source import Source
from levels.level import Level
from levels.names import plain
from levels.writing import write_atomically
from visualizer.cli import streams
from visualizer.cli.blame import blamed_on
from visualizer.locale import Words


def save(level: Level, path: Path, say: Words) -> None:
    with blamed_on(path):
        is_complete = _write(level, path)
    streams.remark([say("cli.saved", name=plain(str(path)))])
    if not is_complete:
        streams.remark([say("cli.lossy")])


def _write(level: Level, path: Path) -> bool:
    """Gives whether the file holds all of the search."""
    if path.suffix.lower() == ".toml":
        write_atomically(path, toml_text(level, previous=_text_of(path)))
        return True
    write_atomically(path, text := judge_text(level))
    with suppress(LevelError):
        return files.parse(text).problem == level.problem
    return False


def _text_of(path: Path) -> str:
    with suppress(LevelError, OSError):
        if path.is_file():
            return Source(files.file_data(path)).exact_text
    return ""
