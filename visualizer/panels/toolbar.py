"""The tools above the board, and the choice of its shape."""

from pygame import FRect

from visualizer.model.editing import Tool, tools_for
from visualizer.ui.areas import take_right
from visualizer.ui.controls import Controls
from visualizer.ui.frame import Frame
from visualizer.ui.widgets import buttons

HEIGHT = 30
SHAPES = "as-maze", "as-graph", "as-tree", "as-copies", "as-folded"


def shown_controls(frame: Frame) -> Controls | None:
    """None when the tools are put away."""
    controls = frame.controls
    return controls if controls and frame.stage.has_controls and not controls.is_blind else None


def draw(frame: Frame, area: FRect, controls: Controls) -> None:
    row = area.copy()
    if shapes := [controls.action(name) for name in SHAPES if controls.offers(name)]:
        buttons.segments(frame, row, shapes)
    if not frame.camera.is_home:
        buttons.icon_button(frame, take_right(row, HEIGHT, 2), controls.action("fit"), framed=False)
    buttons.if_offered(frame, row, "edit-puzzle")
    level, in_hand = frame.scene.level, frame.editing.tool
    tools = [
        tool for tool in (*tools_for(level), Tool.LIGHT) if tool in (*level.kind.tools, in_hand)
    ]
    buttons.one_of(frame, row, controls, "tools", tools)
