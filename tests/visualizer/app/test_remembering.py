"""Settings, and the recovery of unsaved work."""

import subprocess
import sys
from dataclasses import replace

import pytest

import levels
from tests.visualizer.driver import Driver
from visualizer.app.autosaver import Autosaver
from visualizer.app.safety_net import SafetyNet
from visualizer.app.window import title_of
from visualizer.bootstrap import CHECKOUT
from visualizer.model.settings import Settings, home

EDIT_AND_WAIT = """
from tests.visualizer.driver import Driver
from visualizer.app.autosaver import Autosaver
ui = Driver()
autosaver = Autosaver(ui.workspace)
ui.click((0, 0))
autosaver.advance(0)
autosaver.recovery.flush()
print("kept", flush=True)
input()
"""


def new_window():
    ui = Driver()
    autosaver = Autosaver(ui.workspace)
    autosaver.recovery.offer(ui.workspace)
    ui.app.update(0)
    return ui, autosaver


def test_work_is_offered_after_a_kill_but_not_while_its_window_lives():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", EDIT_AND_WAIT], cwd=CHECKOUT, **pipes) as other:
        assert "kept\n" in other.stdout
        assert new_window()[0].dialog is None
        other.kill()
    ui, autosaver = new_window()
    ui.keys("enter")
    assert (0, 0) in ui.walls() and ui.workspace.document.committed.is_unsaved
    assert new_window()[0].dialog is None
    autosaver.close()  # as after a second crash
    assert new_window()[0].dialog.title == "Restore unsaved work?"


def test_two_crashed_windows_are_both_offered_and_not_now_keeps_them():
    for cell in [(0, 0), (0, 1)]:
        ui = Driver()
        autosaver = Autosaver(ui.workspace)
        ui.click(cell)
        autosaver.close()
    new_window()[0].keys("escape")
    ui, _ = new_window()
    ui.click("popup:forget")
    ui.click("popup:restore")
    assert len({(0, 0), (0, 1)} & ui.walls()) == 1


@pytest.mark.parametrize("ending", ["ctrl+z", "ctrl+s", "ctrl+q right enter"])
def test_nothing_is_offered_once_the_work_is_saved_or_given_up(tmp_path, ending):
    ui, autosaver = new_window()
    ui.desktop.answer = tmp_path / "level.toml"
    ui.click((0, 0))
    autosaver.advance(0)
    autosaver.recovery.flush()
    assert len(list((home() / "recovery").glob("*.toml"))) == 1
    ui.keys(ending)
    autosaver.close()
    assert not list((home() / "recovery").iterdir())


def test_a_damaged_copy_is_left_alone():
    (home() / "recovery").mkdir(parents=True)
    for number, junk in enumerate([b"", b"# []\n", b'# {"path": 3, "digest": 1}\n', b"\xff\x00"]):
        (home() / "recovery" / f"{number}.toml").write_bytes(junk)
    assert new_window()[0].dialog is None
    assert len(list((home() / "recovery").glob("*.toml"))) == 4


def test_a_home_that_cannot_be_written_is_said_and_survived():
    home().write_text("a file where the folder should be")
    ui, autosaver = new_window()
    ui.keys("t")
    ui.click((0, 0))
    autosaver.advance(1)
    autosaver.recovery.flush()
    autosaver.advance(1)
    assert "save often" in ui.workspace.shell.notice


def test_choices_are_remembered_and_two_windows_do_not_undo_each_other():
    (first, one), (second, two) = new_window(), new_window()
    first.keys("t ctrl+plus")
    second.keys("l")
    second.workspace.shell.settings.size = 900, 700
    one.close()
    two.close()
    assert Settings.load() == Settings("ko", "dark", 1.15, (900, 700))


@pytest.mark.parametrize(
    "junk",
    ["", "[1]", "{", "[" * 9999, '{"zoom": 99, "theme": [], "size": [0, "x"], "recent": [1]}'],
    ids=range(5),
)
def test_damaged_settings_fall_back_to_the_defaults(junk):
    home().mkdir()
    (home() / "settings.json").write_text(junk)
    assert Settings.load() == Settings()
    replace(Settings(), theme="dark").save(since=Settings())
    assert Settings.load() == Settings(theme="dark")


def test_a_fault_in_one_frame_is_survived_but_an_endless_one_is_raised(caplog):
    ui = Driver()
    net, level = SafetyNet(ui.app), ui.level
    ui.press((0, 0))
    with net:
        raise KeyError("a slip")
    assert (
        ui.level == level
        and "level is safe" in ui.workspace.shell.notice
        and "a slip" in caplog.text
    )
    with pytest.raises(KeyError):
        for _ in range(9):
            with net:
                raise KeyError


def copies(autosaver):
    autosaver.advance(0)
    autosaver.recovery.flush()
    return len(list((home() / "recovery").glob("*.toml")))


def lesson_with_walls(*cells):
    """Each wall is drawn on the lesson's own board, and then left by Y."""
    ui = Driver("lesson-marks")
    autosaver = Autosaver(ui.workspace)
    ui.keys("y")
    for cell in cells:
        ui.keys("y")
        ui.click(cell)
        ui.keys("y")
    assert not ui.walls() and ui.workspace.activity
    return ui, autosaver


def test_edits_that_a_lesson_set_aside_keep_their_star_and_their_copy():
    ui, autosaver = lesson_with_walls((2, 2), (1, 3))
    assert title_of(ui.workspace).startswith("*") and copies(autosaver) == 2
    ui.keys("ctrl+z ctrl+z")
    assert copies(autosaver) == 1


def test_quitting_shows_each_edit_that_was_set_aside_and_asks_about_it(tmp_path):
    ui, _ = lesson_with_walls((2, 2), (1, 3))
    ui.desktop.answer = tmp_path / "kept.toml"
    ui.keys("ctrl+q")
    assert (ui.walls(), ui.dialog.title) == ({(1, 3)}, "Save your changes?")
    ui.click("popup:save")
    assert (ui.walls(), ui.workspace.shell.closed) == ({(2, 2)}, False)
    ui.click("popup:discard")
    assert ui.workspace.shell.closed and (1, 3) not in levels.load(tmp_path / "kept.toml").space


def test_undoing_a_restore_does_not_lose_what_was_restored():
    ui, autosaver = new_window()
    ui.click((0, 0))
    autosaver.close()
    ui, autosaver = new_window()
    ui.keys("enter ctrl+z")
    assert (0, 0) not in ui.walls() and copies(autosaver) == 1
    ui.keys("ctrl+q")
    assert (0, 0) in ui.walls() and not ui.workspace.shell.closed


def test_work_that_was_given_up_is_not_asked_about_again():
    ui, autosaver = new_window()
    ui.click((0, 0))
    ui.keys("ctrl+n right enter")
    assert copies(autosaver) == 0
    ui.keys("ctrl+q")
    assert ui.workspace.shell.closed


@pytest.mark.parametrize("leaving", ["h", "q", "n", "y", "ctrl+n", "ctrl+q", "p enter"])
def test_a_search_by_hand_is_not_dropped_without_a_question(leaving):
    ui = Driver("lesson-queue")
    ui.keys("h pagedown pagedown")
    attempt = ui.workspace.activity
    ui.keys(leaving)
    assert ui.dialog.title == "Stop this exercise?"
    ui.keys("enter")
    assert ui.workspace.activity is attempt and ui.snapshot.marked == 2
    ui.keys(f"{leaving} right right enter")
    assert ui.workspace.activity is not attempt and ui.dialog is None


@pytest.mark.parametrize("name", ["one-visited", "lesson-puzzles", "lesson-keys"])
def test_work_on_states_is_restored_whole(name):
    ui = Driver(name)
    autosaver, edited = Autosaver(ui.workspace), replace(ui.level, title="Mine")
    ui.workspace.editor.edit(edited)
    autosaver.close()
    ui, _ = new_window()
    ui.keys("enter")
    assert ui.workspace.document.unsaved[0].level == edited
