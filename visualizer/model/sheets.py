"""Menus and dialogs as data. Views draw them; keys and clicks run their actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Action:
    """Something to press."""

    name: str
    label: str
    run: Callable[[], object]
    keys: str = ""
    detail: str = ""
    selected: bool = False
    enabled: bool = True


@dataclass(frozen=True)
class Menu:
    under: str
    """The name of the button that it drops from."""
    actions: Sequence[Action]


@dataclass(frozen=True)
class KeyList:
    """The help sheet."""

    groups: dict[str, list[Action]]
    actions: Sequence[Action]


Sheet = Menu | KeyList


@dataclass
class Overlay:
    """A sheet that is open. It is built anew for each frame, so it is never stale."""

    build: Callable[[], Sheet]
    focus: int = 0
    scroll: float = 0
    is_open: bool = True

    def pressed(self, action: Action) -> Action:
        """The action as a button of this sheet, which closes before the action runs."""

        def run() -> None:
            self.is_open = False
            action.run()

        return replace(action, name=f"sheet:{action.name}", run=run)

    def move_focus(self, by: int) -> None:
        actions = self.build().actions
        for _ in actions:
            self.focus = (self.focus + by) % len(actions)
            if actions[self.focus].enabled:
                return
