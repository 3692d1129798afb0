"""Reads `[graph.weights]` in our own format. A person typed it, so a slip is an error."""

from engine.graph import Edge, Graph
from levels.errors import LevelError
from levels.formats.toml_table import Table
from levels.formats.weights import whole_if_exact
from levels.limits import HEAVIEST, MAX_NAME
from levels.names import plain


def weighted(graph: Graph, table: Table) -> Graph:
    def fault(code: str, *keys: str, **details: object) -> LevelError:
        return LevelError(code, table.line_of(*keys), None, **details)

    weights: dict[Edge, float] = {}
    for key, written in table.values.items():
        tail = plain(key)
        if not isinstance(written, dict):
            raise fault("bad-value", key, key=tail[:MAX_NAME], expected="{b = 2.5, …}")
        heads = set(graph.adjacency.get(tail, ()))
        for other, weight in written.items():
            head = plain(other)
            ends = {"tail": tail[:MAX_NAME], "head": head[:MAX_NAME]}
            if head not in heads:
                raise fault("no-such-edge", key, other, **ends)
            if type(weight) not in (int, float) or not 0 <= weight <= HEAVIEST:
                raise fault("bad-weight", key, other, **ends)
            edge = (tail, head) if graph.directed or tail < head else (head, tail)
            if weights.setdefault(edge, whole_if_exact(weight)) != weight:
                raise fault("two-weights", key, other, **ends)
    return graph.with_weights(weights)
