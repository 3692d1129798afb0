"""Real windows on Windows. These take over the keyboard, so they run only with CI=true."""

import ctypes
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from ctypes import byref, wintypes
from pathlib import Path

import psutil
import pygame
import pytest
from PIL import Image, ImageGrab

from tests.visualizer.driver import Driver
from visualizer.app.system import SystemDesktop
from visualizer.bootstrap import CHECKOUT, VENV

pytestmark = pytest.mark.skipif(
    sys.platform != "win32" or not os.environ.get("CI"), reason="needs Windows and CI=true"
)
user32 = ctypes.windll.user32 if sys.platform == "win32" else None
PYTHONW = Path(sys.executable).with_name("pythonw.exe")

# Windows' number for a key, and the keyboard's. Those above 0xFF are extended keys.
PAGE_DOWN, F4, T = (0x22, 0x151), (0x73, 0x3E), (0x54, 0x14)
HAN_YEONG, RIGHT_ALT = (0x15, 0x138), (0xA5, 0x138)
HANJA, RIGHT_CTRL = (0x19, 0x11D), (0xA3, 0x11D)
WM_CLOSE, WM_MOUSEWHEEL = 0x10, 0x20A


def eventually(check):
    deadline = time.monotonic() + 60
    while not (result := check()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def text_of(window):
    text = ctypes.create_unicode_buffer(2000)
    user32.GetWindowTextW(window, text, len(text))
    return text.value


def shown_window(program, kind):
    family = {program.pid, *(child.pid for child in program.children(recursive=True))}
    window, owner = None, wintypes.DWORD()
    while window := user32.FindWindowExW(None, window, kind, None):
        user32.GetWindowThreadProcessId(window, byref(owner))
        if owner.value in family and user32.IsWindowVisible(window):
            return window
    return None


def message_box(program, saying):
    box, part = shown_window(program, "#32770"), None
    while box and (part := user32.FindWindowExW(box, part, "Static", None)):
        if saying in text_of(part):
            return box
    return None


@contextmanager
def running(*command, cwd=CHECKOUT, **env):
    user32.SetProcessDPIAware()  # or Windows would give this process scaled figures
    real = {"SDL_VIDEODRIVER": "windows", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    program = psutil.Popen(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | real | env,
        creationflags=subprocess.DETACHED_PROCESS if "pythonw" in str(command[0]) else 0,
    )
    try:
        yield program
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in (*program.children(recursive=True), program):
                process.kill()


@contextmanager
def real_window(*arguments):
    with running(sys.executable, "main.py", "--lang", "en", *arguments) as program:
        window = eventually(lambda: shown_window(program, "pygame"))
        eventually(lambda: text_of(window).endswith(" - Breadthcrumbs"))
        yield program, window


def inside_of(window):
    area, corner = wintypes.RECT(), wintypes.POINT()
    user32.GetClientRect(window, byref(area))
    user32.ClientToScreen(window, byref(corner))
    return pygame.Rect(corner.x, corner.y, area.right, area.bottom)


@pytest.mark.parametrize("remembered", [None, [1900, 1000], [640, 480]])
def test_the_first_window_and_its_title_bar_are_on_the_screen(tmp_path, remembered):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text(json.dumps({"size": remembered}))
    with real_window() as (_, window):
        free, inside = wintypes.RECT(), inside_of(window)
        user32.SystemParametersInfoW(0x30, 0, byref(free), 0)
        title_bar = user32.GetSystemMetrics(4)
        assert free.left <= inside.left and inside.right <= free.right
        assert free.top + title_bar <= inside.top and inside.bottom <= free.bottom
        assert inside.height > (free.bottom - free.top) * 0.4


def test_keys_and_the_touchpad_do_what_they_do_in_the_driven_app():
    def send(key, is_up=False):
        assert user32.GetForegroundWindow() == window
        user32.keybd_event(key[0], key[1] & 0xFF, key[1] >> 8 | 2 * is_up, 0)

    def tap(*keys):
        for key in keys:
            send(key)
        for key in reversed(keys):
            send(key, is_up=True)

    def window_matches():
        shot = ImageGrab.grab((*inside.topleft, *inside.bottomright))
        return shot.tobytes() == twin.picture()

    user32.SetCursorPos(0, 0)
    with real_window() as (program, window):
        inside, density = inside_of(window), user32.GetDpiForWindow(window) / 96
        twin = Driver(size=inside.size, density=density)
        eventually(window_matches)

        for never_released in (HAN_YEONG, HANJA):
            send(never_released)
            tap(PAGE_DOWN)
            twin.keys("pagedown")
            eventually(window_matches)
            tap(F4)  # with Alt, it would close the window
            tap(T)
            twin.keys("t")
            eventually(window_matches)

        tap(RIGHT_ALT, T)  # as AltGr, it types a character
        tap(RIGHT_CTRL, PAGE_DOWN)
        tap(PAGE_DOWN)
        twin.keys("ctrl+pagedown pagedown")
        eventually(window_matches)

        x, y = (round(n) for n in twin.place((1, 4)))
        user32.SetCursorPos(inside.x + round(x * density), inside.y + round(y * density))
        twin.send(pygame.MOUSEMOTION, pos=(x, y), buttons=(0, 0, 0))
        eventually(window_matches)
        for _ in range(16):
            user32.PostMessageW(window, WM_MOUSEWHEEL, 120 // 8 << 16, 0)
        for _ in range(2):
            twin.send(pygame.MOUSEWHEEL, y=1, precise_y=1)
        eventually(window_matches)

        user32.PostMessageW(window, WM_CLOSE, 0, 0)
        assert program.wait(60) == 0


def test_under_pythonw_the_window_opens_and_no_console_does():
    if Path(sys.prefix) != VENV:
        pytest.skip("needs the checkout's own .venv")
    with running(Path(sys.base_prefix, "pythonw.exe"), "-S", "main.py") as program:
        window = eventually(lambda: shown_window(program, "pygame"))
        started = {Path(child.cmdline()[0]).name for child in program.children(recursive=True)}
        assert started == {"pythonw.exe"}
        user32.PostMessageW(window, WM_CLOSE, 0, 0)
        assert program.wait(60) == 0


def test_under_pythonw_a_failed_set_up_is_shown_in_a_message_box(tmp_path):
    for name in ("main.py", "pyproject.toml", "visualizer/__init__.py", "visualizer/bootstrap.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((CHECKOUT / name).read_bytes())
    no_source = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    with running(PYTHONW, "-S", "main.py", cwd=tmp_path, **no_source) as program:
        eventually(lambda: message_box(program, "is being set up"))
        box = eventually(lambda: message_box(program, "could not be filled"))
        user32.PostMessageW(box, WM_CLOSE, 0, 0)
        assert program.wait(60) == 2


def test_another_program_can_paste_a_copied_picture():
    picture = Image.effect_noise((301, 200), 60).convert("RGB")
    assert SystemDesktop().copy_picture(picture)
    assert ImageGrab.grabclipboard().convert("RGB").tobytes() == picture.tobytes()
