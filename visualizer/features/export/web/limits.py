"""How much a web page can hold. It is known from the recording, before anything is drawn."""

from itertools import islice

from engine.analysis.comparison import Comparison
from levels.editing.plans import maze_of
from levels.errors import LevelError
from levels.lessons.lesson import Shape
from levels.level import Level

MOST_CELLS, MOST_STEPS = 5000, 6000
MOST_NODES, MOST_EDGES = 400, 600
"""A larger graph is drawn in pixels, which cannot be stored as differences."""
MOST_WORK = 8_000_000
"""Steps times cells, which is a minute or two. A node of a graph counts as many cells."""
NODE_WORK = 20
COPIES_ON_VIEW = 4


def most_steps(level: Level, comparison: Comparison, shape: Shape) -> int:
    """0 for a level that is too big."""
    size = level.space.size
    if level.kind.board == "copies":
        size = maze_of(level).area * min(maze_of(level).copy_count, COPIES_ON_VIEW)
    elif not level.kind.is_listed:  # the board folds them, and a long table is cut
        marked = max(len(leg.marks.nodes) for run in comparison.runs for leg in run.legs)
        size = min(marked, MOST_CELLS)
    is_graph = level.kind.board == "graph"
    if size > (MOST_NODES if is_graph else MOST_CELLS):
        return 0
    if is_graph and any(islice(level.kind.edges(level), MOST_EDGES, None)):
        return 0
    is_node_by_node = is_graph or shape in (Shape.GRAPH, Shape.TREE)
    work = level.space.open_count * NODE_WORK if is_node_by_node else size
    return min(MOST_WORK // max(work, 1), MOST_STEPS) // len(comparison.runs)


def check(level: Level, comparison: Comparison, shape: Shape, steps: int) -> None:
    if not (limit := most_steps(level, comparison, shape)):
        raise LevelError("too-big-for-web", cells=MOST_CELLS, nodes=MOST_NODES, edges=MOST_EDGES)
    if steps > limit:
        raise LevelError("too-many-web-steps", found=steps, limit=limit)
