"""The dialog that tells what was found in a script, and offers to look for more."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Protocol, runtime_checkable

from engine.progress import Report
from levels.names import plain
from visualizer.features.check import SCRIPT, SECONDS, own_picture, script_inputs, script_narration
from visualizer.features.check.checking import CheckResult
from visualizer.features.check.judging import telling
from visualizer.features.check.judging.hunting import Hunt, hunt
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.replay import script_run
from visualizer.model import dialogs
from visualizer.model.popups import Dialog, Overlay
from visualizer.model.workspace import Workspace

BYTES_PER_LINE, LINES_PER_PAGE, PARAGRAPH_GAP = 76, 16, 0.4
"""What a dialog holds in Present."""


@runtime_checkable
class TakesInput(Protocol):
    seconds: float | None

    def give(self, given: ProgramInput | None, title: str = ...) -> None: ...


def show(workspace: Workspace, page: int = 0) -> None:
    run, script = script_run(workspace.solver.comparison), workspace.solver.sources.get(SCRIPT)
    if not (run and (check := run.check) and isinstance(script, TakesInput)):
        return
    answers = {"hunt": partial(_hunt, workspace, script, check)} if check.can_hunt else {}
    answers["another-input"] = partial(script_inputs.ask, workspace, script.give)
    answers["end-script"] = partial(close, workspace)

    def build() -> Dialog:
        say = workspace.say
        title = f"{plain(check.script.path.name)[:30]}: {say(f'script.{check.verdict}')}"
        text = [
            *telling.about_problem(check.program_input, say),
            *telling.in_brief(check, say),
            *script_narration.paragraphs(check, run, say),
            say("script.reruns"),
        ]
        pages = _pages(text) if workspace.viewport.stage.is_presenting else [text]
        number = min(page, len(pages) - 1)
        actions: dict[str, Callable[[], object]] = {"close": lambda: None, **answers}
        if pages[1:]:
            title += f" ({number + 1}/{len(pages)})"
        if pages[number + 1 :]:
            actions = {"read-on": partial(show, workspace, number + 1), "close": lambda: None}
        buttons = [dialogs.button(say, *action) for action in actions.items()]
        return Dialog(title, buttons, pages[number], is_spaced=True)

    workspace.shell.show(Overlay(build))


def _pages(paragraphs: list[str]) -> list[list[str]]:
    """By bytes, since a Korean syllable has three and is nearly that much wider than a letter."""
    pages, room = list[list[str]](), 0.0
    for paragraph in paragraphs:
        lines = ceil(len(paragraph.encode(errors="replace")) / BYTES_PER_LINE) + PARAGRAPH_GAP
        if lines > room:
            pages.append([])
            room = LINES_PER_PAGE
        pages[-1].append(paragraph)
        room -= lines
    return pages


def close(workspace: Workspace) -> None:
    workspace.solver.choose([a for a in workspace.solver.algorithms if a != SCRIPT] or ["bfs"])
    del workspace.solver.sources[SCRIPT]
    if own_picture.check_on_show(workspace):
        workspace.travel(-1)


def _hunt(workspace: Workspace, script: TakesInput, known: CheckResult) -> None:
    def done(found: Hunt) -> None:
        if found.failure:
            script.give(found.failure.program_input, "given.failing")
        else:
            workspace.shell.notice = workspace.say("hunt.nothing", count=len(found.trials))

    def work(report: Report) -> Hunt:
        return hunt(known, script.seconds or SECONDS, report)

    workspace.shell.begin("finding-input", work, done, lambda _: None)
