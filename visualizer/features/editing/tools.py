"""Using the tool in hand, on whatever kind of level is open."""

from levels.editing.markers import with_markers_off
from levels.lessons.lesson import Shape
from visualizer.features.back_trace.tracing import pick
from visualizer.features.editing import graph_tools, maze_tools
from visualizer.features.editing.gestures import ADD_MARKER
from visualizer.features.editing.toolset import Toolset
from visualizer.model import dialogs
from visualizer.model.editing import Target, Tool
from visualizer.model.editor import Editor
from visualizer.model.popups import Dialog, Overlay
from visualizer.model.workspace import Workspace

TOOLSETS = {"maze": maze_tools.TOOLSET, "copies": maze_tools.TOOLSET, "graph": graph_tools.TOOLSET}
"""By the name of the kind. One that offers only the Trace tool needs none."""


def toolset_of(editor: Editor) -> Toolset:
    return TOOLSETS[editor.level.kind.name]


def can_edit(workspace: Workspace) -> bool:
    """On the board."""
    is_locked = workspace.viewport.stage.is_locked or workspace.is_blind
    return not is_locked and workspace.shape is not Shape.TREE


def use(workspace: Workspace, target: Target, tool: Tool | None = None) -> None:
    """Edits at once, or leaves a gesture under way."""
    editor = workspace.editor
    editor.finish_gesture()
    tool = tool or editor.editing.tool
    if workspace.viewport.stage.is_locked and not workspace.is_blind:
        where = "-in-lesson" if workspace.activity else ""
        workspace.shell.notice = workspace.say(f"present.locked{where}")
    elif tool in (Tool.TRACE, Tool.LIGHT) or not can_edit(workspace):
        # The keyboard's cursor cannot get into the queue, so it may dequeue on the board.
        pick(workspace, target.node, in_queue=editor.editing.cursor is not None)
    elif tool in ADD_MARKER and not workspace.scene.timeline.description.finds_path:
        workspace.shell.notice = workspace.say("notice.no-ends")
    else:
        if not workspace.scene.timeline.description.finds_path:  # its markers are not drawn
            target = target._replace(marker=None)
            if editor.level.is_maze:
                editor.preview(with_markers_off(editor.level, target.node))
        editor.editing.gesture = toolset_of(editor).begin(editor, target, tool)


def show_rules(editor: Editor) -> None:
    def build() -> Dialog:
        say, toolset = editor.shell.say, toolset_of(editor)
        text = [say(toolset.rules_text)] if toolset.rules_text else []
        rows = list(toolset.rule_rows(editor))
        return Dialog(say("dialog.rules"), [dialogs.button(say, "close")], text, rows=rows)

    editor.shell.show(Overlay(build))
