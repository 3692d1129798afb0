"""The tracks of a file: one run, or a lesson's pages and the runs that they stand in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from engine.progress import Report, part_of
from engine.recording.search_log import Unit
from engine.recording.sorted_times import SortedTimes
from engine.recording.timeline import Timeline
from levels.lessons.lesson import Shape
from visualizer.features.export.pages import pages_of
from visualizer.features.export.requests import RunExport
from visualizer.features.export.web import limits
from visualizer.features.export.web.markup import Picture
from visualizer.features.export.web.pictures import picture_of
from visualizer.features.export.web.reel import Reel, Step
from visualizer.features.export.web.stills import Still
from visualizer.features.lessons.stop_pictures import Page
from visualizer.model.stage import Stage

BEYOND_STOPS = 300
"""A run that never ends is held for so many steps after the last stop in it."""
PAGES_SHARE = 0.2
"""Of the work on a lesson. The rest goes into its runs."""


class _Run(NamedTuple):
    """Stops that agree in these share a track."""

    timelines: tuple[Timeline, ...]
    unit: Unit
    shape: Shape
    has_counts: bool

    @classmethod
    def behind(cls, page: Page) -> "_Run":
        assert page.stop
        timelines = tuple(page.comparison.runs)
        unit = page.stop.unit if len(timelines) == 1 else page.scene.unit
        return cls(timelines, unit, page.stage.shape_for(page.scene.level), page.stage.has_counts)


class Recording:
    def __init__(self, request: RunExport, report: Report) -> None:
        self._request, self.reel = request, Reel()
        self._tracks: list[list[Step]] = []
        self._pages: list[dict[str, object]] = []
        self._stops_without_run = 0
        self.stills: list[Still] = []
        if request.is_lesson:
            self._record_lesson(report)
        else:
            self._record_run(report)

    @property
    def contents(self) -> dict[str, object]:
        return {"pieces": self.reel.pieces, "tracks": self._tracks, "pages": self._pages}

    def remark(self, size: int) -> str:
        say, lesson = self._request.say, self._request.level.lesson
        if not (lesson and self._request.is_lesson):
            return say("web.run-made", count=self._request.steps, size=size)
        made = say("web.lesson-made", count=len(lesson.stops), size=size)
        missing = self._stops_without_run
        return f"{made} {say('web.runs-left-out', count=missing)}" if missing else made

    def _record_run(self, report: Report) -> None:
        request = self._request
        self._tracks.append(self.reel.track(_pictures(request, report)))
        times = sorted({request.pauses[0], request.pauses[request.steps - 1]})
        self.stills += [Still(picture_of(request, request.page_at(time), {})) for time in times]

    def _record_lesson(self, report: Report) -> None:
        request, say = self._request, self._request.say
        pages = list(pages_of(request, part_of(report, 0, PAGES_SHARE / 2)))
        for page in pages:
            limits.check(page.scene.level, page.comparison, _Run.behind(page).shape, 1)
        for done, page in enumerate(pages, len(pages)):
            report(PAGES_SHARE / 2 * done / len(pages))
            self.stills.append(Still(picture_of(request, page, {}), page.is_answered))
        self._tracks.append(self.reel.track(still.picture for still in self.stills))
        runs = self._runs_that_fit(pages)
        for done, run in enumerate(runs.values()):
            share = (1 - PAGES_SHARE) / len(runs)
            part = part_of(report, PAGES_SHARE + done * share, share)
            self._tracks.append(self.reel.track(_pictures(run, part)))
        for page in pages:
            assert page.stop
            is_asked = page.stop.answer and not page.is_answered
            entry: dict[str, object] = {
                "forward": say(f"button.{'reveal' if is_asked else 'next'}")
            }
            if (key := _Run.behind(page)) in runs:
                entry["run"] = list(runs).index(key) + 1, _step_in_run(page)
            else:
                self._stops_without_run += not page.is_answered
            self._pages.append(entry)

    def _runs_that_fit(self, pages: list[Page]) -> dict[_Run, RunExport]:
        """Together they may be as big as one run. The smallest go in first."""
        latest = {_Run.behind(page): page for page in sorted(pages, key=_step_in_run)}

        def times(run: _Run) -> SortedTimes:
            return latest[run].comparison.leader.pauses(run.unit)

        def steps(run: _Run) -> int:
            return min(len(times(run)), _step_in_run(latest[run]) + BEYOND_STOPS)

        def share(run: _Run) -> float:
            page = latest[run]
            return steps(run) / limits.most_steps(page.scene.level, page.comparison, run.shape)

        room, fitting = 1.0, {}
        for run in sorted(latest, key=share):
            if (room := room - share(run)) >= 0:
                fitting[run] = replace(
                    self._request,
                    level=latest[run].scene.level,
                    comparison=latest[run].comparison,
                    time=times(run)[steps(run) - 1],
                    unit=run.unit,
                    stage=Stage(shape=run.shape, has_counts=run.has_counts),
                    is_lesson=False,
                )
        return fitting


def _step_in_run(page: Page) -> int:
    """From 0. A back-trace from some node is a timeline of its own, which forks off the run."""
    scene, time = page.scene, page.scene.time
    if scene.is_side_trace:
        time = scene.timeline.leg_starts[-1] + scene.snapshot.leg.ended_at
    return max(page.comparison.leader.pauses(_Run.behind(page).unit).count(time) - 1, 0)


def _pictures(request: RunExport, report: Report) -> Iterator[Picture]:
    caches = dict[str, Any]()
    return (picture_of(request, page, caches) for page in pages_of(request, report))
