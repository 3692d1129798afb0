"""Every way into the window leads here: files, drops, the clipboard and other readings."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.progress import Report, unwatched
from levels import formats
from levels.errors import LevelError
from levels.files import file_data
from levels.formats.mazes import image
from levels.formats.reading import Ambiguity, Choice, Reading
from levels.formats.source import Source
from levels.layout.placing import laid_out
from levels.level import Level
from levels.names import plain
from levels.options import Options
from visualizer.features.check import scripting
from visualizer.features.lessons import lesson_walk
from visualizer.features.results import is_result
from visualizer.features.symbols import memory, sheet
from visualizer.locale import Words
from visualizer.model import dialogs
from visualizer.model.document import Input, Origin, Version, digest_of
from visualizer.model.file_choice import choose_file
from visualizer.model.popups import Action, Dialog, Overlay
from visualizer.model.saving import once_finished, once_safe
from visualizer.model.workspace import Then, Workspace

QUICK_TO_REREAD = 100_000
"""Up to this many bytes, the other readings are found at once and offered on the board."""


def version_of(level: Level, report: Report = unwatched) -> Version:
    level = laid_out(level, report)
    return Version(level, Origin(saved=level))


def read(source: Input, report: Report = unwatched) -> Version:
    """Raises a LevelError, and changes nothing."""
    return version_from(source, formats.read(source.data, source.options), report)


def version_from(source: Input, reading: Reading, report: Report = unwatched) -> Version:
    title = reading.level.title or plain(source.name)
    version = version_of(replace(reading.level, title=title), report)
    origin, path = version.origin, source.path
    if reading.format != "toml":
        origin.source, origin.reading = source, reading
        if reading.posed:
            reading.posed.output  # noqa: B018  (worked out now, in the background)
        if len(source.data) <= QUICK_TO_REREAD:
            origin.others = formats.other_readings(source.data, source.options)
    elif path and path.suffix.lower() == ".toml":
        origin.path, origin.digest = path.absolute(), digest_of(source.data)
    return version


def open_level(workspace: Workspace, level: Level) -> None:
    once_safe(workspace, lambda: workspace.open(version_of(level)))


def open_input(workspace: Workspace, source: Input, then: Then = lambda _: None) -> None:
    def refused(error: LevelError) -> None:
        if isinstance(error, Ambiguity):
            _ask(workspace, source, error, then)
        else:
            reread = partial(_find_readings, workspace, source, [], None)
            dialogs.complain(
                workspace.shell,
                "not-opened",
                error,
                _name_of(source),
                reread=reread,
                **_further_answers(workspace, source),
            )

    def done(version: Version) -> None:
        def show() -> None:
            workspace.open(version)
            told, reading = version.origin.source, version.origin.reading
            if reading and reading.posed and not scripting.is_running(workspace):
                workspace.solver.choose([reading.posed.algorithm])
            if told and told.options != source.options:
                workspace.shell.notice = workspace.say("notice.remembered-symbols")
            welcome(workspace, source, then)

        once_safe(workspace, show)

    def work(report: Report) -> Version:
        told = memory.applied(source, workspace.shell.settings.symbols)
        if told != source:
            with suppress(LevelError):  # roles that suited another file may not suit this one
                return read(told, report)
        return read(source, report)

    workspace.shell.begin("loading", work, done, refused)


def _ask(workspace: Workspace, source: Input, question: Ambiguity, then: Then) -> None:
    (first, *others) = (choice.reading for choice in question.choices)
    if _is_guessed(first) and not others:
        show_symbols(workspace, source, first, question, then)
    else:
        _offer(workspace, source, list(question.choices), question=question)


def _is_guessed(reading: Reading) -> bool:
    return bool(reading.legend and reading.legend.unsure)


def show_symbols(
    workspace: Workspace,
    source: Input,
    reading: Reading,
    question: Ambiguity | None = None,
    then: Then = lambda _: None,
) -> None:
    reopen = partial(open_input, workspace, then=then)
    sheet.show(
        workspace.shell, source, reading, reopen, _further_answers(workspace, source), question
    )


def _further_answers(workspace: Workspace, source: Input) -> sheet.Answers:
    if image.fit(Source(source.data)):
        return {}  # no judge gives a picture
    from visualizer.features.problems import picker

    name_problem = partial(picker.show, workspace, source, partial(open_input, workspace))
    return {"name-problem": name_problem, **scripting.ways_to_use(workspace, source)}


def open_file(workspace: Workspace, path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112  (it does not raise on an impossible name)
        _report_on(workspace, path)
        return
    try:
        source = Input(path.stem, file_data(path), path)
    except LevelError as error:
        dialogs.complain(workspace.shell, "not-opened", error, str(path))
    else:
        open_source(workspace, source)


def open_source(workspace: Workspace, source: Input, then: Then = lambda _: None) -> None:
    """A level, a result, or a script, about which the user is asked first."""
    as_level = partial(open_input, workspace, source, then)
    if source.path and is_result(source.data):
        _report_on(workspace, source.path)
    elif source.path and scripting.is_script(source.path, source.data):
        once_finished(workspace, partial(scripting.offer, workspace, source.path, as_level))
    else:
        as_level()


def ask_and_open(workspace: Workspace) -> None:
    choose_file(workspace.shell, lambda path, _: open_file(workspace, path))


def open_text(workspace: Workspace, text: str) -> None:
    open_input(workspace, Input(workspace.say("title.pasted"), text.encode(errors="replace")))


def paste(workspace: Workspace) -> None:
    if (text := workspace.shell.desktop.clipboard()).strip():
        open_text(workspace, text)
    else:
        workspace.shell.notice = workspace.say("notice.clipboard-empty")


def show_readings(workspace: Workspace) -> None:
    origin = workspace.document.origin
    if origin.source:
        _find_readings(workspace, origin.source, origin.others, origin.reading)


def _find_readings(
    workspace: Workspace, source: Input, known: list[Choice], current: Reading | None
) -> None:
    workspace.shell.begin(
        "loading",
        lambda _: known or formats.other_readings(source.data, source.options),
        lambda others: _offer(workspace, source, others, current),
        lambda error: dialogs.complain(workspace.shell, "not-opened", error, _name_of(source)),
    )


def reading_actions(workspace: Workspace, source: Input, choices: list[Choice]) -> list[Action]:
    return [
        Action(
            f"reading:{number}",
            workspace.say.reading(choice.reading),
            partial(show_symbols, workspace, source, choice.reading)
            if _is_guessed(choice.reading)
            else partial(open_input, workspace, replace(source, options=choice.options)),
            detail=_ends(choice.options, workspace.say),
        )
        for number, choice in enumerate(choices)
    ]


def _ends(options: Options, say: Words) -> str:
    """Two readings may differ in nothing else."""
    key = "panel.from-to" if options.goal else "panel.from"
    return say(key, start=options.start, goal=options.goal) if options.start else ""


def _offer(
    workspace: Workspace,
    source: Input,
    choices: list[Choice],
    current: Reading | None = None,
    question: Ambiguity | None = None,
) -> None:
    answers = dict(_further_answers(workspace, source))
    readings = [current, *(choice.reading for choice in choices)]
    if grid := next(filter(sheet.has_symbols, readings), None):
        answers["symbols"] = partial(show_symbols, workspace, source, grid)

    def build() -> Dialog:
        say = workspace.say
        text = [say("dialog.doubt" if choices else "dialog.no-reading", name=_name_of(source))]
        if question and question.given:
            text = [say.error(question, _name_of(source)), say("way.question")]
        if current:
            text = [
                say("dialog.read-as", reading=say.reading(current)),
                *say.reading_notes(current),
            ]
            text.append(say("dialog.other-readings" if choices else "dialog.only-reading"))
        actions = reading_actions(workspace, source, choices)
        buttons = [dialogs.button(say, name, run) for name, run in answers.items()]
        return Dialog(
            say("dialog.reading"), [dialogs.button(say, "close"), *buttons], text, actions
        )

    workspace.shell.show(Overlay(build))


def welcome(workspace: Workspace, source: Input, then: Then) -> None:
    """What follows once the level is on show."""
    if source.path:
        workspace.shell.settings.note_recent(source.path)
    lesson_walk.begin(workspace)
    then(workspace)


def _name_of(source: Input) -> str:
    return plain(source.path.name if source.path else source.name)


def _report_on(workspace: Workspace, path: Path) -> None:
    from visualizer.features.results import reporting

    reporting.open_folder(workspace, path)
