"""The mouse: where it is, what it drags, and when a tooltip is due."""

import math
from collections.abc import Sequence

from pygame import Vector2

from engine.events import Node
from visualizer.ui.spots import Drag, Spot, under

TIP_DELAY = 0.55
DOUBLE_CLICK = 0.35


class Pointer:
    def __init__(self) -> None:
        self.position: Vector2 | None = None
        self.drag: Drag | None = None
        self._last_press = Vector2(), math.inf
        """Where, and how many seconds ago."""
        self._resting: float | None = None
        """Seconds since it last moved; None after a click or a key, which puts tooltips away."""

    @property
    def wants_tip(self) -> bool:
        return self._resting is not None and self._resting >= TIP_DELAY and not self.drag

    def wait(self, seconds: float) -> None:
        self._last_press = self._last_press[0], self._last_press[1] + seconds
        if self._resting is not None:
            self._resting += seconds

    def hide_tip(self) -> None:
        self._resting = None

    def aim(self, spots: Sequence[Spot]) -> tuple[str, Node]:
        """The name of the spot that is pointed at, and the node there."""
        hit = under(spots, self.position)
        if self.drag or self.position is None or not hit:
            return "", None
        return hit[0].name, hit[0].node_at(self.position)

    def move(self, position: Vector2) -> None:
        self.position, self._resting = position, 0
        if self.drag:
            self.drag.move(position)

    def leave(self) -> None:
        self.position = self._resting = None

    def press(self, position: Vector2, spots: Sequence[Spot], is_main: bool) -> None:
        last, age = self._last_press
        is_double = age < DOUBLE_CLICK and last.distance_to(position) < 4
        self._last_press = position, math.inf if is_double else 0
        self.position, self._resting = position, None
        for spot in under(spots, position)[:1]:
            main = (is_double and spot.double_press) or spot.press
            handler = main if is_main else spot.other_press
            result = handler(position) if handler else None
            self.drag = result if isinstance(result, Drag) else None

    def release(self) -> None:
        drag, self.drag = self.drag, None
        if drag:
            drag.end()

    def wheel(self, notches: float, spots: Sequence[Spot]) -> None:
        self._resting = None
        for spot in under(spots, self.position):
            if spot.scroll and self.position is not None:
                spot.scroll(self.position, notches)
            if spot.scroll or spot.name == "outside":
                return
