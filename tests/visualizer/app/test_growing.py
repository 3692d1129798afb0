"""The window while a long recording grows. The test lets each prefix through by hand."""

from queue import SimpleQueue

import pytest

from tests.visualizer.app.test_big_levels import field
from tests.visualizer.driver import Driver
from visualizer.model import solver


class Growing:
    """Holds the recording just after each prefix."""

    def __init__(self, monkeypatch):
        self._shown, self._leave, record = SimpleQueue(), SimpleQueue(), solver.record
        self._is_held = True

        def held(problem, report, show):
            def show_and_wait(prefix):
                show(prefix)
                self._shown.put(None)
                if self._is_held:
                    self._leave.get(timeout=60)

            return record(problem, report, show and show_and_wait)

        monkeypatch.setattr(solver, "record", held)

    def begin(self, *algorithms, ui=None):
        self.ui = ui or Driver(field(70))
        self.ui.is_patient = False
        self.ui.workspace.solver.choose(list(algorithms), afresh=True)
        self._take()
        return self.ui

    def grow(self):
        self._leave.put(None)
        self._take()

    def let_go(self):
        self._is_held = False
        self._leave.put(None)

    def finish(self):
        self.let_go()
        self.ui.is_patient = True
        self.ui.settle()

    def _take(self):
        self._shown.get(timeout=60)
        self.ui.app.update(0)


@pytest.fixture
def growing(monkeypatch):
    yield (growing := Growing(monkeypatch))
    growing.let_go()


@pytest.mark.parametrize("unit", "1234")
def test_the_last_step_so_far_is_told_as_in_the_whole_run(growing, unit):
    ui = growing.begin("dijkstra")
    ui.keys(unit)
    ui.playback.step(10**6)
    seen = ui.playback.time, ui.sentence, ui.workspace.scene.refused
    assert ui.playback.timeline.is_prefix and ui.playback.step_number > 20
    growing.finish()
    assert (ui.playback.time, ui.sentence, ui.workspace.scene.refused) == seen
    assert ui.playback.time in ui.playback.pauses and not ui.playback.at_end


def test_playing_waits_at_the_growing_end(growing):
    playback = growing.begin("dfs").playback
    playback.toggle()
    playback.advance(10**6)
    waited_at = playback.time
    playback.toggle()
    playback.toggle()
    assert playback.playing and playback.time == waited_at > 8000
    growing.grow()
    assert playback.time == waited_at
    playback.advance(10**6)
    assert playback.playing and playback.time > 16000


def test_a_place_beyond_the_prefix_is_reached_when_it_is_recorded(growing):
    ui = Driver(field(70))
    ui.playback.jump(9000)
    growing.begin("dijkstra", ui=ui)
    assert 0 < ui.playback.step_number < 9000
    growing.finish()
    assert ui.playback.step_number == 9000


def test_end_follows_the_recording_to_its_end(growing):
    ui = growing.begin("astar")
    ui.keys("end")
    assert not ui.workspace.scene.is_last and "moves" not in ui.sentence
    growing.finish()
    assert ui.workspace.scene.is_last and "138" in ui.sentence


def test_cancel_keeps_the_prefix_and_resume_keeps_the_place(growing):
    ui = growing.begin("components")
    ui.keys("right right right")
    time = ui.playback.time
    ui.click("cancel")
    growing.finish()
    assert ui.playback.timeline.is_prefix and not ui.workspace.progress
    ui.click("resume")
    assert ui.playback.timeline.is_whole and ui.playback.time == time > 0


@pytest.mark.parametrize("algorithms", [("bfs", "dfs"), ("dfs", "bfs")])
def test_compare_plays_while_one_side_grows(growing, algorithms):
    ui = growing.begin(*algorithms)
    ui.playback.jump(500)
    sides = ui.workspace.scene.sides(ui.workspace.solver.comparison)
    assert [(side.timeline.name, side.dequeued) for side in sides] == [(a, 500) for a in algorithms]
    growing.finish()
    assert ui.workspace.scene.dequeued == 500
