"""The command line: the only place that prints. Pygame is loaded only to draw."""

import json
import os
import random
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine import solve
from engine.answer import Answer, Outcome
from engine.progress import part_of
from levels import files, formats, problems
from levels.errors import LevelError
from levels.formats.native.writer import toml_text
from levels.formats.reading import Reading
from levels.generators import generate
from levels.generators.exercises import usual
from levels.level import Level
from levels.names import plain
from levels.problems.posed import NothingToSearchError
from levels.writing import check_writable, write_atomically
from visualizer.cli import (
    arguments,
    exports,
    idle_options,
    level_input,
    level_output,
    problem_report,
    solve_report,
    streams,
    trace_report,
)
from visualizer.cli.parser import UsageError
from visualizer.cli.progress_line import progress_line
from visualizer.features import export
from visualizer.features.export.requests import ExportRequest
from visualizer.locale import Words, words
from visualizer.model.settings import Settings
from visualizer.narration.conclusions import conclusion

if TYPE_CHECKING:
    from visualizer.features.check.judging.rulings import Reference
    from visualizer.features.check.program_input import ProgramInput
    from visualizer.model.workspace import Then, Workspace

SUCCESS, NO_PATH, BAD_INPUT, UNKNOWN, INTERRUPTED = 0, 1, 2, 3, 130
VERDICTS = {"correct": SUCCESS, "faulty": NO_PATH, "unknown": UNKNOWN}


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare()
    settings, argv = Settings.load(), sys.argv[1:] if argv is None else argv
    try:
        language, rest = arguments.split_language(argv, words(settings.language))
        settings.language = language or settings.language
        given = arguments.parse(rest, words(settings.language))
        given.typed = arguments.typed_flags(argv)
        return _run(given, settings)
    except UsageError as error:
        return _fail(words(settings.language)("cli.usage", message=plain(str(error))))
    except streams.ReaderLeftError:
        return SUCCESS
    except streams.OutputError as error:
        return _fail(words(settings.language)("cli.no-output", cause=error))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    settings.theme = given.theme or settings.theme
    settings.code, settings.terms = given.code or settings.code, given.terms or settings.terms
    printing = {"solve": _solve, "trace": _trace, "list": _list, "generate": _generate}
    drawing = {"export": _export, "worksheet": _worksheet, "check": _check, None: _window}
    drawing["report"] = _report
    try:
        if getattr(given, "problem", None) is not None and "--algorithm" not in given.typed:
            given.algorithm = problems.named(given.problem).algorithm_of(given.case or 1)
        if given.command in printing:
            return printing[given.command](given, say)
        return drawing[given.command](given, settings)
    except LevelError as error:
        level = getattr(given, "level", None) or given.command or files.BUNDLED[0]
        name, *_ = getattr(error, "__notes__", [level])
        return _fail(say.advised_error(error, say("cli.standard-input") if name == "-" else name))


def _solve(given: Namespace, say: Words) -> int:
    try:
        reading = level_input.read(given)
    except NothingToSearchError as nothing:
        streams.write(problem_report.without_search(nothing, given.json, say))
        return SUCCESS
    idle_options.warn(given, say, reading)
    answer = problem_report.answer_of(reading, given.algorithm)
    if given.json:
        report = solve_report.as_json(reading, answer, say) | problem_report.as_json(reading.posed)
        streams.write([json.dumps(report)])
    else:
        streams.write(level_input.how_it_was_read(reading, say))
        streams.write(solve_report.as_text(reading, answer, say))
        streams.write(problem_report.as_text(reading.posed, say))
    return _status(answer)


def _trace(given: Namespace, say: Words) -> int:
    reading = level_input.read(given)
    idle_options.warn(given, say, reading)
    level = reading.level
    problem = level.problem_for(given.algorithm)
    answer = solve(problem)
    if given.json:
        streams.write(map(json.dumps, trace_report.as_json(problem)))
    else:
        streams.write(level_input.how_it_was_read(reading, say))
        streams.write(trace_report.as_text(level, problem, say))
        streams.write(["", conclusion(level, answer, say)])
    return _status(answer)


def _list(given: Namespace, say: Words) -> int:
    idle_options.warn(given, say)
    if given.problems:
        streams.write(problem_report.listing(given.json, say))
        return SUCCESS
    known = files.bundled() | files.lessons()
    listed = [
        {"name": name, "title": level.title_in(say.language), "lesson": bool(level.lesson)}
        for name, level in known.items()
    ]
    if given.json:
        streams.write([json.dumps(listed)])
    else:
        streams.write(f"{row['name']:{max(map(len, known))}}  {row['title']}" for row in listed)
    return SUCCESS


def _generate(given: Namespace, say: Words) -> int:
    seed = random.randrange(100_000) if given.seed is None else given.seed
    level = generate(given.kind, seed=seed, **arguments.generator_options(given, say))
    title = say("cli.generated", kind=given.kind, seed=seed)
    _save(replace(level, title=title), given.output, say)
    idle_options.warn(given, say)
    return SUCCESS


def _export(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    if given.output.suffix.lower() in level_output.SUFFIXES:
        reading = _read_to_export(given, say)
        _save(reading.level, given.output, say)
    else:
        _check_writable(given.output)
        reading = _read_to_export(given, say)
        _fulfil(exports.file_export(reading.level, given, settings), given.output, say)
    idle_options.warn(given, say, reading)
    return SUCCESS


def _worksheet(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    _check_writable(given.output)
    if given.level is None:
        model = toml_text(usual(given.kind)).encode()
        reading = formats.read(model, arguments.level_options(given))
    else:
        reading = _read_to_export(given, say)
    _fulfil(exports.worksheet_export(reading.level, given, settings), given.output, say)
    idle_options.warn(given, say, reading)
    return SUCCESS


def _read_to_export(given: Namespace, say: Words) -> Reading:
    reading = level_input.read(given)
    is_same = os.path.realpath(given.level) == os.path.realpath(given.output)
    if is_same and reading.format != "toml":
        raise UsageError(say("cli.same-file"))
    streams.remark(level_input.how_it_was_read(reading, say))
    title = reading.level.title or level_input.stem(given.level)
    return replace(reading, level=replace(reading.level, title=title))


def _check_writable(path: Path) -> None:
    """This comes first, since even making an order may take a while."""
    with _blamed_on(path):
        check_writable(path)


def _fulfil(request: ExportRequest, path: Path, say: Words) -> None:
    name = plain(str(path))
    with _blamed_on(path), progress_line(say("made.writing", name=name)) as report:
        remark = export.save(request, path, report)
    streams.remark([say("cli.saved", name=name), remark])


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    """Otherwise an error is taken to be the level's."""
    try:
        yield
    except LevelError as error:
        error.add_note(str(path))
        raise


def _save(level: Level, path: Path, say: Words) -> None:
    with _blamed_on(path):
        is_complete = level_output.write(level, path)
    streams.remark([say("cli.saved", name=plain(str(path)))])
    if not is_complete:
        streams.remark([say("cli.lossy")])


def _check(given: Namespace, settings: Settings) -> int:
    from visualizer.cli import check_command
    from visualizer.features.check.script import Script

    say = words(settings.language)
    if given.expect and given.level is None:
        raise UsageError(say("cli.expect-needs-input"))
    data = None if given.level is None else level_input.data(given.level)
    read, reference = check_command.input_of(given, data), _reference(given)
    if os.path.isdir(given.script):  # noqa: PTH112  (it does not raise on an impossible name)
        return _check_folder(given, read, reference, say)
    if given.output:
        raise UsageError(say("cli.folder-only"))
    with _blamed_on(given.script):
        script = Script.read(given.script)
    with progress_line(say("busy.finding-input" if given.search else "script.running")) as report:
        outcome = check_command.checked(script, read, reference, given, report)
    verdict = outcome.last.verdict
    idle_options.warn(given, say, read.reading, is_acquitted=verdict == "correct")
    show = streams.remark if given.show else streams.write
    show(check_command.lines(outcome, given, say))
    if given.show:
        then, level = check_command.showing(outcome, given), given.level
        if not (data and read.reading):  # the program's own search is drawn over any level
            level, given = files.BUNDLED[0], arguments.without_level_options(given)
            data = files.bundled_data(level)
        if status := _open(given, level, data, settings, then):
            return status
    return VERDICTS[verdict]


def _reference(given: Namespace) -> "Reference":
    from visualizer.features.check import program_input
    from visualizer.features.check.script import Script

    if not (path := given.against or given.expect):
        return None
    with _blamed_on(path):
        return Script.read(path) if given.against else program_input.raw(files.file_data(path)).text


def _check_folder(
    given: Namespace, read: "ProgramInput", reference: "Reference", say: Words
) -> int:
    """After Ctrl+C the rows so far are printed, and no file is written."""
    from visualizer.cli import check_command, check_folder

    if given.show:
        raise UsageError(say("cli.one-program-only"))
    with _blamed_on(given.script):
        paths = check_folder.programs_in(given.script)
    if given.output:
        _check_writable(given.output)
    idle_options.warn(given, say, read.reading)
    rows, share = [], 1 / len(paths)
    checked = partial(check_command.checked, read=read, reference=reference, given=given)
    with suppress(KeyboardInterrupt), progress_line(say("busy.checking-folder")) as report:
        for number, path in enumerate(paths):
            part = part_of(report, number * share, share)
            rows.append(check_folder.row_of(path, partial(checked, report=part), given, say))
    is_whole = len(rows) == len(paths)
    if given.output and is_whole:
        with _blamed_on(given.output):
            write_atomically(given.output, check_folder.as_csv(rows, say))
    show = streams.remark if given.output else streams.write
    show([check_folder.as_json(rows)] if given.json else check_folder.as_text(rows, say))
    if not is_whole:
        streams.warn(say("folder.interrupted", done=len(rows), count=len(paths)))
        return INTERRUPTED
    if given.output and not given.json:
        streams.remark([say("cli.saved", name=plain(str(given.output)))])
    return VERDICTS[check_folder.worst(rows)]


def _report(given: Namespace, settings: Settings) -> int:
    from visualizer.cli import results_report
    from visualizer.features.results import telling
    from visualizer.features.results.class_report import ClassReport
    from visualizer.features.results.gathering import gather

    say = words(settings.language)
    if given.output:
        _check_writable(given.output)
    with _blamed_on(given.folder), progress_line(say("busy.replaying")) as progress:
        report = ClassReport(given.folder, gather(given.folder, progress))
        if not report.replays:
            streams.remark([*results_report.left_out(report.pile, say)][1:])
            raise LevelError("no-results")
    idle_options.warn(given, say)
    if given.output:
        with _blamed_on(given.output):
            write_atomically(given.output, telling.as_csv(report, say))
    show = streams.remark if given.output or given.show else streams.write
    show(results_report.as_text(report, say))
    if given.output:
        streams.remark(["", say("cli.saved", name=plain(str(given.output)))])
    if not given.show:
        return SUCCESS
    from visualizer.features.results.reporting import open_step

    level, given = files.BUNDLED[0], arguments.without_level_options(given)
    then = partial(open_step, report=report)
    return _open(given, level, files.bundled_data(level), settings, then)


def _window(given: Namespace, settings: Settings) -> int:
    from visualizer.cli import launch

    level = given.level or files.BUNDLED[0]
    data, begin = level_input.data(level), launch.first_activity(given)

    def then(workspace: "Workspace") -> None:
        """Only now is it settled how the file is read: the user may have been asked."""
        reading = launch.reading_in(workspace, data, arguments.level_options(given))
        idle_options.warn(given, workspace.say, reading)
        if reading.posed and "--algorithm" in given.typed:
            workspace.solver.choose([given.algorithm])
        begin(workspace)

    return _open(given, level, data, settings, then)


def _open(given: Namespace, level: str, data: bytes, settings: Settings, then: "Then") -> int:
    from visualizer.cli import launch
    from visualizer.model.document import Input

    say = words(settings.language)
    path = None if level == "-" or files.is_bundled(level) else Path(level)
    name = say("cli.standard-input") if level == "-" else level_input.stem(level)
    try:
        source = Input(name, data, path, arguments.level_options(given))
        launch.window(source, settings, given.algorithm, then, may_be_script=not given.command)
    except launch.NoDisplayError:
        return _fail(say("cli.no-display", level=plain(level)))
    return SUCCESS


def _status(answer: Answer) -> int:
    has_failed = answer.outcome in (Outcome.UNREACHABLE, Outcome.STOPPED) or answer.cycle
    return NO_PATH if has_failed else SUCCESS


def _fail(message: str) -> int:
    streams.complain(message)
    return BAD_INPUT
