"""What the model needs from the operating system."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from PIL.Image import Image


class FileDialog(Protocol):
    def poll(self) -> Path | Literal["open", "cancelled", "unavailable"]: ...

    def close(self) -> None: ...


class Desktop(Protocol):
    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...

    def copy_picture(self, picture: "Image") -> bool:
        """False if the clipboard could not take it."""

    def file_dialog(self, title: str, folder: Path, save_as: str | None) -> FileDialog:
        """Asks for a file to open or, given a suggested name, to save. Does not block."""

    def folder_dialog(self, title: str, folder: Path) -> FileDialog: ...
