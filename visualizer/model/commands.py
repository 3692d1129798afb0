"""The one table behind keys, buttons, menus, tooltips and the help sheet."""

from collections.abc import Callable
from functools import partial

from engine.leg import Unit
from levels import maze_edits
from levels.layout import tidied
from levels.level import Level
from visualizer.model import comparing, cursor, level_dialogs, new_levels, opening, saving
from visualizer.model.command import Command
from visualizer.model.dialogs import button
from visualizer.model.editing import Tool, tools_for
from visualizer.model.picker import show_picker
from visualizer.model.playback import SPEEDS, WHOLE_RUN
from visualizer.model.settings import ZOOMS
from visualizer.model.sheets import Action, KeyList, Menu, Overlay
from visualizer.model.workspace import Workspace

ZOOM_STEP = 1.4
MENUS = {
    "new": ("new-maze", "new-graph", "generate"),
    "edit": ("rules", "resize", "clear", "tidy", "retitle", "zoom-in", "zoom-out", "fit", "follow"),
    "menu": (
        *("save-as", "copy", "paste", "readings"),
        *("bigger", "smaller", "normal", "fullscreen", "quit"),
    ),
}


def action(workspace: Workspace, name: str) -> Action:
    return COMMANDS[name].action(workspace)


def for_chord(workspace: Workspace, chord: str) -> Command | None:
    bound = (command for command in COMMANDS.values() if chord in command.keys.split())
    return next((c for c in bound if c.applies(workspace) and c.enabled(workspace)), None)


def show_menu(workspace: Workspace, under: str, names: tuple[str, ...] = ()) -> None:
    def build() -> Menu:
        commands = (COMMANDS[name] for name in names or MENUS[under])
        return Menu(under, [c.action(workspace) for c in commands if c.applies(workspace)])

    workspace.show(Overlay(build))


def _show_help(workspace: Workspace) -> None:
    def build() -> KeyList:
        groups = {
            name: [c.action(workspace) for c in group if c.listed and c.applies(workspace)]
            for name, group in GROUPS.items()
        }
        return KeyList(groups, [button(workspace.say, "close")])

    workspace.show(Overlay(build))


def _unit(unit: Unit, key: str) -> Command:
    return Command(
        unit,
        key,
        lambda w: w.playback.use_unit(unit),
        selected=lambda w: w.playback.unit is unit,
        applies=lambda w: not comparing.is_comparing(w),
    )


def _tool(tool: Tool, key: str) -> Command:
    def take(workspace: Workspace) -> None:
        workspace.editing.tool = tool
        workspace.notice = workspace.say(f"tool.{tool}")

    return Command(
        tool,
        key,
        take,
        selected=lambda w: w.editing.tool is tool,
        applies=lambda w: tool in tools_for(w.level),
    )


def _four_ways(name: str, held: str, run: Callable[[Workspace, int, int], object]) -> list[Command]:
    """One line of the help sheet stands for all four."""
    ways = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}

    def go(way: str, workspace: Workspace) -> None:
        run(workspace, *ways[way])

    return [
        Command(f"{name}-{way}", f"{held}+{way}", partial(go, way), listed=way == "right")
        for way in ways
    ]


def _zoom(factor: float, workspace: Workspace) -> None:
    target = workspace.editing.cursor
    workspace.camera = workspace.camera.zoomed(factor, target.point if target else None)


def _pan(workspace: Workspace, across: int, down: int) -> None:
    workspace.look(workspace.camera.nudged(across, down))


def _follow(workspace: Workspace) -> None:
    workspace.follows = not workspace.follows
    if workspace.follows and workspace.camera.is_home:  # with everything on view, go closer
        workspace.camera = workspace.camera.close_up()


def _tidy(workspace: Workspace) -> None:
    def done(level: Level) -> None:
        workspace.edit(level)
        workspace.editing.cursor = None
        workspace.fit()

    workspace.begin("tidying", partial(tidied, workspace.level), done, lambda _: None)


def _play(workspace: Workspace) -> None:
    if not (workspace.playback.timeline.is_whole or workspace.progress):
        workspace.solver.start()
    else:
        workspace.playback.toggle()


def _can_go_back(workspace: Workspace) -> bool:
    return workspace.playback.playing or not workspace.playback.at_start


def _can_go_on(workspace: Workspace) -> bool:
    return not workspace.playback.at_end


def _is_maze(workspace: Workspace) -> bool:
    return workspace.level.is_maze


def _is_graph(workspace: Workspace) -> bool:
    return not workspace.level.is_maze


# Clickers also send B, the full stop, F5 and Esc, so none of those may change anything.
GROUPS = {
    "play": [
        Command("forward", "right pagedown down", lambda w: w.playback.step(1), _can_go_on),
        Command("back", "left pageup up", lambda w: w.playback.step(-1), _can_go_back),
        Command("play", "space", _play),
        Command("first", "home", lambda w: w.playback.jump(0), _can_go_back),
        Command("last", "end", lambda w: w.playback.to_end(), lambda w: not w.scene.is_last),
        Command(
            "faster", "plus", lambda w: w.playback.faster(), lambda w: w.playback.speed < WHOLE_RUN
        ),
        Command(
            "slower", "minus", lambda w: w.playback.slower(), lambda w: w.playback.speed > SPEEDS[0]
        ),
    ],
    "unit": [_unit(unit, str(key)) for key, unit in enumerate(Unit, 1)],
    "compare": [
        Command("algorithm", "k", partial(comparing.show_algorithms, side=0)),
        Command("compare", "v", comparing.switch_mode, selected=comparing.is_comparing),
        Command(
            "rival",
            "shift+k",
            partial(comparing.show_algorithms, side=1),
            applies=comparing.is_comparing,
        ),
        Command("parting", "j", comparing.jump_to_parting, applies=comparing.is_comparing),
        Command("breach", "j", comparing.jump_to_breach, applies=comparing.has_mistake),
    ],
    "level": [
        Command("levels", "p", show_picker),
        Command("new", "n", lambda w: show_menu(w, "new"), listed=False),
        Command("new-maze", "ctrl+n", new_levels.new_maze),
        Command("new-graph", "ctrl+shift+n", new_levels.new_graph),
        Command("generate", "ctrl+g", new_levels.show_generator),
        Command("open", "ctrl+o", opening.ask_and_open),
        Command("save", "ctrl+s", saving.save),
        Command("save-as", "ctrl+shift+s", saving.save_as),
        Command("copy", "ctrl+c", saving.copy),
        Command("paste", "ctrl+v", opening.paste),
        Command("readings", "i", opening.show_readings, lambda w: bool(w.document.origin.source)),
        Command("quit", "ctrl+q", saving.quit_safely),
    ],
    "tools": [_tool(tool, key) for tool, key in zip(Tool, "wdmresgcuu", strict=True)],
    "edit": [
        Command("undo", "ctrl+z", lambda w: w.travel(-1), lambda w: w.document.can_travel(-1)),
        Command(
            "redo", "ctrl+y ctrl+shift+z", lambda w: w.travel(1), lambda w: w.document.can_travel(1)
        ),
        Command("edit", "ctrl+e", lambda w: show_menu(w, "edit"), listed=False),
        Command("rules", "o", level_dialogs.show_rules),
        Command("resize", "ctrl+r", level_dialogs.show_resize, applies=_is_maze),
        Command("clear", "ctrl+l", lambda w: w.edit(maze_edits.cleared(w.level)), applies=_is_maze),
        Command("tidy", "ctrl+l", _tidy, applies=_is_graph),
        Command("retitle", "f2", level_dialogs.show_retitle),
    ],
    "cursor": [
        *_four_ways("cursor", "shift", cursor.move),
        Command("next-node", "tab", lambda w: cursor.next_node(w, 1), applies=_is_graph),
        Command(
            "previous-node",
            "shift+tab",
            lambda w: cursor.next_node(w, -1),
            applies=_is_graph,
            listed=False,
        ),
        Command("use", "enter", cursor.press),
        Command("remove", "delete backspace", lambda w: cursor.press(w, Tool.ERASE)),
    ],
    "board": [
        Command("zoom-in", "z", partial(_zoom, ZOOM_STEP)),
        Command("zoom-out", "x", partial(_zoom, 1 / ZOOM_STEP)),
        Command("fit", "f", Workspace.fit),
        Command("follow", "a", _follow, selected=lambda w: w.follows),
        *_four_ways("pan", "ctrl", _pan),
    ],
    "view": [
        Command("language", "l", lambda w: w.settings.switch_language()),
        Command("theme", "t", lambda w: w.settings.switch_theme()),
        Command(
            "bigger",
            "ctrl+plus",
            lambda w: w.settings.change_zoom(1),
            lambda w: w.settings.zoom < ZOOMS[-1],
        ),
        Command(
            "smaller",
            "ctrl+minus",
            lambda w: w.settings.change_zoom(-1),
            lambda w: w.settings.zoom > ZOOMS[0],
        ),
        Command("normal", "ctrl+0", lambda w: w.settings.reset_zoom()),
        Command("fullscreen", "f11 ctrl+f", lambda w: w.settings.switch_fullscreen()),
        Command("menu", "f10", lambda w: show_menu(w, "menu"), listed=False),
        Command("help", "f1 ?", _show_help),
    ],
}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}
