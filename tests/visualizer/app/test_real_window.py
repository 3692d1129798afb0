"""One run in a real window. Needs Linux with Xvfb, xdotool and ImageMagick."""

import io
import os
import shutil
import subprocess
import sys
import time

import pygame
import pytest
from PIL import Image

from tests.visualizer.driver import Driver
from visualizer.app.system import SystemDesktop
from visualizer.bootstrap import CHECKOUT

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "import"))), reason="needs Xvfb, xdotool, import"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = int(server.stdout.readline())
        x11 = {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        yield os.environ | x11
        server.terminate()


def eventually(check):
    deadline = time.monotonic() + 30
    while not (result := check()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def test_the_real_window_shows_what_the_driven_app_does(display):
    def x(*command):
        return subprocess.run(list(map(str, command)), env=display, capture_output=True).stdout

    def window_matches():
        shot = pygame.image.load(io.BytesIO(x("import", "-window", window, "png24:-")))
        return pygame.image.tobytes(shot, "RGB") == twin.picture()

    twin = Driver()
    program = subprocess.Popen([sys.executable, "main.py"], cwd=CHECKOUT, env=display)
    try:
        window = int(
            eventually(lambda: x("xdotool", "search", "--onlyvisible", "--pid", program.pid))
        )
        x("xdotool", "mousemove", 0, 0, "windowfocus", "--sync", window)
        eventually(window_matches)

        wall = [round(n) for n in twin.place((1, 4))]
        x("xdotool", "mousemove", "--window", window, *wall, "click", 1, "sleep", 0.2)
        x("xdotool", "mousemove", 0, 0, "key", "Next", "Next", "t", "l")
        twin.click((1, 4))
        twin.send(pygame.WINDOWLEAVE)
        twin.keys("pagedown pagedown t l")
        eventually(window_matches)

        x("xdotool", "keydown", "t", "sleep", 0.8, "keyup", "t")  # held, it still counts once
        twin.keys("t")
        eventually(window_matches)

        x("xdotool", "key", "slash")  # it opens the search box, and is not typed into it
        twin.keys("/")
        eventually(window_matches)
        x("xdotool", "type", "tree")
        twin.type("tree")
        eventually(window_matches)
        x("xdotool", "key", "Return")
        twin.keys("enter")
        eventually(window_matches)

        x("xdotool", "windowsize", "--sync", window, 900, 600)
        twin.resize((900, 600))
        eventually(window_matches)

        x("xdotool", "key", "ctrl+q", "Right", "Return")
        assert program.wait(30) == 0
    finally:
        program.kill()
        program.wait()


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_another_program_can_paste_a_copied_picture(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display["DISPLAY"])
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    picture = Image.effect_noise((301, 200), 60).convert("RGB")
    assert SystemDesktop().copy_picture(picture)
    paste = ["xclip", "-out", "-selection", "clipboard", "-target", "image/png"]
    pasted = eventually(lambda: subprocess.run(paste, capture_output=True).stdout)
    assert Image.open(io.BytesIO(pasted)).tobytes() == picture.tobytes()
    monkeypatch.setenv("PATH", "")
    assert not SystemDesktop().copy_picture(picture)
