"""Opens the window. This is where pygame is first loaded."""

from argparse import Namespace
from functools import partial

from levels import formats
from levels.files import BUNDLED, bundled_data
from levels.formats.reading import Ambiguity, Reading
from levels.options import Options
from visualizer.app.window import NoDisplayError, run
from visualizer.features.files import opening
from visualizer.features.symbols import memory
from visualizer.model.document import Input
from visualizer.model.settings import Settings
from visualizer.model.workspace import Then, Workspace

__all__ = ["NoDisplayError", "window"]

QUICK_TO_READ = 2**20
QUICK_TO_LAY_OUT = 100


def first_activity(given: Namespace) -> Then:
    """What begins once the level is open."""
    if given.seed is None and not given.by_hand:
        return lambda _: None
    from levels.generators.exercises import usual
    from visualizer.features.quiz import by_hand
    from visualizer.features.quiz.exercising import open_exercise

    is_like_level = given.level is not None

    def begin(workspace: Workspace) -> None:
        then = by_hand.begin if given.by_hand else lambda _: None
        if given.seed is None:
            then(workspace)
        else:
            like = workspace.level if is_like_level else usual("maze")
            open_exercise(workspace, like, given.seed, then)

    return begin


def reading_in(workspace: Workspace, data: bytes, options: Options) -> Reading:
    """How the data that was just opened was read."""
    if workspace.lesson:  # its first stop may have put another board on show
        return formats.read(data, options)
    return workspace.document.origin.reading or Reading("toml", workspace.level)


def window(
    source: Input, settings: Settings, algorithm: str, then: Then, may_be_script: bool
) -> None:
    """A small file that cannot be read raises before any window opens.

    What is slow to open, or needs a question, opens in a window that is already up.
    """
    is_level = _is_level(source, may_be_script)
    if is_level and (reading := _quick_reading(source, settings)):
        first = opening.version_from(source, reading)
        run(first, settings, algorithm, partial(opening.welcome, source=source, then=then))
    else:
        first = opening.read(Input(BUNDLED[0], bundled_data(BUNDLED[0])))
        begin = opening.open_input if is_level else opening.open_source
        run(first, settings, algorithm, partial(begin, source=source, then=then))


def _is_level(source: Input, may_be_script: bool) -> bool:
    if source.data == bundled_data(BUNDLED[0]):  # the usual start loads no checker to find that out
        return True
    from visualizer.features.check.scripting import is_script
    from visualizer.features.results import is_result

    return not ((may_be_script and is_script(source.path, source.data)) or is_result(source.data))


def _quick_reading(source: Input, settings: Settings) -> Reading | None:
    if len(source.data) > QUICK_TO_READ or memory.applied(source, settings.symbols) != source:
        return None
    try:
        reading = formats.read(source.data, source.options)
    except Ambiguity:
        return None
    level = reading.level
    is_slow = level.kind.needs_layout(level) and level.space.size > QUICK_TO_LAY_OUT
    return None if is_slow else reading
