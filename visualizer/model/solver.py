"""Keeps the playback on a recording of the current level, by one algorithm or by two."""

from functools import partial
from threading import Lock

from engine.optimum import shortfall
from engine.problem import Problem
from engine.progress import Report, part_of, unwatched
from engine.race import Race
from engine.recorder import record, record_outset
from engine.timeline import Timeline
from levels.level import Level
from visualizer.model.job import PATIENCE, Job
from visualizer.model.playback import Playback

_ONE_AT_A_TIME = Lock()
"""A drag outdates a recording in every frame, and each holds many megabytes."""


class Solver:
    """While a long recording is made, the playback shows its first step, never an old search."""

    def __init__(self, level: Level, algorithm: str) -> None:
        self._level, self.algorithms, self._is_slow = level, [algorithm], True
        self.race = Race([record_outset(problem) for problem in self._problems()])
        self.playback = Playback(self.race.leader)
        self.job: Job[Race] | None = None
        self.start()

    def follow(self, level: Level) -> None:
        if level is not self._level:
            before, self._level = self._problems(), level
            if self._problems() != before:
                self.start()

    def choose(self, algorithms: list[str]) -> None:
        self.algorithms, self._is_slow = algorithms, False
        self.start()

    def adopt(self, race: Race) -> None:
        """Takes recordings that were made elsewhere."""
        self.cancel()
        self.algorithms = [run.problem.algorithm for run in race.runs]
        self._show(race)

    def start(self) -> None:
        self.cancel()
        problems = self._problems()
        known = [run for run in self.race.runs if run.is_whole and run.problem in problems]
        if not any(problem.may_take_long for problem in problems):
            self._show(_race(problems, known, unwatched))
            return
        self.job = Job(partial(_record_in_turn, problems, known))
        if self._is_slow or not self.job.is_done(within=PATIENCE):
            self._show(Race([record_outset(problem) for problem in problems]))
        self.poll()

    def poll(self) -> None:
        if self.job and self.job.is_done():
            self._is_slow = self.job.duration > PATIENCE
            self._show(self.job.result())
            self.job = None
        elif self.job:
            self._is_slow = True

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def _problems(self) -> list[Problem]:
        return [self._level.problem_for(algorithm) for algorithm in self.algorithms]

    def _show(self, race: Race) -> None:
        self.race = race
        self.playback.carry_over(race.leader)


def _record_in_turn(problems: list[Problem], known: list[Timeline], report: Report) -> Race:
    with _ONE_AT_A_TIME:
        report(0)
        return _race(problems, known, report)


def _race(problems: list[Problem], known: list[Timeline], report: Report) -> Race:
    share = 1 / len(problems)
    runs = [
        next((run for run in known if run.problem == problem), None)
        or record(problem, part_of(report, n * share, share))
        for n, problem in enumerate(problems)
    ]
    for run in runs:
        shortfall(run.answer)  # now, so that the last sentence need not wait for it
    return Race(runs)
