import networkx as nx
import pytest
from hypothesis import given, settings

from engine import Dequeue, Graph, Grid, Mark, Problem, Trace, bfs, solve
from tests.sampling import effort
from tests.strategies import as_networkx, graphs, levels

FIVE = Graph.from_edges(tuple(edge) for edge in ["01", "02", "04", "12", "23", "24", "34"])


def test_the_five_node_graph_step_by_step():
    events = list(bfs(FIVE, ["0"], {"3"}))
    assert [e.node for e in events if isinstance(e, Dequeue)] == list("01243")
    parents = {e.node: e.parent for e in events if isinstance(e, Mark)}
    assert parents == {"0": None, "1": "0", "2": "0", "4": "0", "3": "2"}
    assert [e.node for e in events if isinstance(e, Trace)] == list("320")
    assert solve(Problem(FIVE, ["0"], [["3"]])).path == list("023")


def test_node_zero_is_a_node():
    class Chain:
        def neighbors(self, n):
            return [n + 1]

    assert [e.node for e in bfs(Chain(), [0], {2}) if isinstance(e, Trace)] == [2, 1, 0]


def test_start_equal_to_goal():
    answer = solve(Problem(FIVE, ["2"], [["2"]]))
    assert (answer.path, answer.moves, answer.cells, answer.dequeued) == (["2"], 0, 1, 1)


def test_an_isolated_start_reaches_only_itself():
    graph = Graph.from_edges([("a", "b")], nodes=["z"])
    answer = solve(Problem(graph, ["z"], [["a"]]))
    assert (answer.outcome, answer.path, answer.moves) == ("unreachable", None, None)
    assert answer.unreached == 2


def test_a_tour_walks_over_harder_cheese_and_stops_at_the_leg_that_fails():
    grid = Grid.from_rows(["...#."])
    answer = solve(Problem(grid, [(0, 0)], [[(0, 2)], [(0, 1)], [(0, 4)], [(0, 0)]]))
    assert [leg.moves for leg in answer.legs] == [2, 1, None]
    assert answer.legs[-1].reached == 3


def test_neighbours_come_in_natural_order():
    graph = Graph.from_edges(("hub", name) for name in ["10", "v10", "2", "v2", "B", "a"])
    assert graph.neighbors("hub") == ("2", "10", "a", "B", "v2", "v10")


@pytest.mark.parametrize(
    ("starts", "stops"), [([], []), (["9"], []), (["0", "0"], []), (["0"], [[]]), (["0"], [["9"]])]
)
def test_an_impossible_problem_is_refused(starts, stops):
    with pytest.raises(ValueError, match=r"node|start"):
        Problem(FIVE, starts, stops)


@settings(max_examples=effort(100, 400))
@given(levels())
def test_every_leg_is_as_short_as_networkx_says(level):
    graph, answer, starts = as_networkx(level.space), solve(level.problem), level.starts
    for number, leg in enumerate(answer.legs):
        distance = nx.multi_source_dijkstra_path_length(graph, set(starts))
        goals = level.problem.goals(number)
        assert leg.moves == min((distance[g] for g in goals if g in distance), default=None)
        if not leg.path:
            assert (leg.reached, leg.depth) == (len(distance), max(distance.values()))
            assert leg is answer.legs[-1]
            return
        assert nx.is_path(graph, leg.path)
        assert leg.path[0] in starts and leg.path[-1] in goals
        starts = leg.path[-1:]
    assert len(answer.legs) == len(level.stops)
    assert answer.cells == len(answer.path) == answer.moves + 1


@given(graphs())
def test_parents_are_those_of_networkx(graph):
    start = graph.names[0]
    marks = [(e.parent, e.node) for e in bfs(graph, [start], ()) if isinstance(e, Mark)]
    assert marks[1:] == list(nx.bfs_edges(as_networkx(graph), start))
