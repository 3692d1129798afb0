"""The menus of the menu bar, in which related commands are folded into submenus."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from visualizer.model.command import menu_bar, menu_of, opener_of
from visualizer.model.popups import Action, Menu, Overlay
from visualizer.model.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class BarMenu(Menu):
    """Its own controls are those of the list that has the keys."""

    main: Menu
    submenus: dict[str, Menu]
    """By the name of the entry that opens each."""
    opened: Menu | None
    press: Callable[[str], bool]


def show_bar_menu(workspace: Workspace, menu: str, submenu: str = "") -> None:
    shown = _OpenMenu(workspace, menu)
    workspace.shell.show(shown.overlay)
    if submenu:
        shown.enter(submenu)


class _OpenMenu:
    """A submenu opens only on a press, so the pointer may cross other entries on its way there."""

    def __init__(self, workspace: Workspace, menu: str) -> None:
        self._workspace, self._menu, self._opened = workspace, menu, ""
        self.overlay = Overlay(self._build)

    def enter(self, submenu: str) -> None:
        self._opened = submenu
        entries = self._build().submenus[submenu].controls
        self.overlay.focus_on(next(entry.name for entry in entries if entry.enabled))

    def _build(self) -> BarMenu:
        workspace, under = self._workspace, opener_of(self._menu)
        whole = menu_of(workspace, under, workspace.commands.in_menu(self._menu))
        entries, separated, submenus = list[Action](), {*whole.separated}, dict[str, Menu]()
        for name, run in groupby(whole.controls, lambda one: workspace.commands[one.name].submenu):
            folded = list(run)
            if name and len(folded) > 1:
                submenus[name] = Menu(name, folded, whole.separated)
                entries.append(self._opener(submenus[name]))
                if folded[0].name in separated:
                    separated.add(name)
            else:
                entries += folded
        main = Menu(under, entries, separated, menu_bar(workspace))
        opened = submenus.get(self._opened)
        has_keys = opened and any(entry.name == self.overlay.focus for entry in opened.controls)
        steered = replace(main, controls=opened.controls) if opened and has_keys else main
        return BarMenu(
            **vars(steered), main=main, submenus=submenus, opened=opened, press=self._press
        )

    def _opener(self, submenu: Menu) -> Action:
        return Action(
            submenu.under,
            self._workspace.say(f"submenu.{submenu.under}"),
            partial(self.enter, submenu.under),
            enabled=any(entry.enabled for entry in submenu.controls),
            closes=False,
        )

    def _press(self, chord: str) -> bool:
        """Whether the key is used up. If not, it does what it does in any menu."""
        menu, focus = self._build(), self.overlay.focused.name
        if chord == "right" and focus in menu.submenus:
            self.enter(focus)
            return True
        if chord == "left" and menu.opened:
            self.overlay.focus_on(self._opened)
            self._opened = ""
            return True
        return False
