"""A big graph is saved in the background, and that loses nothing."""

import errno
import os
from threading import Event, Timer

import pytest

import levels
from levels.editing.graph_edits import move_node
from tests.visualizer.driver import Driver
from visualizer.app.autosaver import Autosaver
from visualizer.model import saving


class SlowDisk:
    """Holds each write just before its draft takes the file's place."""

    def __init__(self):
        self.may_go, self.is_full = Event(), False

    def fsync(self, _):
        assert self.may_go.wait(30)
        if self.is_full:
            raise OSError(errno.ENOSPC, "full")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work" / "graph.toml"


@pytest.fixture
def ui(path):
    ui = Driver("graph")
    ui.desktop.answer = path
    ui.keys("ctrl+s")
    move(ui, 1)
    return ui


@pytest.fixture
def disk(ui, monkeypatch):
    disk = SlowDisk()
    monkeypatch.setattr(saving, "SAVED_AT_ONCE", 0)
    monkeypatch.setattr(os, "fsync", disk.fsync)
    yield disk
    disk.may_go.set()


def move(ui, x):
    ui.workspace.editor.edit(move_node(ui.level, ui.level.starts[0], (x + 0.5, 7.0)))
    return ui.level


def finish(ui, disk):
    disk.may_go.set()
    while task := ui.workspace.shell.saving:
        assert task.job.is_done(within=30)
        ui.settle()


def test_a_small_graph_is_saved_at_once(ui, path):
    saving.save(ui.workspace)
    assert levels.load(path) == ui.level and not ui.workspace.document.unsaved


def test_an_edit_made_meanwhile_stays_unsaved(ui, disk, path):
    saved, before = ui.level, path.read_bytes()
    ui.keys("ctrl+s")
    assert ui.workspace.shell.notice == "Saving graph.toml…"
    move(ui, 2)
    assert path.read_bytes() == before
    finish(ui, disk)
    assert levels.load(path) == saved and ui.workspace.document.unsaved
    ui.keys("ctrl+z")
    assert not ui.workspace.document.unsaved


def test_a_second_save_follows_the_first_without_a_question(ui, disk, path):
    ui.keys("ctrl+s")
    latest = move(ui, 2)
    ui.keys("ctrl+s")
    finish(ui, disk)
    assert levels.load(path) == latest and not (ui.dialog or ui.workspace.document.unsaved)


@pytest.mark.parametrize("keys", ["ctrl+s ctrl+q", "ctrl+q enter"])
def test_quitting_waits_for_the_save(ui, disk, path, keys):
    ui.keys(keys)
    assert not (ui.workspace.shell.closed or ui.dialog)
    finish(ui, disk)
    assert ui.workspace.shell.closed and levels.load(path) == ui.level


@pytest.mark.parametrize("keys", ["ctrl+s ctrl+q", "ctrl+q enter", "ctrl+s ctrl+z ctrl+q"])
def test_quitting_asks_about_an_edit_made_meanwhile(ui, disk, keys):
    ui.keys(keys)
    if "ctrl+z" not in keys:
        move(ui, 2)
    finish(ui, disk)
    assert not ui.workspace.shell.closed and ui.dialog.title == ui.workspace.say("dialog.unsaved")


def test_a_failure_is_told_and_keeps_the_window_and_the_old_file(ui, disk, path):
    before, disk.is_full = path.read_bytes(), True
    ui.keys("ctrl+s ctrl+q")
    finish(ui, disk)
    assert ui.dialog.title == ui.workspace.say("dialog.not-saved")
    assert ui.workspace.document.unsaved and not ui.workspace.shell.closed
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_a_file_that_another_program_changed_is_replaced_only_by_consent(ui, disk, path):
    path.write_text("theirs")
    saving.save(ui.workspace)
    saving.quit_safely(ui.workspace)
    finish(ui, disk)
    assert path.read_text() == "theirs" and not ui.workspace.shell.closed
    ui.click("popup:replace")
    finish(ui, disk)
    assert levels.load(path) == ui.level


def test_a_window_that_is_torn_down_finishes_its_save(ui, disk, path):
    autosaver = Autosaver(ui.workspace)
    ui.keys("ctrl+s")
    Timer(0.05, disk.may_go.set).start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(autosaver.recovery, "keep", lambda _: None)  # its wait would hide the fault
        autosaver.close()
    assert levels.load(path) == ui.level and list(path.parent.iterdir()) == [path]
