"""The class view: large, bare, locked, and silent about what is to come."""

import pygame
import pytest

import levels
from engine.events import Dequeue
from levels.lessons.lesson import Panel
from tests.visualizer.driver import Driver
from tests.visualizer.texts import redrawn
from visualizer.boards.maze import tiles
from visualizer.features.lessons import lesson_walk
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import THEMES


@pytest.fixture
def lettering(monkeypatch):
    """Every text that is no badge, with its size in pixels. Cached tiles are drawn anew."""
    seen, draw = [], Canvas.text

    def watched(canvas, text, at, style, *rest, **named):
        if text and not style.is_badge:
            seen.append((text, canvas.pixels(canvas.legible(style).size)))
        return draw(canvas, text, at, style, *rest, **named)

    monkeypatch.setattr(Canvas, "text", watched)
    monkeypatch.setattr("visualizer.boards.maze.tiles.tile", tiles.tile.__wrapped__)
    return seen


def names(ui):
    return {hit_area.name for hit_area in ui.app.hit_areas}


def presenting(*arguments, **settings):
    ui = Driver(*arguments, reduced_motion=True, **settings)
    ui.click("present")
    ui.wait(4)
    return ui


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("level", "keys"),
    [
        ("maze", "right end 5 5"),
        ("cheese", "right end"),
        ("graph", "shift+s right 5 end"),
        ("dijkstra", "9 right end"),
        ("late-mark", "v right end shift+s"),
        ("maze", "p right"),
    ],
)
def test_no_text_is_under_twenty_pixels(lettering, language, level, keys):
    ui = presenting(level, language=language)
    lettering.clear()
    for key in keys.split():
        ui.keys(key)
        ui.wake()
    assert len(lettering) > 50 and min(size for _, size in lettering) == 20


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_default_maze_covers_45_percent_of_the_screen(language):
    ui = presenting(language=language)
    grid = ui.level.grid
    assert grid.rows * grid.cols * ui.board().places.pixels ** 2 >= 0.45 * 1024 * 768


def test_the_controls_come_with_the_mouse_and_go_without_moving_the_board():
    ui = presenting()
    ui.keys("right")
    bare, board = ui.picture(), ui.hit_area("board").area
    assert not names(ui) & {"play", "leave", "scrubber", "present"}
    ui.wake()
    assert {"play", "leave", "scrubber", "lock", "side-panel", "morph", "lessons"} <= names(ui)
    assert ui.hit_area("board").area == board
    ui.wait(4)
    assert ui.picture() == bare


@pytest.mark.parametrize(("level", "node"), [("maze", (0, 8)), ("graph", "2")])
def test_editing_is_locked_until_it_is_asked_for(level, node):
    ui = presenting(level)
    ui.keys("right right")
    before, time = ui.level, ui.playback.time
    ui.click(node)
    assert "locked" in ui.workspace.shell.notice
    ui.keys("e shift+right enter delete ctrl+l ctrl+z")
    assert ui.level is before and ui.playback.time == time and not ui.workspace.activity
    ui.click("lock")
    if level == "graph":
        ui.keys("e")
    ui.click(node)
    assert ui.level != before


@pytest.mark.parametrize("keys", ["right", "v right"])
def test_two_runs_that_begin_alike_look_alike(keys):
    """So nothing on screen tells how long the search will take, or whether it will succeed."""
    pictures = []
    for last_row in "...#..G", "....#.G", ".....#G":
        ui = presenting(levels.parse("S......\n.......\n.....##\n" + last_row))
        ui.keys(f"{keys} right right")
        surface, board = ui.app.surface.copy(), ui.app.canvas.pixel_rect
        for area in (hit.area for hit in ui.app.hit_areas if hit.name == "board"):
            changed = area.copy()
            changed.top, changed.h = area.centery + area.h / 8, area.h * 3 / 8
            surface.fill("black", board(changed))
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert len(set(pictures)) == 1


def test_the_scrubber_has_no_ticks_and_no_total(lettering):
    ui = presenting()
    lettering.clear()
    ui.wake()
    assert not any("/" in text or text == "10" for text, _ in lettering)
    ui.keys("escape")
    assert any(text.endswith(f"/ {ui.workspace.scene.step_count}") for text, _ in lettering)


def test_one_list_stands_beside_the_board():
    ui = presenting("graph")

    def sides():
        return ui.workspace.viewport.stage.panels_for(ui.level) - {Panel.BOARD, Panel.QUEUE}

    assert sides() == {Panel.PARENTS}
    for press, shown in ("shift+s", {Panel.CODE}), ("9", {Panel.ADJACENCY}), ("9", set()):
        ui.keys(press)
        assert sides() == shown
    ui.click("leave")
    assert sides() == {Panel.PARENTS, Panel.CODE, Panel.ADJACENCY}


@pytest.mark.parametrize("third_button", ["b", "."])
def test_a_clicker_alone_chooses_a_lesson(third_button):
    ui = Driver(reduced_motion=True)
    ui.keys("f5 pagedown")
    picture = ui.picture()
    ui.keys(f"{third_button} {third_button}")
    assert ui.picture() == picture
    ui.keys(f"{third_button} pagedown pagedown pagedown pageup {third_button}")
    assert ui.level is list(lesson_walk.course().values())[1]
    assert ui.workspace.activity is ui.workspace.lesson


def test_a_lesson_opens_locked_and_explore_unlocks_it():
    ui = Driver(reduced_motion=True)
    ui.keys("shift+y right right enter")
    assert ui.workspace.viewport.stage.is_locked
    ui.click((0, 2))
    ui.click("queue:node")
    assert ui.workspace.activity is ui.workspace.lesson
    ui.click("lesson")
    ui.click((0, 2))
    assert (0, 2) not in ui.level.grid
    ui.click("end-lesson")
    assert not ui.workspace.viewport.stage.is_presenting


def test_the_screen_stays_as_it_was_asked_for_when_a_lesson_ends():
    ui = Driver(reduced_motion=True)
    viewport = ui.workspace.viewport
    ui.keys("shift+y enter f5 end pagedown")
    assert ui.level is list(lesson_walk.course().values())[1] and viewport.stage.fills_screen
    ui.keys("escape")
    ui.click("end-lesson")
    assert not (viewport.stage.is_presenting or viewport.stage.fills_screen)


def test_neither_the_table_nor_the_board_tells_what_a_veiled_queue_holds(written):
    ui = presenting()
    ui.keys("q")
    for _ in range(20):
        if ui.app.frame().veils_queue:
            break
        ui.keys("pagedown")
    texts = redrawn(ui, written)
    assert ui.app.frame().veils_queue and "parents:node" not in names(ui)
    assert not [text for text in texts if text.ink == ui.app.canvas.theme.queued]


def test_cells_too_small_for_their_names_keep_their_axes(written):
    ui = presenting()
    ui.keys("shift+s 5")
    assert {"8", "9"} <= {text.text for text in redrawn(ui, written)}


@pytest.mark.sampled
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("name", ["lesson-queue", "lesson-cheese", "lesson-no-way-out"])
def test_a_lesson_page_is_whole_and_keeps_its_answer(monkeypatch, name, size):
    ui, icons = Driver(name, size, reduced_motion=True), []
    monkeypatch.setattr(Canvas, "icon", lambda _, icon, *__: icons.append(icon))
    ui.keys("y")
    title = ui.workspace.title
    while ui.workspace.title == title:
        if isinstance(ui.snapshot.event, Dequeue):
            assert "refused" not in icons
        if not ui.level.is_maze:
            board = ui.board()
            assert all(board.area.contains(board.box_of(node)) for node in ui.level.graph.names)
            assert all(map(board.area.contains, board.tags.areas.values()))
        icons.clear()
        ui.keys("pagedown")


def test_escape_cancels_before_it_leaves():
    ui = presenting()
    ui.keys("shift+e shift+right escape")
    assert ui.workspace.viewport.stage.is_presenting
    ui.keys("escape")
    stage = ui.workspace.viewport.stage
    assert not (stage.is_presenting or stage.fills_screen or ui.workspace.shell.closed)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_walls_are_the_darkest_thing(theme):
    assert (
        min(*(c for c in vars(theme).values() if isinstance(c, tuple)), *theme.hues, key=sum)
        == theme.wall
    )


def test_a_clicker_is_never_asked_to_save_and_the_work_is_kept():
    ui = Driver()
    ui.click((0, 0))
    edited = ui.level
    ui.keys("f5 b pagedown b")
    assert ui.dialog is None and ui.workspace.lesson and "Undo" in ui.workspace.shell.notice
    first = ui.workspace.title
    ui.keys("escape end pagedown")
    assert ui.dialog is None and ui.workspace.title != first
    ui.keys("ctrl+q")
    assert (ui.dialog.title, ui.level) == ("Save your changes?", edited)


def test_at_the_desk_a_lesson_asks_before_it_takes_the_place_of_unsaved_work():
    ui = Driver()
    ui.click((0, 0))
    ui.keys("shift+y enter")
    assert ui.dialog.title == "Save your changes?"
