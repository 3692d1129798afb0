"""The quick ways to make and to change a graph give just what the plain ways give."""

import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import graph as graph_module
from engine.graph import Graph
from levels.editing import graph_edits
from levels.formats.graphs.weights import weights_of
from levels.layout import geometry
from levels.level import Level
from tests.sampling import effort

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


def afresh(level):
    """With plain dictionaries, and nothing worked out yet."""
    graph = Graph(dict(level.graph.adjacency), level.graph.directed, dict(level.graph.weights))
    return replace(level, space=graph, positions=dict(level.positions))


def randomly_edited(level, chance):
    graph, point = level.graph, (chance.randrange(2), 0)
    node, other = chance.choices(graph.names, k=2)
    new = chance.choice([name for name in map(str, range(graph.size + 2)) if name not in graph])
    edits = [
        (graph_edits.add_node, new, point),
        (graph_edits.move_node, node, point),
        (graph_edits.delete_node, node),
        (graph_edits.rename_node, node, chance.choice([new, node])),
        (graph_edits.with_direction, chance.random() < 0.5),
        *[(graph_edits.toggle_edge, node, other)] * 2,
    ]
    for head in graph.neighbors(node)[:2]:
        edits += [
            (graph_edits.with_weight, (node, head), chance.choice([1, 2, 0.5])),
            (graph_edits.move_neighbor, node, head, 1),
        ]
    edit, *arguments = chance.choice(edits)
    return edit(level, *arguments), edit(afresh(level), *arguments)


@pytest.mark.parametrize("seed", range(effort(8, 300)))
def test_what_an_edit_carries_over_is_what_would_be_worked_out(monkeypatch, seed):
    monkeypatch.setattr(graph_module, "MANY_WEIGHTS", 0)
    chance, numbers, names = random.Random(seed), np.random.default_rng(seed), list("012345")
    edges, costs = numbers.integers(6, size=(14, 2)), numbers.integers(4, size=14).astype(float)
    graph = Graph.from_ids(names, edges, seed % 2 == 0, costs)
    history = [Level(graph, ("0",), positions={name: (int(name), 1) for name in names})]
    for _ in range(40):
        level, expected = randomly_edited(chance.choice(history[-2:]), chance)
        graph, plain = level.graph, afresh(level)
        assert plain == afresh(expected) and len(graph.weights) == len(plain.graph.weights)
        assert set(graph.weights) <= {(v, w) for v in graph.names for w in graph.neighbors(v)}
        assert graph.names == plain.graph.names and graph.edge_count == len([*graph.edges()])
        assert list(map(graph.id_of, graph.names)) == list(range(graph.size))
        assert np.array_equal(graph.arcs, plain.graph.arcs)
        assert np.array_equal(graph.arc_costs, plain.graph.arc_costs)
        points = [complex(*level.positions[name]) for name in graph.names]
        assert geometry.geometry_of(level).points.tolist() == points
        for earlier in history[-6:]:
            assert (level == earlier) == (earlier == level) == (plain == afresh(earlier))
        history.append(level)
