"""Keys: from pygame's events to chords such as ctrl+z, and from chords to commands."""

import string

import pygame

from visualizer.model import commands
from visualizer.model.sheets import KeyList, Overlay
from visualizer.model.workspace import Workspace

_AS_PYGAME_NAMES = (
    *("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
    *("space", "escape", "tab", "delete", "backspace"),
)
_NAMED = {
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), "enter"),
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "plus"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "minus"),
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_{name.upper()}"): name for name in _AS_PYGAME_NAMES},
}
_BY_POSITION = {
    getattr(pygame, f"KSCAN_{char.upper()}"): char
    for char in string.ascii_lowercase + string.digits
}
_MOVES_FOCUS = {
    **dict.fromkeys(("down", "right", "tab", "pagedown"), 1),
    **dict.fromkeys(("up", "left", "shift+tab", "pageup"), -1),
}


def chord_of(event: pygame.Event) -> str:
    """Empty for a key that can be no command. Cmd counts as Ctrl."""
    mod, typed = getattr(event, "mod", 0), getattr(event, "unicode", "")
    if typed == "?" or (
        event.key in (pygame.K_SLASH, pygame.K_QUESTION) and mod & pygame.KMOD_SHIFT
    ):
        return "?"
    if event.key in _NAMED:
        key = _NAMED[event.key]
    elif 32 < event.key < 127:
        key = chr(event.key)
    else:  # Hangul, Cyrillic or Greek: go by where the key is
        key = _BY_POSITION.get(getattr(event, "scancode", 0), "")
    if not key or mod & pygame.KMOD_ALT:
        return ""
    ctrl = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    # Many layouts need Shift to type + or a digit.
    shift = mod & pygame.KMOD_SHIFT and key != "plus" and not key.isdigit()
    return "ctrl+" * bool(ctrl) + "shift+" * bool(shift) + key


def press(workspace: Workspace, chord: str) -> None:
    command = commands.for_chord(workspace, chord)
    overlay = workspace.overlay
    if overlay is None:
        if command:
            command.run(workspace)
    elif chord == "escape" or (command and command.name in ("help", "levels", "menu")):
        workspace.dismiss()
    elif command and (command in commands.GROUPS["view"] or command.name == "quit"):
        command.run(workspace)
    else:
        _press_in_sheet(overlay, chord)


def _press_in_sheet(overlay: Overlay, chord: str) -> None:
    sheet = overlay.build()
    if chord in ("enter", "space"):
        if (action := sheet.actions[overlay.focus]).enabled:
            overlay.pressed(action).run()
    elif chord in _MOVES_FOCUS and isinstance(sheet, KeyList):
        overlay.scroll += 60 * _MOVES_FOCUS[chord]
    elif chord in _MOVES_FOCUS:
        overlay.move_focus(_MOVES_FOCUS[chord])
