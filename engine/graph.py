"""A graph as adjacency lists. In a level its nodes are names; a search takes any hashable."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Self, TypeAlias

import numpy as np

from engine.arrays import Ints
from engine.big_weights import MANY_WEIGHTS, AmendedWeights, ArcWeights, Costs
from engine.events import Node

Edge: TypeAlias = tuple[str, str]

_DIGITS = re.compile(r"([0-9]+)")
_NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17}+)(?:\n|\Z))++")


def natural_key(name: str) -> tuple[list[str | tuple[int, str]], str]:
    """Sorts names as people do: 2 before 10, and v2 before v10."""
    parts: list[str | tuple[int, str]] = []
    for place, part in enumerate(_DIGITS.split(name)):
        digits = part.lstrip("0")
        parts.append((len(digits), digits) if place % 2 else part.casefold())
    return parts, name


def _in_natural_order(nodes: Collection[Node]) -> list[Node]:
    """Nodes that cannot be compared, such as 1 and "a", stay as they come."""
    try:
        return sorted(nodes, key=natural_key if all(isinstance(v, str) for v in nodes) else None)
    except TypeError:
        return list(nodes)


def _natural_order(names: Sequence[str]) -> Ints:
    """The ids as `natural_key` would sort them, for names that are one line of plain text each."""
    text = "\n".join(names)
    if _NUMBERS.fullmatch(text):
        return np.array(list(map(int, names))).argsort()
    parts = _DIGITS.split(text.casefold())
    numbers = (digits.lstrip("0") for digits in parts[1::2])
    parts[1::2] = [f"\0{chr(32 + len(number))}{number}" for number in numbers]
    keys = list(map("\0\0".join, zip("".join(parts).split("\n"), names, strict=False)))
    return np.array(sorted(range(len(names)), key=keys.__getitem__), int)


@dataclass(frozen=True)
class Graph:
    """Named nodes, each with a list of its neighbours.

    >>> graph = Graph.from_edges([("a", "c"), ("a", "b")]).with_weights({("a", "b"): 4})
    >>> graph.neighbors("a"), graph.cost("b", "a")
    (('b', 'c'), 4)
    """

    adjacency: Mapping[str, tuple[str, ...]]
    """Every node, with its neighbours in the order in which they are tried."""
    directed: bool = False
    """When false, each edge stands in the lists of both its ends."""
    weights: Mapping[Edge, float] = field(default_factory=dict)
    """Only those that are not 1, none below 0. An undirected edge stands here both ways round."""

    @classmethod
    def from_edges(
        cls, edges: Iterable[tuple[Node, Node]], nodes: Iterable[Node] = (), directed: bool = False
    ) -> Self:
        """Nodes stay in the order in which they appear; neighbours come in natural order."""
        linked: dict[Node, set[Node]] = {node: set() for node in nodes}
        for tail, head in edges:
            linked.setdefault(tail, set()).add(head)
            back = linked.setdefault(head, set())
            if not directed:
                back.add(tail)
        if None in linked:
            raise ValueError("None cannot be a node: it stands for having no parent")
        rank = {node: place for place, node in enumerate(_in_natural_order(linked))}
        lists = {v: tuple(sorted(heads, key=rank.__getitem__)) for v, heads in linked.items()}
        return cls(lists, directed)

    @classmethod
    def from_ids(
        cls, names: Sequence[str], edges: Ints, directed: bool, costs: Costs | None = None
    ) -> Self:
        """As `from_edges`, but quick. Each row of `edges` has the places of two of the names.

        An edge that comes several times gets the least of its costs.
        """
        by_rank = _natural_order(names).astype(np.int32)
        ranks = by_rank.argsort().astype(np.int32)
        arcs = edges if directed else np.hstack([edges, edges[:, ::-1]]).reshape(-1, 2)
        keys = arcs[:, 0].astype(np.int64) << 32 | ranks[arcs[:, 1]]
        order = None if costs is None else keys.argsort()
        keys.sort()
        is_new = np.append(True, keys[1:] != keys[:-1])[: len(keys)]
        keys = keys[is_new]
        tails, heads = (keys >> 32).astype(np.int32), by_rank[keys.astype(np.int32)]
        named = tuple(np.array(names, object)[heads].tolist())
        bounds = pairwise(tails.searchsorted(np.arange(len(names) + 1, dtype=np.int32)).tolist())
        adjacency = dict(zip(names, [named[start:stop] for start, stop in bounds], strict=True))
        if costs is None or order is None:
            return cls(adjacency, directed)._knowing(arcs=(tails, heads))
        firsts = np.flatnonzero(is_new)
        costs = np.minimum.reduceat(costs[order if directed else order // 2], firsts)
        weights = ArcWeights(names, (tails, heads), costs, np.minimum.reduceat(order, firsts))
        graph = cls(adjacency, directed, weights if len(weights) > MANY_WEIGHTS else dict(weights))
        return graph._knowing(arcs=(tails, heads), arc_costs=costs)

    def _knowing(self, **cached: object) -> Self:
        """Fills in cached properties, which take a big graph too long to work out afresh."""
        vars(self).update(cached)
        return self

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.adjacency)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {name: node_id for node_id, name in enumerate(self.adjacency)}

    @property
    def size(self) -> int:
        return len(self.adjacency)

    @property
    def open_count(self) -> int:
        return self.size

    def neighbors(self, name: str) -> tuple[str, ...]:
        return self.adjacency[name]

    @property
    def has_costs(self) -> bool:
        return bool(self.weights)

    def cost(self, tail: str, head: str) -> float:
        return self.weights.get((tail, head), 1)

    def with_weights(self, weights: Mapping[Edge, float]) -> Self:
        """Sets the weights of these edges, and leaves the others as they are."""
        changes: dict[Edge, float] = {}
        for (tail, head), weight in weights.items():
            if not 0 <= weight < math.inf:
                raise ValueError("a weight must be a finite number, not below 0")
            changes[tail, head] = weight
            if not self.directed:
                changes[head, tail] = weight
        if len(self.weights) > max(MANY_WEIGHTS, len(changes)):
            graph = replace(self, weights=AmendedWeights(self.weights, changes))
        else:
            merged = {**self.weights, **changes}
            graph = replace(self, weights={edge: w for edge, w in merged.items() if w != 1})
        known = vars(self).keys() & {"names", "_ids", "arcs"}
        return graph._knowing(**{name: getattr(self, name) for name in known})

    def edges(self) -> Iterator[Edge]:
        """Each edge once."""
        for tail, heads in self.adjacency.items():
            for head in heads:
                if self.directed or self._ids[tail] <= self._ids[head]:
                    yield tail, head

    def __contains__(self, node: object) -> bool:
        return node in self.adjacency

    def id_of(self, name: str) -> int:
        return self._ids[name]

    def node_at(self, node_id: int) -> str:
        return self.names[node_id]

    def nodes_at(self, ids: Ints) -> list[str]:
        return [self.names[node_id] for node_id in ids.tolist()]

    @cached_property
    def arcs(self) -> tuple[Ints, Ints]:
        """The ids of the tail and of the head of every entry of the adjacency lists, in order."""
        lists, ids = self.adjacency.values(), self._ids
        tails = np.repeat(np.arange(self.size, dtype=np.int32), [len(heads) for heads in lists])
        return tails, np.fromiter((ids[head] for heads in lists for head in heads), np.int32)

    @cached_property
    def arc_costs(self) -> Costs:
        """In the order of `arcs`."""
        lists = self.adjacency.items()
        return np.fromiter((self.cost(v, w) for v, heads in lists for w in heads), np.float64)
