import pytest

from engine.algorithms import ALGORITHMS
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
    ui.click(f"sheet:{kind}")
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
        "What does the queue hold now, from front to back?",
        "From the front: 3",
    ]


def test_a_distance_is_asked_before_the_node_is_marked():
    ui = asking("distance")
    node = ui.workspace.activity.ringed
    assert ui.moment.mark_row(node) is None
    assert prompts(ui, 2)[1] == "1: one more than that of its parent, 0."


@pytest.mark.parametrize("kind", ["next", "queue"])
def test_the_queue_is_veiled_while_it_is_the_answer(kind):
    def chips():
        ui.picture()
        return [spot for spot in ui.app.spots if spot.name.startswith("queue")]

    ui = asking(kind)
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


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_questions_come_to_an_end_with_any_algorithm(algorithm, low_cap):
    ui = Driver("graph", (640, 480), algorithm=algorithm, reduced_motion=True)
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


def test_from_compare_it_asks_about_the_rival_and_never_on_the_tree():
    ui = Driver("maze")
    ui.keys("5 5 v q")
    assert (ui.workspace.solver.algorithms, ui.workspace.shape) == (["late-mark"], "level")
