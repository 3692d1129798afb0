"""A maze or a graph as the searches see it that need more than a node's neighbours."""

from collections.abc import Iterator
from functools import cached_property

from engine.events import Node
from engine.graph import Graph
from engine.grid import Grid
from engine.space import Space


def is_listed(space: Space) -> bool:
    """Whether all its nodes and edges are known before a search begins."""
    return isinstance(space, Grid | Graph)


def is_directed(space: Space) -> bool:
    return isinstance(space, Graph) and space.directed


class Links:
    def __init__(self, space: Space, *_: object) -> None:
        self._space = space

    @property
    def nodes(self) -> Iterator[Node]:
        """Cells row by row, and the nodes of a graph in their order."""
        space = self._space
        return (node for node in map(space.node_at, range(space.size)) if node in space)

    def neighbors(self, node: Node) -> list[Node]:
        return list(self._space.neighbors(node))

    def beside(self, node: Node, backwards: int) -> list[Node]:
        """The nodes that it leads to, or backwards those that lead to it."""
        is_one_way = backwards and is_directed(self._space)
        return self._tails[node] if is_one_way else list(self._space.neighbors(node))

    @cached_property
    def _tails(self) -> dict[Node, list[Node]]:
        tails: dict[Node, list[Node]] = {node: [] for node in self.nodes}
        for tail in self.nodes:
            for head in self._space.neighbors(tail):
                tails[head].append(tail)
        return tails


class TwoWayLinks(Links):
    """Ignores the direction of the edges."""

    def neighbors(self, node: Node) -> list[Node]:
        ahead = super().neighbors(node)
        if not is_directed(self._space):
            return ahead
        return list(dict.fromkeys(ahead + self._tails[node]))
