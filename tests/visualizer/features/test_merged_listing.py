"""Two listings written as one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.algorithms import ALGORITHMS
from tests.visualizer.driver import Driver
from tests.visualizer.texts import redrawn, watch
from visualizer.code.listing import listing_of
from visualizer.features.compare.merging import Move, merge
from visualizer.model.settings import ZOOMS

LINES = st.lists(st.sampled_from(["a = 1", "  a = 1", "a = 2", "f(v)", "f(w)", "}", ""]))


@given(LINES, LINES)
def test_each_listing_is_whole_in_the_merged_one(first, second):
    merged = merge(first, second)
    for side, own in enumerate((first, second)):
        assert [line.text for line in merged.lines if line.side in (side, None)] == own
        assert all(merged.lines[row].side == side for move in merged.moves for row in move[side])


@pytest.mark.parametrize(
    ("first", "second", "moves"),
    [
        ("if x:|  put(w)", "if x:|put(w)", [Move(range(1, 2), range(2, 3))]),
        ("a|b|mark(w)", "mark(v)|a|b", [Move(range(3, 4), range(1))]),
        ("x = 1|y = 2|a|b|c", "a|b|c|x = 1|y = 2", [Move(range(2), range(5, 7))]),
        ("a|v = popleft()", "a|v = pop()", []),
        ("a|b|gone()", "new()|a|b", []),
        ("a|b|}", "}|a|b", []),
    ],
)
def test_only_a_line_that_changes_its_place_has_an_arrow(first, second, moves):
    assert merge(first.split("|"), second.split("|")).moves == moves


@pytest.mark.parametrize("mistake", [name for name, a in ALGORITHMS.items() if a.is_mistake])
def test_a_mistake_changes_few_lines_of_bfs_and_its_arrow_is_on_the_right_ones(mistake):
    merged = merge(*([line.text for line in listing_of(name)[1:]] for name in ("bfs", mistake)))
    most = 10 if mistake == "late-mark" else 3  # its entries carry their parent and distance
    assert all(1 <= sum(line.side == side for line in merged.lines) <= most for side in (0, 1))
    marking = [["dist[w] = dist[v] + 1", "parent[w] = v"]]
    moved = {"no-marks": [["queue.append(w)"]], "late-mark": marking, "overwrite-parent": marking}
    sources = [[merged.lines[row].text.strip() for row in move.source] for move in merged.moves]
    assert sources == moved.get(mistake, [])


def test_a_changed_line_points_out_its_words():
    merged = merge(["v = queue.popleft()"], ["v = queue.pop()"])
    assert merged.changes == {0: range(10, 17), 1: range(10, 13)}


def at_rest(ui, log):
    ui.wait(2)
    return redrawn(ui, log)


def test_a_narrow_panel_folds_long_lines_and_scrolls_to_all_of_them(monkeypatch):
    ui, log = Driver("graph", algorithm="late-mark", zoom=1.5), watch(monkeypatch)
    ui.keys("v")
    seen = ""
    for notches in (99, *[-4] * 6):
        log.clear()
        ui.wheel("code", notches)
        panel = ui.hit_area("code").area
        texts = [w for w in log if panel.collidepoint(w.area.midleft)]
        assert all(panel.contains(w.area) for w in texts)
        seen += "".join(w.text for w in texts).replace(" ", "")
    for line in listing_of("bfs")[1:] + listing_of("late-mark")[1:]:
        assert line.text.replace(" ", "") in seen


@pytest.mark.sampled
@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("keys", ["v", "v 7"])
def test_the_boards_keep_their_room_at_every_size_of_text(zoom, keys):
    ui = Driver(algorithm="late-mark", zoom=zoom)
    ui.keys(keys)
    boards = [spot.area for spot in ui.app.hit_areas if spot.name == "board"]
    assert [min(board.size) * zoom > 170 for board in boards] == [True, True]


def test_the_class_view_has_both_queues_and_either_the_plot_or_the_listing(monkeypatch):
    ui, log = Driver("stack", algorithm="stack"), watch(monkeypatch)
    ui.keys("v f5 right right")
    for wanted in ("Queue length", "Lines only in", "Queue length"):
        texts = {w.text for w in at_rest(ui, log)}
        assert texts & {"Queue length", "Lines only in"} == {wanted}
        assert {"Queue · 2", "Stack · 2"} <= texts
        assert not {"algorithm", "rival", "parting"} & {spot.name for spot in ui.app.hit_areas}
        ui.keys("shift+s")
