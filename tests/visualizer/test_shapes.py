"""The board as a graph and as a tree."""

from itertools import combinations, pairwise, permutations

import networkx as nx
import numpy as np
import pygame
import pytest
from pygame import FRect, Surface, Vector2

import levels
from engine.analysis.comparison import Comparison
from engine.graph import Graph
from engine.grid import KNIGHT, Grid
from engine.recording.recorder import record, record_outset
from engine.recording.search_log import Unit
from levels.layout.placing import laid_out
from levels.lessons.lesson import Shape
from levels.level import Level
from tests.searches import CHORES, ON_LISTED
from visualizer.boards.graph.board import GraphBoard
from visualizer.boards.maze.board import MazeBoard
from visualizer.boards.morph.board import ShapeBoard
from visualizer.boards.morph.tree_layout import hanging_parents, lay_out
from visualizer.boards.table import board_named
from visualizer.locale import words
from visualizer.model.camera import Camera
from visualizer.model.editing import Editing, Target, Tool
from visualizer.model.scene import Scene
from visualizer.model.stage import MOST_NODES, Morph, can_morph
from visualizer.ui.canvas import Canvas
from visualizer.ui.frame import Frame
from visualizer.ui.theme import THEMES

TREE, GRAPH = Morph(Shape.LEVEL, Shape.TREE), Morph(Shape.LEVEL, Shape.GRAPH)
BUNDLED = ("maze", "graph", "cheese", "escape", "no-way-out", "dijkstra", "unmarked-start")


def scenes(level, algorithm="bfs"):
    level = levels.load(level) if isinstance(level, str) else level
    timeline = record(level.problem_for(algorithm))
    pauses = timeline.pauses(Unit.STEP)
    return [Scene(level, timeline, time) for time in range(len(timeline)) if time in pauses]


def drawn(scene, morph=TREE, size=(590, 400), kind=None, hover=None, cursor=None, **fields):
    surface, theme = Surface((max(size[0], 1), max(size[1], 1))), THEMES["light"]
    surface.fill(theme.panel)
    fields = {"before": scene, "morph": morph, **fields}
    fields |= {"camera": Camera.fitting(scene.level), "comparison": Comparison([scene.timeline])}
    fields["editing"] = Editing(Tool.ERASE, cursor)
    frame = Frame(Canvas(surface, 1, theme), words("en"), scene, **fields)
    frame.point_at(hover)
    board = (kind or board_named(scene.level.kind.board))(frame, FRect((0, 0), size))
    board = board if kind else ShapeBoard(board)
    board.draw()
    return board


def pixels(board):
    return pygame.surfarray.array3d(board.frame.canvas.surface).astype(int)


def marked(scene):
    return [scene.snapshot.mark(row)[0] for row in range(scene.snapshot.marked)]


def scattered(seed, rows=9, cols=12):
    walls = np.random.default_rng(seed).random((rows, cols)) < 0.2
    starts = ((0, 0), (rows // 2, cols // 2), (rows - 1, 2))[: 1 + seed % 3]
    return Level(Grid.from_array(walls).with_walls(starts, False), starts)


@pytest.mark.parametrize("seed", range(6))
def test_rows_are_distances_and_read_in_the_order_of_the_queue(seed):
    scene = scenes(level := scattered(seed))[-1]
    slots, queue = lay_out(hanging_parents(scene.snapshot)), scene.snapshot.leg.queue.nodes
    graph = nx.grid_2d_graph(9, 12)
    graph.remove_nodes_from([cell for cell in graph if cell not in level.space])
    distances = nx.multi_source_dijkstra_path_length(graph, set(level.starts))
    assert {node: slot.row for node, slot in slots.items()} == distances
    assert sorted(slots, key=lambda node: slots[node][:2]) == level.space.nodes_at(queue)


@pytest.mark.parametrize("algorithm", ON_LISTED)
def test_no_nodes_overlap_and_no_branches_cross(algorithm, low_cap):
    level = scattered(4)
    scene = scenes(level if level.suits(algorithm) else laid_out(CHORES), algorithm)[-1]
    slots = lay_out(hanging_parents(scene.snapshot))
    for left, right in pairwise(sorted(slots.values(), key=lambda slot: slot[:2])):
        if left.row == right.row > 0:
            assert slots[left.parent].column <= slots[right.parent].column
    boxes = drawn(scene).pose.boxes.values()
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    assert all(FRect(0, 0, 590, 400).contains(box) for box in boxes)


def test_a_node_leaves_the_tray_when_it_is_marked_and_then_stays_put():
    run, caches = scenes("escape"), {}
    last = drawn(run[-1]).pose
    for scene in run:
        pose = drawn(scene, caches=caches).pose
        assert pose.boxes.keys() - pose.tray == set(marked(scene))
        assert all(pose.boxes[node] == last.boxes[node] for node in marked(scene))


def test_nothing_is_drawn_below_the_rows_that_have_been_reached():
    run = scenes("maze")
    board, final = drawn(run[8]), drawn(run[-1]).pose
    foot = max(board.pose.boxes[node].centery for node in marked(run[8])) + final.pitch / 2
    right = max(final.boxes[node].right for node in marked(run[-1]))
    assert foot < 200
    assert (pixels(board)[: int(right), int(foot) + 3 :] == THEMES["light"].panel).all()


def test_a_newly_marked_node_flies_from_the_tray():
    before, scene = next((a, b) for a, b in pairwise(scenes("maze")) if marked(a) != marked(b))
    start, halfway, end = (
        Vector2(drawn(scene, before=before, progress=share).pose.boxes[marked(scene)[-1]].center)
        for share in (0, 0.5, 1)
    )
    assert start.distance_to(end) > 100
    assert halfway.distance_to(start.lerp(end, 0.5)) < 0.01


def test_a_cheaper_way_moves_a_node_under_its_new_parent_and_no_sooner():
    graph = Graph.from_edges([("a", "b"), ("a", "c"), ("b", "c")]).with_weights({("a", "c"): 9})
    level = Level(graph, ("a",), positions={"a": (0, 0), "b": (1, 0), "c": (1, 1)})
    caches, rows = {}, set()
    for scene in scenes(level, "dijkstra"):
        pose = drawn(scene, caches=caches).pose
        if parent := scene.snapshot.parent("c"):
            rows.add((parent, round((pose.boxes["c"].y - pose.boxes["a"].y) / pose.pitch)))
    assert rows == {("a", 1), ("b", 2)}


@pytest.mark.parametrize(
    ("level", "algorithm", "label"),
    [
        ("maze", "bfs", "distance 2"),
        ("escape", "bfs", "cell no. 3"),
        ("graph", "dfs", "depth 2"),
        ("dijkstra", "dijkstra", "2 moves"),
        ("maze", "overwrite-parent", "2 moves"),
    ],
)
def test_the_third_row_is_called_what_it_is(level, algorithm, label, monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *rest: written.append(text))
    drawn(scenes(level, algorithm)[-1])
    assert written[2] == label


@pytest.mark.parametrize("morph", [TREE, GRAPH])
def test_the_pointer_finds_the_node_that_is_drawn_there(morph):
    scene = next(s for s in scenes("maze")[30:] if s.snapshot.current)
    board = drawn(scene, morph)
    for node, box in board.pose.boxes.items():
        assert board.node_at(Vector2(box.center)) == board.target(Vector2(box.center)).node == node
    magenta = np.argwhere((pixels(board) == THEMES["light"].current).all(axis=2))
    assert board.node_at(Vector2(*np.median(magenta, axis=0))) == scene.snapshot.current


def test_a_wall_can_be_aimed_at_in_the_graph_but_not_in_the_tree():
    scene = scenes("maze")[0]
    wall = drawn(scene, kind=MazeBoard).places.centre((6, 6))
    assert drawn(scene, GRAPH).target(wall).node == (6, 6)
    assert not drawn(scene, TREE).target(wall).on_board


@pytest.mark.parametrize(("level", "kind"), [("cheese", MazeBoard), ("graph", GraphBoard)])
@pytest.mark.parametrize("shape", [Shape.GRAPH, Shape.TREE])
def test_a_morph_meets_the_plain_board(level, kind, shape):
    scene = scenes(level)[6]
    plain = pixels(drawn(scene, kind=kind))
    for morph in Morph(Shape.LEVEL, shape, 0.005), Morph(shape, Shape.LEVEL, 0.995):
        assert np.abs(pixels(drawn(scene, morph)) - plain).max() < 12


@pytest.mark.sampled(most=5)
@pytest.mark.parametrize("algorithm", ON_LISTED)
@pytest.mark.slow
def test_every_algorithm_draws_the_same_with_caches_as_without(algorithm, low_cap):
    for name in BUNDLED:
        if not levels.load(name).suits(algorithm):
            continue
        run, caches = scenes(name, algorithm), {}
        for morph, at in (GRAPH, len(run) // 2), (TREE, len(run) // 2), (TREE, -1):
            drawn(run[at], morph, caches=caches, before=run[at - 1], progress=0.5)
            kept = drawn(run[at], morph, caches=caches, hover=run[at].focus)
        assert np.array_equal(pixels(kept), pixels(drawn(run[-1], hover=run[-1].focus)))


@pytest.mark.parametrize("size", [(0, 0), (-20, 30), (9, 7), (160, 90)])
@pytest.mark.parametrize("algorithm", ["bfs", "unmarked-start"])
def test_odd_levels_in_odd_areas_keep_every_node(size, algorithm):
    names = "동대문역사문화공원 앞 광장", "서울"
    pair = Graph.from_edges([names, names[::-1], names[:1] * 2], directed=True)
    for level in (
        Level(Grid(1, 1, bytes(1)), ((0, 0),)),
        Level(Grid(3, 4, bytes(12), KNIGHT), ((0, 0),), (((0, 0),),)),
        Level(pair, names[:1], positions=dict.fromkeys(names, (0, 0))),
    ):
        outset, start = record_outset(level.problem_for(algorithm)), level.starts[0]
        cursor = Target(level.point_of(start), start)
        for scene in Scene(level, outset, 0), scenes(level, algorithm)[-1]:
            for old, new in permutations(Shape, 2):
                board = drawn(scene, Morph(old, new, 0.6), size, hover=start, cursor=cursor)
                assert len(board.pose.boxes) == level.space.open_count


def test_the_limit_counts_open_cells():
    corridor = Grid(1, MOST_NODES + 1, bytes(MOST_NODES + 1))
    assert not can_morph(Level(corridor, ((0, 0),)))
    assert can_morph(level := Level(corridor.with_walls([(0, MOST_NODES)]), ((0, 0),)))
    assert not drawn(scenes(level)[-1]).pose.tray
