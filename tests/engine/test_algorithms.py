from itertools import zip_longest

import networkx as nx
import pytest
from hypothesis import example, given, settings

import levels as files
from engine import Dequeue, Enqueue, Graph, Grid, Mark, Problem, solve
from engine.analysis.comparison import first_difference, queue_lengths, time_alongside
from engine.analysis.optimum import shortfall
from engine.analysis.rules import first_breach, proves_shortest
from engine.events import Exhausted
from engine.fast.costs import least_cost
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from levels import Level
from levels.layout.placing import laid_out
from tests.sampling import effort
from tests.searches import ONE_QUEUE
from tests.strategies import as_networkx, costly_spaces, graphs, levels


def test_without_marks_an_open_six_by_six_takes_57931_dequeues():
    grid = Grid(6, 6, bytes(36), ("up", "left", "right", "down"))
    answer = solve(Problem(grid, [(0, 0)], [[(5, 5)]], algorithm="no-marks"))
    assert (answer.dequeued, answer.cells) == (57_931, 11)


def test_a_runaway_search_stops_at_the_cap():
    answer = solve(Problem(Grid.from_rows(["..#."]), [(0, 0)], [[(0, 3)]], algorithm="no-marks"))
    assert (answer.outcome, answer.dequeued, answer.path) == ("stopped", 100_000, None)


@pytest.mark.parametrize("algorithm", ["unmarked-start", "overwrite-parent"])
def test_a_cycle_of_parents_stops_the_back_trace(algorithm):
    answer = solve(files.load("graph").problem_for(algorithm))
    assert (answer.outcome, answer.legs[-1].stopped, answer.cost) == ("stopped", "cycle", None)


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar"])
@settings(max_examples=effort(60, 300))
@given(level=levels(costly_spaces()))
def test_the_cheapest_path_agrees_with_networkx(level, algorithm):
    graph, starts, least = as_networkx(level.space), set(level.starts), 0
    for stop in level.stops:
        costs = nx.multi_source_dijkstra_path_length(
            graph, starts, weight=lambda v, w, _: level.space.cost(v, w)
        )
        if not (reached := [goal for goal in stop if goal in costs]):
            least = None
            break
        starts = {min(reached, key=costs.get)}
        least += min(costs[goal] for goal in reached)
    answer = solve(laid_out(level).problem_for(algorithm))
    if level.stops:
        assert answer.cost == least == least_cost(level.problem)
        assert least is None or nx.is_path(graph, answer.path)


def test_the_estimate_saves_work_on_a_maze_and_on_a_drawn_graph():
    line = Graph.from_edges((str(n), str(n + 1)) for n in range(8))
    for level in (files.load("maze"), laid_out(files.Level(line, ("4",), (("8",),)))):
        assert (
            solve(level.problem_for("astar")).dequeued
            < solve(level.problem_for("dijkstra")).dequeued
        )


@given(graphs())
def test_dfs_is_the_recursive_one(graph):
    start = graph.names[0]
    marks = [
        (e.parent, e.node)
        for e in Problem(graph, [start], algorithm="dfs").search()
        if isinstance(e, Mark)
    ]
    assert marks[1:] == list(nx.dfs_edges(as_networkx(graph), start))


@given(levels())
def test_both_kinds_of_bfs_keep_the_rules_and_prove_their_paths(level):
    usual, early = (record(level.problem_for(name)) for name in ("bfs", "bfs-early"))
    assert early.answer.path == usual.answer.path and early.answer.dequeued <= usual.answer.dequeued
    for timeline in (usual, early):
        assert first_breach(level.space, timeline.events()) is None
        assert all(proves_shortest(leg) == bool(len(leg.path)) for leg in timeline.legs)


@pytest.mark.parametrize("algorithm", ["stack", "dfs", "dijkstra"])
@given(level=levels(costly_spaces()))
def test_a_longer_path_is_never_proved_shortest(level, algorithm):
    timeline = record(level.problem_for(algorithm))
    if shortfall(timeline.answer).moves:
        assert not all(map(proves_shortest, timeline.legs))


@pytest.mark.parametrize(
    ("algorithm", "rule", "node"),
    [
        ("no-marks", "queued-twice", "0"),
        ("late-mark", "queued-unmarked", "0"),
        ("unmarked-start", "queued-unmarked", "0"),
        ("stack", "out-of-turn", "4"),
        ("overwrite-parent", "parent-overwritten", "0"),
    ],
)
def test_the_checker_names_the_first_wrong_step(algorithm, rule, node):
    timeline = record(files.load("graph").problem_for(algorithm))
    breach = first_breach(timeline.problem.space, timeline.events())
    assert (breach.rule, breach.node, timeline[breach.time].event.node) == (rule, node, node)


@pytest.mark.parametrize(
    ("rest", "rule"),
    [
        ([Dequeue("a"), Exhausted()], "neighbor-missed"),
        ([Dequeue("a"), Mark("c", "a")], "wrong-parent"),
        ([Exhausted()], "gave-up"),
    ],
)
def test_the_checker_judges_any_run(rest, rule):
    graph = Graph.from_edges([("a", "b"), ("b", "c")])
    assert first_breach(graph, [Mark("a", None), Enqueue("a"), *rest]).rule == rule


@pytest.mark.usefixtures("low_cap")
@pytest.mark.parametrize("algorithm", [name for name in ONE_QUEUE if name != "bfs"])
@settings(max_examples=effort(12, 100))
@given(level=levels())
@example(level=Level(Grid.from_rows(["..."]), ((0, 0),), (((0, 0),), ((0, 2),)), cheese=True))
def test_two_runs_keep_in_step_and_part_where_their_pictures_do(level, algorithm):
    runs = [record(level.problem_for(name)) for name in ("bfs", algorithm)]
    leader, follower = sorted(runs, key=lambda run: -run.answer.dequeued)
    for time in leader.pauses(Unit.NODE):
        beside = time_alongside(leader, time, follower)
        done = follower.dequeues.count(beside)
        assert done == min(leader.dequeues.count(time), follower.answer.dequeued)

    def after_each_dequeue(run):
        for done in range(len(run.dequeues)):
            snapshot = run[run.dequeues[done]]
            node, leg = snapshot.current, snapshot.leg
            end = (
                leg.queue.popped_at[snapshot.popped]
                if snapshot.popped < len(leg.queue.popped_at)
                else leg.ended_at
            )
            snapshot = run[run.leg_starts[snapshot.leg_number] + end - 1]
            assert queue_lengths(run)[done + 1] == len(snapshot.queue)
            yield (
                node,
                sorted(map(snapshot.entry, snapshot.queue)),
                {
                    v: (w, snapshot.distance(v))
                    for v, w in map(snapshot.mark, range(snapshot.marked))
                },
            )

    pairs = enumerate(zip_longest(*map(after_each_dequeue, runs)), 1)
    assert first_difference(*runs) == next((n for n, (one, other) in pairs if one != other), None)
