import re

import pytest
from pygame import Vector2

import levels
from levels.files import CLASSES, LESSONS
from levels.lessons.lesson import text_in
from tests.levels.test_lessons import stated
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts
from visualizer.features.lessons import lesson_walk
from visualizer.locale.cells import in_sentence

LIT_BY_DESCRIPTION = re.compile("start's neighbours|The goal: 35|over cheese 3|bottom right|ringed")


def in_lesson(name="lesson-queue", **settings):
    ui = Driver(name, reduced_motion=True, **settings)
    lesson_walk.begin(ui.workspace)
    ui.settle()
    return ui


def in_words(level, node):
    return in_sentence(level.label(node))


def lessons_on_show(ui):
    cards = (area.name for area in ui.app.hit_areas if area.name.startswith("popup:lesson:"))
    return tuple(name.removeprefix("popup:lesson:") for name in cards)


def card(ui):
    return ui.workspace.activity.card()


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.slow
def test_page_down_alone_shows_every_word_of_a_lesson(written, name, language):
    ui, shown = in_lesson(name, language=language), ""
    title, stops = ui.workspace.title, ui.level.lesson.stops
    while ui.workspace.title == title:
        shown += "".join(legible_texts(ui, written)).replace(" ", "")
        if not card(ui).forward:
            break
        ui.keys("pagedown")
    texts = [
        text_in(text, language) for s in stops for text in (s.text, s.question, s.answer) if text
    ]
    assert not [text for text in texts if text.replace(" ", "") not in shown]


def test_the_gallery_offers_every_lesson():
    ui = Driver()
    for topic, names in CLASSES.items():
        for name in names:
            ui.click("lessons")
            ui.click(f"popup:class:{topic}")
            assert lessons_on_show(ui) == names
            ui.click(f"popup:lesson:{name}")
            assert ui.workspace.title == levels.load(name).title
            assert card(ui).label.startswith("Stop 1 of")


def test_the_clicker_goes_through_the_gallery_class_by_class():
    ui = Driver()
    ui.keys("f5 b")
    for names in CLASSES.values():
        for _ in names:
            ui.keys("pagedown")
            assert lessons_on_show(ui) == names
    ui.keys("b")
    assert ui.workspace.title == levels.load(LESSONS[-1]).title


def test_the_clicker_goes_on_into_the_next_lesson_and_back():
    ui = in_lesson()
    ui.keys("end")
    last = card(ui)
    ui.keys("pagedown")
    assert ui.workspace.title == levels.load(LESSONS[1]).title
    ui.keys("pageup")
    assert card(ui).prompt == last.prompt


def test_an_edit_sets_the_lesson_aside_and_one_key_returns():
    ui = in_lesson()
    ui.keys("pagedown", 3)
    words, level = card(ui).prompt, ui.level
    ui.keys("shift+e e")
    ui.click("1")
    assert "1" not in ui.level.space and ui.workspace.activity is None
    ui.keys("y")
    assert (ui.level, card(ui).prompt) == (level, words)
    ui.keys("ctrl+z")
    assert "1" not in ui.level.space


def test_ending_a_lesson_puts_the_panels_back():
    ui = in_lesson()
    assert len(ui.workspace.viewport.stage.panels) == 2
    ui.click("end-lesson")
    assert ui.workspace.viewport.stage == Driver().workspace.viewport.stage


def test_a_teachers_own_file_opens_as_a_lesson(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        'version = 2\n[maze]\npicture = "S..G"\n[[lesson]]\ntext = "Look."\nat = "mark 0,2"\n'
    )
    ui = Driver()
    ui.drop(path)
    assert card(ui).text == "Look."
    assert ui.snapshot.parent((0, 2)) == (0, 1) and ui.snapshot.mark_row((0, 3)) is None


@pytest.mark.parametrize("name", LESSONS)
def test_a_page_picks_out_only_what_its_words_name(name):
    ui = in_lesson(name, size=(640, 480))
    title = ui.workspace.title
    while ui.workspace.title == title:
        words, scene, level = f"{card(ui).text} {card(ui).prompt}", ui.workspace.scene, ui.level
        named = stated(f"{ui.workspace.activity.stop.text['en']} {words}", level)
        assert scene.neighbor is None or in_words(level, scene.neighbor) in named, words
        lit = [in_words(level, node) for node in ui.workspace.activity.lit]
        assert all(label in named for label in lit) or LIT_BY_DESCRIPTION.search(words), words
        if not level.is_maze and (said := re.findall(r"\b[A-Z](?:, [A-Z])+(?=:)", words)):
            assert said[-1].split(", ") == level.space.nodes_at(scene.snapshot.path)
        if not card(ui).forward:
            break
        ui.workspace.activity.step(1)  # no picture is read here
        ui.workspace.poll()


def test_a_lit_node_is_ringed_on_the_board():
    ui = in_lesson("lesson-no-way-out")
    ui.keys("pagedown", 2)
    ui.picture()
    rims = {
        cell: Vector2(ui.board().places.square(cell).midtop) * ui.app.canvas.scale
        for cell in [(1, 4), (1, 6)]
    }
    hover = ui.app.canvas.theme.hover
    assert [cell for cell, at in rims.items() if ui.app.surface.get_at(at)[:3] == hover] == [(1, 4)]
