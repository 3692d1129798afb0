"""Hiding panels, reduced motion, the morph key and the back-trace from any node."""

from itertools import combinations

import pytest

from levels.lessons.lesson import Panel, Shape
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts
from visualizer.model.stage import Stage
from visualizer.panels.layout import layout

CHOICES = [frozenset(some) for n in range(1, 6) for some in combinations(Panel, n)]


@pytest.mark.sampled
@pytest.mark.parametrize("is_presenting", [False, True])
@pytest.mark.parametrize("shown", CHOICES, ids=lambda shown: "+".join(sorted(shown)))
def test_the_panels_on_show_fill_the_room_without_overlapping(shown, is_presenting):
    ui = Driver("graph")
    ui.workspace.viewport.stage = stage = Stage(shown, is_presenting=is_presenting)
    places = layout(ui.app.frame())
    areas = list(places.panels.values())
    assert set(places.panels) == (stage.panels_for(ui.level) if is_presenting else shown)
    assert not any(a.colliderect(b) for a, b in combinations(areas, 2))
    assert sum(area.w * area.h for area in areas) > 0.95 * places.main.w * places.main.h


def test_each_key_makes_the_board_grow_and_the_last_panel_stays(written):
    ui = Driver("maze")
    ui.keys("right", 20)
    sizes = []
    for keys in ("escape", "7 8", "6", "0", "shift+c"):
        ui.keys(keys)
        legible_texts(ui, written)
        sizes.append(ui.hit_area("board").area.w * ui.hit_area("board").area.h)
    assert sizes == sorted(set(sizes))
    ui.keys("shift+b")
    assert ui.hit_area("board")


@pytest.mark.parametrize("key", ["right", "5"])
@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_the_first_frame_is_the_last(key, is_reduced):
    ui = Driver("maze")
    ui.keys("shift+m" * is_reduced + f" {key}")
    assert ui.app.update(0.1) is not is_reduced


def test_the_morph_key_goes_round_and_keeps_the_step():
    ui = Driver("maze")
    ui.keys("right", 20)
    time, shapes = ui.playback.time, []
    for _ in range(3):
        ui.keys("5")
        shapes.append((ui.workspace.shape, ui.playback.time))
    assert shapes == [(Shape.GRAPH, time), (Shape.TREE, time), (Shape.LEVEL, time)]


def tracing(node):
    ui = Driver("graph")
    ui.keys("end shift+t")
    ui.click(node)
    return ui


def test_the_back_trace_from_a_clicked_node():
    ui, said = tracing("4"), []
    while ui.workspace.activity:
        said.append(ui.workspace.activity.card().text)
        ui.keys("pagedown")
    assert said == [
        "The way back from 4: the path list begins with 4 itself.",
        "The parent of 4 is 0: add 0 to the path.",
        "That is a start, so reverse the list: this way to 4 takes 1 move.",
    ]
    assert ui.playback.at_end


def test_jumping_to_where_it_was_marked_or_dequeued():
    ui = tracing("3")
    ui.click("marked")
    assert ui.sentence.startswith("3 is new: its distance is 1 + 1 = 2, and its parent is 2.")
    ui.click("3")
    ui.click("dequeued")
    assert (ui.snapshot.current, len(ui.snapshot.queue)) == ("3", 0)


def test_a_node_that_is_not_reached_has_no_way_back():
    ui = Driver("maze")
    ui.click(ui.level.stops[0][0], button=3)
    assert "has not been reached" in ui.workspace.shell.notice
    assert ui.workspace.activity is None
