"""Walks through whole runs by key presses."""

from itertools import product

import pytest

from tests.sampling import effort
from tests.truth import boards, commentary, comparisons, panels, two_sides
from tests.truth.adapter import ALGORITHM_NAMES, code_of
from tests.truth.naive import NAIVE
from tests.truth.steps import UNITS, Notebook, rests, side_by_side
from tests.truth.worlds import KINDS, long_maze, world_of

PLAINEST = "graph", "maze", "tour", "directed"
SUITED = [
    (algorithm, kind, seed)
    for (seed, algorithm), kind in product(enumerate(ALGORITHM_NAMES), KINDS)
    if NAIVE[algorithm].suits(world_of(kind, seed))
]
"""Each algorithm has worlds of its own."""


def cases(choices):
    return [(algorithm, kind, one, seed) for algorithm, kind, seed in SUITED for one in choices]


def pinned(*case):
    return pytest.param(*case, marks=pytest.mark.pinned)


def walk(window, steps):
    """To the end, one press beyond it, and two steps back. Gives the step that should be shown."""
    yield steps[0]
    for step in steps[1:]:
        window.press("right")
        yield step
    window.press("right")
    for step in steps[-2:-4:-1]:
        window.press("left")
        yield step


def board_panels(window):
    for area in window.board_areas:
        yield next(panel for panel in window.panels if panel.area.contains(area)), area


def watch(window, world, algorithm, unit, language, shape):
    board = None
    for step in walk(window, rests(Notebook(world, NAIVE[algorithm]).steps, unit)):
        print(step.kind, step.node)  # a failure then shows how far the run had come
        ((panel, area),) = board_panels(window)
        board = boards.read(window, panel, area, shape == "cells", board)
        comparisons.compare_board(board, step, unit, shape)
        comparisons.compare_panels(window, step, unit, language)
        if world.is_tour:
            comparisons.compare_tour_strip(panels.under_board(panel, area), step)


def test_every_algorithm_has_its_naive_twin():
    assert set(NAIVE) == set(ALGORITHM_NAMES)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("algorithm", "kind", "unit", "seed"),
    [
        *cases(UNITS),
        *(pinned("bfs", kind, unit, 1) for kind, unit in zip(PLAINEST, UNITS, strict=True)),
        pinned("bfs-early", "flood", "line", 1),  # it tests on discovery, with no goal
        pinned("dijkstra", "weighted", "step", 0),
        pinned("dijkstra", "free-moves", "node", 1),
        pinned("astar", "mud", "node", 0),
        pinned("zero-one", "free-moves", "line", 1),  # a free move comes after a costly one
        pinned("unmarked-start", "tour", "step", 7),  # a path runs through a start with no number
    ],
)
def test_the_board_and_every_panel(window_on, algorithm, kind, unit, seed):
    world, language = world_of(kind, seed), ("en", "ko")[seed % 2]
    window = window_on(world, algorithm, f"{UNITS.index(unit) + 1} home", language=language)
    watch(window, world, algorithm, unit, language, "cells" if world.is_maze else "graph")


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize(("algorithm", "kind", "language", "seed"), cases(["en", "ko"]))
def test_the_class_view(window_on, algorithm, kind, language, seed):
    """In a window of this size, its design units are pixels."""
    world, board = world_of(kind, seed), None
    window = window_on(world, algorithm, "f5", language=language, size=(717, 538))
    for step in walk(window, rests(Notebook(world, NAIVE[algorithm]).steps, "step")):
        ((panel, area),) = board_panels(window)
        board = boards.read(window, panel, area, world.is_maze, board)
        comparisons.compare_board(board, step, "step", "cells" if world.is_maze else "graph")
        comparisons.compare_class_panels(window, step, language)


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize(("algorithm", "kind", "shape", "seed"), cases(["tree", "graph"]))
def test_the_other_shapes(window_on, algorithm, kind, shape, seed):
    world, language = world_of(kind, seed), ("ko", "en")[seed % 2]
    shape = shape if world.is_maze else "tree"
    keys = "5 5" if world.is_maze and shape == "tree" else "5"
    window = window_on(world, algorithm, keys, language=language)
    watch(window, world, algorithm, "step", language, shape)


@pytest.mark.sampled(most=5)
@pytest.mark.parametrize(
    ("algorithm", "kind", "language", "seed"),
    [*cases(["en", "ko"]), pinned("dfs", "shut-graph", "en", 0)],  # little room for the goal's tag
)
def test_both_sides_of_compare(window_on, algorithm, kind, language, seed):
    world, rival = world_of(kind, seed), "late-mark" if algorithm == "bfs" else algorithm
    window = window_on(world, rival, "v", language=language, theme=("dark", "light")[seed % 2])
    runs, shown = [Notebook(world, NAIVE[name]).steps for name in ("bfs", rival)], [None, None]
    for steps in walk(window, list(side_by_side(*runs))):
        curves, queues = [], two_sides.queues(window.panels, window.theme)
        for side, (step, (panel, area)) in enumerate(zip(steps, board_panels(window), strict=True)):
            print(side, step.kind, step.node)
            shown[side] = boards.read(window, panel, area, world.is_maze, shown[side])
            comparisons.compare_board(
                shown[side], step, "node", "cells" if world.is_maze else "graph"
            )
            comparisons.compare_counters(panels.under_board(panel, area), step)
            comparisons.compare_queue_beside(queues[side], step, window.theme)
            curves.append([(n, queue_length(runs[side], n)) for n in range(step.dequeues + 1)])
        two_sides.compare_plot(window.panels, window.theme, curves)
        assert_true_commentary(window, language, steps)


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize(
    ("first", "code", "language"),
    [
        *product(ALGORITHM_NAMES, ["python"], ["en"]),
        *product(["bfs"], ["pseudo", "cpp"], ["en", "ko"]),
        ("stack", "java", "en"),
    ],
)
def test_each_side_can_be_read_whole_from_the_one_listing(window_on, first, code, language):
    window = window_on(world_of("free-moves", 0), "bfs", "v", code=code, language=language)
    for second in ALGORITHM_NAMES[:: effort(4, 1)]:
        window.compare(first, second)
        shown = two_sides.listings(window.panels, window.theme)
        assert shown == code_of((first, second), code, language)


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("rival", "kind"),
    [
        ("dfs", "eight"),
        ("stack", "graph"),
        ("dijkstra", "mud"),
        ("astar", "weighted"),
        ("dfs", "graph-flood"),
    ],
)
def test_the_verdict_on_unequal_answers(window_on, rival, kind, language):
    def answer(step):
        return (step.moves, step.cost) if step.goals else step.number

    for seed in range(99):
        world = world_of(kind, seed)
        lasts = [Notebook(world, NAIVE[name]).steps[-1] for name in ("bfs", rival)]
        if answer(lasts[0]) != answer(lasts[1]):
            break
    assert answer(lasts[0]) != answer(lasts[1])
    assert_true_commentary(window_on(world, rival, "v end", language=language), language, lasts)


def assert_true_commentary(window, language, steps):
    names = [panels.algorithm_name(panel) for panel, _ in board_panels(window)]
    sentence = panels.sentence(window.panels[-1], window.theme)
    assert commentary.is_true(sentence, language, steps, names), sentence


def queue_length(run, dequeues):
    """Once that many nodes have been dealt with."""
    if not dequeues:
        return len(run[0].starts)
    return next(len(step.queue) for step in rests(run, "node") if step.dequeues == dequeues)


@pytest.mark.parametrize(
    ("kind", "unit"), [("maze", "step"), ("cells", "step"), ("directed", "line")]
)
def test_the_scrubber_meets_a_tick_as_its_distance_begins(window_on, kind, unit):
    world = world_of(kind, 0)
    window = window_on(world, "bfs", f"{UNITS.index(unit) + 1} home", has_buttons=True)
    steps = rests(Notebook(world, NAIVE["bfs"]).steps, unit)
    firsts = {step.shown_number(step.node): step for step in steps[::-1] if step.kind == "take"}
    for step in walk(window, steps):
        counter, knob, ticks = panels.scrubber(window.panels[-1], window.theme)
        assert counter == f"{steps.index(step) + 1} / {len(steps)}"
        assert ticks and ticks.keys() <= firsts.keys()
        for number, place in ticks.items():
            assert (abs(place - knob) < 0.5) == (step is firsts[number])


@pytest.mark.parametrize("kind", ["maze", "graph"])
def test_the_legend_names_each_look_rightly(window_on, kind):
    window = window_on(world_of(kind, 0), "bfs", "")
    looks = {"current": "current", "in queue": "queued", "done": "done", "path": "path"}
    looks["not seen"] = "unseen"
    assert boards.legend(window, *next(board_panels(window))) == looks


@pytest.mark.parametrize(("algorithm", "kind"), [("bfs", "cells"), ("dijkstra", "weighted")])
def test_pointing_at_a_node_tells_its_parents(window_on, algorithm, kind):
    world = world_of(kind, 0)
    window, last = window_on(world, algorithm, "end"), Notebook(world, NAIVE[algorithm]).steps[-1]
    board = boards.read(window, *next(board_panels(window)), world.is_maze)
    for node in last.parent:
        chain = [node]
        while chain[-1]:
            chain.append(last.parent[chain[-1]])
        window.point_at(board.places[node].center)
        names = (f"({n.replace(',', ', ')})" if n and world.is_maze else str(n) for n in chain)
        assert panels.tip(window) == "Parents: " + " → ".join(names)


@pytest.mark.sampled(most=1)
@pytest.mark.parametrize("algorithm", ["bfs", "stack"])
def test_the_wave_on_a_maze_too_fine_for_tiles(window_on, algorithm):
    world = long_maze()
    window = window_on(world, algorithm, "3")
    for step in walk(window, rests(Notebook(world, NAIVE[algorithm]).steps, "node")):
        true = dict.fromkeys(world.costs, "unseen") | dict.fromkeys(world.walls, "wall")
        true |= dict.fromkeys(step.parent, "marked") | {e.node: "queued" for e in step.queue}
        true |= dict.fromkeys(step.path, "path")
        assert boards.wave(window, next(board_panels(window))[0], true) == true
