import pygame
import pytest
from pygame import Vector2

from engine.graph import Graph
from levels.level import Level
from tests.sampling import effort
from tests.visualizer.driver import Driver, maze
from visualizer.app.held_keys import HeldKeys
from visualizer.boards.node_art import done_color, shade_of
from visualizer.code import listing
from visualizer.features.table import COMMANDS
from visualizer.panels import tour_strip
from visualizer.ui.theme import THEMES

LIGHT = THEMES["light"]


def test_it_opens_paused_on_the_first_step_and_then_draws_nothing():
    ui = Driver()
    assert (ui.playback.playing, ui.playback.step_number, ui.snapshot.marked) == (False, 0, 1)
    assert not any(ui.app.update(0.1) for _ in range(20))


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["graph", "cheese", "no-way-out"])
@pytest.mark.parametrize("unit", "1234")
@pytest.mark.slow
def test_stepping_back_gives_exactly_the_earlier_picture(name, unit):
    ui = Driver(name, size=(800, 600))
    ui.keys(f"{unit} home")
    pictures = [hash(ui.picture())]
    while not ui.playback.at_end and len(pictures) < effort(25, 90):
        ui.keys("pagedown")
        pictures.append(hash(ui.picture()))
    assert len(set(pictures)) == len(pictures)
    for expected in reversed(pictures[:-1]):
        ui.keys("pageup")
        assert hash(ui.picture()) == expected


def test_the_board_shows_each_state():
    ui = Driver(maze("S..G ..#."))
    ui.keys("right", 4)
    cells = [(0, 0), (1, 0), (0, 1), (0, 2), (1, 2)]
    colors = [LIGHT.done, LIGHT.current, LIGHT.queued, LIGHT.floor, LIGHT.wall]
    assert [ui.color(cell) for cell in cells] == colors
    ui.keys("end")
    assert (ui.color((0, 2)), ui.color((1, 1))) == (LIGHT.path, done_color(LIGHT, shade_of(2, 7)))


def test_the_graph_is_told_from_start_to_answer():
    ui = Driver("graph")
    ui.keys("right", 7)
    assert ui.sentence.startswith("3 is new: its distance is 1 + 1 = 2, and its parent is 2.")
    ui.keys("right", 4)
    assert ui.sentence.startswith("The parent of 3 is 2")
    ui.keys("end")
    assert "2 moves and visits 3 nodes" in ui.sentence
    ui.keys("l")
    assert "이동 횟수는 2번" in ui.sentence


def test_the_code_panel_follows_the_real_source_line_by_line():
    ui = Driver("graph")
    ui.keys("1")
    seen = []
    for _ in range(5):
        ui.keys("right")
        rows = listing.rows(ui.workspace.scene)
        seen += [(row.text.strip(), row.value) for row in rows if row.is_current]
        assert not any("yield" in row.text for row in rows)
    assert seen == [
        ("v = queue.popleft()", "v = 0"),
        ("if v in goals:", "False"),
        ("if w not in parent:", "True"),
        ("parent[w] = v", ""),
        ("queue.append(w)", ""),
    ]


def test_each_leg_starts_afresh_and_the_mouse_grows():
    ui = Driver(maze("S2.1"))
    told = []
    while not ui.playback.at_end:
        ui.keys("right")
        told.append(ui.sentence)
        if "Leg 2" in ui.sentence:
            scene = ui.workspace.scene
            assert (scene.snapshot.marked, scene.mouse, scene.eaten) == (0, (0, 3), 1)
    assert any("walks over cheese 2" in sentence for sentence in told)
    assert any("strength 2. That is 3 moves" in sentence for sentence in told)
    assert "3 + 2 = 5 moves" in told[-1]


def test_an_unreachable_leg_is_explained():
    ui = Driver(maze("S1.#2"))
    ui.keys("end")
    assert ui.sentence.startswith("Leg 2 has no path")
    assert "3 of 4 open cells" in ui.sentence


def test_the_slowest_and_fastest_speeds():
    ui = Driver()
    ui.keys("minus", 9)
    ui.keys("space")
    ui.wait(4.1)
    assert ui.playback.step_number == 3
    ui.keys("plus", 20)
    ui.keys("home space")
    ui.wait(0.5)
    assert 0.45 < ui.playback.step_number / len(ui.playback.pauses) < 0.55
    ui.wait(0.5)
    assert (ui.playback.at_end, ui.playback.playing) == (True, False)


def test_a_step_is_eased_but_its_state_is_immediate():
    ui = Driver()
    ui.keys("right")
    assert ui.snapshot.popped == 1
    ui.app.update(0.05)
    assert pygame.image.tobytes(ui.app.surface, "RGB") != ui.picture()


def test_the_scrubber_reaches_both_ends():
    ui = Driver()
    ui.drag("scrubber")
    assert abs(ui.playback.step_number - len(ui.playback.pauses) / 2) < 2
    ui.drag("scrubber", Vector2(5000, 0))
    assert ui.playback.at_end
    ui.drag("scrubber", Vector2(-50, 0))
    assert ui.playback.at_start


def test_a_change_of_unit_keeps_the_moment():
    ui = Driver()
    ui.keys("right", 9)
    time = ui.playback.time
    ui.keys("4")
    assert ui.playback.time == time
    ui.keys("left")
    assert ui.playback.time < time
    assert ui.sentence.startswith("Distance 0 is finished")


def test_hovering_a_chip_lights_the_node_and_its_parents_on_the_board():
    ui = Driver(maze("S...G"))
    ui.keys("right", 4)
    board = ui.board()

    def lit():
        ui.picture()
        edges = (board.places.square((0, col)).inflate(-3, -3).midbottom for col in range(5))
        return [ui.app.surface.get_at((int(x), int(y)))[:3] == LIGHT.hover for x, y in edges]

    assert not any(lit())
    ui.move("queue:node")
    assert lit() == [True, True, True, False, False]


def test_the_parent_map_follows_the_newest_entry_until_it_is_scrolled():
    ui = Driver(maze("S" + "." * 9 + (" " + "." * 10) * 7))

    def shown():
        return [
            hit_area.node_at(None)
            for hit_area in ui.app.hit_areas
            if hit_area.name == "parents:node"
        ]

    ui.keys("end left")
    assert shown()[-1] == (7, 9) and (0, 0) not in shown()
    ui.wheel("parents", 99)
    assert shown()[0] == (0, 0)
    ui.keys("right")
    assert shown()[-1] == (7, 9)


def test_keys_work_under_other_layouts_and_with_cmd():
    ui = Driver()
    for key in (ord("ㅅ"), ord("е")):
        theme = ui.workspace.shell.settings.theme
        ui.send(pygame.KEYDOWN, key=key, mod=0, unicode=chr(key), scancode=pygame.KSCAN_T)
        assert ui.workspace.shell.settings.theme != theme
    ui.keys("cmd+plus")
    assert ui.workspace.shell.settings.zoom > 1


def test_the_other_buttons_of_a_clicker_change_nothing():
    ui = Driver()
    before = ui.picture()
    ui.keys("b . f5 shift+f5 escape")
    assert ui.picture() == before and not ui.workspace.shell.closed


def test_the_picker_by_mouse_and_by_keys():
    ui = Driver()
    ui.keys("end")
    ui.click("levels")
    ui.click("popup:level:cheese")
    assert (ui.level.cheese, ui.playback.at_start, ui.workspace.shell.overlay) == (True, True, None)
    ui.keys("p up up enter")
    assert not ui.level.is_maze


def test_a_click_outside_a_sheet_only_closes_it():
    ui = Driver()
    level = ui.level
    ui.keys("f10")
    ui.click((6, 0))
    assert (ui.workspace.shell.overlay, ui.level) == (None, level)


@pytest.mark.parametrize("level", ["maze", "graph"])
def test_no_key_has_two_meanings(level):
    workspace = Driver(level).workspace
    chords = [k for c in COMMANDS if c.applies(workspace) for k in c.keys.split()]
    assert len(chords) == len(set(chords))


def test_a_legs_length_is_never_a_false_zero():
    ui = Driver(maze("S.1#2"))
    shown = []
    while not ui.playback.at_end:
        ui.keys("right")
        shown.append(" ".join(tour_strip.leg_lengths(ui.workspace.scene)))
    assert list(dict.fromkeys(shown)) == ["? –", "0/2 –", "1/2 –", "2 –", "2 ?", "2 ×"]


@pytest.mark.parametrize(
    ("key", "is_held", "repeats"),
    [(pygame.K_PAGEDOWN, True, True), (pygame.K_PAGEDOWN, False, False), (pygame.K_y, True, False)],
)
def test_only_a_stepping_key_that_is_still_held_repeats(monkeypatch, key, is_held, repeats):
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {key: is_held})
    held, workspace = HeldKeys(), Driver().workspace
    kinds = pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP, pygame.KEYDOWN
    passed = [held.lets_through(pygame.Event(kind, key=key), workspace) for kind in kinds]
    assert passed == [True, repeats, True, True]


@pytest.mark.parametrize("keys", ["", "f5", "z z z ctrl+left"])
@pytest.mark.slow
def test_flying_chips_leave_nothing_behind(keys):
    names = [f"a rather long name {n}" for n in range(7)]
    graph = Graph.from_edges((names[0], name) for name in names[1:])
    ui = Driver(Level(graph, (names[0],)))
    ui.keys(keys)
    for key in ["right"] * 9 + ["left"] * 3:
        ui.keys(key)
        while ui.app.update(0.04):
            pass
        moved = ui.picture()
        ui.send(pygame.WINDOWEXPOSED)
        assert ui.picture() == moved
