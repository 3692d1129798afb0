"""Reading, editing and saving big graphs. Memory is read through `wait4`: not on Windows."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pygame

from benchmarks.figure import Figure
from benchmarks.frames import app_on, timed
from engine.graph import Graph
from levels import Level
from levels.editing import graph_edits
from visualizer.app.autosaver import Autosaver
from visualizer.app.window import FRAME_RATE, SWITCH_INTERVAL
from visualizer.model.editing import Tool
from visualizer.model.right_of_way import right_of_way

NODES = 100_000
NETWORKX = """
import json, sys
import networkx
graph = networkx.read_edgelist(sys.argv[1])
distances = networkx.single_source_shortest_path_length(graph, next(iter(graph)))
print(json.dumps({"reached": len(distances), "depth": max(distances.values())}))
"""


def reading() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "edges.txt")
        np.savetxt(path, np.random.default_rng(1).integers(NODES, size=(10**6, 2)), "%d")
        ours, theirs = ["main.py", "solve", str(path), "--json"], ["-c", NETWORKX, str(path)]
        runs = [(_measured(ours), _measured(theirs)) for _ in range(3)]
    assert all(mine[:2] == other[:2] for mine, other in runs)
    for column, name, unit, most in (2, "time", "s", 1 / 3), (3, "peak memory", "MB", 1):
        mine, other = (median(run[side][column] for run in runs) for side in (0, 1))
        yield Figure(f"read and search a million edges: {name}", unit, mine, other, most)


def _measured(arguments: list[str]) -> tuple[float, ...]:
    """Of a process: the nodes that it reached, their depth, its seconds and its megabytes."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as child:
        assert child.stdout
        answer = json.load(child.stdout)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return answer["reached"], answer["depth"], time.perf_counter() - began, peak / 1e6


def changing() -> Iterator[Figure]:
    sys.setswitchinterval(SWITCH_INTERVAL)
    for name, is_weighted in ("unweighted", False), ("weighted", True):
        with tempfile.TemporaryDirectory() as folder:
            longest = max(Editing(_network(is_weighted), Path(folder)).longest_frames().values())
        yield Figure(f"edit or save 100,000 nodes, {name}: longest frame", "ms", longest, 100, 1)


def _network(is_weighted: bool) -> Level:
    """Its nodes stand at random, so that no layout need be waited for."""
    chance, names = np.random.default_rng(1), list(map(str, range(NODES)))
    edges = chance.integers(NODES, size=(3 * NODES, 2), dtype=np.int32)
    costs = chance.integers(1, 100, len(edges)).astype(float) if is_weighted else None
    points = map(tuple, chance.uniform(0, 300, (NODES, 2)).round(2).tolist())
    positions = dict(zip(names, points, strict=True))
    return Level(Graph.from_ids(names, edges, False, costs), ("0",), positions=positions)


class Editing:
    """A window's loop, with its autosave, and a user who edits faster than that can write."""

    def __init__(self, level: Level, folder: Path) -> None:
        self.app = app_on(level)
        self.workspace, self.autosaver = self.app.workspace, Autosaver(self.app.workspace)
        self.workspace.document.origin.path = folder / "network.toml"
        self.times: list[float] = []

    def longest_frames(self) -> dict[str, float]:
        workspace = self.workspace
        edge = "77777", workspace.level.graph.neighbors("77777")[0]
        changes: dict[str, Callable[[], object]] = {
            "move": lambda: self.drag(Tool.MOVE, (500, 400), (520, 410), (540, 420)),
            "add an edge": lambda: self.drag(Tool.DRAW, (600, 400), (650, 450), (700, 500)),
            "add a node": lambda: self.drag(Tool.DRAW, (90, 400)),
            "remove a node": lambda: self.drag(Tool.ERASE, (600, 600)),
            "start": lambda: self.drag(Tool.START, (700, 300)),
            "goal": lambda: self.drag(Tool.GOAL, (800, 600)),
            "weight": lambda: self.edit(graph_edits.with_weight, edge, 250),
            "remove an edge": lambda: self.edit(graph_edits.toggle_edge, *edge),
            "rename": lambda: self.edit(graph_edits.rename_node, edge[0], "sevens"),
        }
        for name, key, times in ("undo", pygame.K_z, 9), ("redo", pygame.K_y, 9):
            changes |= {f"{name} {n}": partial(self.press, key) for n in range(times)}
        longest = {}
        for name, change in changes.items():
            before, self.times = workspace.level, []
            change()
            self.idle(lambda: workspace.progress)
            assert workspace.level != before, name
            longest[name] = max(self.times)
        self.times = []
        self.press(pygame.K_s)
        self.idle(lambda: workspace.shell.saving)
        assert not workspace.document.unsaved
        self.autosaver.close()
        return longest | {"save": max(self.times)}

    def frame(self, work: Callable[[], object]) -> None:
        """Oversleeping counts too, since it comes of background work."""
        pause = timed(lambda: time.sleep(1 / FRAME_RATE)) - 1000 / FRAME_RATE
        began = time.perf_counter()
        with right_of_way():
            work()
            self.autosaver.advance(1 / FRAME_RATE)
            self.app.update(1 / FRAME_RATE)
        self.times.append(pause + (time.perf_counter() - began) * 1000)

    def idle(self, is_busy: Callable[[], object]) -> None:
        frames = len(self.times) + 10
        while is_busy() or len(self.times) < frames:
            self.frame(lambda: None)

    def send(self, kind: int, **details: object) -> None:
        self.frame(partial(self.app.handle, pygame.Event(kind, details)))

    def press(self, key: int) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=pygame.KMOD_CTRL)

    def drag(self, tool: Tool, *points: tuple[int, int]) -> None:
        self.workspace.editor.editing.tool = tool
        self.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=1)
        for point in points[1:]:
            self.send(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0))
        self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)

    def edit(self, change: Callable[..., Level], *arguments: object) -> None:
        """As a dialog's OK does."""
        self.frame(lambda: self.workspace.editor.edit(change(self.workspace.level, *arguments)))
