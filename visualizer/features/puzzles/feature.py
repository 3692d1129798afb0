"""The commands of puzzles, and the moves that their sentences name."""

from collections.abc import Callable
from functools import partial

from engine.events import Check, Enqueue
from visualizer.features.feature import Feature
from visualizer.features.puzzles import forms, replay, replay_view
from visualizer.model.command import Command, in_group, unless_blind
from visualizer.model.workspace import Workspace
from visualizer.narration.moves import move_between, move_sentence
from visualizer.ui.frame import Frame


def _is_puzzle(workspace: Workspace) -> bool:
    return "puzzle" in workspace.level.kind.edits


def _with_move(usual: Callable[[Frame], str], can_replay: bool, frame: Frame) -> str:
    scene, sentence = frame.scene, usual(frame)
    if can_replay:
        return f"{sentence} {frame.say('replay.offer')}"
    if scene.neighbor is None or not isinstance(scene.snapshot.event, Check | Enqueue):
        return sentence
    move = move_between(scene.level, scene.snapshot.current, scene.neighbor)
    return f"{move_sentence(move, frame.say)} {sentence}" if move else sentence


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    if workspace and isinstance(workspace.activity, replay.Replay):
        frame.parts.main = replay_view.draw
    elif "puzzle" in frame.scene.level.kind.edits and len(frame.comparison.runs) == 1:
        can_replay = bool(workspace and replay.can_begin(workspace))
        frame.parts.sentence = partial(_with_move, frame.parts.sentence, can_replay)


FEATURE = Feature(
    [
        # At the end of a run these keys have no step left to take, so a clicker goes straight on.
        *in_group(
            "play",
            Command(
                "replay",
                "right pagedown down",
                replay.begin,
                replay.can_begin,
                applies=_is_puzzle,
                menu="search",
                after="last",
            ),
        ),
        *in_group(
            "level",
            Command(
                "new-puzzle",
                "",
                forms.show_new,
                menu="file",
                submenu="new-level",
                after="new-graph",
            ),
        ),
        *in_group(
            "edit",
            *unless_blind(
                Command(
                    "edit-puzzle",
                    "o",
                    forms.show_edit,
                    lambda w: not w.viewport.stage.is_locked,
                    applies=_is_puzzle,
                    menu="edit",
                    after="rules",
                )
            ),
        ),
    ],
    add_views=_add_views,
)
