"""Puts a picture on the clipboard. SDL 2 can do that only for text, so each system has its way."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL.Image import Image

SECONDS = 5
MAC_SCRIPT = (
    "on run arguments",
    "set the clipboard to (read (POSIX file (item 1 of arguments)) as «class PNGf»)",
    "end run",
)


def copy(picture: Image) -> bool:
    try:
        if sys.platform == "win32":
            return _on_windows(_encoded(picture, "DIB"))
        png = _encoded(picture, "PNG")
        return _on_mac(png) if sys.platform == "darwin" else _on_linux(png)
    except (OSError, subprocess.SubprocessError):
        return False


def _encoded(picture: Image, kind: str) -> bytes:
    picture.save(file := BytesIO(), kind, compress_level=1)
    return file.getvalue()


def _on_mac(png: bytes) -> bool:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "picture.png")).write_bytes(png)
        return _runs(
            ["osascript", *(word for line in MAC_SCRIPT for word in ("-e", line)), str(path)]
        )


def _on_linux(png: bytes) -> bool:
    if os.environ.get("WAYLAND_DISPLAY") and shutil.which("wl-copy"):
        return _runs(["wl-copy", "--type", "image/png"], png)
    return _runs(["xclip", "-selection", "clipboard", "-target", "image/png"], png)


def _runs(command: list[str], given: bytes = b"") -> bool:
    # These programs stay behind to serve the picture, so no pipe may wait for their output.
    silent = subprocess.DEVNULL
    done = subprocess.run(command, input=given, stdout=silent, stderr=silent, timeout=SECONDS)
    return done.returncode == 0


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    CF_DIB, GMEM_MOVEABLE = 8, 2

    def _on_windows(bitmap: bytes) -> bool:
        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = wintypes.HANDLE
        user.SetClipboardData.restype = user.GetActiveWindow.restype = wintypes.HANDLE
        if not user.OpenClipboard(wintypes.HANDLE(user.GetActiveWindow())):
            return False
        try:
            memory = wintypes.HANDLE(
                kernel.GlobalAlloc(GMEM_MOVEABLE, ctypes.c_size_t(len(bitmap)))
            )
            if not (place := kernel.GlobalLock(memory)):
                return False
            ctypes.memmove(place, bitmap, len(bitmap))
            kernel.GlobalUnlock(memory)
            is_taken = user.EmptyClipboard() and user.SetClipboardData(CF_DIB, memory)
            if not is_taken:  # otherwise the memory now belongs to Windows
                kernel.GlobalFree(memory)
            return bool(is_taken)
        finally:
            user.CloseClipboard()
