from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import levels as bundled
from engine import events
from engine.recording.recorder import guarded_events, record
from engine.recording.search_log import Unit
from engine.recording.snapshot import Status
from tests.sampling import effort
from tests.searches import ON_LISTED
from tests.strategies import costly_spaces, levels, open_nodes


class Replay:
    """The state kept the obvious way, an event at a time."""

    def __init__(self):
        self.queue, self.parent, self.path, self.done, self.current = [], {}, [], set(), None
        self.number, self.times = {}, Counter()

    def apply(self, event, problem):
        match event:
            case events.Depart():
                self.__init__()
            case events.Mark(node, parent):
                self.parent[node] = parent
                by_cost = problem.algorithm in ("dijkstra", "astar", "zero-one")
                step = problem.space.cost(parent, node) if by_cost and parent is not None else 1
                self.number[node] = 0 if parent is None else self.number.get(parent, 0) + step
            case events.Enqueue(node, key) if problem.algorithm == "zero-one":
                self.queue.insert(0 if event.at_front else len(self.queue), (key, node))
                self.times[node] += 1
            case events.Enqueue(node, key):
                self.queue.insert(
                    0 if problem.algorithm in ("dfs", "stack") else len(self.queue),
                    (key or 0, node),
                )
                self.queue.sort(key=lambda entry: entry[0])
                self.times[node] += 1
            case events.Dequeue(node):
                self.current = self.queue.pop(0)[1]
                assert self.current == node
                self.done.add(self.current)
            case events.Exhausted() | events.Stopped() | events.Scan():
                self.current = None
            case events.Extend(node, at_front):
                self.current = None
                self.path.insert(0 if at_front else len(self.path), node)
            case events.Trace(node):
                self.current = None
                self.path.append(node)
            case events.Reverse():
                self.path.reverse()

    def status(self, node):
        if node == self.current:
            return Status.CURRENT
        if node in [waiting for _, waiting in self.queue]:
            return Status.QUEUED
        if node in self.done:
            return Status.DONE
        return Status.MARKED if node in self.parent else Status.UNSEEN


def assert_matches_replay(timeline):
    space, replay = timeline.problem.space, Replay()
    nodes = open_nodes(space)
    ids = np.array([space.id_of(node) for node in nodes])
    script = [located.event for located in guarded_events(timeline.problem)]
    assert len(timeline) == len(script)
    for time, event in enumerate(script):
        replay.apply(event, timeline.problem)
        snapshot = timeline[time]
        assert (snapshot.event, snapshot.current) == (event, replay.current)
        assert [snapshot.entry(row) for row in snapshot.queue] == [node for _, node in replay.queue]
        assert [snapshot.mark(row) for row in range(snapshot.marked)] == list(replay.parent.items())
        assert [space.node_at(node_id) for node_id in snapshot.path] == replay.path
        assert {node for node in nodes if snapshot.is_on_path(node)} == set(replay.path)
        survey = snapshot.survey(ids)
        assert survey.status.tolist() == [replay.status(node) for node in nodes]
        assert survey.distance.tolist() == [replay.number.get(node, -1) for node in nodes]
        assert survey.times_queued.tolist() == [replay.times[node] for node in nodes]
        parents = [None if parent < 0 else space.node_at(parent) for parent in survey.parent]
        assert parents == [replay.parent.get(node) for node in nodes]


@pytest.mark.usefixtures("low_cap")
@pytest.mark.parametrize("algorithm", ON_LISTED)
@settings(max_examples=effort(12, 60))
@given(data=st.data())
def test_every_moment_matches_a_replay(data, algorithm):
    level = data.draw(levels(costly_spaces(algorithm)).filter(lambda one: one.suits(algorithm)))
    assert_matches_replay(record(level.problem_for(algorithm)))


@pytest.mark.usefixtures("low_cap")
@pytest.mark.parametrize("algorithm", ON_LISTED)
@settings(max_examples=effort(8, 100))
@given(level=levels())
def test_pauses_rise_and_end_on_the_last_event(level, algorithm):
    assume(level.suits(algorithm))
    timeline = record(level.problem_for(algorithm))
    for unit in Unit:
        times = list(timeline.pauses(unit))
        assert times == sorted(set(times))
        assert times[-1] == len(timeline) - 1
    assert list(timeline.pauses(Unit.LINE)) == list(range(len(timeline)))


@given(levels())
def test_after_a_layer_the_queue_holds_exactly_the_next_one(level):
    timeline = record(level.problem)
    for snapshot in map(timeline.__getitem__, timeline.pauses(Unit.LAYER)):
        if snapshot.current is not None and not isinstance(snapshot.event, events.Found):
            following = snapshot.distance(snapshot.current) + 1
            whole = np.count_nonzero(snapshot.leg.marks.distances == following)
            assert [snapshot.distance(snapshot.entry(row)) for row in snapshot.queue] == [
                following
            ] * whole


def test_a_step_is_a_dequeue_a_mark_or_a_look_up():
    timeline = record(bundled.load("graph").problem)
    steps = [timeline[time].event for time in timeline.pauses(Unit.STEP)]
    assert " ".join(type(event).__name__[0] + event.node for event in steps) == (
        "E0 D0 E1 E2 E4 D1 D2 E3 D4 D3 T3 T2 T0 R3"
    )
    nodes = [timeline[time].current for time in timeline.pauses(Unit.NODE)]
    assert nodes[1:6] == list("01243")
