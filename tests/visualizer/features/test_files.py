"""Opening and saving in the window: nothing is lost."""

import errno
import os
import sys

import pygame
import pytest

import levels
from tests.levels.formats.examples import picture
from tests.visualizer.driver import Driver
from visualizer.app.system import TkDialog
from visualizer.app.window import title_of

ESCAPE = "2 3\n110\n011\n"


@pytest.fixture
def edited():
    ui = Driver()
    ui.click((0, 0))
    return ui


@pytest.fixture
def saved(edited, tmp_path):
    edited.desktop.answer = tmp_path / "week 1"
    edited.keys("ctrl+s")
    return edited, tmp_path / "week 1.toml"


def test_a_dropped_file_says_how_it_was_read_and_is_remembered(tmp_path):
    (path := tmp_path / "lists.txt").write_text("a - {b}\nb - {c}\n")
    ui = Driver()
    ui.drop(path)
    assert (ui.level.title, ui.level.graph.directed) == ("lists", True)
    ui.click("reading:0")
    assert not ui.level.graph.directed
    ui.keys("p down enter")
    ui.keys("p")
    ui.click("popup:recent:0")
    assert ui.level.title == "lists"


def test_a_doubtful_text_is_asked_about():
    ui = Driver()
    level = ui.level
    ui.paste("2 3\n110\n010\n")
    assert ui.level == level and len(ui.dialog.choices) >= 2
    ui.click("popup:reading:1")
    assert ui.level.grid.cols == 3


def test_a_bad_file_leaves_the_level_as_it_was(edited, tmp_path):
    level = edited.level
    edited.paste("2 3 1\nS.1\n.1.\n")
    assert "line 3, column 2" in edited.dialog.text[0]
    edited.drop(tmp_path)
    assert "no By hand result here" in edited.dialog.text[0]
    assert edited.level is level


def test_copy_gives_what_a_judge_would():
    ui = Driver()
    ui.paste(ESCAPE)
    ui.keys("ctrl+c")
    assert ui.desktop.text == ESCAPE


WAYS_TO_LEAVE = {
    "quit": lambda ui: ui.send(pygame.QUIT),
    "paste": lambda ui: ui.paste(ESCAPE),
    "picker": lambda ui: ui.keys("p down enter"),
    "new": lambda ui: ui.keys("ctrl+n"),
    "generate": lambda ui: ui.keys("ctrl+g enter"),
}


@pytest.mark.parametrize("way", WAYS_TO_LEAVE)
def test_unsaved_work_is_never_dropped_unasked(edited, tmp_path, way):
    ui, level = edited, edited.level
    for answer in ("escape", "enter"):  # Cancel; Save, and then the file dialog is cancelled
        WAYS_TO_LEAVE[way](ui)
        assert ui.dialog.title == "Save your changes?"
        ui.keys(answer)
        assert ui.level is level and not ui.workspace.shell.closed and not ui.dialog
    ui.desktop.answer = tmp_path / "kept.toml"
    WAYS_TO_LEAVE[way](ui)
    ui.keys("enter")
    assert levels.load(tmp_path / "kept.toml") == level
    assert ui.workspace.shell.closed or ui.level != level


def test_even_work_that_was_given_up_comes_back_with_undo(edited):
    level = edited.level
    edited.keys("ctrl+n right enter ctrl+z")
    assert edited.level == level and title_of(edited.workspace).startswith("*")


def test_save_writes_in_place_and_the_title_tells(saved):
    ui, path = saved
    assert title_of(ui.workspace).startswith("The short way round (week 1.toml)")
    ui.desktop.answer = "cancelled"
    ui.click((0, 1))
    assert title_of(ui.workspace).startswith("*")
    ui.keys("ctrl+s")
    assert levels.load(path) == ui.level and not title_of(ui.workspace).startswith("*")


def test_a_teachers_comments_survive_a_save(saved):
    ui, path = saved
    path.write_text("# for class 2-B\n" + path.read_text("utf-8"), "utf-8")
    ui.drop(path)
    ui.click((0, 1))
    ui.keys("ctrl+s")
    assert "# for class 2-B" in path.read_text("utf-8") and levels.load(path) == ui.level


def test_a_file_changed_by_another_window_is_not_overwritten_unasked(saved):
    ui, path = saved
    path.write_text("theirs")
    ui.keys("ctrl+s")
    assert ui.dialog.title == "The file has changed" and path.read_text() == "theirs"
    ui.click("popup:replace")
    assert levels.load(path) == ui.level


@pytest.mark.parametrize("name", ["judge.txt", "judge.toml"])
def test_an_imported_file_is_never_overwritten(tmp_path, name):
    (path := tmp_path / name).write_text(ESCAPE)
    ui = Driver()
    ui.drop(path)
    ui.click((1, 0))
    ui.desktop.answer = path
    ui.keys("ctrl+s")
    assert ui.desktop.suggested == "judge.toml" and path.read_text() == ESCAPE


def test_a_full_disk_keeps_both_the_work_and_the_file(saved, monkeypatch):
    ui, path = saved
    before = path.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    ui.click((0, 1))
    ui.keys("ctrl+q enter")
    assert ui.dialog.title == "The level was not saved" and not ui.workspace.shell.closed
    assert ui.workspace.document.committed.is_unsaved and path.read_bytes() == before


def test_without_a_system_dialog_the_window_has_its_own(edited, tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    monkeypatch.chdir(tmp_path)
    ui, level = edited, edited.level
    ui.desktop.answer = "unavailable"
    ui.keys("ctrl+s")
    ui.click("popup:entry:class")
    ui.type("월요일")
    ui.keys("enter ctrl+n ctrl+o")
    ui.click("popup:entry:월요일.toml")
    assert ui.level == level
    ui.keys("ctrl+n ctrl+s")
    ui.click("popup:entry:월요일.toml")
    assert ui.dialog.title == "Replace the file?"


@pytest.mark.parametrize(
    ("script", "result"), [("import no_tkinter", "unavailable"), ("print('\"\"')", "cancelled")]
)
def test_a_dialog_process_that_gives_no_file(script, result):
    dialog = TkDialog([sys.executable, "-c", script])
    while (answer := dialog.poll()) == "open":
        pass
    assert answer == result


def test_a_header_of_four_numbers_is_asked_about_not_guessed():
    ui = Driver()
    ui.paste("5 3 1 4\n1 2\n1 3\n2 4\n")
    assert [choice.detail for choice in ui.dialog.choices[:2]] == ["from 1 to 4", "from 4"]
    ui.keys("enter")
    assert (ui.level.starts, ui.level.goals) == (("1",), ("4",))


def test_the_playing_keys_answer_no_question(edited):
    edited.keys("ctrl+q pagedown space right space")
    assert edited.dialog.title == "Save your changes?" and not edited.workspace.shell.closed


def test_a_pair_of_numbers_offers_the_problems_that_it_fits():
    ui = Driver()
    ui.paste("5 17")
    ui.click("reading:1")
    assert ui.workspace.document.origin.reading.posed.output == "4\n"


def test_a_question_about_a_picture_offers_no_problem(tmp_path):
    (path := tmp_path / "shut.png").write_bytes(picture(["#.###", "#.#.#", "###.#"]))
    ui = Driver()
    ui.drop(path)
    assert [button.name for button in ui.dialog.buttons] == ["close"]
