"""Keeps the playback on a recording of a level, by one algorithm or by two."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Protocol, TypeAlias

from engine.algorithms import ALGORITHMS
from engine.algorithms.description import Algorithm
from engine.analysis.comparison import Comparison
from engine.analysis.optimum import shortfall
from engine.graph import Graph
from engine.problem import Problem
from engine.progress import Report, part_of, unwatched
from engine.recording.recorder import Show, record, record_outset
from engine.recording.search_log import Unit
from engine.recording.timeline import Timeline
from levels.level import Level
from visualizer.model.job import PATIENCE, Job
from visualizer.model.playback import Playback
from visualizer.model.scene import Scene

Recorder: TypeAlias = Callable[[Report], Timeline]
_GrowingRecorder: TypeAlias = Callable[[Report, Show | None], Timeline]

GRAPH_PATIENCE = 0.025
"""Seconds. The frame after an edit of a big graph has little time to spare."""
_ONE_AT_A_TIME = Lock()
"""A drag outdates a recording in every frame, and each holds many megabytes."""


class RunSource(Protocol):
    """Whatever can make a run on a level: one of our algorithms, or someone's own program."""

    def suits(self, level: Level) -> bool: ...

    def problem(self, level: Level) -> Problem:
        """All that the run depends on. While that stays the same, the run is kept."""

    def may_take_long(self, level: Level) -> bool: ...

    def outset(self, level: Level) -> Timeline:
        """Something true to show while the run is being made."""

    def recorder(self, level: Level) -> Recorder: ...

    def poll(self) -> None:
        """Once a frame."""


class BuiltIn:
    def __init__(self, algorithm: Algorithm) -> None:
        self._algorithm = algorithm

    def suits(self, level: Level) -> bool:
        return level.suits(self._algorithm.name)

    def problem(self, level: Level) -> Problem:
        return level.problem_for(self._algorithm.name)

    def may_take_long(self, level: Level) -> bool:
        return self.problem(level).may_take_long

    def outset(self, level: Level) -> Timeline:
        return record_outset(self.problem(level))

    def recorder(self, level: Level) -> Recorder:
        return partial(_record_and_weigh, self.problem(level))

    def poll(self) -> None:
        pass


def _record_and_weigh(problem: Problem, report: Report, show: Show | None = None) -> Timeline:
    run = record(problem, report, show)
    shortfall(run.answer)  # now, so that the last sentence need not wait for it
    return run


class Solver:
    """While a long recording is made, the playback shows what is ready, never an old search."""

    def __init__(self, level: Level, algorithm: str) -> None:
        self.sources: dict[str, RunSource] = {name: BuiltIn(a) for name, a in ALGORITHMS.items()}
        self.level, self._is_slow = level, True
        self.algorithms = [algorithm]
        """The names of the one or two sources that are in use."""
        self.unsuited = ""
        """The key of the reason why one had to make way for BFS, until the user has been told."""
        self._replace_unsuited()
        self.comparison = self._outset()
        self.playback = Playback(self.comparison.leader)
        self.job: Job[Comparison] | None = None
        self._prefixes: deque[Comparison] = deque()
        """The job leaves its latest prefix here."""
        self.start()

    @property
    def scene(self) -> Scene:
        playback = self.playback
        return Scene(self.level, playback.timeline, playback.time, playback.unit)

    @property
    def is_comparing(self) -> bool:
        return len(self.algorithms) == 2

    def follow(self, level: Level) -> None:
        """Searches again, if the level has changed in a way that matters."""
        if level is not self.level:
            before, self.level = self._problems(), level
            self._replace_unsuited()
            if self._problems() != before:
                self.start()

    def choose(self, algorithms: list[str], afresh: bool = False) -> None:
        if len(algorithms) == 2:  # two runs can be kept in step only by dequeue
            self.playback.use_unit(Unit.NODE)
        elif self.is_comparing:
            self.playback.use_unit(Unit.STEP)
        self.algorithms = [name if name in self.sources else "bfs" for name in algorithms]
        self._replace_unsuited()
        self._is_slow = afresh
        self.start(afresh)

    def start(self, afresh: bool = False) -> None:
        self.cancel()
        recorders = [self._recorder(name, afresh) for name in self.algorithms]
        # Only the run that is made last can be shown as it grows, and plain BFS is the quickest.
        sides = sorted(range(len(recorders)), key=lambda side: self.algorithms[side] != "bfs")
        in_turn = {side: recorders[side] for side in sides}
        if not any(self.sources[name].may_take_long(self.level) for name in self.algorithms):
            self._show(_compared(in_turn, self._prefixes, unwatched))
            return
        self.job = Job(partial(_record_in_turn, in_turn, self._prefixes), self._is_slow)
        if self._is_slow or not self.job.is_done(within=self._patience):
            self._show(self._outset())
            self.poll()
        else:
            self._show(self._result())

    def poll(self) -> None:
        if self.job and self.job.is_done():
            self._grow(self._result())
        elif self.job:
            self._is_slow = True
            if self._prefixes:
                self._grow(self._prefixes.pop())
        elif not self.playback.timeline.is_whole:
            self.playback.pause()  # it was cancelled, so there is nothing to wait for

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self._prefixes = None, deque(maxlen=1)

    @property
    def _patience(self) -> float:
        return GRAPH_PATIENCE if isinstance(self.level.space, Graph) else PATIENCE

    def _result(self) -> Comparison:
        assert self.job
        job, self.job = self.job, None  # if it failed, that is raised once only
        self._is_slow = job.duration > self._patience
        self._prefixes.clear()
        return job.result()

    def _replace_unsuited(self) -> None:
        for side, name in enumerate(self.algorithms):
            usual, is_suited = self.level.problem.algorithm, self.sources[name].suits(self.level)
            if is_suited:
                if not self.is_comparing or name not in ALGORITHMS or ALGORITHMS[name].finds_path:
                    continue
                self.unsuited = "needs-path"
            elif name not in ("bfs", "flee"):  # the one is the other, with fire or without
                self.unsuited = "burning" if usual == "flee" else f"needs-{name}"
            self.algorithms = [*self.algorithms[:side], usual, *self.algorithms[side + 1 :]]

    def _problems(self) -> list[tuple[str, Problem]]:
        return [(name, self.sources[name].problem(self.level)) for name in self.algorithms]

    def _recorder(self, name: str, afresh: bool) -> _GrowingRecorder:
        source = self.sources[name]
        wanted = name, source.problem(self.level)
        known = [r for r in self.comparison.runs if r.is_whole and (r.name, r.problem) == wanted]
        if known and not afresh:
            return lambda _report, _show: known[0]
        if isinstance(source, BuiltIn):
            return partial(_record_and_weigh, source.problem(self.level))
        recorder = source.recorder(self.level)
        return lambda report, _show: recorder(report)

    def _outset(self) -> Comparison:
        return Comparison([self.sources[name].outset(self.level) for name in self.algorithms])

    def _show(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.playback.carry_over(comparison.leader)

    def _grow(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.playback.grow_to(comparison.leader)


def _record_in_turn(
    recorders: dict[int, _GrowingRecorder], prefixes: deque[Comparison], report: Report
) -> Comparison:
    with _ONE_AT_A_TIME:
        report(0)
        return _compared(recorders, prefixes, report)


def _compared(
    recorders: dict[int, _GrowingRecorder], prefixes: deque[Comparison], report: Report
) -> Comparison:
    """The recorders go by side, in the order in which they run."""
    runs, share = dict[int, Timeline](), 1 / len(recorders)

    def show(prefix: Timeline) -> None:
        prefixes.append(Comparison([runs.get(side, prefix) for side in sorted(recorders)]))

    for side, recorder in recorders.items():
        is_last = len(runs) == len(recorders) - 1
        runs[side] = recorder(part_of(report, len(runs) * share, share), show if is_last else None)
    return Comparison([runs[side] for side in sorted(runs)])
