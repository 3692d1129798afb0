"""The sheets are read back from the PDF, and their keys checked against networkx."""

import re

import networkx as nx
import pytest
from pypdf import PdfReader

from levels.files import BUNDLED
from levels.generators.exercises import exercise, usual
from tests.sampling import effort


@pytest.fixture
def sheets(cli, tmp_path):
    def make(*arguments):
        status, _, errors = cli("worksheet", *arguments, "-o", tmp_path / "sheets.pdf")
        assert status == 0, errors
        return PdfReader(tmp_path / "sheets.pdf").pages

    return make


def words_of(page):
    return " ".join(page.extract_text().split())


def network(level):
    nodes = [v for v in map(level.space.node_at, range(level.space.size)) if v in level.space]
    label = level.label
    return nx.DiGraph({label(v): list(map(label, level.space.neighbors(v))) for v in nodes})


@pytest.mark.parametrize(
    ("kind", "copies", "paper"), [("maze", effort(3, 30), "letter"), ("graph", effort(3, 5), "a4")]
)
def test_each_key_agrees_with_an_independent_search(sheets, kind, copies, paper):
    pages = sheets("--copies", copies, "--seed", 7, "--kind", kind, "--paper", paper)
    assert len(pages) == 2 * copies
    assert round(pages[0].mediabox.height) == {"letter": 792, "a4": 842}[paper]
    texts = list(map(words_of, pages))
    for number, (sheet, key) in enumerate(zip(texts[:copies], texts[copies:], strict=True), 1):
        assert f"Worksheet: No. {number} " in sheet and f"Answer key: No. {number} " in key
        assert "Path: " not in sheet
        graph = network(exercise(usual(kind), int(re.search(r"seed (\d+)", key)[1])))
        name = r"\((\d+), (\d+)\)" if kind == "maze" else r"(\w+)"
        task = re.search(rf"Search from {name} to {name}\.", sheet)[0]
        start, goal = (",".join(end.groups()) for end in re.finditer(f"(?:from|to) {name}", task))
        distance = nx.shortest_path_length(graph, start)
        path = re.search(r"Path: (.*?) The shortest", key)[1].split(" → ")
        assert nx.is_path(graph, path) and (path[0], path[-1]) == (start, goal)
        assert len(path) - 1 == distance[goal]
        for parent, node in nx.bfs_edges(graph, start):
            if distance[node] <= distance[goal]:
                assert f" {node} {parent} {distance[node]} " in key
    assert len({key.partition("Search from")[2] for key in texts[copies:]}) == copies


def test_the_same_seed_gives_the_same_file(sheets, tmp_path):
    files = []
    for seed in (7, 7, 8):
        sheets("--copies", 2, "--seed", seed)
        files.append((tmp_path / "sheets.pdf").read_bytes())
    assert files[0] == files[1] != files[2]


def test_a_level_is_printed_as_it_is_with_one_key(sheets):
    *copies, key = map(words_of, sheets("graph", "--copies", 3))
    assert len(copies) == 3 and len(set(copies)) == 1
    assert "2 → 0, 1, 3, 4" in copies[0]
    assert "1 0 1, 2, 4 " in key and "Path: 0 → 2 → 3" in key


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize("name", [name for name in BUNDLED if name != "one-visited"])
def test_pages_are_vectors_in_black_white_and_grey(sheets, name):
    for page in sheets(name, "--algorithm", "dijkstra" if name == "dijkstra" else "bfs"):
        assert not page.images
        painted = [tuple(c) for c, op in page.get_contents().operations if op in (b"rg", b"RG")]
        assert painted and all(red == green == blue for red, green, blue in painted)


def test_hangul_and_markup_print_as_they_are(sheets, tmp_path):
    (level := tmp_path / "지하철.json").write_text(
        '{"서울": ["<b>&", "서울"], "<b>&": ["부산", "서울"], "부산": []}', "utf-8"
    )
    sheet, key = sheets(level, "--goal", "부산", "--lang", "ko")
    assert "학습지: 지하철" in words_of(sheet)
    assert "서울 → <b>& → 부산" in words_of(key)
    fonts = [font.get_object() for font in key["/Resources"]["/Font"].values()]
    assert any("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts)


def test_a_big_level_can_be_the_model_of_small_exercises(sheets, tmp_path):
    (big := tmp_path / "big.txt").write_text("S" + "\n".join(["." * 40] * 40)[1:-1] + "G")
    assert "Answer key: No. 2" in " ".join(map(words_of, sheets(big, "--vary", "--copies", 2)))


def test_another_search_is_spelled_out_and_each_leg_has_its_page(sheets):
    text = " ".join(map(words_of, sheets("dijkstra", "--algorithm", "astar")))
    assert "def astar(" in text and "The estimates: 0,0:9 " in text
    pages = list(map(words_of, sheets("cheese")))
    legs = [found for page in pages if (found := "".join(re.findall(r"Leg (\d)", page)))]
    assert legs == [*"123123"]
