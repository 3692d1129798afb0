"""How much a web page can hold. It is known from the recording, before anything is drawn."""

from engine.analysis.comparison import Comparison
from levels.editing.plans import maze_of
from levels.errors import LevelError
from levels.level import Level

MOST_NODES, MOST_STEPS = 5000, 6000
MOST_NODE_STEPS = 8_000_000
"""Every node is drawn at every step. This many are some minutes' work."""


def most_steps(level: Level, comparison: Comparison) -> int:
    """0 for a level that is too big."""
    marked = (len(leg.marks.nodes) for run in comparison.runs for leg in run.legs)
    nodes = level.space.size if level.kind.is_listed else max(*marked, 1)
    if level.kind.board == "copies":
        nodes = max(nodes, maze_of(level).area * min(maze_of(level).copy_count, 4))
    if nodes > MOST_NODES:
        return 0
    return min(MOST_NODE_STEPS // nodes, MOST_STEPS) // len(comparison.runs)


def check(level: Level, comparison: Comparison, steps: int) -> None:
    if not (limit := most_steps(level, comparison)):
        raise LevelError("too-big-for-web", limit=MOST_NODES)
    if steps > limit:
        raise LevelError("too-many-web-steps", found=steps, limit=limit)
