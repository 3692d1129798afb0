"""A cursor on a timeline: where we are, how far a step goes, and how fast it plays."""

import math
from typing import NamedTuple

from engine.recording.search_log import Unit
from engine.recording.sorted_times import SortedTimes
from engine.recording.timeline import Timeline

WHOLE_RUN = math.inf
"""The speed at which any run takes one second."""
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, *(250 * 4**n for n in range(8)))
GLIDE_SECONDS, GLIDE_RATE = 2.5, 3.0
"""A glide takes no longer than this, and makes at least so many steps a second."""


class Glide(NamedTuple):
    time: int
    rate: float


class Place(NamedTuple):
    """A position that still means something after the level has changed."""

    leg: int
    after_search: bool
    steps: int


class Playback:
    def __init__(self, timeline: Timeline) -> None:
        self.unit = Unit.STEP
        self.speed: float = 2
        self.restart(timeline)

    def restart(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.pause()
        self._steps_owed = 0.0
        self._place: Place | None = Place(0, False, 0)
        """None stands for the last step."""
        self._is_at_place = False
        """False while the place is beyond what has been recorded."""
        self.seek(0)

    @property
    def pauses(self) -> SortedTimes:
        return self.timeline.pauses(self.unit)

    @property
    def step_number(self) -> int:
        """Counted from 0."""
        return max(self.pauses.count(self.time) - 1, 0)

    @property
    def last_step(self) -> int:
        """That of a prefix is unfinished, and is never shown."""
        return max(len(self.pauses) - 1 - self.timeline.is_prefix, 0)

    @property
    def at_start(self) -> bool:
        return self.pauses.count(self.time - 1) == 0

    @property
    def at_end(self) -> bool:
        """Of the run, or of as much of it as has been recorded."""
        if self.timeline.is_prefix:
            return self.step_number >= self.last_step
        return self.time == len(self.timeline) - 1

    @property
    def rate(self) -> float:
        """Steps a second."""
        if self.glide:
            return self.glide.rate
        return len(self.pauses) if self.speed == WHOLE_RUN else self.speed

    @property
    def destination(self) -> int:
        """Where it will stand once a glide is over."""
        return self.glide.time if self.glide else self.time

    def pause(self) -> None:
        self.playing = False
        self.glide: Glide | None = None

    def seek(self, step_number: int) -> None:
        self.time = self.pauses[min(max(step_number, 0), self.last_step)]
        self._remember_place()

    def jump(self, step_number: int) -> None:
        self.pause()
        self.seek(step_number)

    def to_end(self) -> None:
        """Also of a recording that is still being made."""
        self.jump(len(self.pauses))
        self._place, self._is_at_place = None, False

    def go_to(self, time: int) -> None:
        """To an event, even one that the unit would pass over."""
        self.time = time
        self.pause()
        self._remember_place()

    def glide_to(self, time: int) -> None:
        """Plays quickly up to a later event, so that the way there is seen."""
        steps = self.pauses.count(time - 1) - self.pauses.count(self.destination)
        self.go_to(time if steps < 1 else self.destination)
        if steps >= 1:
            self.glide, self._steps_owed = Glide(time, max(GLIDE_RATE, steps / GLIDE_SECONDS)), 1.0

    def step(self, steps: int) -> None:
        # After a change of unit we may stand between two pauses.
        if steps > 0:
            self.jump(self.pauses.count(self.time) - 1 + steps)
        elif not self.at_start:
            self.jump(self.pauses.count(self.time - 1) + steps)
        self.pause()

    def use_unit(self, unit: Unit) -> None:
        self.unit = unit
        self._remember_place()

    def toggle(self) -> None:
        self.playing, self.glide = not self.playing, None
        # The first step comes at once, so that the key is seen to work.
        self._steps_owed = 0.0 if self.at_end else 1.0
        if self.playing and self.at_end and self.timeline.is_whole:
            self.seek(0)

    def advance(self, seconds: float) -> None:
        is_waiting = self.at_end if self.timeline.is_prefix else not self.timeline.is_whole
        if is_waiting or not (self.playing or self.glide):
            return
        steps, self._steps_owed = divmod(self._steps_owed + seconds * self.rate, 1)
        if steps:
            self.seek(self.pauses.count(self.time) - 1 + int(steps))
        self.playing &= not (self.at_end and self.timeline.is_whole)
        if self.glide and self.time >= self.glide.time:
            self.go_to(self.glide.time)

    def faster(self) -> None:
        steps = len(self.pauses) if self.timeline.is_whole else math.inf
        useful = (speed for speed in SPEEDS if self.speed < speed < steps)
        self.speed = next(useful, WHOLE_RUN)

    def slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.rate), default=SPEEDS[0])

    def carry_over(self, timeline: Timeline) -> None:
        """Move to the timeline of an edited level, keeping our place.

        The place stays as the user left it, so an edit that shortens the run for a moment
        does not lose it.
        """
        self.timeline, self.glide, self._is_at_place = timeline, None, False
        if not self._has_steps:
            self.time = len(timeline) - 1
        elif self._place is None or self._place.leg >= len(timeline.legs):
            self.time = self.pauses[self.last_step]
        else:
            first, last = self._phase(self._place.leg, self._place.after_search)
            step = max(min(first + self._place.steps, last), 0)
            self.time = self.pauses[min(step, self.last_step)]
            self._is_at_place = step <= self.last_step

    def grow_to(self, timeline: Timeline) -> None:
        """Move to a longer recording of the same level."""
        if self._is_at_place and timeline.name == self.timeline.name:
            self.timeline = timeline
        else:
            self.carry_over(timeline)

    @property
    def _has_steps(self) -> bool:
        return self.timeline.is_whole or self.timeline.is_prefix

    def _remember_place(self) -> None:
        if not self._has_steps:
            return
        self._place, self._is_at_place = None, True
        if not (self.at_end and self.timeline.is_whole):
            snapshot = self.timeline[self.time]
            first, _ = self._phase(snapshot.leg_number, not snapshot.searching)
            steps = max(self.step_number - first, 0)
            self._place = Place(snapshot.leg_number, not snapshot.searching, steps)

    def _phase(self, leg_number: int, after_search: bool) -> tuple[int, int]:
        """The first and last step numbers of a leg's search, or of what follows it."""
        leg, start = self.timeline.legs[leg_number], self.timeline.leg_starts[leg_number]
        turn = leg.traced_at[0] if len(leg.path) else leg.ended_at
        since, until = (turn, len(leg.event_log)) if after_search else (0, turn)
        return self.pauses.count(start + since - 1), self.pauses.count(start + until - 1) - 1
