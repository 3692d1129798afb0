"""The real clipboard and file dialogs."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import pygame

if TYPE_CHECKING:
    from PIL.Image import Image

DIALOG_SCRIPT = Path(__file__).with_name("tk_dialog.py")


class SystemDesktop:
    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def set_clipboard(self, text: str) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)

    def copy_picture(self, picture: "Image") -> bool:
        from visualizer.app import picture_clipboard

        return picture_clipboard.copy(picture)

    def file_dialog(self, title: str, folder: Path, save_as: str | None) -> "TkDialog":
        return _dialog("file", title, str(folder), save_as or "")

    def folder_dialog(self, title: str, folder: Path) -> "TkDialog":
        return _dialog("folder", title, str(folder))


def _dialog(*arguments: str) -> "TkDialog":
    # -P keeps this folder's modules from standing in for the standard library's.
    return TkDialog([sys.executable, "-P", str(DIALOG_SCRIPT), *arguments])


class TkDialog:
    def __init__(self, command: list[str]) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError, ValueError):
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )

    def poll(self) -> Path | Literal["open", "cancelled", "unavailable"]:
        if self._process is None:
            return "unavailable"
        if self._process.poll() is None:
            return "open"
        try:
            name = json.loads(self._process.communicate()[0].splitlines()[-1])
        except (IndexError, ValueError):  # no tkinter, or it crashed
            return "unavailable"
        return Path(name) if name else "cancelled"

    def close(self) -> None:
        if self._process and self._process.poll() is None:
            self._process.kill()
            self._process.communicate()
