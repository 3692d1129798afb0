"""A script's run as a Timeline, so that it is stepped and drawn like any other."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from engine import events
from engine.algorithms.description import Description, Measure
from engine.analysis.comparison import Comparison
from engine.grid import Grid
from engine.problem import Problem
from engine.recording.builder import RecordingBuilder
from engine.recording.event_log import LocatedEvent
from engine.recording.search_log import SearchLog, Unit
from engine.recording.timeline import Timeline
from visualizer.features.check import SCRIPT

if TYPE_CHECKING:  # every frame asks for `script_run`, mostly with no script open
    from visualizer.features.check.analysis.findings import Finding
    from visualizer.features.check.analysis.searches import Entry
    from visualizer.features.check.checking import CheckResult

DESCRIPTION = Description(name=SCRIPT, measure=Measure.DEPTH)
NO_CODE = compile("", "", "exec")
_NOWHERE = Problem(Grid.from_rows(["."]), [(0, 0)])


class ScriptRun(Timeline):
    """With no check, it stands in while the script runs. It is empty, too, on another level than
    the one that the check's searches are drawn on. With no problem, it takes that level's.
    """

    def __init__(self, problem: Problem | None, check: CheckResult | None = None) -> None:
        from visualizer.features.check.retelling import tellers

        level = check.study.level if check else None
        problem = problem or (level.problem if level else _NOWHERE)
        self.check = check
        self._times: dict[tuple[Entry | None, bool], int] = {}
        self.is_drawn = bool(level and level.problem == problem)
        legs: list[SearchLog] = []
        for teller in tellers(problem, check.study) if check and self.is_drawn else ():
            start = sum(len(leg.event_log) for leg in legs)
            legs.append(teller.tell())
            self._times |= {key: start + time for key, time in teller.times.items()}
            if problem.is_tour and not len(legs[-1].path):
                break
        if not legs:
            builder = RecordingBuilder(DESCRIPTION, problem.space, problem.goals(0))
            nothing = events.Stopped(None, "script") if check else events.Check(None)
            builder.note(LocatedEvent(nothing, NO_CODE, 0))
            legs = [builder.leg()]
        self._moments = {time: key for key, time in self._times.items()}
        super().__init__(problem, legs)

    @property
    def findings(self) -> list[Finding]:
        return self.check.findings if self.check else []

    @property
    def is_own(self) -> bool:
        """Whether it is drawn on a level that was made of its own items."""
        return bool(self.check and self.is_drawn and not self.check.study.is_confirmed)

    @property
    def mistake(self) -> Finding | None:
        return next((f for f in self.findings if f.is_error), None)

    def time_of(self, finding: Finding) -> int:
        return self._times.get((finding.entry, finding.on_take), len(self) - 1)

    def step_of(self, finding: Finding) -> int | None:
        """Counted from 1, as the window does. None if it belongs to no step."""
        if not (self._times and (finding.entry or finding.is_error)):
            return None
        return self.pauses(Unit.STEP).count(self.time_of(finding) - 1) + 1

    def entry_at(self, time: int) -> tuple[Entry | None, bool]:
        """The one that is put or taken just then, and whether it is taken."""
        return self._moments.get(time, (None, False))

    @cached_property
    def has_variables(self) -> bool:
        return bool(self.check and self._times and any(e.variables for e in self.check.run.events))

    def variables_at(self, time: int) -> dict[str, str]:
        """Those that the line names come first. At a take, the ones that it sets are left out:
        they were logged with the values of the turn before.
        """
        entry, is_taken = self.entry_at(time)
        if not (entry and self.check):
            return {}
        event = self.check.run.events[entry.taken_at if is_taken else entry.put_at]
        number = self.check.run.sites[event.site].line
        line = "".join(self.check.script.lines[number - 1 : number])
        named = re.findall(r"\w+", line)
        stale = re.findall(r"\w+", re.split("=| in ", line)[0]) if is_taken else []
        names = (name for name in (*named, *reversed(list(event.variables))) if name not in stale)
        return {name: event.variables[name] for name in names if name in event.variables}


def script_run(comparison: Comparison) -> ScriptRun | None:
    return next((run for run in comparison.runs if isinstance(run, ScriptRun)), None)
