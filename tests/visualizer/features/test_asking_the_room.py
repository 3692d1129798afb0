import pytest

from engine import Graph
from levels import Level, parse
from tests.searches import CHORES, ON_LISTED, level_for
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts


def prompts(ui, count):
    said = []
    for _ in range(count):
        said.append(ui.workspace.activity.card().prompt)
        ui.keys("pagedown")
    return said


def asking(kind, level="graph", **settings):
    ui = Driver(level, reduced_motion=True, **settings)
    ui.keys("q")
    ui.click("kinds")
    ui.click(f"popup:{kind}")
    return ui


def test_the_kinds_take_turns_and_one_key_reveals_each_answer():
    ui = Driver("graph")
    ui.keys("q")
    assert prompts(ui, 8) == [
        "0 has just left the queue. Which of its neighbours get marked?",
        "Marked from 0: 1, 2, 4",
        "Which node leaves the queue next?",
        "1: it has waited the longest.",
        "When 3 is first marked, what will its parent be?",
        "2: of the nodes that lead to 3, it leaves the queue first.",
        "4 has just left the queue. Which of its neighbours get marked?",
        "None: 4 has no neighbour that is new.",
    ]


def test_a_distance_is_asked_before_the_node_is_marked():
    ui = asking("distance")
    node = ui.workspace.activity.ringed
    assert ui.snapshot.mark_row(node) is None
    assert prompts(ui, 2)[1] == "1: one more than that of its parent, 0."


def test_the_queue_is_veiled_while_it_is_the_answer():
    def chips():
        ui.picture()
        return [hit_area for hit_area in ui.app.hit_areas if hit_area.name.startswith("queue")]

    ui = asking("next")
    ui.keys("pagedown pagedown")
    assert not chips()
    ui.keys("pagedown")
    assert chips()


def test_no_key_runs_ahead_and_page_up_takes_an_answer_back():
    ui = asking("marks")
    asked = ui.picture()
    ui.keys("end v k")
    assert ui.picture() == asked
    ui.keys("pagedown pageup")
    assert ui.picture() == asked


@pytest.mark.sampled(most=6)
@pytest.mark.parametrize("algorithm", ON_LISTED)
def test_the_questions_come_to_an_end_with_any_algorithm(algorithm, low_cap):
    ui = Driver(level_for(algorithm), (640, 480), algorithm=algorithm, reduced_motion=True)
    ui.keys("q")
    while ui.workspace.activity:
        ui.keys("pagedown")
    assert ui.playback.at_end


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_cards_are_legible(written, language):
    ui = Driver("cheese", language=language, reduced_motion=True)
    ui.keys("q")
    for _ in range(10):
        assert ui.workspace.activity.card().label in legible_texts(ui, written)
        ui.keys("pagedown")


def test_from_compare_it_asks_about_the_rival_by_name_and_never_on_the_tree(written):
    ui = Driver("maze")
    ui.keys("5 5 v q")
    assert (ui.workspace.solver.algorithms, ui.workspace.shape) == (["late-mark"], "level")
    ui.keys("7")
    for _ in range(2):
        assert any("Late mark" in text for text in legible_texts(ui, written))
        ui.keys("pagedown")


def test_the_queue_is_asked_for_before_it_changes():
    assert prompts(asking("queue"), 4) == [
        "0 has just left. What will the queue hold after its turn, from front to back?",
        "From the front: 1, 2, 4",
        "2 has just left. What will the queue hold after its turn, from front to back?",
        "From the front: 4, 3",
    ]


@pytest.mark.sampled(most=6)
@pytest.mark.parametrize("algorithm", ON_LISTED)
@pytest.mark.parametrize("level", ["graph", "cheese"])
def test_every_question_comes_before_its_answer(level, algorithm, low_cap):
    ui = Driver(level_for(algorithm, level), (640, 480), algorithm=algorithm, reduced_motion=True)
    ui.keys("q")
    for _ in range(10):
        if not ui.workspace.activity.card().label.startswith("Question"):
            break
        room, asked = ui.workspace.activity, ui.snapshot
        prompt, node = room.card().prompt, room.ringed
        assert node is None or asked.mark_row(node) is None
        assert room.veils_queue == ("next?" in prompt)
        ui.keys("pagedown")
        assert "hold" not in prompt or ui.snapshot.pushed > asked.pushed
        assert node is not None or ui.workspace.scene.neighbor is None
        ui.keys("pagedown")


def test_a_hub_is_asked_about_without_reading_the_events_of_all_its_spokes(
    monkeypatch,
):
    star = Graph.from_edges(("hub", str(n)) for n in range(5000))
    places = {name: (n % 70, n // 70) for n, name in enumerate(star.names)}
    ui = Driver(Level(star, ("hub",), positions=places), reduced_motion=True)
    event_log, read = type(ui.snapshot.leg.event_log), []
    usual = event_log.__getitem__
    monkeypatch.setattr(event_log, "__getitem__", lambda self, t: read.append(t) or usual(self, t))
    ui.keys("q pagedown")
    assert ui.workspace.activity.card().prompt.endswith("8, 9, …") and len(read) < 400


ISLANDS = parse("S.#.\n#.#G")
FREE = Level(Graph.from_edges(["ab", "ac"]).with_weights({("a", "c"): 0}), ("a",))


@pytest.mark.parametrize(
    ("algorithm", "level", "kind", "answers"),
    [
        ("components", ISLANDS, "size", ["3:", "2:"]),
        ("components", ISLANDS, "root", ["(0, 3):"]),
        ("components", ISLANDS, "result", ["The scan is over: there are 2 components"]),
        ("bipartite", ISLANDS, "color", ["Colour 0: its parent, (0, 1)", "Colour 1: its parent"]),
        ("kahn", CHORES, "in-degree", ["0: the edge from a", "1: the edge from a"]),
        ("kahn", CHORES, "marks", ["Freed by a: b", "Freed by e: c"]),
        ("zero-one", FREE, "end", ["The back: the move costs 1, so b", "The front"]),
        ("bidirectional", parse("S......G"), "wave", ["The wave from the start: it marks (0, 2)"]),
        ("bidirectional", parse("S..G"), "next", ["(0, 3): it is the turn", "(0, 1): it is"]),
    ],
)
def test_each_search_has_questions_of_its_own(algorithm, level, kind, answers):
    ui = Driver(level, (640, 480), algorithm=algorithm, reduced_motion=True)
    ui.keys("q")
    ui.click("kinds")
    ui.click(f"popup:{kind}")
    said = prompts(ui, 2 * len(answers))[1::2]
    assert [text[: len(answer)] for text, answer in zip(said, answers, strict=True)] == answers


def test_a_size_is_not_asked_for_when_it_is_on_show():
    ui = Driver(ISLANDS, (640, 480), algorithm="components", reduced_motion=True)
    ui.keys("right " * 6 + "q")
    ui.click("kinds")
    ui.click("popup:size")
    assert "component 2" in ui.workspace.activity.card().prompt
