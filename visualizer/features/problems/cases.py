"""What can be done with the problem's input that is open: show a case, and show its texts."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from levels.formats.source import Source
from visualizer.features.files import opening
from visualizer.locale import Words
from visualizer.model import dialogs
from visualizer.model.popups import Action, Dialog, Overlay
from visualizer.model.workspace import Workspace

if TYPE_CHECKING:
    from levels.problems.posed import Posed

MOST_LINES, LONGEST_LINE = 12, 48
MOST_CASES = 200


def posed_in(workspace: Workspace) -> "Posed | None":
    reading = workspace.document.origin.reading
    return reading.posed if reading else None


def has_cases(workspace: Workspace) -> bool:
    posed = posed_in(workspace)
    return posed is not None and posed.case_count > 1


def output_on_show(workspace: Workspace) -> str | None:
    """Only once the run has ended, and only while the level is still that of the input."""
    posed, scene = posed_in(workspace), workspace.scene
    has_ended = scene.timeline.is_whole and scene.time == len(scene.timeline) - 1
    is_due = has_ended and not workspace.is_blind
    return posed.output if posed and is_due and posed.describes(workspace.level) else None


def spread(text: str) -> str:
    """The font's space is so narrow that 2 1 2 would be read as 212."""
    return text.replace(" ", "\u00a0" * 3)


def case_name(posed: "Posed", case: int, say: Words) -> str:
    name, number = posed.name_of(case), say("problem.case", case=case, count=posed.case_count)
    return f"{number}: {name:{say.language}}" if name else number


def show_cases(workspace: Workspace) -> None:
    posed, source = posed_in(workspace), workspace.document.origin.source
    assert posed and source

    def choice(case: int) -> Action:
        other = replace(source, options=replace(source.options, case=case))
        label = case_name(posed, case, workspace.say)
        run = partial(opening.open_input, workspace, other)
        return Action(f"case:{case}", label, run, selected=case == posed.case)

    def build() -> Dialog:
        say, first = workspace.say, max(posed.case - MOST_CASES // 2, 1)
        choices = list(map(choice, range(first, posed.case_count + 1)[:MOST_CASES]))
        return Dialog(say("problem.cases"), [dialogs.button(say, "close")], choices=choices)

    workspace.shell.show(Overlay(build, f"case:{posed.case % posed.case_count + 1}"))


def show_input(workspace: Workspace) -> None:
    source = workspace.document.origin.source
    assert source
    _show_text(workspace, "input", Source(source.data).text.strip("\n") + "\n")


def show_output(workspace: Workspace) -> None:
    _show_text(workspace, "output", output_on_show(workspace) or "")


def _show_text(workspace: Workspace, title: str, text: str) -> None:
    lines = text.split("\n", MOST_LINES)
    shown = [line[:LONGEST_LINE] + "…" * (len(line) > LONGEST_LINE) for line in lines[:MOST_LINES]]
    shown += ["…"] * any(lines[MOST_LINES:])
    copy = partial(workspace.shell.desktop.set_clipboard, text)

    def build() -> Dialog:
        say = workspace.say
        buttons = [dialogs.button(say, "close"), dialogs.button(say, "copy-all", copy)]
        return Dialog(say(f"problem.{title}"), buttons, [spread(line) for line in shown if line])

    workspace.shell.show(Overlay(build))
