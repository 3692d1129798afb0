"""The learner performs the search by clicking."""

from dataclasses import replace

import pytest
from pygame import Vector2

import levels
from tests.visualizer.driver import Driver, maze
from tests.visualizer.texts import legible_texts
from visualizer.model.activity import Tone
from visualizer.model.motion import DURATION

SEARCH = ["-0", "1", "2", "4", "-1", "-2", "3", "-4", "-3"]
"""On the five-node graph. A minus stands for a click in the queue."""
BACK = [*"320"]


def by_hand(level="graph", **settings):
    ui = Driver(level, **settings)
    ui.keys("h")
    return ui


def card(ui):
    return ui.workspace.activity.card()


def play(ui, nodes):
    for node in nodes:
        ui.app.update(DURATION)
        ui.click(in_queue(ui, node[1:]) if node[0] == "-" else node)


def queue(ui):
    return ui.level.space.nodes_at(ui.snapshot.waiting_ids)


def in_queue(ui, node):
    chips = (hit_area for hit_area in ui.app.hit_areas if hit_area.name.startswith("queue"))
    return next(Vector2(chip.area.center) for chip in chips if chip.node_at(None) == node)


def test_a_flawless_search_and_back_trace():
    ui = by_hand()
    for node in SEARCH + BACK:
        play(ui, [node])
        assert card(ui).tone is Tone.RIGHT
    assert card(ui).label == "Right at the first try: 12 of 12"
    assert card(ui).prompt == "No slips at all."
    assert ui.level == levels.load("graph")


@pytest.mark.parametrize(
    ("done", "wrong", "why"),
    [
        (0, "1", "1 cannot be marked yet: no node has left the queue."),
        (1, "3", "3 is not a neighbour of 0, the node that left the queue last."),
        (2, "0", "0 was already marked: it is a start."),
        (5, "2", "2 was already marked, from 0. When its turn comes, click it in the queue."),
        (4, "-4", "4 is marked already and waits in the queue, but others have waited longer."),
        (6, "1", "1 was already marked, from 0."),
        (6, "4", "4 was already marked, from 0."),
        (9, "0", "Parents point backwards, so the back-trace cannot begin at 0."),
        (10, "4", "3 was not marked from 4. Look 3 up in the parent map."),
        (11, "3", "That is the wrong way round: 2 is the parent of 3."),
    ],
)
@pytest.mark.slow
def test_a_wrong_move_is_explained_and_can_be_retried(done, wrong, why):
    ui, moves = by_hand(reduced_motion=True), SEARCH + BACK
    play(ui, moves[:done])
    before = queue(ui)
    play(ui, [wrong])
    assert card(ui).prompt.startswith(why)
    assert (card(ui).tone, queue(ui)) == (Tone.WRONG, before)
    play(ui, moves[done:])
    assert card(ui).label == "Right at the first try: 11 of 12"


def test_the_front_must_wait_until_every_neighbour_is_marked():
    ui = by_hand()
    play(ui, ["-0", "1", "-1"])
    assert card(ui).prompt == "1 is at the front, but 0 still has a neighbour that is not marked."


def test_with_the_queue_hidden_the_board_takes_the_dequeues_too():
    ui = by_hand()
    ui.keys("6")
    play(ui, [move[-1] for move in SEARCH + BACK])
    assert card(ui).prompt == "No slips at all."


def test_any_neighbour_order_will_do_and_the_search_goes_on_from_it():
    ui = by_hand()
    play(ui, ["-0", "4", "2", "1", "-4", "3", "-2", "-1", "-3", "3", "4", "0"])
    assert card(ui).prompt == "No slips at all."
    assert ui.level.space.nodes_at(ui.snapshot.path) == ["0", "4", "3"]


def test_unless_the_level_asks_for_its_own():
    ui = by_hand(replace(levels.load("graph"), strict_order=True))
    play(ui, "04")
    assert card(ui).prompt.startswith("4 is new, but another new neighbour of 0 comes before it")


def test_on_a_maze_a_click_never_edits():
    ui = by_hand(maze("S.# ..G"))
    play(ui, [(0, 0), (0, 2)])
    assert card(ui).prompt == "(0, 2) is a wall."
    assert ui.walls() == {(0, 2)}


def test_the_summary_counts_each_kind_of_slip():
    ui = by_hand()
    play(ui, ["1", "0", "3", "3"])
    ui.keys("pagedown")
    play(ui, SEARCH[2:] + BACK)
    kinds = "marking what is no neighbour ×2, marking before a dequeue ×1, asking to be shown ×1"
    assert card(ui).prompt == f"To work on: {kinds}."


@pytest.mark.parametrize("name", ["graph", "no-way-out", "lesson-queue"])
def test_skipping_ahead_earns_nothing(name):
    ui = by_hand(name)
    ui.keys("end")
    assert ui.snapshot.popped == 0
    while card(ui).forward:
        ui.keys("pagedown")
    assert card(ui).label.startswith("Right at the first try: 0 of")
    assert ui.workspace.scene.timeline.answer.outcome == ui.playback.timeline.answer.outcome


def test_a_tour_is_done_leg_by_leg():
    ui = by_hand(maze("S.1 ..2"))
    while card(ui).forward:
        ui.keys("pagedown")
    assert [leg.moves for leg in ui.workspace.scene.timeline.answer.legs] == [2, 1]


def test_nothing_on_screen_depends_on_what_is_still_to_come():
    fresh, seen = by_hand("maze"), Driver("maze")
    seen.keys("end h")
    for ui in (fresh, seen):
        ui.keys("pagedown", 5)
        ui.move(ui.level.stops[0][0])
    assert fresh.picture() == seen.picture()
    assert not {"scrubber", "play", "last"} & {hit_area.name for hit_area in fresh.app.hit_areas}
    assert len(fresh.workspace.scene.timeline) == fresh.workspace.scene.time + 1


def test_a_seed_gives_everyone_the_same_exercise_and_the_same_next_one():
    pairs = []
    for name in ("maze", "cheese"):
        ui = Driver(name)
        ui.keys("shift+h ctrl+a")
        ui.type("42")
        ui.keys("enter")
        first = ui.level
        assert ui.workspace.is_blind and "42" in ui.workspace.title
        ui.keys("n")
        pairs.append((first, ui.level))
    assert pairs[0] == pairs[1]
    assert pairs[0][0].space != pairs[0][1].space


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_cards_are_legible(written, language):
    ui = by_hand(language=language)
    for node in ["1", *"03", *SEARCH[1:], *"0342", "0"]:
        play(ui, [node])
        assert card(ui).label in legible_texts(ui, written)
