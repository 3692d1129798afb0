"""Opens the window. This is where pygame is first loaded."""

import os
from functools import partial

from levels import formats
from levels.files import BUNDLED, bundled_data
from levels.formats.reading import Ambiguity
from levels.layout import needs_layout
from visualizer.model import opening
from visualizer.model.document import Input
from visualizer.model.settings import Settings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from visualizer.app.window import NoDisplayError, run

__all__ = ["NoDisplayError", "window"]

QUICK_TO_READ = 2**20
QUICK_TO_LAY_OUT = 100


def window(source: Input, settings: Settings, algorithm: str) -> None:
    """A small file that cannot be read raises before any window opens.

    What is slow to open, or needs a question, opens in a window that is already up.
    """
    path = source.path
    if _opens_at_once(source):
        run(
            opening.read(source),
            settings,
            algorithm,
            lambda _: settings.note_recent(path) if path else None,
        )
    else:
        first = opening.read(Input(BUNDLED[0], bundled_data(BUNDLED[0])))
        run(first, settings, algorithm, partial(opening.open_input, source=source))


def _opens_at_once(source: Input) -> bool:
    if len(source.data) > QUICK_TO_READ:
        return False
    try:
        level = formats.read(source.data, source.options).level
    except Ambiguity:
        return False
    return not needs_layout(level) or level.space.size <= QUICK_TO_LAY_OUT
