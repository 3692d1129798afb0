"""A long list's even rows are taken apart at once. Nobody may be able to tell."""

import random

import pytest

from engine import graph as graph_module
from levels import formats
from levels.errors import LevelError
from levels.formats import even_rows, source
from levels.formats.reading import Ambiguity
from levels.formats.source import Source
from levels.formats.tables.cell_rows import cell_rows_of
from levels.options import Options
from tests.sampling import effort

NAMES = ["{}", "{}", "{}", "0{}", "{}.0", "v{}", "user_{}@example.org", "Stop {}", '"n{}"', "역{}"]
NAMES += ["http://example.org/a/rather/long/path/{}", "-{}", "a-{}", "１{}"]
WEIGHTS = [[], [], ["1", "2", "30"], ["0.5", "2.0", "1e+02", "0"], ["3", "-1"], ["x", "7"], ["1"]]
TOPS = ["", "", "# Directed graph\n# From\tTo\n", "{n} {m}\n", "{n} {m} 1\n", "{n}\n{m}\n"]
TOPS += ["source,target\n", "from,to,weight\n", "My network\n\n", "u,v,cost\n", "id,a,b\n"]
TOPS += ["Source,Target,Type\n", "% sym unweighted\n", "start: 2\n"]
SLIPS = ["", "# note", "7", "1 2 3 4", "O 1", "1,", " 1 2", "1  2", "0 0", "(1, 2)", "1 2 # x", "#"]
SLIPS += ["1 2 {'weight': 3}", "1;2", '"1 2', "x" * 201 + " 1", "a\x1bb c", "1 // 2,3", "999 1"]
OPTIONS = [Options()] * 3 + [Options(directed=True), Options(anyway=True), Options(format="pairs")]


def random_list(chance, rows):
    nodes, name, weights = chance.randint(3, rows), chance.choice(NAMES), chance.choice(WEIGHTS)
    gap, end = chance.choice([" ", " ", "\t", ",", ", ", ";"]), chance.choice(["", "", "", " "])
    first, extra = chance.randrange(2), chance.choice([[], [], [], ["Undirected"], ["5", "6"]])
    lines = []
    for _ in range(rows):
        ends = [name.format(first + chance.randrange(nodes)) for _ in range(2)]
        lines.append(gap.join([*ends, *chance.sample(weights, bool(weights)), *extra]) + end)
    if chance.random() < 0.3:
        lines[chance.choice([-1, 2, chance.randrange(rows)])] = chance.choice(SLIPS)
    top = chance.choice(TOPS).format(n=nodes, m=rows).replace(",", gap)
    text = top + "\n".join(lines) + chance.choice(["", "\n", "\n\n"])
    return text.replace("\n", chance.choice(["\n", "\r\n"])).encode()


def outcome(data, options):
    """`repr` shows the orders and the types that equality overlooks."""
    try:
        return repr(formats.read(data, options))
    except Ambiguity as question:
        choices = [(asked, repr(reading)) for asked, reading in question.choices]
        return question.code, question.line, question.column, question.details, choices
    except LevelError as error:
        return error.code, error.line, error.column, error.details


def test_a_list_is_read_as_it_is_line_by_line(monkeypatch):
    chance, quick, rounds = random.Random(1), 0, effort(80, 3000)
    for _ in range(rounds):
        data, options = random_list(chance, chance.randint(12, 50)), chance.choice(OPTIONS)
        plainly = outcome(data, options)
        with monkeypatch.context() as patch:
            patch.setattr(even_rows, "TOP_LINES", 8)
            patch.setattr(even_rows, "SLOT_BITS", chance.choice([2, 10]))
            patch.setattr(graph_module, "MANY_WEIGHTS", 0)
            assert outcome(data, options) == plainly, data
            quick += cell_rows_of(Source(data)).even_cells() is not None
    assert quick > rounds / 2


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("", "{} {}\n"),
        ("# Directed graph\r\n# FromNodeId\tToNodeId\r\n", "{}\t{}\r\n"),
        ("12001 12000\n", "{} {} 2.5\n"),
        ("% sym unweighted\n", "{} {} \n"),
        ("source,target\n", "Stop {},Stop {}\n"),
        ('"from","to"\n', '"역{}","역{}"\n'),
        ("", "{}, {}\n"),
    ],
)
def test_no_line_is_made_for_most_rows_of_a_usual_list(monkeypatch, top, row):
    made, line = [], source.Line
    monkeypatch.setattr(source, "Line", lambda *parts: made.append(parts) or line(*parts))
    data = (top + "".join(row.format(n, n + 1) for n in range(1, 12001))).encode()
    graph = formats.read(data, Options()).level.graph
    assert (graph.size, len(list(graph.edges()))) == (12001, 12000)
    assert len(made) < 3000


def test_too_many_nodes_are_refused_at_the_line_that_brings_them(monkeypatch):
    data = "".join(f"{n} {n + 1}\n" for n in range(3000)).encode()
    for module in ("levels.limits", "levels.formats.tables.edge_listing"):
        monkeypatch.setattr(f"{module}.MAX_NODES", 2000)
    assert outcome(data, Options())[:2] == ("too-many-nodes", 2600)
