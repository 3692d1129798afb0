"""Watches every piece of text that is drawn: its contrast, and whether it has room."""

from itertools import combinations, pairwise

import networkx as nx
import pytest
from pygame import FRect

from engine import Graph
from levels import Level
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts, redrawn
from visualizer.boards import node_art
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import THEMES, mix


def contrast(first, second):
    def luminance(color):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def some_steps(ui):
    count = len(ui.playback.pauses)
    for step in sorted({0, 1, count // 4, count // 3, count // 2, count - 3, count - 1}):
        ui.playback.jump(step)
        yield step


def test_the_contrast_formula():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.sampled
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", ["maze", "graph", "cheese"])
def test_text_has_a_contrast_of_four_and_a_half(written, name, theme):
    ui = Driver(name, theme=theme)
    for _ in some_steps(ui):
        faint = {w.text for w in redrawn(ui, written) if contrast(w.ink, w.paper) < 4.5}
        assert not faint


@pytest.mark.parametrize("theme", THEMES.values())
def test_so_has_text_that_is_pointed_at(theme):
    assert contrast(theme.hover, mix(theme.panel, theme.hover, 0.07)) >= 4.5
    assert contrast(theme.on_strong, theme.hover) >= 4.5


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["escape", "graph", "cheese", "no-way-out"])
@pytest.mark.parametrize(("size", "zoom"), [((1024, 768), 1), ((1920, 1080), 1.3)])
def test_no_text_is_cut_or_overlaps(written, name, language, size, zoom):
    ui = Driver(name, size, language=language, zoom=zoom)
    assert_legible(ui, written)


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["dijkstra", "no-marks", "stack", "overwrite-parent"])
@pytest.mark.parametrize("keys", ["escape", "v"])
def test_nor_with_other_algorithms_alone_or_compared(written, name, language, keys):
    ui = Driver(name, algorithm=name, language=language)
    ui.keys(keys)
    assert_legible(ui, written)


def assert_legible(ui, written):
    for step in some_steps(ui):
        assert len(legible_texts(ui, written)) > 25, step


@pytest.mark.parametrize("size", [(1, 1), (640, 480), (3840, 2160), (3000, 480), (640, 2000)])
def test_every_window_size_and_zoom_can_be_drawn(size):
    for name in ("graph", "cheese"):
        ui = Driver(name, size, zoom=1.5)
        ui.keys("end left f1 escape p escape")
        assert ui.hit_area("board").area.h > 0 or size == (1, 1)


@pytest.mark.parametrize("round_", [False, True])
def test_states_differ_in_shape_when_colour_is_taken_away(round_):
    import pygame

    def outlines(look):
        canvas = Canvas(pygame.Surface((60, 60)), 1, THEMES["light"])
        canvas.surface.fill(canvas.theme.panel)
        node_art.draw(canvas, FRect(4, 4, 52, 52), look, round_)
        pixels = pygame.surfarray.array3d(canvas.surface).astype(int)
        return abs(pixels - pixels[30, 30]).max(axis=2) > 20

    looks = [node_art.Status.CURRENT, node_art.Status.QUEUED, node_art.Status.DONE]
    for first, second in combinations(map(outlines, looks), 2):
        assert (first != second).sum() > 100


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["maze", "graph"])
@pytest.mark.parametrize(
    "keys", ["f1", "shift+f1", "f3", "p", "f10", "ctrl+e", "o", "ctrl+g", "f2", "ctrl+l ctrl+q"]
)
def test_no_text_of_a_sheet_is_cut(written, name, language, keys):
    ui = Driver(name, language=language)
    ui.keys(keys)
    texts = redrawn(ui, written)
    whole = ui.workspace.say.templates.values()
    assert ui.dialog and all(w.canvas.area.contains(w.area) for w in texts)
    assert not [w.text for w in texts if w.text.endswith("…") and w.text not in whole]


@pytest.mark.parametrize("size", [(1024, 696), (1024, 768), (1920, 1080)])
def test_a_graphs_tags_keep_clear_of_its_nodes_and_of_each_other(size):
    petersen = Graph.from_edges((str(v), str(w)) for v, w in nx.petersen_graph().edges)
    for level in ("graph", Level(petersen, ("0",), (("7",),))):
        board = Driver(level, size).board()
        tags = list(board.tags.areas.values())
        assert len(tags) == 2
        areas = [
            area.inflate(-8, -8) for area in [*map(board.places.box, board.graph.names), *tags]
        ]
        assert not any(first.colliderect(second) for first, second in combinations(areas, 2))


def test_names_are_whole_where_they_fit_and_stay_distinct_where_not(written):
    for names in (
        ["DFW", "PHX", "ORD", "LAS"],
        ["William Penn the Elder", "William Penn the Younger"],
    ):
        ui = Driver(Level(Graph.from_edges(pairwise(names)), (names[0],)))
        ui.keys("end")
        lists = [
            w.text.rstrip(":") for w in redrawn(ui, written) if w.area.x > 640 and w.area.y > 400
        ]
        assert all(any(text.endswith(name[-3:]) for text in lists) for name in names)
        assert len(names[0]) > 3 or not any("…" in text for text in lists)


@pytest.mark.parametrize("name", ["cheese", "graph"])
def test_a_frame_leaves_nothing_of_the_one_before(name):
    ui = Driver(name, size=(1280, 720))
    ui.keys("end")
    clean = ui.picture()
    ui.app.surface.fill("red")
    ui.keys("t t")
    assert ui.picture() == clean
