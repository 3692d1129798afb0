"""`check` judges a program, or a folder of them."""

import os
from argparse import Namespace
from contextlib import suppress
from functools import partial

from engine.progress import part_of
from levels import files
from levels.names import plain
from levels.writing import write_atomically
from visualizer.cli import (
    arguments,
    check_command,
    check_folder,
    idle_options,
    level_input,
    streams,
)
from visualizer.cli.blame import blamed_on, check_output
from visualizer.cli.parser import UsageError
from visualizer.cli.progress_line import progress_line
from visualizer.cli.status import INTERRUPTED, NO_PATH, SUCCESS, UNKNOWN
from visualizer.features.check import program_input
from visualizer.features.check.judging.rulings import Reference
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.script import Script
from visualizer.locale import Words, words
from visualizer.model.settings import Settings

VERDICTS = {"correct": SUCCESS, "faulty": NO_PATH, "unknown": UNKNOWN}


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    if given.expect and given.level is None:
        raise UsageError(say("cli.expect-needs-input"))
    data = None if given.level is None else level_input.data(given.level)
    read, reference = check_command.input_of(given, data), _reference(given)
    if os.path.isdir(given.script):  # noqa: PTH112  (it does not raise on an impossible name)
        return _check_folder(given, read, reference, say)
    if given.output:
        raise UsageError(say("cli.folder-only"))
    with blamed_on(given.script):
        script = Script.read(given.script)
    with progress_line(say("busy.finding-input" if given.search else "script.running")) as report:
        outcome = check_command.checked(script, read, reference, given, report)
    verdict = outcome.last.verdict
    idle_options.warn(given, say, read.reading, is_acquitted=verdict == "correct")
    show = streams.remark if given.show else streams.write
    show(check_command.lines(outcome, given, say))
    if given.show:
        from visualizer.cli.commands.window import open_window

        then, level = check_command.showing(outcome, given), given.level
        if not (data and read.reading):  # the program's own search is drawn over any level
            level, given = files.BUNDLED[0], arguments.without_level_options(given)
            data = files.bundled_data(level)
        if status := open_window(given, level, data, settings, then):
            return status
    return VERDICTS[verdict]


def _reference(given: Namespace) -> Reference:
    if not (path := given.against or given.expect):
        return None
    with blamed_on(path):
        return Script.read(path) if given.against else program_input.raw(files.file_data(path)).text


def _check_folder(given: Namespace, read: ProgramInput, reference: Reference, say: Words) -> int:
    """After Ctrl+C the rows so far are printed, and no file is written."""
    if given.show:
        raise UsageError(say("cli.one-program-only"))
    with blamed_on(given.script):
        paths = check_folder.programs_in(given.script)
    if given.output:
        check_output(given.output)
    idle_options.warn(given, say, read.reading)
    rows, share = [], 1 / len(paths)
    checked = partial(check_command.checked, read=read, reference=reference, given=given)
    with suppress(KeyboardInterrupt), progress_line(say("busy.checking-folder")) as report:
        for number, path in enumerate(paths):
            part = part_of(report, number * share, share)
            rows.append(check_folder.row_of(path, partial(checked, report=part), given, say))
    is_whole = len(rows) == len(paths)
    if given.output and is_whole:
        with blamed_on(given.output):
            write_atomically(given.output, check_folder.as_csv(rows, say))
    show = streams.remark if given.output else streams.write
    show([check_folder.as_json(rows)] if given.json else check_folder.as_text(rows, say))
    if not is_whole:
        streams.warn(say("folder.interrupted", done=len(rows), count=len(paths)))
        return INTERRUPTED
    if given.output and not given.json:
        streams.remark([say("cli.saved", name=plain(str(given.output)))])
    return VERDICTS[check_folder.worst(rows)]
