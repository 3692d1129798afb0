"""Without a command, the window opens."""

from argparse import Namespace
from pathlib import Path

from levels import files
from levels.names import plain
from visualizer.cli import arguments, idle_options, launch, level_input
from visualizer.cli.status import SUCCESS, fail
from visualizer.locale import words
from visualizer.model.document import Input
from visualizer.model.settings import Settings
from visualizer.model.workspace import Then, Workspace


def run(given: Namespace, settings: Settings) -> int:
    level = given.level or files.BUNDLED[0]
    data, begin = level_input.data(level), launch.first_activity(given)

    def then(workspace: Workspace) -> None:
        """Only now is it settled how the file is read: the user may have been asked."""
        reading = launch.reading_in(workspace, data, arguments.level_options(given))
        idle_options.warn(given, workspace.say, reading)
        if reading.posed and "--algorithm" in given.typed:
            workspace.solver.choose([given.algorithm])
        begin(workspace)

    return open_window(given, level, data, settings, then)


def open_window(given: Namespace, level: str, data: bytes, settings: Settings, then: Then) -> int:
    say = words(settings.language)
    path = None if level == "-" or files.is_bundled(level) else Path(level)
    name = say("cli.standard-input") if level == "-" else level_input.stem(level)
    try:
        source = Input(name, data, path, arguments.level_options(given))
        launch.window(source, settings, given.algorithm, then, may_be_script=not given.command)
    except launch.NoDisplayError:
        return fail(say("cli.no-display", level=plain(level)))
    return SUCCESS
