"""Big levels: the wave, the camera, and work in the background. Nothing here is timed."""

import gc
import threading
import weakref

import numpy as np
import pygame
import pytest

from engine import Graph, Grid
from levels import Level
from levels.layout.placing import laid_out
from tests.visualizer.driver import Driver, maze
from visualizer.features.files import opening
from visualizer.features.files.opening import version_of
from visualizer.features.table import COMMANDS
from visualizer.model import solver
from visualizer.model.job import Job
from visualizer.model.motion import Motion
from visualizer.model.right_of_way import right_of_way
from visualizer.model.settings import Settings
from visualizer.model.shell import Shell
from visualizer.model.workspace import Workspace
from visualizer.ui.theme import THEMES

LIGHT = THEMES["light"]


def field(side):
    return Level(Grid(side, side, bytes(side * side)), ((0, 0),), (((side - 1, side - 1),),))


def mesh(side):
    edges = [
        (f"{r}.{c}", f"{r + d}.{c + 1 - d}")
        for r in range(side)
        for c in range(side)
        for d in (0, 1)
    ]
    return Level(Graph.from_edges(edges), ("0.0",), ((f"{side}.{side - 1}",),))


def share_of(ui, color):
    ui.picture()
    board = ui.app.surface.subsurface(ui.app.canvas.pixel_rect(ui.hit_area("board").area))
    return (pygame.surfarray.array3d(board) == color).all(axis=2).mean()


@pytest.fixture
def gate(monkeypatch):
    """While it is shut, recordings and loading stand still in the background."""
    gate = threading.Event()
    gate.set()
    for module, name in ((solver, "_record_in_turn"), (opening, "read")):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, work=work: gate.wait(60) and work(*given))
    yield gate
    gate.set()


def held(ui, gate):
    gate.clear()
    ui.is_patient = False
    return ui


def released(ui, gate):
    gate.set()
    ui.is_patient = True
    ui.settle()


@pytest.mark.parametrize("side", [120, 900])
def test_from_afar_the_frontier_and_the_path_can_be_seen(side):
    ui = Driver(field(side))
    ui.click("scrubber")
    halfway = ui.picture()
    assert share_of(ui, LIGHT.queued) > 0.002 and share_of(ui, LIGHT.path) < 0.001
    assert (
        ui.color((side * 9 // 10, side * 9 // 10))
        == LIGHT.floor
        != ui.color((side // 4, side // 4))
    )
    ui.keys("right left")
    assert ui.picture() == halfway
    ui.keys("end")
    assert share_of(ui, LIGHT.path) > 0.004


def test_the_camera_follows_until_the_user_looks_elsewhere():
    ui = Driver(field(300))
    ui.keys("a 3")
    for _ in range(3):
        ui.playback.step(9001)
        assert ui.color(ui.snapshot.current) == LIGHT.current
    ui.click("minimap")
    ui.keys("right")
    assert ui.workspace.viewport.camera.centre == pytest.approx((150, 150), abs=3)


def test_while_an_edit_is_solved_nothing_stale_is_shown_and_the_place_is_kept(gate):
    ui = Driver(field(100))
    ui.keys("end")
    held(ui, gate).click((50, 50))
    assert ui.workspace.progress[0] == "recording" and ui.walls() == {(50, 50)}
    assert (ui.snapshot.marked, ui.snapshot.traced) == (1, 0) and "shortest" not in ui.sentence
    ui.keys("home left 3 2")
    ui.drag((99, 99), (10, 10))
    released(ui, gate)
    assert ui.playback.at_end and "takes 20 moves" in ui.sentence


def test_a_recording_can_be_cancelled_and_run_again(gate):
    ui = held(Driver(field(100)), gate)
    ui.click((50, 50))
    ui.click("cancel")
    released(ui, gate)
    assert not ui.playback.timeline.is_whole
    ui.click("resume")
    assert ui.playback.timeline.answer.moves == 198


@pytest.mark.parametrize(
    ("interrupt", "opens"), [("t", True), ("escape", False), ("ctrl+l", False)]
)
def test_loading_is_dropped_by_cancel_or_by_an_edit(gate, interrupt, opens):
    ui = held(Driver(), gate)
    ui.paste("a - {b}")
    assert ui.workspace.progress[0] == "loading"
    ui.keys(interrupt)
    released(ui, gate)
    assert ui.level.is_maze != opens and ui.dialog is None


def test_a_graph_of_thousands_is_laid_out_flat_and_can_be_explored():
    level = laid_out(mesh(45))
    lengths = [
        np.hypot(*np.subtract(level.positions[v], level.positions[w]))
        for v, w in level.graph.edges()
    ]
    assert max(lengths) < 4 * np.median(lengths)
    ui = Driver(level)
    ui.keys("end")
    assert ui.board().places.is_crowded and share_of(ui, LIGHT.path) > 0.002
    ui.keys("a")
    goal = level.goals[0]
    assert (
        not ui.board().places.is_crowded
        and ui.board().node_at(pygame.Vector2(ui.place(goal))) == goal
    )


def test_end_is_remembered_until_the_recording_is_there(gate):
    ui = held(Driver(field(100)), gate)
    ui.click((50, 50))
    ui.keys("end")
    released(ui, gate)
    assert "takes 198 moves" in ui.sentence


def test_a_crowd_of_starts_neither_buries_the_board_nor_is_queued_while_we_wait(gate):
    starts = tuple((row, col) for row in range(0, 200, 5) for col in range(0, 200, 5))
    ui = Driver(Level(field(200).space, starts))
    assert share_of(ui, LIGHT.floor) > 0.7
    held(ui, gate).click((2, 2))
    ui.keys("a v")
    assert (ui.snapshot.marked, ui.snapshot.pushed) == (1, 0)
    ui.keys("v")
    released(ui, gate)
    assert ui.snapshot.pushed == len(starts)


def test_the_window_lets_go_of_an_outdated_recording_without_the_collector():
    ui = Driver(maze("S..G"))
    old = weakref.ref(ui.workspace.playback.timeline)
    ui.app.frame().cached("of a view that is about to go", old(), list)
    gc.disable()
    try:
        ui.workspace.editor.edit(maze("S.#G"))
        ui.app.update(1)
        assert old() is None
    finally:
        gc.enable()


def test_the_motion_keeps_no_outdated_recording_alive():
    workspace = Workspace(version_of(maze("S..G")), Shell(Settings(), None), COMMANDS)
    motion, old = Motion(workspace.scene, workspace.shape), weakref.ref(workspace.playback.timeline)
    workspace.editor.edit(maze("S.#G"))
    workspace.solve()
    motion.follow(workspace.scene, workspace.shape)
    assert old() is None


def test_work_that_nobody_waits_for_begins_after_the_frame(monkeypatch):
    monkeypatch.setattr("visualizer.model.job.PATIENCE", 60)
    with right_of_way():
        waiting, awaited = Job(lambda _: 1, after_frame=True), Job(lambda _: 2)
        assert awaited.is_done(within=60) and not waiting.is_done(within=0.05)
    assert waiting.is_done(within=60)
