"""Stepping the back-trace from a node that was clicked."""

import numpy as np

from engine import events
from engine.events import Node
from engine.recording.back_trace import back_trace_from
from engine.recording.search_log import Unit
from visualizer.boards import labels
from visualizer.model.activity import Activity, Card
from visualizer.model.editing import Tool
from visualizer.model.popups import Action
from visualizer.model.scene import Scene
from visualizer.model.workspace import Workspace


def pick(workspace: Workspace, node: Node, in_queue: bool = False) -> None:
    """A click that is no edit."""
    activity, say = workspace.activity, workspace.say
    if node is None:
        return
    if activity and activity.is_blind:
        activity.pick(node, in_queue)
    elif workspace.viewport.stage.is_locked and workspace.lesson:
        workspace.shell.notice = say("present.locked-in-lesson")
    elif workspace.making and workspace.editor.editing.tool is Tool.LIGHT:
        workspace.making.switch_light(node, workspace.solver.scene)
    elif workspace.solver.is_comparing:
        workspace.shell.notice = say("trace.not-in-compare")
    elif not labels.count_from_start(workspace.solver.scene):
        workspace.shell.notice = say("trace.not-from-start")
    elif workspace.solver.scene.snapshot.mark_row(node) is None:
        workspace.shell.notice = say("trace.unmarked", node=workspace.level.label(node))
    else:
        workspace.playback.go_to(workspace.playback.destination)
        workspace.activity = BackTrace(workspace, node)


def jump(workspace: Workspace, to: str) -> None:
    if (time := time_to_jump_to(workspace, to)) is not None:
        workspace.activity = None
        workspace.playback.go_to(time)


def time_to_jump_to(workspace: Workspace, to: str) -> int | None:
    activity = workspace.activity
    return activity.times[to] if isinstance(activity, BackTrace) else None


class BackTrace(Activity):
    def __init__(self, workspace: Workspace, node: Node) -> None:
        self._workspace, self.node, self._base = workspace, node, workspace.solver.scene
        self._timeline = back_trace_from(self._base.timeline, self._base.time, node)
        leg, start = self._timeline.legs[-1], self._timeline.leg_starts[-1]
        self._first, self._last = start + int(leg.traced_at[0]), len(self._timeline) - 1
        self._time = self._first
        self.times = {"marked": self._marked_at(), "dequeued": self._dequeued_at()}

    def holds(self) -> bool:
        return self._workspace.solver.scene == self._base

    @property
    def scene(self) -> Scene:
        return Scene(self._base.level, self._timeline, self._time, Unit.STEP, is_side_trace=True)

    def can_step(self, by: int) -> bool:
        return True

    def step(self, by: int) -> None:
        """A step past either end gives the keys back, so that a clicker is never stuck."""
        if self._time == (self._last if by > 0 else self._first):
            self._workspace.activity = None
            return
        moves = (self._time - self._first + 1) // 2 + by
        self._time = min(max(self._first + 2 * moves, self._first), self._last)

    def card(self) -> Card:
        say, scene = self._workspace.say, self.scene
        label, snapshot = scene.level.label, scene.snapshot
        key = "first" if scene.looked_up is None else "parent"
        if scene.is_last:
            key = "reversed" if isinstance(snapshot.event, events.Reverse) else "cycle"
        text = say(
            f"trace.{key}",
            node=label(snapshot.event.node),
            child=label(scene.looked_up),
            moves=snapshot.traced - 1,
        )
        done = Action("done", say("button.close"), self._close, "Esc")
        forward = say("trace.return" if scene.is_last else "trace.next")
        heading = say("trace.label", node=label(self.node))
        return Card(
            heading, text, forward=forward, actions=["marked", "dequeued", done], is_brief=True
        )

    def _close(self) -> None:
        self._workspace.activity = None

    def _marked_at(self) -> int:
        snapshot, timeline = self._base.snapshot, self._base.timeline
        written = snapshot.leg.marks.written_at[snapshot.mark_row(self.node) or 0]
        return timeline.pause_after(timeline.leg_starts[snapshot.leg_number] + written)

    def _dequeued_at(self) -> int | None:
        """The first time, which may be still to come."""
        snapshot = self._base.snapshot
        leg, queue = snapshot.leg, snapshot.leg.queue
        turns = np.flatnonzero(leg.dequeued_ids == leg.space.id_of(self.node))
        start = self._base.timeline.leg_starts[snapshot.leg_number]
        return start + int(queue.popped_at[turns[0]]) if len(turns) else None
