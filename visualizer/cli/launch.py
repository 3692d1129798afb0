"""Opens the window. This is where pygame is first loaded."""

import os
from dataclasses import replace
from pathlib import Path

from levels import formats
from levels.options import Options
from visualizer.model.settings import Settings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from visualizer.app.window import NoDisplayError, run

__all__ = ["NoDisplayError", "window"]


def window(name: str, data: bytes, path: Path | None, options: Options, settings: Settings) -> None:
    level = formats.read(data, options).level
    run(replace(level, title=level.title or name), settings)
