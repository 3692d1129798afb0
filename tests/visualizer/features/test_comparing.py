"""Other algorithms in the window, alone and side by side."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Vector2

from engine import solve
from engine.analysis.comparison import Comparison
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from levels import parse
from levels.formats.native.writer import toml_text
from tests.sampling import effort
from tests.searches import ON_LISTED, ONE_QUEUE
from tests.strategies import costly_spaces, levels
from tests.visualizer.driver import Driver, maze
from visualizer.code import listing
from visualizer.features.compare.commentary import commentary
from visualizer.locale import words
from visualizer.model.scene import Scene
from visualizer.narration.steps import narrate
from visualizer.ui.theme import THEMES


def told(ui):
    comparison = ui.workspace.solver.comparison
    return commentary(comparison, ui.workspace.scene.sides(comparison), ui.workspace.say)


@pytest.mark.sampled(most=6)
@pytest.mark.parametrize("algorithm", ON_LISTED)
@pytest.mark.parametrize(("name", "keys"), [("graph", "1"), ("late-mark", "2"), ("graph", "v")])
@pytest.mark.slow
def test_rewinding_is_exact_for_every_algorithm(algorithm, name, keys):
    ui = Driver(name, size=(700, 520), algorithm=algorithm)
    ui.keys(f"{keys} home")
    pictures = [hash(ui.picture())]
    while not ui.playback.at_end and len(pictures) < effort(12, 30):
        ui.keys("pagedown")
        pictures.append(hash(ui.picture()))
    for expected in reversed(pictures[:-1]):
        ui.keys("pageup")
        assert hash(ui.picture()) == expected


@pytest.mark.usefixtures("low_cap")
@pytest.mark.parametrize("algorithm", ONE_QUEUE)
@settings(max_examples=effort(4, 15))
@given(data=st.data())
def test_every_step_has_its_sentence_and_its_line(data, algorithm):
    level = data.draw(levels(costly_spaces(algorithm)))
    run, bfs = record(level.problem_for(algorithm)), record(level.problem)
    for unit, language in zip(Unit, ["en", "ko", "en", "ko"], strict=True):
        for time in list(run.pauses(unit))[-150:]:
            scene = Scene(level, run, time, unit)
            assert narrate(scene, words(language)).endswith(".")
            assert sum(row.is_current for row in listing.rows(scene)) == 1
    comparison = Comparison([bfs, run])
    for time in comparison.leader.pauses(Unit.NODE):
        assert commentary(
            comparison,
            Scene(level, comparison.leader, time, Unit.NODE).sides(comparison),
            words("en"),
        )


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("late-mark", "Same answer, 6.4 times the work"),
        ("stack", "is 10 moves longer than the shortest"),
        ("unmarked-start", "its parents form a cycle"),
        ("dijkstra", "takes 4 moves fewer, but costs 23"),
    ],
)
def test_a_mistakes_level_opens_beside_bfs_and_ends_in_a_verdict(name, verdict):
    ui = Driver()
    ui.keys("p")
    ui.click(f"popup:level:{name}")
    ui.keys("end")
    assert verdict in told(ui)


def test_an_edit_on_either_board_solves_both_again():
    ui = Driver("stack", algorithm="stack")
    ui.keys("v end")
    ui.click((1, 5))
    assert [run.answer.moves for run in ui.workspace.solver.comparison.runs] == [3, 3]
    assert told(ui).startswith("Same answer")


def test_the_jumps():
    ui = Driver("graph", algorithm="stack")
    ui.keys("j")
    assert ui.snapshot.current == "4" and "out of turn" in ui.workspace.shell.notice
    ui.keys("v home j")
    assert "“BFS” takes 1, and “Stack for queue” takes 4" in told(ui)


def test_a_runaway_search_is_recorded_in_the_background_and_explained():
    ui = Driver(maze("S.#G"))
    ui.keys("k")
    ui.click("popup:algorithm:no-marks")
    ui.keys("end")
    assert "100,000 dequeues" in ui.sentence


def test_the_mud_brush():
    ui = Driver(maze("S...G ....."))
    ui.keys("u")
    ui.drag((0, 1), (0, 3))
    assert ui.color((0, 2)) == THEMES["light"].mud
    ui.keys("end")
    assert "this path costs 16, and the cheapest only 6" in ui.sentence
    ui.keys("e")
    ui.drag((0, 1), (0, 3))
    assert ui.level == maze("S...G .....")


def test_weights_are_typed_and_follow_their_edge():
    ui = Driver("graph", algorithm="dijkstra")
    ui.keys("u")
    ui.click(Vector2(ui.place("2")).lerp(ui.place("3"), 0.5))
    ui.type("-1")
    ui.keys("enter ctrl+a")
    assert "from 0 up" in ui.dialog.warning
    ui.type("2.5")
    ui.keys("enter r")
    assert ui.playback.timeline.answer.path == list("043")
    ui.click("3")
    ui.type("end")
    ui.keys("enter")
    assert ui.level.graph.weights == {("2", "end"): 2.5, ("end", "2"): 2.5}
    ui.keys("d")
    ui.drag("2", "end")
    assert not ui.level.graph.has_costs


def test_late_marking_parts_at_its_first_unmarked_node():
    ui = Driver("late-mark")
    ui.keys("v j")
    assert told(ui) == "Here they part: both took (0, 0), but they have not marked the same nodes."


@pytest.mark.parametrize(
    ("picture", "algorithm", "verdict"),
    [
        ("S. ..", "dfs", "1 node ends with a different number"),
        ("S.G", "stack", "was lucky"),
        ("S.#G", "no-marks", "“BFS” shows in 2 dequeues that there is no path"),
    ],
)
def test_a_verdict_does_not_flatter(low_cap, picture, algorithm, verdict):
    ui = Driver(maze(picture), algorithm=algorithm)
    ui.keys("v end")
    assert verdict in told(ui)


def test_a_cycle_is_named_and_its_repeated_node_is_listed_twice():
    ui = Driver(maze("S.G"), algorithm="unmarked-start")
    ui.keys("end")
    listed = [
        hit_area.node_at(None) for hit_area in ui.app.hit_areas if hit_area.name == "path:node"
    ]
    assert listed == [(0, 2), (0, 1), (0, 0), (0, 1)]
    assert "(0, 1) → (0, 0) → (0, 1)" in ui.sentence


def test_dijkstra_says_when_it_improves_a_cost():
    ui = Driver(parse("a b 1\na c 10\nb c 2\n"), algorithm="dijkstra")
    ui.keys("right", 5)
    assert "c costs 3, which beats the earlier 10" in ui.sentence


def test_a_star_makes_one_run_of_a_graph_without_positions(cli, tmp_path):
    edges = [(n, n + step) for n in range(12) for step in (1, 4) if (n + step) % 4 or step == 4]
    text = "".join(f"v{v} v{w}\n" for v, w in edges if w < 12)
    (path := tmp_path / "mesh.txt").write_text(text)
    asked = path, "--goal", "v3", "--algorithm", "astar"
    solved = json.loads(cli("solve", *asked, "--json")[1])["dequeued"]
    cli("export", *asked, "-o", table := tmp_path / "trace.csv")
    ui = Driver(parse(text, goal="v3"), algorithm="astar")
    saved = parse(toml_text(ui.level))
    assert len(table.read_text().splitlines()) - 2 == solved
    assert ui.playback.timeline.answer.dequeued == solved
    assert solve(saved.problem_for("astar")).dequeued == solved
    assert solved < solve(saved.problem_for("dijkstra")).dequeued


@pytest.mark.sampled
@pytest.mark.parametrize("rival", [*ONE_QUEUE[1:], "bidirectional"])
@pytest.mark.parametrize("level", ["graph", "dijkstra", "cheese"])
@pytest.mark.slow
def test_two_runs_are_called_the_same_only_while_their_boards_are(level, rival, low_cap):
    ui = Driver(level, (640, 480), algorithm=rival)
    ui.keys("v right")
    ids = np.arange(ui.level.space.size)
    for _ in range(6):
        one, other = (
            s.snapshot.survey(ids) for s in ui.workspace.scene.sides(ui.workspace.solver.comparison)
        )
        is_same = all(map(np.array_equal, one, other))
        assert is_same or "exactly the same" not in told(ui)
        assert not (is_same and "Here they part" in told(ui))
        ui.keys("right")
