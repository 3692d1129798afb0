"""The longest frame while a file is opened and explored: python -m benchmarks.explore FILE..."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

import levels
from benchmarks.frames import app_on, timed
from visualizer.app.app import App
from visualizer.app.window import SWITCH_INTERVAL

POINT = 480, 300
"""On a square maze, and beside a round graph."""


def key(code: int, mod: int = 0) -> pygame.Event:
    return pygame.Event(pygame.KEYDOWN, key=code, mod=mod)


def script(path: Path) -> dict[str, list[pygame.Event]]:
    click = [
        pygame.Event(kind, pos=POINT, button=1)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    points = [
        pygame.Event(pygame.MOUSEMOTION, pos=(POINT[0] + n, POINT[1]), buttons=())
        for n in range(30)
    ]
    return {
        "open": [pygame.Event(pygame.DROPFILE, file=str(path))],
        "play": [key(pygame.K_EQUALS)] * 20 + [key(pygame.K_SPACE)],
        "point": points,
        "zoom": [key(pygame.K_z)] * 16 + [key(pygame.K_x)] * 10,
        "pan": [key(pygame.K_RIGHT, pygame.KMOD_CTRL), key(pygame.K_LEFT, pygame.KMOD_CTRL)] * 5,
        "edit": [key(pygame.K_f), *click],
    }


def frames_after(app: App, event: pygame.Event) -> Iterator[float]:
    yield timed(lambda: app.handle(event)) + timed(lambda: app.update(1 / 60))
    while app.workspace.progress or app.workspace.playback.playing:
        # The wait counts too, beyond what was asked for: background work can hold it up.
        yield timed(lambda: time.sleep(0.01)) - 10 + timed(lambda: app.update(1 / 60))


if __name__ == "__main__":
    sys.setswitchinterval(SWITCH_INTERVAL)
    for path in map(Path, sys.argv[1:]):
        app, longest = app_on(levels.load("maze")), []
        for name, events in script(path).items():
            worst = max(frame for event in events for frame in frames_after(app, event))
            longest.append(f"{name} {worst:.0f}")
        assert (
            app.workspace.level.title == path.stem and app.workspace.document.committed.is_unsaved
        )
        print(f"{path.name}: longest frame in ms: {', '.join(longest)}")
