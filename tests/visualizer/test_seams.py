"""What comes from one file runs in the whole window."""

import ast
import inspect
import re

import pytest
from pygame import Vector2

import levels
import visualizer
from docs.water_jugs import Jugs
from engine.algorithms import ALGORITHMS
from tests.sampling import effort
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts
from visualizer.app.showing import level_of
from visualizer.code.listing import listing_of
from visualizer.features.table import COMMANDS


def jugs(goal=lambda state: 4 in state, **settings):
    return Driver(level_of(Jugs(3, 5), (0, 0), goal), reduced_motion=True, **settings)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_listing_holds_every_line_but_the_yields(name):
    search = ALGORITHMS[name].search
    text = re.sub(r"else:\s+yield", "yield", inspect.getsource(search))
    source = [line.strip() for line in text.splitlines()[2:]]
    kept = [line for line in source if not re.match(r"yield|\w+: [^=]*$", line)]
    shown = [line.text for line in listing_of(name)]
    ast.parse("\n".join(shown))
    assert [re.match(r"\w+", line.strip())[0] for line in shown[1:]] == [
        re.match(r"\w+", line)[0] for line in kept
    ]


def test_an_algorithm_makes_way_when_an_edit_rules_it_out():
    ui = Driver(algorithm="zero-one")
    ui.keys("u")
    ui.click((0, 0))
    assert ui.workspace.solver.algorithms == ["bfs"] and "0 or 1" in ui.workspace.shell.notice
    ui.keys("k")
    assert "algorithm:zero-one" not in [action.name for action in ui.dialog.controls]


def test_the_command_line_refuses_a_level_that_an_algorithm_does_not_suit(cli):
    status, out, errors = cli("solve", "dijkstra", "--algorithm", "zero-one")
    assert (status, out) == (2, "") and "only 0 and 1" in errors
    with pytest.raises(levels.LevelError, match="unsuited"):
        levels.load("dijkstra").problem_for("zero-one")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_jugs_show_each_state_only_once_it_is_found(written, language):
    ui = jugs(language=language)
    while not ui.playback.at_end:
        ui.keys("right")
        named = {text for text in legible_texts(ui, written) if re.fullmatch(r"\d\+\d", text)}
        marked = {"{}+{}".format(*ui.snapshot.mark(row)[0]) for row in range(ui.snapshot.marked)}
        assert named == marked
    assert ui.playback.timeline.answer.path == [
        (0, 0),
        (0, 5),
        (3, 2),
        (0, 2),
        (2, 0),
        (2, 5),
        (3, 4),
    ]
    assert re.search(r"6\D+7", ui.sentence)


@pytest.mark.parametrize(("goal", "words"), [((1, 1), "no way"), (None, "reached 16 states")])
def test_the_jugs_with_a_goal_out_of_reach_or_none(goal, words):
    ui = jugs(goal)
    ui.keys("end")
    assert words in ui.sentence


@pytest.mark.sampled(most=6)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_runs_on_the_jugs(algorithm, low_cap):
    ui = jugs(algorithm=algorithm, size=(640, 480))
    ui.keys("1" + " right" * 12 + " end v right end")
    assert ui.playback.at_end and len(ui.workspace.solver.comparison.runs) == 2


def test_every_key_can_be_pressed_on_the_jugs(tmp_path):
    chords = [chord for command in COMMANDS for chord in command.keys.split()[:1]]
    for chord in chords[:: effort(3, 1)]:
        ui = jugs(size=(640, 480))
        ui.desktop.answer = tmp_path / "out"
        ui.keys(f"right right {chord} right enter")
        for board in [hit.area for hit in ui.app.hit_areas if hit.name == "board"]:
            ui.click(Vector2(board.center))
        assert ui.workspace.scene.level is ui.level


def test_show_hands_its_level_to_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("visualizer.app.window.run", lambda first, *_: opened.append(first.level))
    visualizer.show(Jugs(3, 5), (0, 0), (0, 4), title="Jugs")
    assert (opened[0].title, opened[0].goals) == ("Jugs", ((0, 4),))
    with pytest.raises(TypeError, match="unhashable"):
        visualizer.show(Jugs(3, 5), [0, 0])
