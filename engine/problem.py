"""Everything that decides how a search runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.algorithms import ALGORITHMS
from engine.algorithms.description import Algorithm
from engine.events import Event, Node
from engine.graph import Graph
from engine.grid import Grid
from engine.space import Goals, HasNeighbors, Positions, Space
from engine.spaces.adapting import as_goals, as_space
from engine.spaces.discovered import Where
from engine.spaces.maze_states import StateMaze
from engine.spaces.puzzles.puzzle import PuzzleSpace
from engine.tour import tour

BIG = 4000
"""Cells times legs. Up to here, the generator records an edit within a few frames."""


@dataclass(frozen=True)
class Problem:
    """Where to search, from where, to where, and how.

    >>> from engine import solve
    >>> grid = Grid.from_rows(["..#", "..."])
    >>> solve(Problem(grid, starts=[(0, 0)], stops=[[(1, 2)]], algorithm="dfs")).moves
    3
    """

    space: Space
    """Anything that has `neighbors(node)` will do, a networkx graph included."""
    starts: Sequence[Node] = ()
    """A search that finds no path, such as "components", needs none."""
    stops: Sequence[Goals] = ()
    """Visited in order; any node of a stop will do. With none, the search floods the space.
    In place of its nodes, a stop may be a function that tells whether a node is one of them."""
    cheese: bool = False
    """Makes a tour even of a single stop. Several stops are always one."""
    algorithm: str = "bfs"
    positions: Positions = field(default_factory=dict, repr=False)
    """A drawing of a graph, from which A* takes its estimate."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "space", as_space(self.space))
        if any(map(callable, self.stops)):
            object.__setattr__(self, "stops", [as_goals(stop, self.space) for stop in self.stops])
        if self.algorithm not in ALGORITHMS:
            raise ValueError(f"the algorithm must be one of {', '.join(ALGORITHMS)}")
        lacks_start = self.description.finds_path and not self.starts
        if lacks_start or len(set(self.starts)) < len(self.starts):
            raise ValueError("a search needs one or more starts, all different")
        are_listed = self.stops and not any(isinstance(stop, Where) for stop in self.stops)
        if self.description.waves > 1 and not are_listed:
            raise ValueError(f"{self.algorithm} needs goals that are listed")
        if not self.description.suits(self.space):
            raise ValueError(f"{self.algorithm} cannot search this space")
        if not all(self.stops):
            raise ValueError("a stop needs at least one node")
        for node in (*self.starts, *(node for stop in self.stops for node in stop)):
            if node not in self.space:
                raise ValueError(f"{node!r} is not an open node")

    @property
    def description(self) -> Algorithm:
        return ALGORITHMS[self.algorithm]

    @property
    def is_tour(self) -> bool:
        has_legs = len(self.stops) > 1 or (self.cheese and bool(self.stops))
        return has_legs and self.description.finds_path

    @property
    def suits_scipy(self) -> bool:
        return self.algorithm == "bfs" and self.is_big

    @property
    def is_big_puzzle(self) -> bool:
        """For BFS, with an end to its states and a single leg, so that `engine.fast` can do it."""
        if self.algorithm != "bfs" or self.is_tour or not isinstance(self.space, PuzzleSpace):
            return False
        return not self.space.needs_cap and self.space.open_count > BIG

    @property
    def may_take_long(self) -> bool:
        is_size_known = isinstance(self.space, Grid | Graph | StateMaze)
        return self.is_big or self.description.can_run_away or not is_size_known

    @property
    def is_big(self) -> bool:
        space, legs = self.space, max(len(self.stops), 1)
        if isinstance(space, Graph):
            lists = space.adjacency.values()
            return space.size > BIG or (space.size + sum(map(len, lists)) // 4) * legs > BIG
        return isinstance(space, Grid | StateMaze) and space.size * legs > BIG

    def goals(self, leg: int) -> Goals:
        stop = self.stops[leg] if self.stops else ()
        return stop if isinstance(stop, Where) else dict.fromkeys(stop).keys()

    def search(self) -> Iterator[Event]:
        """The generator of this problem's events. With a mistake in it, it may never end."""
        search, graph = self.description.search, self.graph()
        if self.is_tour:
            return tour(graph, self.starts, map(self.goals, range(len(self.stops))), search)
        return search(graph, self.starts, self.goals(0))

    def graph(self) -> HasNeighbors:
        """What the search is given: the space, or a guide to it."""
        guide = self.description.guide
        return guide(self.space, self.positions) if guide else self.space
