"""A maze with thin walls, in the window and on paper."""

import numpy as np
import pytest
from pygame import Vector2
from pypdf import PdfReader

import levels
from engine import thin_walls
from levels.editing.maze_edits import blank_rooms
from levels.editing.plans import maze_of
from levels.editing.state_edits import toggle_key
from levels.formats.native.writer import toml_text
from levels.generators import generate
from tests.visualizer.driver import Driver


def at(ui, row, col):
    """Whole numbers are the lines between the rooms."""
    return ui.board().view.to_screen((col, row))


def inner_walls(ui):
    """By the place of each one's middle."""
    across, upright = thin_walls.lines_of(maze_of(ui.level).plan)
    return {
        *((row + 1, col + 0.5) for row, col in np.argwhere(across[1:-1]).tolist()),
        *((row + 0.5, col + 1) for row, col in np.argwhere(upright[:, 1:-1]).tolist()),
    }


def color_at(ui, point):
    return ui.app.surface.get_at([int(n) for n in point * ui.app.canvas.scale])[:3]


@pytest.mark.parametrize(
    ("rows", "cols", "size", "theme"),
    [(6, 9, (1024, 768), "light"), (6, 9, (1920, 1080), "dark"), (50, 70, (1024, 768), "light")],
)
@pytest.mark.parametrize("keys", ["", "end"])
def test_the_picture_has_exactly_the_mazes_walls(rows, cols, size, theme, keys):
    level = generate("thin-walls", rows=rows, cols=cols, seed=5)
    ui = Driver(level, size, theme=theme, reduced_motion=True)
    ui.keys(keys)
    ui.picture()
    view, ink, nudge = ui.board().view, ui.app.canvas.theme.ink, Vector2(0.2, 0.2)
    for walls, middle in zip(thin_walls.lines_of(level.grid), ((0.5, 0), (0, 0.5)), strict=True):
        for (row, col), is_wall in np.ndenumerate(walls):
            if 3 < row + col < rows + cols - 5:  # the markers and badges stand over the walls
                point = view.to_screen((col + middle[0], row + middle[1])) + nudge
                assert (color_at(ui, point) == ink) == is_wall, (row, col)


@pytest.fixture
def ui():
    return Driver(blank_rooms(4, 5), reduced_motion=True)


def test_a_click_toggles_the_nearest_edge(ui):
    ui.click(at(ui, 1.4, 2.1))
    ui.click(at(ui, 2.9, 3.6))
    assert inner_walls(ui) == {(1.5, 2), (3, 3.5)}
    ui.click(at(ui, 1.6, 1.9))
    ui.click(at(ui, 1.5, -0.02))
    assert inner_walls(ui) == {(3, 3.5)} and thin_walls.entrances(ui.level.grid) == [(1, 0)]


def test_a_shaky_drag_draws_along_the_edges_as_one_step(ui):
    ui.drag(at(ui, 1.1, 1.5), at(ui, 0.85, 2.9), at(ui, 1.1, 3.1), at(ui, 2.7, 2.9))
    assert inner_walls(ui) == {(1, 1.5), (1, 2.5), (1.5, 3), (2.5, 3)}
    ui.keys("ctrl+z")
    assert not inner_walls(ui)


def test_erase_takes_the_walls_that_it_runs_along_or_crosses(ui):
    ui.drag(at(ui, 0.5, 2), at(ui, 3.6, 2))
    ui.keys("e")
    ui.drag(at(ui, 0.5, 2), at(ui, 1.6, 2))
    ui.drag(at(ui, 3.5, 0.5), at(ui, 3.5, 3.5))
    assert inner_walls(ui) == {(2.5, 2)}


def test_a_marker_is_dragged_by_its_middle_and_walled_in_by_its_edges(ui):
    ui.click(at(ui, 0.5, 0.9))
    ui.drag((0, 0), (2, 2))
    assert (inner_walls(ui), ui.level.starts) == ({(0.5, 1)}, ((2, 2),))


def test_the_edge_under_the_pointer_is_lit_only_where_a_click_would_edit(ui):
    ui.move(at(ui, 1.5, 2.1))
    assert ui.app.frame().aimed_side == ((1, 2), "left")
    left = ui.picture()
    ui.move(at(ui, 1.5, 2.9))
    assert ui.picture() != left
    ui.keys("f5")
    ui.move(at(ui, 1.5, 2.1))
    assert ui.app.frame().aimed_side is None


@pytest.mark.parametrize("has_states", [False, True])
def test_the_keyboard_walls_the_cursors_room(has_states):
    level = blank_rooms(4, 5)
    ui = Driver(toggle_key(level, (3, 0)) if has_states else level)
    ui.keys("shift+right ctrl+shift+right shift+down ctrl+shift+down ctrl+shift+up ctrl+shift+up")
    assert inner_walls(ui) == {(0.5, 1), (2, 0.5)}


def test_the_rules_offer_nothing_that_passes_through_a_wall(ui):
    ui.keys("o")
    names = {choice.name for row in ui.dialog.rows for choice in row.controls}
    assert "count-cells" in names and not names & {"moves-8", "soft-true", "breaks-1"}


@pytest.mark.parametrize(("language", "words"), [("en", "covers 8 rooms"), ("ko", "방 8개")])
def test_the_answer_counts_rooms(language, words):
    ui = Driver(blank_rooms(4, 5), language=language)
    ui.keys("end")
    assert words in ui.sentence


def test_the_panels_speak_of_rooms(ui):
    assert ui.app.frame().say("term.cell") == "room"


def test_a_worksheet_prints_each_wall(cli, tmp_path):
    level = levels.parse("+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n")
    (tmp_path / "maze.toml").write_text(toml_text(level))
    cli("worksheet", tmp_path / "maze.toml", "-o", tmp_path / "sheet.pdf")
    page = PdfReader(tmp_path / "sheet.pdf").pages[0]
    boxes = [sorted(box[2:]) for box, op in page.get_contents().operations if op == b"re"]
    room = max(short for short, long in boxes if short == long)
    bars = [round((long - short) / room) for short, long in boxes if short < room / 4]
    assert sorted(bars) == [1, 1, 1, 1, 3, 3] and "A room is named" in page.extract_text()
