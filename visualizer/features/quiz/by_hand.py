"""By hand: the learner makes every move of the search, and a wrong one is explained."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from engine import events
from engine.analysis.practice import Move, Place, Practice
from engine.events import Node
from engine.spaces.maze_states import StateMaze
from levels.lessons.lesson import Panel
from levels.level import Level
from visualizer.features.quiz import feedback
from visualizer.locale import Words
from visualizer.model import dialogs
from visualizer.model.activity import Activity, Card, Tone
from visualizer.model.popups import Action
from visualizer.model.saving import once_finished
from visualizer.model.scene import Scene
from visualizer.model.workspace import Workspace
from visualizer.narration.conclusions import conclusion


def is_practising(workspace: Workspace) -> bool:
    return isinstance(workspace.activity, ByHand)


def suits(workspace: Workspace) -> bool:
    return not isinstance(workspace.level.space, StateMaze)


def begin(workspace: Workspace) -> None:
    if not suits(workspace):
        workspace.shell.notice = workspace.say("hand.no-copies")
        return
    set_stage(workspace)
    workspace.activity = ByHand(workspace)


def set_stage(workspace: Workspace) -> None:
    if workspace.solver.algorithms != ["bfs"]:
        workspace.solver.choose(["bfs"])
    workspace.playback.pause()
    workspace.viewport.stage = workspace.viewport.stage.with_neighbors().showing(Panel.QUEUE)


def switch(workspace: Workspace) -> None:
    if is_practising(workspace):
        once_finished(workspace, lambda: setattr(workspace, "activity", None))
    else:
        begin(workspace)


def has_result(workspace: Workspace) -> bool:
    return isinstance(workspace.activity, ByHand) and workspace.activity.can_be_saved


def save_result(workspace: Workspace) -> None:
    if isinstance(workspace.activity, ByHand):
        workspace.activity.save()


def scene_of(practice: Practice, level: Level) -> Scene:
    return Scene(level, practice.attempt.timeline, practice.attempt.time, since=practice.since)


class ByHand(Activity):
    is_blind = takes_clicks = True

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._level = workspace, workspace.level
        self.practice = Practice(self._level.problem, self._level.strict_order)
        self._began = datetime.now().astimezone()
        self._saved = 0
        """How many moves of the log are in a file."""

    def holds(self) -> bool:
        return self._workspace.level is self._level

    @property
    def scene(self) -> Scene:
        return scene_of(self.practice, self._level)

    @property
    def can_be_saved(self) -> bool:
        return bool(self.practice.log and self._level.kind.table)

    @property
    def has_progress(self) -> bool:
        """A search that was only watched to its end is nobody's work."""
        practice = self.practice
        if len(practice.log) == self._saved:
            return False
        if practice.is_finished:
            return self.can_be_saved and practice.shown < len(practice.log)
        return practice.attempt.moves > 0

    def ways_to_keep(self, then: Callable[[], object]) -> dict[str, Callable[[], object]]:
        return {"save-result": partial(self.save, then)} if self.can_be_saved else {}

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        from visualizer.features.results import handing_in
        from visualizer.features.results.result_file import Result

        workspace, moves = self._workspace, [*self.practice.log]
        _, seed = workspace.document.origin.exercise or (None, None)
        result = Result(workspace.shell.settings.learner, self._began, self._level, seed, moves)

        def saved() -> None:
            self._saved = len(moves)
            then()

        handing_in.save(workspace, result, saved)

    @property
    def ringed(self) -> Node:
        return self.practice.slip and self.practice.log[-1].node

    def can_step(self, by: int) -> bool:
        return by == 1 and not self.practice.is_finished

    def step(self, by: int) -> None:
        self.practice.play(Move(Place.SHOW))

    def pick(self, node: Node, in_queue: bool) -> None:
        in_queue |= Panel.QUEUE not in self._workspace.viewport.stage.panels
        place = Place.QUEUE if in_queue and self.practice.is_waiting(node) else Place.BOARD
        self.practice.play(Move(place, node))

    def card(self) -> Card:
        workspace, say, practice = self._workspace, self._workspace.say, self.practice
        stop = Action("stop", say("button.stop"), partial(switch, workspace), "H")
        offers_save = self.can_be_saved and not workspace.viewport.stage.is_presenting
        save = [dialogs.button(say, "save-result", self.save)] if offers_save else []
        label = say("hand.label", earned=practice.earned, moves=practice.tried)
        if practice.is_finished:
            restart = partial(once_finished, workspace, partial(begin, workspace))
            text = conclusion(self._level, practice.attempt.timeline.answer, say)
            tone = Tone.RIGHT if practice.earned == practice.tried else Tone.ASKING
            another = ["another"] if self._level.kind.is_listed else []
            actions: list[Action | str] = [*save, *another, dialogs.button(say, "again", restart)]
            return Card(label, text, feedback.summary(practice, say), tone, "", [*actions, stop])
        was_shown = practice.log and practice.log[-1].place is Place.SHOW
        tone = Tone.WRONG if practice.slip else Tone.ASKING if was_shown else Tone.RIGHT
        prompt = feedback.on_last_move(practice, self._level, say)
        return Card(label, self._task(say), prompt, tone, say("hand.show"), [*save, stop])

    def _task(self, say: Words) -> str:
        """It never says whether a dequeue or a mark is due: knowing that is half of the work."""
        level = self._level
        if isinstance(self.practice.attempt.due, events.Trace):
            return say("hand.trace")
        if not level.strict_order:
            return say("hand.search")
        if order := level.kind.neighbor_order(level):
            return say("hand.search-ways", order=order)
        return say("hand.search-listed")
