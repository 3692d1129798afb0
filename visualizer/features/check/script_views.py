"""What a script's run puts into a frame."""

from collections.abc import Callable
from functools import partial

from engine.events import Node
from visualizer.features.check import script_narration, script_panel
from visualizer.features.check.replay import ScriptRun
from visualizer.model.scene import Scene
from visualizer.ui.frame import Frame


def add(frame: Frame, run: ScriptRun) -> None:
    parts = frame.parts
    parts.banner = partial(script_panel.verdict_bar, run=run)
    if run.is_own:
        parts.board_bar = script_panel.own_level_bar
    parts.code[run.name] = partial(script_panel.source, run=run)
    parts.sentence, parts.hint = partial(_sentence, run, parts.sentence), ""
    parts.node_to_ring = _node_at_fault


def _sentence(run: ScriptRun, usual: Callable[[Frame], str], frame: Frame) -> str:
    if len(frame.comparison.runs) == 1:
        return script_narration.narrate_script(frame.scene, run, frame.say)
    sides = frame.scene.sides(frame.comparison)
    return script_narration.remark_in_compare(sides, frame.say) or usual(frame)


def _node_at_fault(scene: Scene) -> Node:
    mistake = script_narration.mistake_on_show(scene)
    return mistake and mistake.node
