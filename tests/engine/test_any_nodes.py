import networkx
import pytest

from engine import Graph, Problem, solve
from tests.searches import ON_LISTED

KINDS = {
    "numbers": lambda n: n,
    "tuples": lambda n: divmod(n, 3),
    "sets": lambda n: frozenset({n}),
    "mixed": lambda n: (n, str(n), (n,), float(n))[n % 4],
}


@pytest.mark.sampled
@pytest.mark.parametrize("size", [12, 5000])
@pytest.mark.parametrize("kind", KINDS)
def test_any_hashable_node_can_be_solved(kind, size):
    node = KINDS[kind]
    edges = [(node(n), node(m)) for n in range(size) for m in (n + 1, 2 * n + 3) if m < size]
    start, goal = node(0), node(size - 1)
    for algorithm in ("bfs", "bfs-early", "dijkstra", "astar"):
        path = solve(Problem(Graph.from_edges(edges), [start], [[goal]], algorithm=algorithm)).path
        assert (path[0], path[-1]) == (start, goal) and networkx.is_path(
            networkx.Graph(edges), path
        )
        assert len(path) - 1 == networkx.shortest_path_length(networkx.Graph(edges), start, goal)


@pytest.mark.parametrize("algorithm", ON_LISTED)
def test_every_algorithm_treats_numbers_as_it_treats_their_names(algorithm):
    def answer(node):
        edges = [(node(v), node(w)) for v, w in [(0, 10), (0, 2), (2, 10), (10, 3), (2, 3)]]
        graph = Graph.from_edges(edges, directed=algorithm == "kahn")
        return solve(Problem(graph, [node(0)], [[node(3)]], algorithm=algorithm))

    numbers, names = answer(int), answer(str)
    assert (numbers.outcome, numbers.dequeued) == (names.outcome, names.dequeued)
    assert list(map(str, numbers.path or ())) == list(names.path or ())


@pytest.mark.parametrize(
    "order", [(-1, 2, 2.5, 10), ("2", "10", "a", "B"), ((0, 2), (0, 10), (1, 0))]
)
def test_neighbours_come_in_natural_order(order):
    hub, *others = order
    assert Graph.from_edges((hub, v) for v in others[::-1]).neighbors(hub) == tuple(others)


def test_none_is_no_node():
    with pytest.raises(ValueError, match="None"):
        Graph.from_edges([(None, 1)])
