"""The state of making a lesson. The lesson itself is part of the level."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.events import Node
from engine.recording.timeline import Timeline
from visualizer.model.scene import Scene


@dataclass
class Making:
    chosen: int = 0
    """The number of a stop, from 0. Undo may leave it past the last one."""
    is_answered: bool = False
    """Whether it is that stop's second picture that is chosen."""
    awaited: Callable[[], object] | None = None
    """Goes to the chosen stop's step, once the search is recorded."""
    scroll: float | None = None
    """None keeps the chosen stop on view."""
    drop_at: int | None = None
    """The number that the stop being dragged would get."""
    _lit: tuple[Node, ...] = ()
    _kept_at: int | None = None

    def poll(self, timeline: Timeline) -> None:
        if self.awaited and timeline.is_whole:
            arrive, self.awaited = self.awaited, None
            arrive()

    def lit(self, scene: Scene) -> list[Node]:
        """A stop's lights go out at another step, so that they do not creep into the next stop."""
        is_on = self._kept_at in (None, scene.time)
        return [node for node in self._lit if is_on and node in scene.level.space]

    def keep_lit(self, nodes: Iterable[Node], time: int) -> None:
        self._lit, self._kept_at = tuple(nodes), time

    def switch_light(self, node: Node, scene: Scene) -> None:
        lit = self.lit(scene)
        self._lit = tuple(one for one in lit if one != node) if node in lit else (*lit, node)
        self._kept_at = None
