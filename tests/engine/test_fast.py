"""scipy must give exactly what the generator gives."""

import numpy as np
import pytest
from hypothesis import given, settings

from engine import Graph, Grid, Problem
from engine.grid import MOVES
from engine.recording.recorder import record, record_fast, record_plainly
from engine.recording.search_log import Unit
from engine.solving import solve_fast
from tests.engine.test_timeline import assert_matches_replay
from tests.sampling import effort
from tests.strategies import levels, open_nodes


def facts(answer):
    return [(leg.path, leg.dequeued, leg.reached, leg.depth) for leg in answer.legs]


def assert_same(problem):
    plain, fast = record_plainly(problem), record_fast(problem)
    assert len(fast) == len(plain)
    for ours, theirs in zip(fast.legs, plain.legs, strict=True):
        assert [ours.event_log[time] for time in range(len(ours.event_log))] == list(
            theirs.event_log
        )
        for log in ("queue", "marks"):
            for column, values in vars(getattr(theirs, log)).items():
                if column != "written_at":
                    assert np.array_equal(getattr(getattr(ours, log), column), values), column
        assert (list(ours.traced_at), list(ours.walked_at)) == (
            list(theirs.traced_at),
            list(theirs.walked_at),
        )
    for unit in Unit:
        sample = range(0, len(plain), len(plain) // 200 + 1)
        assert [fast.pauses(unit).count(t) for t in sample] == [
            plain.pauses(unit).count(t) for t in sample
        ]
    assert facts(solve_fast(problem)) == facts(fast.answer) == facts(plain.answer)


@settings(max_examples=effort(100, 500))
@given(levels())
def test_small_levels_of_every_kind(level):
    assert_same(level.problem)


@given(levels())
def test_its_moments_match_a_replay(level):
    assert_matches_replay(record_fast(level.problem))


@pytest.mark.sampled
@pytest.mark.parametrize("kind", [*MOVES, "graph", "directed"])
@pytest.mark.parametrize(("starts", "stops"), [(1, [1]), (5, []), (2, [3]), (1, [1, 1, 1])])
def test_levels_above_the_threshold(kind, starts, stops):
    chance = np.random.default_rng(starts + len(stops))
    if kind in MOVES:
        order = tuple(chance.permutation(MOVES[kind]).tolist())
        space = Grid.from_array(chance.random((60, 70)) < 0.3, order)
    else:
        edges = chance.integers(0, 2500, (7000, 2)).astype(str).tolist()
        space = Graph.from_edges(edges, directed=kind == "directed")
    nodes = open_nodes(space)

    def some(count):
        return [nodes[place] for place in chance.choice(len(nodes), count, replace=False)]

    problem = Problem(space, some(starts), [some(count) for count in stops])
    assert problem.is_big
    assert_same(problem)


def test_a_recording_that_is_gathered_in_many_pieces(monkeypatch):
    monkeypatch.setattr("engine.fast.gathering.PIECE", 7)
    grid = Grid.from_rows(["......", ".####.", ".#..#.", "...##."] * 3)
    assert_same(Problem(grid, [(0, 0)], [[(11, 5)], [(2, 3)], [(10, 2)]]))


def test_a_path_too_long_for_sixteen_bits():
    timeline = record(Problem(Grid(1, 40_000, bytes(40_000)), [(0, 0)], [[(0, 39_999)]]))
    assert timeline[-1].distance((0, 39_999)) == timeline.answer.moves == 39_999
