"""Reads a level from bytes, telling the format from the content."""

from dataclasses import replace
from typing import Any

from levels.errors import LevelError
from levels.formats import adjacency, binary, cheese, native
from levels.formats.reading import Choice, Fit, Format, Reading
from levels.formats.source import Source
from levels.limits import MAX_BYTES
from levels.names import plain
from levels.options import Options

FORMATS = {
    "toml": Format(native.fit, native.read),
    "cheese": Format(cheese.fit, cheese.read),
    "binary": Format(binary.fit, binary.read),
    "adjacency": Format(adjacency.fit, adjacency.read),
}


def read(data: bytes, options: Options) -> Reading:
    if len(data) > MAX_BYTES:
        raise LevelError("too-many-bytes", limit=MAX_BYTES // 2**20)
    source = Source(data)
    if not source.lines:
        raise LevelError("empty-file", 1)
    name = options.format or _detect(source)
    if name not in FORMATS:
        raise LevelError("bad-value", key="--format", expected=", ".join(FORMATS))
    reading = FORMATS[name].read(source, options)
    level = replace(reading.level, title=plain(reading.level.title))
    return replace(reading, level=options.applied_to(level))


def other_readings(data: bytes, options: Options) -> list[Choice]:
    """The ways to read the data, other than the one that `read` takes."""
    seen, choices = [], []
    changes: list[dict[str, Any]] = [
        {"wall": 0},
        {"wall": 1},
        {"directed": True},
        {"directed": False},
    ]
    for other in [options, *(replace(options, **change) for change in changes)]:
        try:
            reading = read(data, other)
        except LevelError:
            continue
        if reading.level not in seen and other is not options:
            choices.append(Choice(other, reading))
        seen.append(reading.level)
    return choices


def _detect(source: Source) -> str:
    fits = {name: format.fit(source) for name, format in FORMATS.items()}
    best = max(fits, key=fits.__getitem__)
    if fits[best] is Fit.NO:
        raise LevelError("unknown-format", source.lines[0].number, 1)
    return best
