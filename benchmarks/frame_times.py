"""Prints how long each frame of a playing search takes. It runs on the release's source too."""

import json
from functools import partial

import levels
from benchmarks import frames, towns

FRAMES = 450


def frame_times(level: levels.Level) -> list[float]:
    app, times = frames.app_on(level), []
    playback = app.workspace.playback
    for _ in range(FRAMES):
        if not playback.playing:
            playback.jump(len(playback.pauses) * 3 // 4)
            playback.speed = 4  # the fastest at which every step is eased in full
            playback.toggle()
        times.append(frames.timed(partial(app.update, 1 / 60)))
    return times


if __name__ == "__main__":
    played = {
        "first maze": levels.load("maze"),
        "49x26": towns.scattered(26, 49),
        "127x69": towns.scattered(69, 127),
    }
    print(json.dumps({name: frame_times(level) for name, level in played.items()}))
