"""The quick ways to make a graph give just what the plain ways give."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import graph as graph_module
from engine.graph import Graph
from levels.formats.graphs.weights import weights_of

NAMES = st.text("0019aAb_ß역.", min_size=1, max_size=4)
NUMBERS = st.integers(0, 10**19).map(str)


@st.composite
def listings(draw):
    names = draw(st.lists(draw(st.sampled_from([NAMES, NUMBERS])), min_size=1, unique=True))
    ends = st.integers(0, len(names) - 1)
    return names, draw(st.lists(st.tuples(ends, ends, st.sampled_from([0, 1, 2, 2.5]))))


@given(listings(), st.booleans(), st.sampled_from([0, 1000]))
def test_a_graph_from_ids_is_the_graph_from_edges(listing, directed, many):
    names, rows = listing
    edges = [(names[v], names[w]) for v, w, _ in rows]
    weights = weights_of(edges, [str(cost) for *_, cost in rows])
    plain = weights.given_to(Graph.from_edges(edges, names, directed))
    table = np.array(rows, float).reshape(-1, 3)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(graph_module, "MANY_WEIGHTS", many)
        quick = Graph.from_ids(
            names, table[:, :2].astype(np.int32), directed, table[:, 2] if rows else None
        )
    assert quick == plain and plain == quick and repr(quick) == repr(plain)
    assert np.array_equal(quick.arcs, plain.arcs)
    assert np.array_equal(quick.arc_costs, plain.arc_costs)
