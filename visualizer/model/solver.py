"""Keeps the playback on a recording of the current level."""

from functools import partial
from threading import Lock

from engine.problem import Problem
from engine.progress import Report
from engine.recorder import record, record_outset
from engine.timeline import Timeline
from levels.level import Level
from visualizer.model.job import PATIENCE, Job
from visualizer.model.playback import Playback

_ONE_AT_A_TIME = Lock()
"""A drag outdates a recording in every frame, and each holds many megabytes."""


class Solver:
    """While a big level is recorded, the playback shows its first step, never an old search."""

    def __init__(self, level: Level) -> None:
        self.playback = Playback(record_outset(level.problem))
        self.job: Job[Timeline] | None = None
        self._level, self._is_slow = level, True
        self.start()

    def follow(self, level: Level) -> None:
        if level is not self._level:
            old, self._level = self._level, level
            if level.problem != old.problem:
                self.start()

    def start(self) -> None:
        self.cancel()
        problem = self._level.problem
        if not problem.is_big:
            self.playback.carry_over(record(problem))
            return
        self.job = Job(partial(_record_in_turn, problem))
        if self._is_slow or not self.job.is_done(within=PATIENCE):
            self.playback.carry_over(record_outset(problem))
        self.poll()

    def poll(self) -> None:
        if self.job and self.job.is_done():
            self._is_slow = self.job.duration > PATIENCE
            self.playback.carry_over(self.job.result())
            self.job = None
        elif self.job:
            self._is_slow = True

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None


def _record_in_turn(problem: Problem, report: Report) -> Timeline:
    with _ONE_AT_A_TIME:
        report(0)
        return record(problem, report)
