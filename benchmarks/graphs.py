"""Big graphs: reading an edge list. Memory is read through `wait4`: not on Windows."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.figure import Figure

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
