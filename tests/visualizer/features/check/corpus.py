"""The programs in programs/, and a way to check any source on one of their levels."""

import tomllib
from pathlib import Path

from levels import formats
from visualizer.cli import arguments
from visualizer.features.check import program_input as judges
from visualizer.features.check.checking import check
from visualizer.features.check.script import Script
from visualizer.locale import words


def _read(name):
    return tomllib.loads((Path(__file__).parent / "programs" / f"{name}.toml").read_text("utf-8"))


LEVELS, CORRECT, UNUSUAL, FAULTY = map(_read, ("levels", "correct", "unusual", "faulty"))
FULL_SIZE = _read("full_size")


def program_input(level):
    """A name in levels.toml, or the text itself."""
    entry = LEVELS.get(level, {"text": level})
    given = arguments.parse(["solve", "-", *entry.get("options", [])], words("en"))
    data = entry["text"].encode()
    return judges.from_file(formats.read(data, arguments.level_options(given)), data)


def checked(source, level, folder, seconds=20):
    return check(Script(folder / "program.py", source.encode()), program_input(level), seconds)


def marked_lines(source):
    return [n for n, line in enumerate(source.splitlines(), 1) if line.endswith("# here")]
