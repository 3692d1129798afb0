"""The `check` command."""

import json
from argparse import Namespace
from collections.abc import Iterator

from engine.algorithms import SCRIPT
from levels.formats.reading import Reading
from visualizer.cli import check_report
from visualizer.cli.progress_line import progress_line
from visualizer.locale import Words
from visualizer.model import script_report, scripting
from visualizer.model.workspace import Then, Workspace
from visualizer.student import judges
from visualizer.student.checking import Check, check, hunt
from visualizer.student.replay import ScriptRun
from visualizer.student.script import Script


def checked(
    script: Script, reading: Reading, data: bytes, given: Namespace, say: Words
) -> tuple[Check, Check | None]:
    """The check on the level, and with --search the one on a small level where it fails."""
    result = check(script, judges.from_file(reading, data), given.timeout)
    if not (given.search and result.can_hunt):
        return result, None
    with progress_line(say("busy.hunting")) as report:
        return result, hunt(result, given.timeout, report)


def lines(result: Check, failure: Check | None, given: Namespace, say: Words) -> Iterator[str]:
    def run_of(one: Check) -> ScriptRun:
        return ScriptRun(one.paper.level.problem_for(SCRIPT), one)

    if given.json:
        said = check_report.as_json(result, run_of(result), say)
        if given.search:
            said["failing"] = failure and {"input": failure.paper.text} | check_report.as_json(
                failure, run_of(failure), say
            )
        yield json.dumps(said)
        return
    yield from check_report.as_text(result, run_of(result), say)
    if failure:
        yield from ["", say("script.fails-on"), "", failure.paper.text]
        yield from check_report.as_text(failure, run_of(failure), say)
    elif given.search:
        yield say("script.no-failure" if result.can_hunt else "script.cannot-hunt")
    elif result.can_hunt:
        yield say("script.offer-search")


def showing(result: Check, failure: Check | None, given: Namespace) -> Then:
    """Typing the command was the consent, so the window does not ask again."""

    def show(workspace: Workspace) -> None:
        if failure:
            workspace.open(script_report.version_of_failure(failure))
        scripting.run(workspace, result.script, given.timeout)

    return show
