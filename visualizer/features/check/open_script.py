"""A script in the window: asking before it runs, and running it again when it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic

from engine.problem import Problem
from engine.progress import Report
from engine.recording.timeline import Timeline
from levels.errors import LevelError
from levels.level import Level
from levels.names import plain
from visualizer.features.check import SCRIPT, own_picture, script_inputs, script_report
from visualizer.features.check import program_input as judges
from visualizer.features.check.checking import check
from visualizer.features.check.judging.rulings import Reference
from visualizer.features.check.judging.telling import title_of
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.replay import ScriptRun
from visualizer.features.check.script import Script
from visualizer.features.check.scripting import is_drawn_elsewhere, jump_to_mistake
from visualizer.model import dialogs
from visualizer.model.document import Input, Origin
from visualizer.model.popups import Dialog, Overlay
from visualizer.model.saving import once_safe
from visualizer.model.workspace import Workspace

LOOK_EVERY = 0.25
"""Seconds. A change counts once it is seen twice, so a file is not run half written."""


def offer(workspace: Workspace, path: Path, read_as_level: Callable[[], object]) -> None:
    """Nothing but this question and `check --show` ever leads to `run`."""
    try:
        script = Script.read(path)
    except LevelError as error:
        dialogs.complain(
            workspace.shell, "not-checked", error, str(path), **{"as-level": read_as_level}
        )
        return
    shown, origin = own_picture.check_on_show(workspace), workspace.document.origin
    given = shown.program_input if shown else _open_input(workspace.level, origin)
    given = given.for_script(script)
    sample = given.dropped and judges.sample_of(given.dropped)._replace(is_recognised=True)
    begin = partial(run, workspace, script, None, None)

    def build() -> Dialog:
        say, name = workspace.say, plain(path.name)
        buttons = [
            dialogs.button(say, "cancel"),
            dialogs.button(say, "run", partial(begin, sample)),
            dialogs.button(say, "other-input", partial(script_inputs.ask, workspace, begin)),
            dialogs.button(say, "as-level", read_as_level),
        ]
        what = (
            say("asked.on-sample", name=name, problem=title_of(given.dropped, say))
            if given.dropped
            else say("asked.on-level", name=name, title=workspace.title)
        )
        return Dialog(say("asked.run"), buttons, [f"{what} {say('asked.no-sandbox')}"])

    workspace.shell.show(Overlay(build))


def run(
    workspace: Workspace,
    script: Script,
    seconds: float | None = None,
    reference: Reference = None,
    given: ProgramInput | None = None,
    title: str = "given.input",
) -> None:
    """On the open level, unless another input is given."""
    workspace.end_lesson()
    workspace.activity = None
    workspace.solver.sources[SCRIPT] = source = OpenScript(workspace, script, seconds, reference)
    source.give(given, title)


class OpenScript:
    """A source of runs: a script that the user has agreed to run."""

    def __init__(
        self, workspace: Workspace, script: Script, seconds: float | None, reference: Reference
    ) -> None:
        self._workspace, self.seconds, self._count = workspace, seconds, workspace.level.count
        self._script = self._last_seen = script
        self._reference, self._looked_at = reference, monotonic()
        self._given: tuple[ProgramInput, Problem, Origin] | None = None
        """An input that stands in for the open level's, until that level changes."""
        self._jumps = self._reports = True
        """What to do when the next result comes: go to its mistake, and show the dialog."""

    def suits(self, level: Level) -> bool:
        return True

    def problem(self, level: Level) -> Problem:
        return level.problem

    def may_take_long(self, level: Level) -> bool:
        return True

    def outset(self, level: Level) -> Timeline:
        return ScriptRun(level.problem)

    def recorder(self, level: Level) -> Callable[[Report], Timeline]:
        script, reference, origin = self._script, self._reference, self._workspace.document.origin
        given, shown = None, own_picture.check_on_show(self._workspace)
        if self._given and self._given[1:] == (level.problem, origin):
            given = self._given[0]
        elif shown and shown.script == script:
            return lambda _: ScriptRun(level.problem, shown)
        elif shown:
            given, reference = shown.program_input, shown.reference and reference
        elif isinstance(reference, str):  # it was the output for the given input alone
            reference = None

        def record(report: Report) -> Timeline:
            chosen = given or _open_input(level, origin).for_script(script)
            chosen = chosen.on_board(level) or chosen
            return ScriptRun(level.problem, check(script, chosen, self.seconds, report, reference))

        return record

    def give(self, given: ProgramInput | None, title: str = "given.input") -> None:
        """Opens the input's level if it has another, and runs the script on the input."""
        workspace = self._workspace

        def begin() -> None:
            if self._given and isinstance(self._reference, str):
                is_same = given and given.text in ("", self._given[0].text)
                self._reference = self._reference if is_same else None
            if given and self._has_other_level(given):
                workspace.solver.choose(["bfs"])
                workspace.open(script_inputs.version_of(given, title))
            self._given = given and (given, workspace.level.problem, workspace.document.origin)
            self._count, self._jumps, self._reports = workspace.level.count, True, True
            workspace.solver.choose([SCRIPT], afresh=True)

        if given and self._has_other_level(given):
            once_safe(workspace, begin)
        else:
            begin()

    def take(self, source: Input) -> None:
        script_inputs.take(self._workspace, self.give, source)

    def _has_other_level(self, given: ProgramInput) -> bool:
        return bool(given.level and given.level.problem != self._workspace.level.problem)

    def poll(self) -> None:
        workspace, solver = self._workspace, self._workspace.solver
        if workspace.shell.overlay:
            return
        if self._was_saved() or self._count != workspace.level.count:
            self._count, self._jumps = workspace.level.count, True
            workspace.solver.choose(solver.algorithms, afresh=True)
        if self._jumps and not solver.job and workspace.playback.timeline.is_whole:
            if is_drawn_elsewhere(workspace):
                own_picture.show(workspace)
                solver.follow(workspace.level)
                return
            jump_to_mistake(workspace)
            if self._reports:
                script_report.show(workspace)
            self._jumps = self._reports = False

    def _was_saved(self) -> bool:
        if monotonic() - self._looked_at < LOOK_EVERY:
            return False
        self._looked_at, before = monotonic(), self._last_seen
        try:
            self._last_seen = Script.read(self._script.path)
        except LevelError:  # an editor may take the file away while it saves
            return False
        if self._last_seen != before or self._last_seen == self._script:
            return False
        self._script = self._last_seen
        return True


def _open_input(level: Level, origin: Origin) -> ProgramInput:
    if origin.source and origin.reading:
        return judges.from_file(origin.reading, origin.source.data).rewritten(level)
    return judges.drawn(level)
