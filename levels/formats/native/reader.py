"""Reads our own format, which docs/formats.md describes."""

import re
from dataclasses import replace

from levels.errors import LevelError
from levels.formats.native.lesson_reader import LESSON_KEYS, read_lesson
from levels.formats.native.toml_table import Table
from levels.formats.reading import Fit, Reading
from levels.formats.source import OWN_FORMAT, Source
from levels.kinds import READERS
from levels.level import Count, Level
from levels.limits import (
    MAX_CELLS,
    MAX_LINES,
    check_graph,
)
from levels.names import plain
from levels.options import Options

VERSION = 4
COUNTS: tuple[Count, ...] = ("moves", "cells")
_VERSIONS = ", ".join(str(version + 1) for version in range(VERSION))
_LEVEL_KEYS = ("title", "count", "labels_from", "strict_order", "translations", *READERS)
_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"')
# tomllib reads a literal string twenty times as fast, and this one means the same either way.
_PLAIN_PICTURE = re.compile(r'''(?m)^(picture = )"""(\n[^"'\\]*+)"""(?!")''')


def fit(source: Source) -> Fit:
    return Fit.CERTAIN if OWN_FORMAT.search(source.text, 0, 100_000) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    _check_size(source.text)
    top = Table.parse(_PLAIN_PICTURE.sub(r"\1'''\2'''", source.text, 1))
    version = top.get("version", 0, lambda value: type(value) is int, _VERSIONS)
    if version > VERSION:
        raise LevelError("newer-version", top.line_of("version"), found=version, known=VERSION)
    if version < 1:
        raise LevelError("bad-value", top.line_of("version"), key="version", expected=_VERSIONS)
    top.allow_only(["version", *_LEVEL_KEYS, *LESSON_KEYS])
    level = _level(top, options)
    return Reading("toml", replace(level, lesson=read_lesson(top, level, _board)))


def _board(table: Table) -> Level:
    table.allow_only(_LEVEL_KEYS)
    return _level(table, Options())


def _level(top: Table, options: Options) -> Level:
    kinds = [kind for table, kind in READERS.items() if table in top.values]
    if len(kinds) != 1:
        raise LevelError("maze-or-graph", top.line_of(kinds[-1].table if kinds else "graph"))
    level = kinds[0].read_table(top.table(kinds[0].table), options)
    translations = top.table("translations")
    return replace(
        level,
        title=plain(top.text("title")),
        translations={plain(key): plain(translations.text(key)) for key in translations.values},
        count=top.choice("count", COUNTS),
        labels_from=top.choice("labels_from", (0, 1)),
        strict_order=top.choice("strict_order", (False, True)),
    )


def _check_size(text: str) -> None:
    """A rough count, because parsing is slow. It must pass whatever we have saved."""
    if text.count("\n") > MAX_CELLS + MAX_LINES:
        raise LevelError("too-many-lines", 1, limit=MAX_CELLS + MAX_LINES)
    for heading in re.finditer(r"^\[((boards|earlier)\.[^\n]+\.)?graph\.neighbors\]", text, re.M):
        lists = _STRING.sub("", text[heading.end() :].partition("\n[")[0])
        check_graph(lists.count("="), lists.count(",") // 2, 1)
