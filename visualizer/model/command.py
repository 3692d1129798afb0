"""Commands: the one table behind keys, buttons, menus, tooltips and the help."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from visualizer.model.popups import Action, Menu, Overlay

if TYPE_CHECKING:
    from visualizer.model.workspace import Workspace

MENUS = "file", "edit", "search", "view", "class", "code", "help"
"""Those of the menu bar, from left to right."""

_KEY_NAMES = {
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
    "escape": "Esc",
    "plus": "+",
    "minus": "−",
}


@dataclass(frozen=True)
class Command:
    name: str
    keys: str
    """Chords such as ctrl+shift+z, separated by spaces. The first two are shown."""
    run: Callable[[Workspace], object]
    enabled: Callable[[Workspace], bool] = lambda _: True
    selected: Callable[[Workspace], bool] = lambda _: False
    applies: Callable[[Workspace], bool] = lambda _: True
    """False hides it: it makes no sense for this kind of level."""
    listed: bool = True
    """In the help."""
    group: str = ""
    """Its heading in the help."""
    menu: str = ""
    submenu: str = ""
    is_timely: Callable[[Workspace], bool] = lambda _: True
    """False keeps it out of its menu for now. Its key and the search box still reach it."""
    state: Callable[[Workspace], str] = lambda _: ""
    """For one that does several things: which of them its entry is named for."""
    section: str = ""
    """A line parts it from the commands of other sections in that menu."""
    after: str = ""
    """The command that it follows there, if that belongs to another feature."""
    closes_menu: bool = True

    def action(self, workspace: Workspace) -> Action:
        say = workspace.say
        tip = f"tip.{self.name}"
        return Action(
            self.name,
            label=say(f"command.{self.name}"),
            run=lambda: self.run(workspace),
            keys=" / ".join(map(spelled, self.keys.split()[:2])),
            detail=say(tip) if tip in say.templates else "",
            selected=self.selected(workspace),
            enabled=self.enabled(workspace),
        )

    def entry(self, workspace: Workspace) -> Action:
        """As a menu lists it: with its key or nothing beside it, and perhaps a longer name."""
        name, state = self.name, self.state(workspace)
        keys = [f"entry.{name}-{state}", f"entry.{name}", f"command.{name}"]
        return replace(self.action(workspace), label=workspace.say.first_of(keys), detail="")


def in_group(group: str, *commands: Command) -> list[Command]:
    return [replace(command, group=group) for command in commands]


def in_menu(menu: str, *commands: Command) -> list[Command]:
    """They make one section of it."""
    return [replace(command, menu=menu, section=commands[0].name) for command in commands]


def folded(submenu: str, *commands: Command) -> list[Command]:
    """Their menu has one entry for them all, which opens a submenu."""
    return [replace(command, submenu=submenu) for command in commands]


def unless(is_barred: Callable[[Workspace], bool], *commands: Command) -> list[Command]:
    def guarded(command: Command) -> Command:
        return replace(command, enabled=lambda w: not is_barred(w) and command.enabled(w))

    return list(map(guarded, commands))


def unless_blind(*commands: Command) -> list[Command]:
    """For those that would change the search under a quiz, or show how it goes on."""
    return unless(lambda w: w.is_blind, *commands)


def four_ways(name: str, held: str, run: Callable[[Workspace, int, int], object]) -> list[Command]:
    """A command for each arrow key. One line of the help stands for all four."""
    ways = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}

    def go(way: str, workspace: Workspace) -> None:
        run(workspace, *ways[way])

    return [
        Command(f"{name}-{way}", f"{held}+{way}", partial(go, way), listed=way == "right")
        for way in ways
    ]


class CommandTable:
    def __init__(self, commands: Iterable[Command]) -> None:
        rows = list(commands)
        self._commands = [command for command in rows if not command.after]
        for command in (command for command in rows if command.after):
            place = [other.name for other in self._commands].index(command.after)
            section = command.section or self._commands[place].section
            self._commands.insert(place + 1, replace(command, section=section))
        self._by_name = {command.name: command for command in self._commands}

    def __getitem__(self, name: str) -> Command:
        return self._by_name[name]

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands)

    def in_menu(self, menu: str) -> list[str]:
        return [command.name for command in self if command.menu == menu]

    def for_chord(self, workspace: Workspace, chord: str) -> Command | None:
        bound = (command for command in self if chord in command.keys.split())
        return next((c for c in bound if c.applies(workspace) and c.enabled(workspace)), None)


def show_menu(workspace: Workspace, under: str, names: Sequence[str]) -> None:
    """A menu of those commands, which drops from the button of that name."""
    workspace.shell.show(Overlay(partial(menu_of, workspace, under, names)))


def opener_of(menu: str) -> str:
    """The name of the command that opens a menu of the bar."""
    return f"{menu}-menu"


def menu_bar(workspace: Workspace) -> list[Action]:
    return [workspace.commands[opener_of(menu)].action(workspace) for menu in MENUS]


def menu_of(workspace: Workspace, under: str, names: Sequence[str]) -> Menu:
    commands = (workspace.commands[name] for name in names)
    offered = [c for c in commands if c.applies(workspace) and c.is_timely(workspace)]
    entries = [replace(c.entry(workspace), closes=c.closes_menu) for c in offered]
    separated = {
        lower.name
        for upper, lower in pairwise(offered)
        if (upper.section or upper.group) != (lower.section or lower.group)
    }
    return Menu(under, entries, separated)


def spelled(chord: str) -> str:
    text = "+".join(_KEY_NAMES.get(key, key.capitalize()) for key in chord.split("+"))
    return text.replace("+→", "+←↑↓→")
