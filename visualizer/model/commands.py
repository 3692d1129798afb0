"""The one table behind keys, buttons, menus, tooltips and the help sheet."""

from engine.leg import Unit
from visualizer.model.command import Command
from visualizer.model.picker import show_picker
from visualizer.model.playback import SPEEDS, WHOLE_RUN
from visualizer.model.settings import ZOOMS
from visualizer.model.sheets import Action, KeyList, Menu, Overlay
from visualizer.model.workspace import Workspace

MORE = ("undo", "redo", "bigger", "smaller", "normal", "fullscreen", "quit")


def action(workspace: Workspace, name: str) -> Action:
    return COMMANDS[name].action(workspace)


def for_chord(workspace: Workspace, chord: str) -> Command | None:
    bound = (command for command in COMMANDS.values() if chord in command.keys.split())
    return next((command for command in bound if command.enabled(workspace)), None)


def show_menu(workspace: Workspace, under: str, names: tuple[str, ...]) -> None:
    overlay = Overlay(lambda: Menu(under, [action(workspace, name) for name in names]), focus=-1)
    overlay.move_focus(1)
    workspace.show(overlay)


def _show_help(workspace: Workspace) -> None:
    def build() -> KeyList:
        groups = {name: [c.action(workspace) for c in group] for name, group in GROUPS.items()}
        return KeyList(groups, [Action("close", workspace.say("command.close"), workspace.dismiss)])

    workspace.show(Overlay(build))


def _unit(unit: Unit, key: str) -> Command:
    return Command(
        unit, key, lambda w: w.playback.use_unit(unit), selected=lambda w: w.playback.unit is unit
    )


def _can_go_back(workspace: Workspace) -> bool:
    return workspace.playback.playing or not workspace.playback.at_start


def _can_go_on(workspace: Workspace) -> bool:
    return not workspace.playback.at_end


# Clickers also send B, the full stop, F5 and Esc, so none of those may change anything.
GROUPS = {
    "play": [
        Command("forward", "right pagedown down", lambda w: w.playback.step(1), _can_go_on),
        Command("back", "left pageup up", lambda w: w.playback.step(-1), _can_go_back),
        Command("play", "space", lambda w: w.playback.toggle()),
        Command("first", "home", lambda w: w.playback.jump(0), _can_go_back),
        Command("last", "end", lambda w: w.playback.jump(len(w.playback.pauses)), _can_go_on),
        Command(
            "faster", "plus", lambda w: w.playback.faster(), lambda w: w.playback.speed < WHOLE_RUN
        ),
        Command(
            "slower", "minus", lambda w: w.playback.slower(), lambda w: w.playback.speed > SPEEDS[0]
        ),
    ],
    "unit": [_unit(unit, str(key)) for key, unit in enumerate(Unit, 1)],
    "level": [
        Command("levels", "p", show_picker),
        Command("quit", "ctrl+q", Workspace.quit),
    ],
    "edit": [
        Command("undo", "ctrl+z", lambda w: w.travel(-1), lambda w: w.document.can_travel(-1)),
        Command(
            "redo", "ctrl+y ctrl+shift+z", lambda w: w.travel(1), lambda w: w.document.can_travel(1)
        ),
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
        Command("menu", "f10", lambda w: show_menu(w, "menu", MORE)),
        Command("help", "f1 ?", _show_help),
    ],
}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}
