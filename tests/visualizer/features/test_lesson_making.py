from dataclasses import replace

import pygame
import pytest

import levels
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.formats.native.writer import toml_text
from levels.lessons import cues, revising
from levels.lessons.boards import bare
from levels.lessons.lesson import Lesson, LessonStop, Panel, Shape
from levels.limits import MAX_BOARDS, MAX_STOPS
from tests.visualizer.driver import Driver, maze
from tests.visualizer.texts import redrawn, watch
from visualizer.bootstrap import CHECKOUT
from visualizer.features.files.recovery import Recovery
from visualizer.features.lesson_making.capturing import cue_for
from visualizer.features.lessons.lesson_walk import course
from visualizer.features.lessons.stop_pictures import lesson_pages
from visualizer.model.scene import Scene

POND = maze("S... .##. ...G")


def making(level=POND, **settings):
    ui = Driver(level, reduced_motion=True, **settings)
    ui.click("class-menu")
    ui.click("popup:change-lesson" if ui.level.lesson else "popup:new-lesson")
    return ui


def add(ui, *words):
    ui.click("add-stop")
    for text in words:
        ui.type(text)
        ui.keys("tab")
    ui.click("popup:ok")


def with_stops(*captions):
    ui = making()
    for caption in captions:
        add(ui, caption)
        ui.keys("right right")
    return ui


def whole(ui):
    return ui.workspace.document.committed.level


def stops(ui):
    return revising.stops_of(whole(ui))


def captions(ui):
    return "".join(stop.text["en"] for stop in stops(ui))


def saved(ui, folder):
    ui.desktop.answer = path = folder / "mine.toml"
    ui.keys("ctrl+s")
    return path.read_text("utf-8")


def test_a_lesson_of_three_stops_is_made_saved_and_taught(tmp_path):
    ui = making()
    add(ui, "", "Who joins?", "Two cells.")
    ui.keys("3 right")
    ui.click("light")
    for cell in (1, 0), (0, 1), (0, 2), (0, 2):
        ui.click(cell)
    ui.click("answer-picture")
    ui.keys("right right 7 5")
    add(ui, "Both sides.")
    ui.keys("v end")
    add(ui, "Two searches.")
    assert not ui.walls() - {(1, 1), (1, 2)}

    first, second, third = stops(ui)
    assert (first.at, first.then, first.then_light) == ("start", "after 0,0", ("1,0", "0,1"))
    assert (second.at, second.light, second.shape) == ("after 0,1", (), Shape.GRAPH)
    assert second.panels == set(Panel) - {Panel.CODE}
    assert (third.at, third.algorithms) == ("end", ("bfs", "late-mark"))
    assert ui.workspace.document.unsaved
    assert levels.parse(text := saved(ui, tmp_path)) == whole(ui)
    assert text.startswith("version = 3") and not ui.workspace.document.unsaved

    ui.click("try-lesson")
    assert ui.app.frame().card.prompt == "Who joins?"
    ui.keys("pagedown")
    assert (ui.app.frame().card.prompt, ui.app.frame().lit) == ("Two cells.", [(1, 0), (0, 1)])
    ui.keys("pagedown escape")
    assert ui.hit_area("stop:2") and ui.workspace.making.chosen == 1


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [("graph", "bfs"), ("graph", "dfs"), ("graph", "components"), ("cheese", "bfs")],
)
def test_every_moment_has_a_cue_that_means_it(name, algorithm):
    level = levels.load(name)
    timeline = record(level.problem_for(algorithm))
    for unit in Unit:
        pauses = timeline.pauses(unit)
        for place in range(0, len(pauses), len(pauses) // 60 + 1):
            scene = Scene(level, timeline, pauses[place], unit)
            cue = cue_for(scene)
            assert cues.time_if_reached(cue, level, timeline) == scene.time
            assert scene.sums_up or not cues.sums_up(cue)
            assert unit is not Unit.STEP or not cues.counts_events(cue)


@pytest.mark.parametrize("kind", ["maze", "graph", "copies", "states"])
def test_a_saved_stop_shows_the_very_line_and_lights(kind, tmp_path):
    ui = making(bare(next(level for level in course().values() if level.kind.board == kind)))
    ui.keys("1" + " right" * 3 + " shift+l")
    ui.app.frame().controls.pick(ui.level.starts[0], False)
    time = ui.playback.time
    add(ui, "Here.")
    (page,) = lesson_pages(levels.parse(saved(ui, tmp_path)), ui.workspace.say)
    assert (page.scene.time, page.scene.unit, page.lit) == (time, Unit.LINE, ui.level.starts[:1])


def test_a_finished_back_trace_is_a_stop_and_comes_back():
    ui = making()
    ui.keys("end")
    ui.click((2, 1), button=3)
    ui.keys("shift+a")
    assert "whole path" in ui.dialog.text[0]
    ui.keys("escape end")
    add(ui, "The way to it.")
    ui.keys("escape home")
    ui.click("stop:1")
    assert stops(ui)[0].at == "path 2,1"
    assert ui.workspace.scene.is_side_trace and len(ui.snapshot.path) == 4


def test_stops_are_reordered_changed_and_deleted_with_undo():
    ui = with_stops("a", "b", "c")
    ui.drag("stop:1", "stop:3")
    assert captions(ui) == "bca" and ui.playback.at_start
    ui.keys("shift+[")
    assert captions(ui) == "bac"
    ui.keys("shift+w")
    ui.type("!")
    ui.keys("enter end shift+r")
    assert (captions(ui), stops(ui)[1].at) == ("ba!c", "end")
    ui.keys("] delete")
    assert captions(ui) == "ba!"
    ui.keys("ctrl+z", 5)
    assert captions(ui) == "abc"
    ui.keys("ctrl+y delete delete delete")
    assert whole(ui) == POND


def test_the_answers_picture_is_replaced_and_deleted_by_itself():
    ui = making()
    add(ui, "a")
    ui.keys("end shift+q")
    ui.type("How far?")
    ui.keys("enter")
    assert (stops(ui)[0].then, stops(ui)[0].question) == ("end", {"en": "How far?"})
    ui.click("answer:1")
    ui.keys("left shift+r")
    assert stops(ui)[0].at == "start" and stops(ui)[0].then not in ("", "end")
    ui.click("answer:1")
    ui.keys("delete")
    assert (captions(ui), stops(ui)[0].then) == ("a", "")


@pytest.mark.parametrize("is_edited", [False, True])
def test_the_strip_leads_on_to_a_web_page_and_tells_of_flagged_stops(tmp_path, is_edited):
    ui, warning = with_stops("a", "b"), "Check the words of 2 flagged stops, from stop 1 on."
    if is_edited:
        ui.click((0, 2))
    ui.click("send-lesson")
    assert ui.dialog.warning == warning * is_edited
    ui.desktop.answer = tmp_path / "home.html"
    ui.keys("enter")
    while ui.dialog:
        ui.wait(0.05)
    assert "It has 2 stops" in ui.workspace.shell.notice and ui.desktop.answer.exists()
    assert ui.workspace.shell.notice.endswith(warning) == is_edited


def test_a_copy_keeps_the_other_language_and_half_a_syllable(tmp_path):
    name, original = next(iter(course().items()))
    ui = Driver(language="ko")
    ui.keys("shift+y")
    ui.click(f"popup:copy:lesson:{name}")
    ui.keys("shift+w ctrl+a")
    ui.paste("붙인\n글 ")
    ui.send(pygame.TEXTEDITING, text="한")
    ui.click("popup:ok")
    old = original.lesson.stops
    assert stops(ui) == (replace(old[0], text={**old[0].text, "ko": "붙인 글한"}), *old[1:])
    assert ui.workspace.document.origin.path is None
    assert levels.parse(saved(ui, tmp_path)).lesson == whole(ui).lesson


def test_an_edit_flags_the_stops_until_they_are_fine_even_after_saving(tmp_path):
    ui = with_stops("a", "b")
    ui.click((2, 1))
    assert revising.flagged(whole(ui)) == [0, 1]
    assert levels.parse(saved(ui, tmp_path)) == whole(ui)
    ui.click("approve-stop")
    assert revising.flagged(whole(ui)) == [0]
    ui.click((2, 1))  # the first stop has its own board again, and the second has lost it
    assert revising.flagged(whole(ui)) == [1]


def test_a_flag_says_whether_the_search_changed(monkeypatch):
    ui = with_stops("a", "b")
    ui.click((0, 2))
    ui.click((1, 0))
    flags = [w.text for w in redrawn(ui, watch(monkeypatch)) if w.text.endswith(" changed")]
    assert flags == ["The board changed", "The search changed"]


def test_moving_a_node_flags_nothing():
    ui = making(levels.load("graph"))
    add(ui, "a")
    before = ui.level.positions
    ui.keys("m")
    ui.drag(ui.level.graph.names[1], pygame.Vector2(400, 200))
    assert ui.level.positions != before and not revising.flagged(whole(ui))


def test_older_stops_can_keep_their_board_which_can_be_edited_in_turn(tmp_path):
    ui = with_stops("a", "b")
    ui.click((2, 1))
    ui.click("add-stop")
    ui.click("popup:old-board")
    ui.type("c")
    ui.keys("enter")
    assert [stop.board for stop in stops(ui)] == ["board-1", "board-1", ""]
    ui.click("stop:1")
    assert bare(ui.level) == POND
    ui.click((0, 3))
    assert revising.flagged(whole(ui)) == [0, 1] and (0, 3) in whole(ui).space
    assert levels.parse(saved(ui, tmp_path)) == whole(ui)
    ui.click("stop:3")
    ui.keys("y pagedown pagedown escape ctrl+z")  # trying it is no step of undo
    assert bare(ui.level) == POND and not revising.flagged(whole(ui))


def test_an_edited_board_with_no_stop_can_be_reached():
    ui = with_stops("a")
    ui.click((2, 1))
    ui.click("keep-old-board")
    ui.click("stop:1")
    ui.click("spare-board")
    assert (2, 1) in ui.walls()


def test_a_recovered_lesson_opens_with_its_stops():
    ui, recovery = with_stops("a", "b"), Recovery()
    ui.click((2, 1))
    recovery.keep(ui.workspace.document.unsaved)
    recovery.close(discard=False)
    again, recovery = Driver(), Recovery()
    recovery.offer(again.workspace)
    again.keys("enter")
    recovery.close(discard=True)
    assert whole(again) == whole(ui) and again.hit_area("stop:2")


@pytest.mark.parametrize(
    ("words", "warning"),
    [((" ",), "Type a caption"), (("a", "", "b"), "needs a question"), (("a" * 301,), "301")],
)
def test_bad_words_are_refused_and_stay_in_the_form(words, warning):
    ui = making()
    add(ui, *words)
    assert warning in ui.dialog.warning and not stops(ui)
    assert ui.dialog.controls[0].value == words[0]
    assert ui.workspace.shell.overlay.focused.name == ("question" if words[1:] else "text")


def test_what_cannot_be_a_stop_is_refused():
    ui = making(levels.parse("2 3\n111\n111\n"))
    ui.keys("q shift+a")
    assert "quiz" in ui.dialog.text[0]
    ui.keys("escape q")
    ui.drop(CHECKOUT / "docs" / "late_mark.py")
    ui.click("popup:run")
    ui.workspace.shell.dismiss()
    ui.keys("shift+a")
    assert "learner's program" in ui.dialog.text[0]


def test_the_limits_are_refused():
    stop = LessonStop({"": "a"})
    ui = making(replace(POND, lesson=Lesson((stop,) * MAX_STOPS)))
    ui.click("add-stop")
    assert "100 stops" in ui.dialog.text[0]
    boards = {f"b{n}": maze("S" + "." * n + "G") for n in range(MAX_BOARDS)}
    ui = making(replace(POND, lesson=Lesson((stop,), boards=boards)))
    ui.click((2, 1))
    ui.click("keep-old-board")
    assert "30 further boards" in ui.dialog.text[0] and revising.flagged(whole(ui))


def test_a_flag_must_name_a_board_of_the_file():
    text = toml_text(replace(POND, lesson=Lesson((LessonStop({"": "a"}, earlier=POND),))))
    assert text.startswith("version = 4")
    with pytest.raises(LevelError, match="no-earlier-board"):
        levels.parse(text.replace('"board-1"', '"gone"'))
