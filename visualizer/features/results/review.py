"""The step at which most went wrong, for the class to talk over. It names no learner."""

from collections.abc import Callable
from functools import partial

from engine.analysis.practice import Move, Place, Practice
from engine.events import Node
from levels.layout.placing import laid_out
from visualizer.features.quiz import by_hand, feedback
from visualizer.features.results import telling
from visualizer.features.results.class_report import HardestStep
from visualizer.model.activity import Activity, Card, Tone
from visualizer.model.document import Origin, Version
from visualizer.model.popups import Action
from visualizer.model.saving import once_safe
from visualizer.model.scene import Scene
from visualizer.model.workspace import Workspace


def begin(workspace: Workspace, hardest: HardestStep, back: Callable[[], object]) -> None:
    def show() -> None:
        level = laid_out(hardest.replay.result.level)
        workspace.open(Version(level, Origin(level)))
        by_hand.set_stage(workspace)
        workspace.activity = Review(workspace, hardest, back)

    once_safe(workspace, show)


class Review(Activity):
    """It opens on the wrong move. Each step forward makes the right one."""

    is_blind = True

    def __init__(
        self, workspace: Workspace, hardest: HardestStep, back: Callable[[], object]
    ) -> None:
        self._workspace, self._level = workspace, workspace.level
        self._hardest, self._back = hardest, back
        self._rewind(0)

    def _rewind(self, steps: int) -> None:
        moves = self._hardest.replay.result.moves[: self._hardest.stumble.moves]
        self._practice = Practice(self._level.problem, self._level.strict_order)
        self._steps = steps
        for move in [*moves, *[Move(Place.SHOW)] * steps]:
            self._practice.play(move)

    def holds(self) -> bool:
        return self._workspace.level is self._level

    @property
    def scene(self) -> Scene:
        return by_hand.scene_of(self._practice, self._level)

    @property
    def ringed(self) -> Node:
        return None if self._steps else self._hardest.stumble.node

    def can_step(self, by: int) -> bool:
        return (by == 1 and not self._practice.is_finished) or (by < 0 and self._steps > 0)

    def step(self, by: int) -> None:
        if by > 0:
            self._practice.play(Move(Place.SHOW))
            self._steps += 1
        else:
            self._rewind(max(self._steps + by, 0))

    def card(self) -> Card:
        say, hardest = self._workspace.say, self._hardest
        close = partial(setattr, self._workspace, "activity", None)
        actions = [
            Action("report", say("results.back"), self._back),
            Action("stop", say("button.close"), close),
        ]
        said = feedback.on_last_move(self._practice, self._level, say)
        if self._steps:
            forward = say("button.next") if self.can_step(1) else ""
            return Card(say("results.label-on"), "", said, Tone.RIGHT, forward, actions)
        key = "results.label" if hardest.is_shared else "results.label-one"
        label = say(key, learners=hardest.learners, all=hardest.out_of)
        node = self._level.label(hardest.stumble.node)
        text = say("results.clicked", node=node, when=telling.when(hardest, say))
        return Card(label, text, said, Tone.WRONG, say("results.right-move"), actions)
