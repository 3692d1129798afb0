"""A graph as adjacency lists. In a level its nodes are names; a search takes any hashable."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, pairwise
from typing import Self, TypeAlias

import numpy as np

from engine.arrays import Ints
from engine.big_weights import MANY_WEIGHTS, AmendedWeights, ArcWeights, Costs
from engine.edited import descended, edited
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

    def _known(self, *cached: str) -> dict[str, object]:
        """Those of these properties that have been worked out."""
        return {name: vars(self)[name] for name in cached if name in vars(self)}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.adjacency)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return dict(zip(self.adjacency, count()))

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
        merged: Mapping[Edge, float]
        if len(self.weights) > max(MANY_WEIGHTS, len(changes)):
            merged = AmendedWeights(self.weights, changes)
        else:
            merged = {edge: w for edge, w in {**self.weights, **changes}.items() if w != 1}
        graph = replace(self, weights=merged)._knowing(**self._known("names", "_ids", "arcs"))
        if self._known("arc_costs"):
            costs = self.arc_costs.copy()
            for tail in filter(self.__contains__, {tail for tail, _ in changes}):
                first = self.arcs[0].searchsorted(np.int32(self.id_of(tail)))
                row = [graph.cost(tail, head) for head in self.neighbors(tail)]
                costs[first : first + len(row)] = row
            graph._knowing(arc_costs=costs)
        return graph

    def as_directed(self) -> Self:
        """An undirected edge becomes two, one each way."""
        known = self._known("names", "_ids", "arcs", "arc_costs")
        return replace(self, directed=True)._knowing(**known)

    def with_lists(self, lists: Mapping[str, tuple[str, ...]]) -> Self:
        """Gives these nodes these neighbours. A new node comes last."""
        added = dict(zip((name for name in lists if name not in self), count(self.size)))
        names, ids = self.names + tuple(added), self._ids | added if added else self._ids
        edges = [(v, w) for v in sorted(lists, key=ids.__getitem__) for w in lists[v]]
        new = np.array([(ids[v], ids[w]) for v, w in edges], np.int32).reshape(-1, 2)
        is_kept = np.ones(len(ids), bool)
        is_kept[[ids[name] for name in lists]] = False
        kept = is_kept.take(self.arcs[0])
        tails, heads = (ends[kept] for ends in self.arcs)
        places = tails.searchsorted(new[:, 0])
        arcs = np.insert(tails, places, new[:, 0]), np.insert(heads, places, new[:, 1])
        graph = replace(self, adjacency=edited(self.adjacency, lists))
        if self._known("arc_costs"):
            costs = [self.cost(*edge) for edge in edges]
            graph._knowing(arc_costs=np.insert(self.arc_costs[kept], places, costs))
        return graph._knowing(names=names, _ids=ids, arcs=arcs)

    def without(self, name: str) -> Self:
        """Takes out the node and its edges."""
        tails = (tail for tail in self.tails_of(name) if tail != name)
        lists = {v: tuple(w for w in self.neighbors(v) if w != name) for v in tails}
        adjacency, gone = edited(self.adjacency, lists, gone=[name]), self.id_of(name)
        weights = self.with_weights(dict.fromkeys(self._weights_at(name), 1)).weights
        graph = replace(self, adjacency=adjacency, weights=weights)
        kept = (self.arcs[0] != gone) & (self.arcs[1] != gone)
        if self._known("arc_costs"):
            graph._knowing(arc_costs=self.arc_costs[kept])
        return graph._knowing(arcs=tuple((ends - (ends > gone))[kept] for ends in self.arcs))

    def renamed(self, old: str, new: str) -> Self:
        """The node keeps its place, among the nodes and in every list."""

        def name_of(name: str) -> str:
            return new if name == old else name

        place, ids = self.id_of(old), dict(self._ids)
        names, lists = list(self.names), list(self.adjacency.values())
        names[place], ids[new] = new, ids.pop(old)
        tails = self.tails_of(old)
        for tail in map(self.id_of, tails):
            lists[tail] = tuple(map(name_of, lists[tail]))
        lost = self._weights_at(old)
        moved = {(name_of(v), name_of(w)): weight for (v, w), weight in lost.items()}
        weights = self.with_weights(dict.fromkeys(lost, 1) | moved).weights
        adjacency = descended(self.adjacency, zip(names, lists, strict=True), [old, new, *tails])
        graph = replace(self, adjacency=adjacency, weights=weights)
        return graph._knowing(_ids=ids, **self._known("arcs", "arc_costs"))

    def tails_of(self, name: str) -> list[str]:
        """The nodes that have this one as a neighbour."""
        tails, heads = self.arcs
        return self.nodes_at(tails[heads == self.id_of(name)])

    def _weights_at(self, name: str) -> dict[Edge, float]:
        edges = [(name, w) for w in self.neighbors(name)] + [(v, name) for v in self.tails_of(name)]
        return {edge: self.weights[edge] for edge in edges if edge in self.weights}

    @property
    def edge_count(self) -> int:
        tails, heads = self.arcs
        return len(tails) if self.directed else int(np.count_nonzero(tails <= heads))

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
