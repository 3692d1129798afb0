"""The commands that lead to all the others."""

from functools import partial

from visualizer.features.feature import Feature
from visualizer.features.menus import bar_menu_view
from visualizer.features.menus.bar_menus import BarMenu, show_bar_menu
from visualizer.features.menus.finding import show_finder
from visualizer.features.menus.key_lists import show_all_keys, show_main_keys
from visualizer.model.command import MENUS, Command, in_group, in_menu, opener_of
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame

_KEYS = {"file": "f10", "edit": "ctrl+e", "view": "f9", "class": "shift+q"}


def _opener(menu: str) -> Command:
    show = partial(show_bar_menu, menu=menu)
    return Command(opener_of(menu), _KEYS.get(menu, ""), show, listed=False)


def _add_views(frame: Frame, _: Workspace | None) -> None:
    frame.parts.popups[BarMenu] = bar_menu_view.draw


FEATURE = Feature(
    [
        *map(_opener, MENUS),
        *in_group(
            "view",
            *in_menu(
                "help",
                Command("help", "f1 ?", show_main_keys),
                Command("all-keys", "shift+f1", show_all_keys),
                Command("find", "f3 ctrl+shift+p /", show_finder),
            ),
        ),
    ],
    add_views=_add_views,
)
