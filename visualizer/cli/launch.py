"""Opens the window. This is where pygame is first loaded."""

import os
from functools import partial

from levels import formats
from levels.files import BUNDLED, bundled_data
from levels.formats.reading import Ambiguity, Reading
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
    if reading := _quick_reading(source):
        run(
            opening.version_from(source, reading),
            settings,
            algorithm,
            lambda _: settings.note_recent(path) if path else None,
        )
    else:
        first = opening.read(Input(BUNDLED[0], bundled_data(BUNDLED[0])))
        run(first, settings, algorithm, partial(opening.open_input, source=source))


def _quick_reading(source: Input) -> Reading | None:
    if len(source.data) > QUICK_TO_READ:
        return None
    try:
        reading = formats.read(source.data, source.options)
    except Ambiguity:
        return None
    is_slow = needs_layout(reading.level) and reading.level.space.size > QUICK_TO_LAY_OUT
    return None if is_slow else reading
