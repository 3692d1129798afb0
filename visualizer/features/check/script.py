"""A script as it was read, so that what is shown is what was run."""

import os
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from typing import Self

from levels.errors import LevelError
from levels.files import file_data
from visualizer.features.check import MOST_BYTES
from visualizer.features.check.other_languages import is_notebook, other_language
from visualizer.features.check.running.compiled.compilers import compiler

LANGUAGES = ("Python", "C++", "Java")


@dataclass(frozen=True)
class Script:
    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> Self:
        if not os.path.lexists(path):
            raise LevelError("no-such-script")
        data = file_data(path)
        if is_notebook(data):
            raise LevelError("notebook")
        script = cls(path.absolute(), data)
        if script.language not in LANGUAGES:
            raise LevelError("other-language", language=script.language)
        if len(data) > MOST_BYTES:
            raise LevelError("script-too-big", limit=MOST_BYTES)
        if "\0" in script.text:
            raise LevelError("not-a-script")
        if script.language != "Python":
            compiler(script.language)  # says what to install
        return script

    @cached_property
    def language(self) -> str:
        return other_language(self.path, self.source[:MOST_BYTES]) or "Python"

    @cached_property
    def text(self) -> str:
        if self.language != "Python":
            return _decoded(self.source).replace("\r\n", "\n").replace("\r", "\n")
        try:
            return decode_source(self.source)
        except (SyntaxError, UnicodeError, LookupError):  # Python will refuse it too, and say why
            return self.source.decode(errors="replace")

    @cached_property
    def lines(self) -> list[str]:
        return self.text.rstrip().expandtabs(4).split("\n")


def _decoded(source: bytes) -> str:
    """Visual Studio and Eclipse save in CP949 on a Korean Windows."""
    is_wide = source.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    for encoding in ("utf-16" if is_wide else "utf-8-sig", "cp949"):
        with suppress(UnicodeError):
            return source.decode(encoding)
    return source.decode("utf-8-sig", "replace")
