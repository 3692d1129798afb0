"""Stand-ins for the dictionary of a graph's weights, where that is too slow to build or to copy."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints

Edge: TypeAlias = tuple[str, str]
Costs: TypeAlias = NDArray[np.float64]

MANY_WEIGHTS = 10_000
"""Up to here, a graph's weights are a plain dictionary."""


class _LikeDict(Mapping[Edge, float]):
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        (base, changes), (other_base, other_changes) = _parts(self), _parts(other)
        if base is other_base:
            return changes == other_changes
        return len(self) == len(other) and super().__eq__(other)

    def __repr__(self) -> str:
        return repr(dict(self))


class ArcWeights(_LikeDict):
    """Kept in an array beside `Graph.arcs`. They are listed in the order of `places`."""

    def __init__(
        self, names: Sequence[str], arcs: tuple[Ints, Ints], costs: Costs, places: Ints
    ) -> None:
        self._names, (self._tails, self._heads) = names, arcs
        self._costs, self._places = costs, places
        self._count = int(np.count_nonzero(costs != 1))
        self._rows: dict[str, dict[str, float]] = {}

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {name: node_id for node_id, name in enumerate(self._names)}

    def __getitem__(self, edge: Edge) -> float:
        tail, head = edge
        if tail not in self._rows:
            node_id = self._ids[tail]
            row = slice(*self._tails.searchsorted(np.array([node_id, node_id + 1], np.int32)))
            arcs = zip(self._heads[row].tolist(), self._costs[row].tolist(), strict=True)
            self._rows[tail] = {
                self._names[n]: int(cost) if cost.is_integer() else cost
                for n, cost in arcs
                if cost != 1
            }
        return self._rows[tail][head]

    def __iter__(self) -> Iterator[Edge]:
        order = self._places.argsort()
        order = order[self._costs[order] != 1]
        name = self._names.__getitem__
        tails, heads = (map(name, ids[order].tolist()) for ids in (self._tails, self._heads))
        return zip(tails, heads, strict=True)

    def __len__(self) -> int:
        return self._count


class AmendedWeights(_LikeDict):
    """Other weights with a few changes. A change to 1 takes the edge out."""

    def __init__(self, weights: Mapping[Edge, float], changes: Mapping[Edge, float]) -> None:
        base, earlier = _parts(weights)
        self.base = base
        self.changes = {e: w for e, w in {**earlier, **changes}.items() if w != base.get(e, 1)}
        self._count = len(base) + sum((w != 1) - (e in base) for e, w in self.changes.items())

    def __getitem__(self, edge: Edge) -> float:
        if self.changes.get(edge) == 1:
            raise KeyError(edge)
        return self.changes[edge] if edge in self.changes else self.base[edge]

    def __iter__(self) -> Iterator[Edge]:
        yield from (edge for edge in self.base if self.changes.get(edge) != 1)
        yield from (edge for edge in self.changes if edge not in self.base)

    def __len__(self) -> int:
        return self._count


def _parts(weights: Mapping[Edge, float]) -> tuple[Mapping[Edge, float], Mapping[Edge, float]]:
    return (weights.base, weights.changes) if isinstance(weights, AmendedWeights) else (weights, {})
