"""Choosing a stop, which puts its picture on show."""

from functools import partial

from engine.recording.search_log import Unit
from levels.lessons import cues
from levels.lessons.lesson import LessonStop
from levels.lessons.revising import spare_boards, stops_of
from levels.level import Level
from visualizer.features.back_trace.tracing import BackTrace
from visualizer.features.lessons.lesson_walk import set_stage
from visualizer.features.lessons.stop_pictures import asked_for, cue_of, lit_nodes
from visualizer.model.activity import ALL_THE_WAY
from visualizer.model.workspace import Workspace


def whole(workspace: Workspace) -> Level:
    """The level that carries the lesson, whichever board is on show."""
    return workspace.document.committed.level


def stops(workspace: Workspace) -> tuple[LessonStop, ...]:
    return stops_of(whole(workspace))


def chosen(workspace: Workspace) -> int:
    """With no stops, -1."""
    return min(workspace.making.chosen if workspace.making else 0, len(stops(workspace)) - 1)


def has_second_picture(stop: LessonStop) -> bool:
    return bool(stop.then or stop.then_light)


def is_answer_chosen(workspace: Workspace) -> bool:
    making, known = workspace.making, stops(workspace)
    is_wanted = making and making.is_answered and known
    return bool(is_wanted and has_second_picture(known[chosen(workspace)]))


def mark(workspace: Workspace, number: int, is_answered: bool = False) -> None:
    """Chooses the stop, and leaves the picture as it is."""
    assert workspace.making
    making = workspace.making
    making.chosen, making.is_answered, making.scroll = max(number, 0), is_answered, None


def choose(workspace: Workspace, number: int, is_answered: bool = False) -> None:
    assert workspace.making
    mark(workspace, number, is_answered)
    if not stops(workspace):
        return
    stop = stops(workspace)[chosen(workspace)]
    workspace.show_board(stop.board)
    set_stage(workspace, stop)
    workspace.editor.editing.cursor = None
    workspace.making.awaited = partial(_arrive, workspace, stop, is_answer_chosen(workspace))
    workspace.making.poll(workspace.playback.timeline)


def choose_next(by: int, workspace: Workspace) -> None:
    """Answers' pictures take their turn too."""
    pictures = [
        (number, is_answered)
        for number, stop in enumerate(stops(workspace))
        for is_answered in ((False, True) if has_second_picture(stop) else (False,))
    ]
    place = pictures.index((chosen(workspace), is_answer_chosen(workspace))) + by
    choose(workspace, *pictures[min(max(place, 0), len(pictures) - 1)])


def spare_board(workspace: Workspace) -> str | None:
    """An edited board whose stops all kept the old one can be reached through no stop."""
    others = (name for name in spare_boards(whole(workspace)) if name != workspace.document.board)
    return next(others, None)


def _arrive(workspace: Workspace, stop: LessonStop, is_answered: bool) -> None:
    assert workspace.making
    level, playback, cue = workspace.level, workspace.playback, cue_of(stop, is_answered)
    playback.go_to(cues.time_of(cue, level, playback.timeline))
    workspace.making.keep_lit(lit_nodes(stop, is_answered, level), playback.time)
    scene = asked_for(stop, is_answered, workspace.solver.scene)
    if scene and scene.is_side_trace:
        workspace.activity = trace = BackTrace(
            workspace, cues.node_of(cues.traces_back(cue), level)
        )
        trace.step(ALL_THE_WAY)
    elif scene and playback.unit is not Unit.LAYER:
        playback.use_unit(scene.unit)
