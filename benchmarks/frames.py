"""Times of drawing and editing, in this process, on a 1920x1080 surface."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median, quantiles

import pygame

import levels
from benchmarks import baseline, towns
from benchmarks.figure import Figure
from levels import Level
from levels.editing.maze_edits import paint_walls
from levels.formats.judge_writer import judge_text
from visualizer.app.app import App
from visualizer.app.system import SystemDesktop
from visualizer.features.files.opening import version_of
from visualizer.features.table import COMMANDS
from visualizer.model.settings import Settings
from visualizer.model.shell import Shell
from visualizer.model.workspace import Workspace

SCREEN = 1920, 1080


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def app_on(level: Level) -> App:
    app = App(
        Workspace(version_of(level), Shell(Settings("en"), SystemDesktop()), COMMANDS),
        pygame.Surface(SCREEN),
    )
    settle(app)
    return app


def settle(app: App) -> None:
    app.update(0)
    while app.workspace.progress:
        time.sleep(1 / 240)
        app.update(0)


def seek_times(app: App, count: int) -> list[float]:
    playback, chance = app.workspace.playback, random.Random(1)

    def seek() -> None:
        playback.jump(chance.randrange(len(playback.pauses)))
        app.update(1)

    return [timed(seek) for _ in range(count)]


def seeking() -> Iterator[Figure]:
    def worst(level: Level) -> float:
        return quantiles(seek_times(app_on(level), 2000), n=100)[-1]

    usual = worst(levels.load("maze"))
    for name, town in (
        ("open", towns.open_town(1000, 1000, 9)),
        ("corridor", towns.corridor_town(999, 9)),
    ):
        yield Figure(f"random seek and frame, 99th percentile, {name}", "ms", worst(town), usual, 2)


def editing() -> Iterator[Figure]:
    town = towns.open_town(1000, 1000, 1)
    app, board = app_on(town), judge_text(town).split("\n")[1:-1]
    workspace = app.workspace
    workspace.playback.jump(len(workspace.playback.pauses))

    def edit(row: int) -> None:
        workspace.editor.edit(paint_walls(workspace.level, [(row, 0)], wall=True))
        settle(app)
        assert workspace.playback.at_end and workspace.scene.snapshot.traced

    ours = median(timed(partial(edit, row)) for row in range(900, 0, -60))
    search = partial(baseline.moves_between, board, town.starts[0], town.goals[0])
    yield Figure(
        "wall edit to new path, median", "ms", ours, median(timed(search) for _ in range(3)), 1 / 5
    )
