"""A search that writes on a tape must give what the generator gives, and so must each prefix."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine import Grid, Problem
from engine.algorithms import ALGORITHMS
from engine.analysis.comparison import Comparison
from engine.recording import recorder
from engine.recording.recorder import guarded_events, record, record_plainly, record_taped
from engine.recording.search_log import Unit
from engine.spaces.maze_states import StateMaze
from tests.sampling import effort
from tests.strategies import costly_spaces, grids, open_nodes

TAPED = [name for name, algorithm in ALGORITHMS.items() if not algorithm.can_run_away]


@st.composite
def state_mazes(draw):
    plan, floors = draw(grids()), draw(st.integers(1, 2))
    plan = replace(plan, rows=plan.rows * floors, walls=plan.walls * floors)
    cells = st.sampled_from(open_nodes(plan))
    things = draw(st.dictionaries(cells, st.sampled_from("aA*^"), max_size=3))
    plan, shelters = plan.with_mud(draw(st.lists(cells))), draw(st.frozensets(cells, max_size=1))
    return StateMaze(plan, floors, draw(st.integers(0, 1)), things, shelters=shelters)


@st.composite
def problems(draw):
    """One for each algorithm that suits a space."""
    soft = grids().map(Grid.with_soft_walls)
    space = draw(st.one_of(grids(), soft, costly_spaces(), state_mazes()))
    nodes = [v for v in open_nodes(space) if not isinstance(space, StateMaze) or v[2] == 0]
    some = st.lists(st.sampled_from(nodes), min_size=1, max_size=2, unique=True)
    starts, stops = draw(some), draw(st.lists(some, max_size=2))
    if isinstance(space, StateMaze) and space.has_fire:
        stops = stops[:1]
    names = [n for n in TAPED if ALGORITHMS[n].suits(space) and (stops or n != "bidirectional")]
    return [Problem(space, starts, stops, algorithm=name) for name in names]


def located(timeline):
    return [event for leg in timeline.legs for event in leg.event_log]


BURNING = StateMaze(Grid.from_rows([".#.", ".#."]), breaks=1, things={(0, 2): "*"})


@settings(max_examples=effort(20, 400))
@given(problems())
@example([Problem(BURNING, [(0, 0, 0)], algorithm="flee")])  # fire breaks no wall
def test_every_event_and_its_line_are_the_generators(problems):
    for problem in problems:
        assert located(record_taped(problem)) == list(guarded_events(problem))


def state_of(snapshot):
    survey = snapshot.survey(np.arange(snapshot.leg.space.size))
    return snapshot.current, snapshot.searching, list(snapshot.queue), np.array(survey).tolist()


@pytest.fixture
def short_prefixes(monkeypatch):
    monkeypatch.setattr(recorder, "BATCH_SIZE", 7)
    monkeypatch.setattr(recorder, "FIRST_PREFIX", 30)


MUDDY = Grid.from_rows(["....#.", ".#....", "...#..", "......"]).with_mud([(0, 1), (2, 2)])


@pytest.mark.parametrize("algorithm", [n for n in TAPED if ALGORITHMS[n].suits(MUDDY)])
def test_a_prefix_has_the_steps_of_the_whole_run(short_prefixes, algorithm):
    problem = Problem(MUDDY, [(0, 0)], [[(0, 5)], [(3, 0)]], algorithm=algorithm)
    prefixes, whole = [], record_plainly(problem)
    assert located(record_taped(problem, show=prefixes.append)) == located(whole)
    assert prefixes
    for prefix in prefixes:
        assert prefix.is_prefix and located(prefix) == located(whole)[: len(prefix)]
        assert state_of(prefix[-2]) == state_of(whole[len(prefix) - 2])
        for unit in Unit:
            finished = prefix.pauses(unit).merged()[:-1].tolist()
            assert finished == whole.pauses(unit).merged()[: len(finished)].tolist()


@pytest.mark.parametrize(("algorithm", "parts"), [("dijkstra", True), ("bfs", False)])
def test_two_runs_do_not_part_where_only_the_recording_ends(short_prefixes, algorithm, parts):
    problem, prefixes = Problem(MUDDY, [(0, 0)], algorithm=algorithm), []
    bfs = record(replace(problem, algorithm="bfs"))
    whole = Comparison([bfs, record_taped(problem, show=prefixes.append)])
    growing = Comparison([bfs, prefixes[-1]])
    assert growing.leader is prefixes[-1] and growing.renumbered == 0
    assert growing.parted_at == whole.parted_at and (whole.parted_at is not None) == parts
