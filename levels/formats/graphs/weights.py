"""The weights of a file's edges, from the words as written to `Graph.weights`."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Ints
from engine.big_weights import Costs
from engine.graph import Edge, Graph
from levels.formats.numbers import is_number, is_whole
from levels.limits import HEAVIEST
from levels.names import plain

NAMES = ("weight", "cost", "length", "distance", "가중치", "비용", "길이", "거리")
"""Of the column or attribute that holds a weight. Where a file has several, the first counts."""
_NOT_FINITE = re.compile(r"[-+]?(?:(?:\w+\.)?(?:inf|nan)|infinity|∞)", re.I)


class Weights(NamedTuple):
    cheapest: Mapping[Edge, float] = {}
    """For each direction that the file has. Empty if it has no weights that can be used."""
    notes: Mapping[str, str] = {}
    """Why they were left out, or which edge has none."""

    @property
    def differ_by_direction(self) -> bool:
        return any(
            self.cheapest.get((w, v), cost) != cost for (v, w), cost in self.cheapest.items()
        )

    def given_to(self, graph: Graph) -> Graph:
        """An undirected edge gets the cheaper of its two directions."""
        if not (costs := self.cheapest):
            return graph
        if not graph.directed:
            costs = {(v, w): min(cost, costs.get((w, v), cost)) for (v, w), cost in costs.items()}
        return graph.with_weights(costs)


def weights_of(edges: Iterable[Edge], written: Sequence[str]) -> Weights:
    """`written` has a word for each edge. Where that is empty, the edge costs 1 and is noted."""
    if not any(written):
        return Weights()
    numbers = {word: number_in(word) for word in dict.fromkeys(written)}
    if refusal := _refusal(numbers):
        return refusal
    cheapest: dict[Edge, float] = {}
    notes: dict[str, str] = {}
    for edge, word in zip(edges, written, strict=True):
        if not word and not notes:
            notes["empty-weight"] = " – ".join(edge)
        cheapest[edge] = min(numbers[word], cheapest.get(edge, math.inf))
    return Weights(cheapest, notes)


def costs_of(
    names: Sequence[str], edges: Ints, words: list[str], codes: Ints
) -> tuple[Costs | None, Weights]:
    """As `weights_of`, for `Graph.from_ids`. The `Weights` then hold only the notes."""
    if not any(words):
        return None, Weights()
    numbers = {word: number_in(word) for word in words}
    if refusal := _refusal(numbers):
        return None, refusal
    notes = {}
    if "" in numbers:
        edge = edges[np.argmax(codes == words.index(""))]
        notes["empty-weight"] = " – ".join(names[end] for end in edge)
    return np.array(list(numbers.values()), np.float64)[codes], Weights(notes=notes)


def _refusal(numbers: Mapping[str, float]) -> Weights | None:
    """One bad weight spoils every sum, but BFS needs none of them, so the file still opens."""
    for word, number in numbers.items():
        if not 0 <= number <= HEAVIEST:
            code = "negative-weight" if number < 0 else "odd-weight"
            code = "huge-weight" if HEAVIEST < number < math.inf else code
            return Weights(notes={code: plain(word[:20])})
    return None


def named_weight(attributes: Mapping[str, str], *other_names: str) -> str:
    return next((attributes[name] for name in NAMES + other_names if name in attributes), "")


def could_be_weight(word: str) -> bool:
    """Whether it is meant as a number, even as one that cannot be used."""
    return is_number(word) or bool(_NOT_FINITE.fullmatch(word))


def whole_if_exact(number: float) -> float:
    """2.0 becomes 2, so that it is shown as 2. 1e300 is better left as it is."""
    return int(number) if abs(number) <= 2**53 and number == int(number) else number


def number_in(word: str) -> float:
    if is_whole(word) or not word:
        return int(word or 1)
    return whole_if_exact(float(word)) if is_number(word) and word.isascii() else math.nan
