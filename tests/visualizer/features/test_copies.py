"""A maze with states in the window: its tools, its copies and what is said about them."""

import pygame
import pytest
from pygame import Vector2

from levels.editing.plans import maze_of, plan_of
from tests.engine.test_maze_states import maze
from tests.sampling import effort
from tests.visualizer.driver import Driver
from visualizer.boards.table import board_for

WALL = maze("S#..#G .#..#. ....##", "break_walls = 1")
KEYS = maze("a..S.AG .#.#.## ...#...")
FIRE = maze("S...G .##.. .#... ..*..")
FLOORS = maze("S..#G ...#. .^.#^ / ..... .#... .....")
MANY = maze("abc.S.def .#.....#. ABCDEF#.. .....G#..")


def board(ui):
    return board_for(ui.app.frame(), ui.hit_area("board").area)


def at(ui, node):
    return Vector2(board(ui).place_of(node).center)


def use(ui, tool, *nodes):
    ui.workspace.commands[tool].run(ui.workspace)
    ui.drag(*(at(ui, node) for node in nodes))


def moves(ui):
    return ui.playback.timeline.answer.moves


def test_a_plain_maze_offers_no_more_tools_above_its_board():
    names = {area.name for area in Driver().app.hit_areas}
    assert not names & {"key", "door", "stairs", "fire", "color", "as-folded"}


def test_keys_and_doors_are_placed_and_solved_live():
    ui = Driver(maze("..S..G"))
    use(ui, "door", (0, 4))
    assert moves(ui) is None
    use(ui, "key", (0, 0, 0))
    assert moves(ui) == 7
    use(ui, "erase", (0, 4, 1))
    assert moves(ui) == 3
    ui.keys("ctrl+z", 3)
    assert ui.level == maze("..S..G")


def test_stairs_add_a_floor_and_a_marker_can_be_dragged_onto_it():
    ui = Driver(maze("S.#.G"))
    use(ui, "stairs", (0, 1))
    use(ui, "stairs", (0, 3, 1))
    assert moves(ui) == 6
    use(ui, "wall", (0, 4, 0), (0, 0, 1))
    assert plan_of(ui.level).goals == ((1, 0),) and moves(ui) == 3


def test_a_wall_drawn_in_one_copy_is_in_all_and_stays_in_its_stroke():
    ui = Driver(maze("S... .... ...G", "break_walls = 1"))
    use(ui, "wall", (1, 2, 0), (1, 3, 0), (1, 0, 1))
    assert maze_of(ui.level).plan.walls == bytes([0] * 6 + [1, 1] + [0] * 4)


def test_fire_changes_the_search_and_putting_it_out_changes_it_back():
    ui = Driver(maze("S..G ...."))
    use(ui, "fire", (1, 3))
    assert ui.playback.timeline.name == "flee" and moves(ui) is None
    ui.keys("o")
    ui.click("popup:water-true")
    ui.keys("escape")
    assert moves(ui) is None and maze_of(ui.level).is_water
    use(ui, "fire", (1, 3, 1))
    assert ui.playback.timeline.name == "bfs" and moves(ui) == 3


def test_the_rules_let_walls_be_broken_or_cost():
    ui = Driver(maze("S#G"))
    ui.keys("o")
    ui.click("popup:breaks-1")
    assert moves(ui) == 2
    ui.click("popup:breaks-0")
    ui.click("popup:soft-true")
    assert ui.playback.timeline.answer.cost == 1


def test_a_tour_refuses_a_key_and_loses_nothing():
    ui = Driver("cheese")
    before = ui.level
    use(
        ui,
        "key",
        next(v for v in before.kind.nodes(before) if v not in before.starts + before.goals),
    )
    assert ui.level == before and "tour" in ui.workspace.shell.notice


def test_the_cursor_goes_from_one_copy_into_the_next():
    ui = Driver(FLOORS)
    ui.keys("shift+right", 7)
    ui.keys("enter")
    assert maze_of(ui.level).plan.array[3, 1]


@pytest.mark.parametrize("level", [WALL, KEYS, FIRE, FLOORS, MANY], ids="wkflm")
@pytest.mark.slow
def test_each_state_is_drawn_in_its_own_copy_as_the_search_has_it(level):
    ui = Driver(level, size=(1400, 1050), reduced_motion=True)
    theme, space = ui.app.canvas.theme, level.space
    for _ in range(effort(7, 14)):
        ui.keys("right", 3)
        snapshot, shown = ui.snapshot, board(ui)
        if snapshot.traced or (
            ui.workspace.scene.neighbor and ui.workspace.scene.neighbor[2] != snapshot.current[2]
        ):
            continue  # a line lies over the cells
        assert snapshot.current is None or shown.place_of(snapshot.current)
        waiting = set(space.nodes_at(snapshot.waiting_ids))
        for state in map(space.node_at, range(space.size)):
            if (box := shown.place_of(state)) and (box.h > 40 or state not in level.starts):
                pixels = ui.app.surface.subsurface(ui.app.canvas.pixel_rect(box.scale_by(0.66)))
                has = {
                    color: pygame.mask.from_threshold(pixels, color, (2, 2, 2)).count()
                    > 0.2 * pixels.width**2
                    for color in (theme.queued, theme.current)
                }
                assert has[theme.queued] == (state in waiting), state
                assert has[theme.current] == (state == snapshot.current), state
                assert shown.target(Vector2(box.center)).node == state


def test_one_key_folds_the_copies():
    ui = Driver(KEYS)
    assert at(ui, (0, 2, 0)) != at(ui, (0, 2, 1))
    ui.keys("end 5")
    assert at(ui, (0, 2, 0)) == at(ui, (0, 2, 1))


def sentences(level, algorithm="bfs", unit="2", **settings):
    ui, said = (
        Driver(level, algorithm=algorithm, reduced_motion=True, size=(400, 300), **settings),
        [],
    )
    ui.keys(unit)
    while not ui.workspace.scene.is_last:
        said.append(ui.sentence)
        ui.keys("right")
    return [*said, ui.sentence]


def test_a_move_between_copies_is_named():
    assert (
        "Picking up key a leads to another copy: (0, 0, a) is a new state, at distance 3."
        in sentences(KEYS)
    )
    assert sum("The stairs lead" in sentence for sentence in sentences(FLOORS)) == 2


def test_the_mistake_is_named_where_it_happens_and_at_the_end():
    said = sentences(WALL, "one-visited", unit="1")
    assert any(sentence.startswith("(1, 2, 0) is a new state, but its cell") for sentence in said)
    assert said[-1].endswith("That is wrong: there is one of 9 moves.")


@pytest.mark.sampled(most=2)
@pytest.mark.parametrize("unit", "1234")
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_step_of_a_flight_has_its_sentence(unit, language):
    said = sentences(maze("S..G .#*."), unit=unit, language=language)
    assert all(said) and "None" not in " ".join(said[1:])
    assert said[-1].startswith(("There is no escape", "탈출할 수 없습니다"))
