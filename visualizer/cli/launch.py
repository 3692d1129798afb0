"""Opens the window. This is where pygame is first loaded."""

import os
from functools import partial
from pathlib import Path

from levels.files import BUNDLED, bundled_data
from levels.formats.reading import Ambiguity
from levels.options import Options
from visualizer.model import opening
from visualizer.model.document import Input
from visualizer.model.settings import Settings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from visualizer.app.window import NoDisplayError, run

__all__ = ["NoDisplayError", "window"]


def window(name: str, data: bytes, path: Path | None, options: Options, settings: Settings) -> None:
    """A file that cannot be read raises before any window opens; a doubtful one is asked about."""
    source = Input(name, data, path, options)
    try:
        first = opening.read(source)
    except Ambiguity:
        first = opening.read(Input(BUNDLED[0], bundled_data(BUNDLED[0])))
        run(first, settings, partial(opening.open_input, source=source))
    else:
        run(first, settings, lambda _: settings.note_recent(path) if path else None)
