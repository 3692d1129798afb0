"""The commands that change the level."""

from dataclasses import replace
from functools import partial

from levels.editing.plans import has_thin_walls
from levels.editing.state_edits import cleared
from visualizer.features.editing import cursor, forms, graph_tools, maze_tools, tools
from visualizer.features.feature import Feature
from visualizer.model.command import (
    Command,
    folded,
    four_ways,
    in_group,
    in_menu,
    unless,
    unless_blind,
)
from visualizer.model.editing import Tool, tools_for
from visualizer.model.workspace import Workspace
from visualizer.narration.rooms import worded_for
from visualizer.ui.frame import Frame


def _tool(tool: Tool, key: str = "") -> Command:
    def take(workspace: Workspace) -> None:
        workspace.editor.editing.tool = tool
        workspace.shell.notice = worded_for(workspace.level, workspace.say)(f"tool.{tool}")

    return Command(
        tool,
        key,
        take,
        selected=lambda w: w.editor.editing.tool is tool,
        applies=lambda w: tool in tools_for(w.level),
    )


def _offered(edit: str, *commands: Command) -> list[Command]:
    """Only on the kinds of level that name this edit."""
    return [replace(command, applies=lambda w: edit in w.level.kind.edits) for command in commands]


def _is_locked(workspace: Workspace) -> bool:
    return workspace.viewport.stage.is_locked and not workspace.is_blind


_TOOLS = [
    *folded("usual-tools", *map(_tool, Tool, [*"wdmresgcuu", "shift+t"])),
    *folded("state-tools", *map(_tool, (Tool.KEY, Tool.DOOR, Tool.STAIRS, Tool.FIRE, Tool.COLOR))),
]
# Never locked: nobody presses these by mistake, and they bring back what a lesson set aside.
_HISTORY = unless_blind(
    *in_menu(
        "edit",
        Command("undo", "ctrl+z", lambda w: w.travel(-1), lambda w: w.document.can_travel(-1)),
        Command(
            "redo", "ctrl+y ctrl+shift+z", lambda w: w.travel(1), lambda w: w.document.can_travel(1)
        ),
    ),
)
_EDITS = unless_blind(
    *in_menu(
        "edit",
        *_offered("rules", Command("rules", "o", lambda w: tools.show_rules(w.editor))),
        *_offered(
            "resize", Command("resize", "ctrl+r", lambda w: maze_tools.show_resize(w.editor))
        ),
        *_offered("clear", Command("clear", "ctrl+l", lambda w: w.editor.edit(cleared(w.level)))),
        *_offered("tidy", Command("tidy", "ctrl+l", lambda w: graph_tools.tidy(w.editor))),
        *_offered("retitle", Command("retitle", "f2", lambda w: forms.show_retitle(w.editor))),
    ),
)
_CURSOR = [
    *_offered("cursor", *four_ways("cursor", "shift", lambda w, x, y: cursor.move(w.editor, x, y))),
    *_offered(
        "next-node",
        Command("next-node", "tab", lambda w: cursor.next_node(w.editor, 1)),
        Command(
            "previous-node", "shift+tab", lambda w: cursor.next_node(w.editor, -1), listed=False
        ),
    ),
    *_offered(
        "cursor",
        Command("use", "enter", cursor.press),
        *unless_blind(
            Command("remove", "delete backspace", partial(cursor.press, tool=Tool.ERASE))
        ),
    ),
    *(
        replace(command, applies=lambda w: has_thin_walls(w.level) and tools.can_edit(w))
        for command in four_ways(
            "wall", "ctrl+shift", lambda w, x, y: cursor.toggle_wall(w.editor, x, y)
        )
    ),
]


def _add_words_for_rooms(frame: Frame, _: Workspace | None) -> None:
    frame.say = worded_for(frame.scene.level, frame.say)


FEATURE = Feature(
    [
        *in_group("edit", *_HISTORY),
        *unless(
            _is_locked,
            *in_group("edit", *_EDITS),
            *in_group("tools", *in_menu("edit", *unless_blind(*_TOOLS))),
            *in_group("cursor", *_CURSOR),
        ),
    ],
    add_views=_add_words_for_rooms,
)
