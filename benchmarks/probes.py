"""What the child processes of processes.py run. Each imports only what it measures."""

import json
import os
import runpy
import sys
import time
from collections.abc import Callable
from threading import Thread

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def _run_main(on_flip: Callable[[], object]) -> None:
    import pygame

    class Watched(pygame.Window):
        def flip(self) -> None:
            super().flip()
            on_flip()

    vars(pygame)["Window"], sys.argv = Watched, ["main.py"]
    runpy.run_path("main.py", run_name="__main__")


def bare() -> None:
    import pygame

    pygame.display.init()
    window = pygame.Window(size=(1024, 768))
    window.get_surface().fill("white")
    window.flip()
    os._exit(0)


def first_frame() -> None:
    _run_main(lambda: os._exit(0))


def idle() -> None:
    flips: list[None] = []

    def watch() -> None:
        time.sleep(3)
        drawn, used = len(flips), time.process_time()
        time.sleep(10)
        print(
            json.dumps({"cpu": (time.process_time() - used) * 10, "redraws": len(flips) - drawn}),
            flush=True,
        )
        os._exit(0)

    Thread(target=watch).start()
    _run_main(lambda: flips.append(None))


def play() -> None:
    """Opens a nine-leg tour, seeks all through it, edits a wall and seeks again."""
    from visualizer.start import tune

    tune()
    from benchmarks import frames, towns
    from levels.editing.maze_edits import paint_walls
    from visualizer.model.right_of_way import right_of_way

    app = frames.app_on(towns.open_town(1000, 1000, 9))
    frames.seek_times(app, 200)
    with right_of_way():  # a frame of the window's loop
        app.workspace.editor.edit(paint_walls(app.workspace.level, [(9, 9)], wall=True))
        app.update(0)
    frames.settle(app)
    frames.seek_times(app, 200)
    print(_peak_megabytes())


def grow(side: str) -> None:
    """The first recording of a process, as a user meets it, and then what one allocates."""
    import tracemalloc

    from benchmarks import frames, towns
    from engine.recording.recorder import record

    record(towns.open_town(30, 30, 9).problem)  # loads scipy
    problem = towns.open_town(int(side), int(side), 9).problem
    milliseconds = frames.timed(lambda: record(problem))
    tracemalloc.start()
    record(problem)
    print(milliseconds, tracemalloc.get_traced_memory()[1] / 1e6)


def _peak_megabytes() -> float:
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    globals()[sys.argv[1].replace("-", "_")](*sys.argv[2:])
