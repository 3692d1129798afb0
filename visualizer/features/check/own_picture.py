"""Opens the level that a script's searches are drawn on, when that is not the one on show."""

from dataclasses import dataclass

from levels.names import plain
from visualizer.features.check.checking import CheckResult
from visualizer.features.check.replay import script_run
from visualizer.model.document import Origin, Version, titled
from visualizer.model.workspace import Workspace


@dataclass(eq=False, kw_only=True)
class SearchOrigin(Origin):
    """Of a level that only shows a check. The script keeps the input that it had."""

    check: CheckResult


def check_on_show(workspace: Workspace) -> CheckResult | None:
    """The one that the level was opened for. An edit makes it an ordinary level."""
    origin = workspace.document.origin
    if isinstance(origin, SearchOrigin) and origin.saved:
        return origin.check if origin.saved.problem == workspace.level.problem else None
    return None


def show(workspace: Workspace) -> None:
    run = script_run(workspace.solver.comparison)
    if run and run.check and (level := run.check.study.level):
        name = plain(run.check.script.path.name)
        level = titled(level, lambda say: say("script.own-title", name=name))
        workspace.open(Version(level, SearchOrigin(level, check=run.check)))
