"""From the picture on show to a lesson's stop."""

from collections.abc import Iterator

from engine.algorithms import ALGORITHMS
from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.lessons import cues
from levels.lessons.lesson import LessonStop
from visualizer.features.back_trace.tracing import BackTrace
from visualizer.model.scene import Scene
from visualizer.model.workspace import Workspace


def picture_on_show(workspace: Workspace) -> LessonStop:
    """As a stop with no words. Raises a LevelError for what a lesson cannot show."""
    assert workspace.making
    workspace.solve()
    _check(workspace)
    workspace.playback.go_to(workspace.playback.destination)
    solver, scene, stage = workspace.solver, workspace.solver.scene, workspace.viewport.stage
    trace = workspace.activity
    return LessonStop(
        {},
        board=workspace.document.board,
        algorithms=tuple(solver.algorithms),
        at=_path_cue(trace, scene) if isinstance(trace, BackTrace) else cue_for(scene),
        unit=Unit.STEP if solver.is_comparing else scene.unit,
        panels=stage.panels or stage.panels_for(scene.level),
        shape=workspace.shape,
        light=tuple(str(scene.level.label(node)) for node in workspace.making.lit(scene)),
        counts=stage.has_counts,
    )


def cue_for(scene: Scene) -> str:
    """The most readable of the cues that mean exactly this moment."""
    leg = f"leg {scene.snapshot.leg_number + 1} " if len(scene.timeline.legs) > 1 else ""
    step = scene.timeline.pauses(Unit.STEP).count(scene.time)
    for cue in ("start", "end", *(leg + one for one in _landmarks(scene)), f"step {step}"):
        if cues.time_if_reached(cue, scene.level, scene.timeline) == scene.time:
            return cue
    return f"event {scene.time + 1}"


def _landmarks(scene: Scene) -> Iterator[str]:
    """Those that may be at this moment. One that sums up would hide the neighbour being checked."""
    snapshot, label = scene.snapshot, scene.level.label
    current, node = snapshot.current, snapshot.event.node
    if scene.sums_up and current is not None:
        if scene.unit is Unit.LAYER and (distance := snapshot.distance(current)) is not None:
            yield f"layer {scene.level.counted(int(distance))}"
        yield f"after {label(current)}"
    yield "found"
    if node is not None:
        yield from (f"{word} {label(node)}" for word in ("dequeue", "mark", "trace"))
    if scene.sums_up:
        yield f"dequeues {snapshot.popped}"


def _path_cue(trace: BackTrace, scene: Scene) -> str:
    leg = f"leg {scene.snapshot.leg_number + 1} " if len(scene.timeline.legs) > 1 else ""
    cue = f"{leg}path {scene.level.label(trace.node)}"
    if not trace.scene.is_last or scene.time < cues.time_of(cue, scene.level, scene.timeline):
        raise LevelError("stop-of-trace")
    return cue


def _check(workspace: Workspace) -> None:
    if not workspace.level.kind.table:
        raise LevelError("stop-of-space")
    if not ALGORITHMS.keys() >= set(workspace.solver.algorithms):
        raise LevelError("stop-of-program")
    if workspace.is_blind:
        raise LevelError("stop-of-quiz")
    if workspace.activity and not isinstance(workspace.activity, BackTrace):
        raise LevelError("stop-of-replay")
    if not workspace.playback.timeline.is_whole:
        raise LevelError("stop-too-soon")
