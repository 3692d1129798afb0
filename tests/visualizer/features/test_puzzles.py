import re
from dataclasses import replace

import networkx as nx
import pytest
from pygame import Vector2

import levels
from engine import solve
from engine.recording.recorder import record
from engine.spaces.puzzles.sliding import Sliding
from tests.levels.test_puzzle_files import KEYS, puzzle
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts, redrawn
from visualizer.app.showing import level_of
from visualizer.boards.states.board import StatesBoard
from visualizer.boards.states.folding import folded


def opened(*how, **settings):
    return Driver(puzzle(*how), **{"reduced_motion": True, **settings})


def board(ui):
    return StatesBoard(replace(ui.app.frame(), caches={}), ui.hit_area("board").area)


def click(ui, state):
    ui.click(Vector2(board(ui).place_of(state).center))


@pytest.mark.parametrize("count", [1, 7, 8, 50, 20_000])
def test_a_folded_row_accounts_for_every_state(count):
    pinned = [count // 2, 0]
    items = folded(count, pinned, room=700, slot=100, fold=60)
    assert [n for item in items for n in (item if isinstance(item, range) else [item])] == list(
        range(count)
    )
    assert set(pinned) <= set(items)
    assert sum(60 if isinstance(item, range) else 100 for item in items) <= 700


@pytest.mark.parametrize(("kind", "keys"), list(zip(KEYS, ["f5", "", "f5", ""], strict=True)))
def test_the_board_shows_what_is_in_play_and_nothing_that_is_to_come(kind, keys, written):
    ui = opened(kind)
    ui.keys(keys)
    every = ui.level.space.nodes_at(ui.playback.timeline.legs[0].marks.nodes)
    length = len(ui.playback.timeline)
    for time in range(length - 1, 0, -length // 7):
        ui.playback.jump(time)
        ui.settle()
        scene, place_of = ui.workspace.scene, board(ui).place_of
        shown = {state: place_of(state) for state in every if place_of(state)}
        assert {scene.snapshot.current, scene.neighbor} - {None} <= shown.keys()
        rows = {(scene.snapshot.distance(state), round(box.y)) for state, box in shown.items()}
        assert None not in dict(rows)
        assert sorted(rows) == sorted(rows, key=lambda row: row[1]) and len(dict(rows)) == len(rows)
        assert len(legible_texts(ui, written)) > len(shown)


def test_what_is_drawn_and_what_is_counted_make_up_all_the_states(written):
    ui = Driver(level_of(Sliding(2, 3), ((2, 1, 3), (4, 5, 0)), ((1, 2, 3), (4, 5, 0))))
    every = ui.level.space.nodes_at(ui.playback.timeline.legs[0].marks.nodes)
    for time in (500, 1200, len(ui.playback.timeline) - 1):
        ui.playback.jump(time)
        texts = "\n".join(w.text for w in redrawn(ui, written))
        counts = re.findall(r"^(?:[↑↓].*: )?(\d+) (?:more|states?)$", texts, re.M)
        drawn = list(filter(board(ui).place_of, every))
        assert sum(map(int, counts)) + len(drawn) == ui.snapshot.marked
    assert "360 of the 720" in ui.sentence


def test_the_sentence_and_the_edge_name_the_move(written):
    ui = opened("jugs")
    ui.keys("right right")
    assert ui.sentence.startswith("Fill the 3L jug. (3, 0) is new")
    assert "fill 3L" in legible_texts(ui, written)


@pytest.mark.parametrize("kind", KEYS)
def test_a_clicker_goes_on_into_the_replay_and_back(kind, written):
    ui = opened(kind, reduced_motion=False)
    ui.keys("end pagedown")
    path = ui.playback.timeline.answer.path
    for state in path[1:]:
        ui.keys("pagedown")
        written.clear()
        ui.wait(0.1)
        assert not [w for w in written if w.text.startswith("Queue")]
        assert ui.level.label(state) in ui.app.frame().card.text.replace(", ", ",")
    ui.keys("pagedown")
    assert "goal is reached" in ui.app.frame().card.text
    ui.keys("pageup", len(path))
    assert ui.workspace.activity is None and ui.playback.at_end


def test_the_form_keeps_a_slip_and_its_edit_can_be_undone_and_saved(tmp_path):
    ui = opened("jugs")
    before = ui.level
    ui.keys("o")
    ui.type("2 3")
    ui.keys("enter")
    assert "No jug can hold 4" in ui.dialog.warning and ui.level is before
    ui.type("1")  # the keys have gone to the goal
    ui.keys("enter end")
    assert not ui.dialog and ui.playback.timeline.answer.path == [(0, 0), (0, 3), (2, 1)]
    ui.desktop.answer = tmp_path / "jugs.toml"
    ui.keys("ctrl+s")
    assert solve(levels.load(tmp_path / "jugs.toml").problem).moves == 2
    ui.keys("ctrl+z")
    assert ui.level == before


def test_the_form_loses_no_word_of_a_long_list():
    many = ", ".join(f'"{number}"' for number in range(100, 400))
    ui = opened("word-ladder", '"pan"', many)
    before = ui.level
    ui.keys("o enter")
    assert not ui.dialog and ui.level == before


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_new_puzzle_has_an_answer(language):
    ui = opened("jugs", language=language, size=(640, 480))
    for place, kind in enumerate(KEYS):
        ui.keys("f3")
        ui.type(ui.workspace.say("command.new-puzzle"))
        ui.keys("enter" + " down" * place + " enter")
        assert ui.level.kind.name == kind and record(ui.level.problem).answer.moves >= 3


def test_by_hand_offers_the_neighbours_to_click():
    ui = opened("number-line")
    ui.keys("h")
    assert board(ui).place_of(8) is None
    for state in (4, 8, 3, 5):
        click(ui, state)
    ui.keys("right")
    assert ui.snapshot.current == 8 and not ui.workspace.activity.practice.slips


def test_a_question_to_the_room_hides_its_answer():
    ui = opened("number-line")
    ui.keys("q")
    assert ui.workspace.is_blind and not any(map(board(ui).place_of, (3, 5, 8)))


def test_a_click_traces_back_from_a_state():
    ui = opened("word-ladder")
    ui.keys("end")
    click(ui, "hit")
    ui.keys("right right")
    assert ui.level.space.nodes_at(ui.snapshot.path) == ["hit", "pit", "pin"]


def test_a_search_without_end_says_which_cap_it_met():
    ui = opened("number-line", '"-1", "+1", "*2"]\nrange = [0, 100]', '"*999999"]')
    ui.keys("end")
    assert "100 digits" in ui.sentence
    ui.keys("v end")
    assert "100 digits" in ui.sentence


def test_a_networkx_graph_is_drawn_as_a_graph():
    graph = nx.grid_2d_graph(3, 3)
    graph.add_edges_from([((2, 2), 1), (1, "1")])
    ui = Driver(level_of(graph, (0, 0), lambda node: node == "1"))
    assert ui.level.kind.board == "graph" and len(ui.level.positions) == 11
    assert ui.playback.timeline.answer.moves == 6


def test_show_tells_its_caller_what_is_wrong():
    class Faulty:
        def neighbors(self, n):
            return [n + 1, 6 // (3 - n)]

    with pytest.raises(ValueError, match="the start 9 is not a node"):
        level_of(nx.path_graph(3), 9, 2)
    with pytest.raises(ValueError, match="no node of this graph passes"):
        level_of(nx.path_graph(3), 0, lambda node: node > 5)
    with pytest.raises(ZeroDivisionError) as caught:
        level_of(Faulty(), 0, -1)
    assert "neighbors(3)" in caught.value.__notes__[0]
