"""The other algorithms on 1000x1000, each in a window of its own process.

`python -m benchmarks.algorithms` prints the figures of every other algorithm on both boards.
"""

import heapq
import json
import math
import sys
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from benchmarks import towns
from benchmarks.figure import Figure
from benchmarks.processes import python
from engine.algorithms import ALGORITHMS
from engine.grid import MUD_COST
from levels import Level

SIDE = 1000
ROWS = ("dijkstra", "open"), ("dijkstra", "mud"), ("astar", "mud"), ("dfs", "mud")
"""DFS needs the most memory."""
_AS_THE_PROGRAM = "from visualizer.start import tune; tune(); from benchmarks.algorithms import *"


def town(board: str) -> Level:
    """From corner to corner. A third of the muddy board's cells are mud."""
    level = replace(towns.open_town(SIDE, SIDE, 1), cheese=False)
    mud = np.random.default_rng(1).random(SIDE * SIDE) < 1 / 3
    return replace(level, space=replace(level.grid, mud=mud.tobytes())) if board == "mud" else level


def least_cost(board: list[str]) -> float:
    """The ordinary judge solution."""
    height, width = len(board), len(board[0])
    cost = [[math.inf] * width for _ in range(height)]
    cost[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        spent, row, col = heapq.heappop(heap)
        if (row, col) == (height - 1, width - 1):
            break
        if spent > cost[row][col]:
            continue
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width and board[r][c] != "X":
                total = spent + (MUD_COST if board[r][c] == "~" else 1)
                if total < cost[r][c]:
                    cost[r][c] = total
                    heapq.heappush(heap, (total, r, c))
    return cost[-1][-1]


def watch(algorithm: str, board: str) -> None:
    """Chooses the algorithm in a window that shows BFS, and plays until the recording is whole."""
    from benchmarks import frames, probes
    from visualizer.app.window import SWITCH_INTERVAL

    sys.setswitchinterval(SWITCH_INTERVAL)
    app = frames.app_on(town(board))
    workspace, playback = app.workspace, app.workspace.playback
    began, first = time.perf_counter(), math.inf
    workspace.solver.choose([algorithm])
    playback.toggle()
    while workspace.progress:
        time.sleep(1 / 60)
        app.update(1 / 60)
        if playback.step_number:
            first = min(first, time.perf_counter() - began)
    whole = time.perf_counter() - began
    playback.to_end()
    app.update(1)
    print(json.dumps([first, whole, probes._peak_megabytes(), playback.timeline.answer.cost]))


def _beside_baseline(algorithm: str, board: str) -> tuple[float, ...]:
    first, whole, peak, cost = json.loads(
        python("-c", f"{_AS_THE_PROGRAM}; watch({algorithm!r}, {board!r})").splitlines()[-1]
    )
    rows = ["".join(row) for row in np.where(town(board).grid.mud_array, "~", ".")]
    began = time.perf_counter()
    least = least_cost(rows)
    plain = time.perf_counter() - began
    assert cost == least or ALGORITHMS[algorithm].finds != "cost"
    return first, whole, peak, plain


def figures(algorithm: str, board: str) -> Iterator[Figure]:
    runs = np.array([_beside_baseline(algorithm, board) for _ in range(3)])
    (first, _, peak, _), (_, whole, _, plain) = runs.max(axis=0), runs.min(axis=0)
    name = f"{algorithm}, {board}"
    yield Figure(f"{name}: first playable step, against the limit", "s", first, 1, 1)
    yield Figure(f"{name}: whole recording", "s", whole, plain, 5)
    yield Figure(f"{name}: peak memory, against the limit", "MB", peak, 400, 1)


def recording() -> Iterator[Figure]:
    for algorithm, board in ROWS:
        yield from figures(algorithm, board)


if __name__ == "__main__":
    for board in ("open", "mud"):
        for algorithm in filter(town(board).suits, (name for name in ALGORITHMS if name != "bfs")):
            print(*figures(algorithm, board), sep="\n", flush=True)
