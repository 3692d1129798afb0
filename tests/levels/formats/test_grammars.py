"""The files of other programs, against their specifications."""

import networkx as nx
import pytest

from levels import parse
from tests.levels.formats.test_detection import read
from tests.levels.formats.test_faults import refusal

MARKET = "%%MatrixMarket matrix "
AB = '<node id="a"/><node id="b"/>'


def edges(text, **options):
    """In one line: `a>b` is directed, `a-b` is not, and `:3` is a weight."""
    graph = read(text, **options).level.graph
    sign = ">" if graph.directed else "-"
    said = (f"{v}{sign}{w}:{graph.cost(v, w)}".removesuffix(":1") for v, w in graph.edges())
    alone = set(graph.names).difference(*graph.edges())
    return " ".join([*sorted(said), *sorted(alone)])


def graphml(body, default="directed"):
    return f'<graphml><graph edgedefault="{default}">{body}</graph></graphml>'


def gexf(links, default="undirected", nodes=AB + '<node id="c"/>'):
    graph = f'<graph defaultedgetype="{default}"><nodes>{nodes}</nodes>\n<edges>{links}</edges>'
    return f'<gexf xmlns="http://gexf.net/1.3">{graph}</graph></gexf>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("digraph G // night\n{ a -> b }", "a>b"),
        ('strict /* x */ digraph # y\n"G \\" {" + "2" { a -> b }', "a>b"),
        ("// maps/*.svg\ndigraph { a -> b }", "a>b"),
        ('digraph "/*" { a -> b }', "a>b"),
        ("/* graph { x } */ digraph -1.5 { a -> b }", "a>b"),
        ("digraph { subgraph s { a b } x -> subgraph s { c } }", "x>a x>b x>c"),
        ("digraph { subgraph s { a } x -> subgraph s }", "x>a"),
        ("digraph { subgraph s { edge [weight=3] } subgraph s { a -> b } b -> c }", "a>b:3 b>c"),
        ("digraph { x -> { a { b } } }", "x>a x>b"),
        ('digraph { "a b" -> "a  b" }', "a b>a b (2)"),
        ('digraph { "" -> a }', '"">a'),
        ("digraph { a -> b [label=<<b><!-- <i> --></b>>] }", "a>b"),
        ("strict graph { a -- b [weight=2]; b -- a [weight=5]; a -- b }", "a-b:5"),
        ('Creator "pen" Version 2 graph [ node [ id 1 ] ]', "1"),
        ('graph # g\n[ node [ id 01 ] edge [ source +1 target 1 ] ] Version "2"', "1-1"),
        ('graph [ node [ label "R&D&copy &amp;" style [ edge 1 ] ] ]', "R&D&copy &"),
        ("graph [ edge [ source 1 target 2 ] node [ id 1 ] node [ id 2 ] directed 1 ]", "1>2"),
        ("graph [ node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 directed 1 ] ]", "2>1"),
        (
            graphml(
                '<node id="n0"><data><y:NodeLabel/><y:NodeLabel>mill<y:Model>x</y:Model>'
                "</y:NodeLabel></data></node>"
            ),
            "mill",
        ),
        (
            graphml(
                '<node id="a"><graph edgedefault="undirected"><node id="b"/></graph></node>'
                '<edge source="a" target="b"/>'
            ),
            "a>b",
        ),
        (
            graphml(
                f'{AB}<edge source="a" target="b"/><node id="c"><graph edgedefault="directed">'
                '<edge source="b" target="c"/></graph></node>',
                "undirected",
            ),
            "a>b b>a b>c",
        ),
        (graphml('<node id="a"><data><x:node/><x:edge/></data></node>'), "a"),
        (gexf('<edge source="b" target="a" weight="2"/>'), "a-b:2 c"),
        (
            gexf('<edge source="a" target="b"/><edge source="c" target="b" type="directed"/>'),
            "a>b b>a c>b",
        ),
        (gexf('<edge source="a" target="b" type="mutual"/>', "directed"), "a>b b>a c"),
        (gexf("", nodes=f'<node id="g"><nodes>{AB}</nodes></node>'), "a b g"),
        ('*Vertices 2\n1 "New York"\n2 b\n*Arcs\n2 1 3 c Red', "b>New York:3"),
        ("*Network n\n*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3 4", "1>2 2>3:4 3>2:4"),
        ("*Vertices 3\n*Arcs\n*Edgeslist\n1 2 3\n*Partition p\n*Vertices 3\n1\n1\n2", "1-2 1-3"),
        ("*Vertices 2\n*Matrix\n0 0\n2.5 0", "2>1:2.5"),
        ("*Vertices 3 1\n*Matrix\n0 1", "1-3 2"),
        (MARKET + "coordinate integer general\n3 3 2\n2 1 4\n\n2 3 0", "2>1:4 2>3:0"),
        (MARKET + "coordinate pattern symmetric\n3 3 1\n2 1", "1-2 3"),
        (MARKET + "array real general\n2 2\n0\n7\n0\n0", "2>1:7"),
        (MARKET + "array real symmetric\n2 2\n0\n7\n0", "1-2:7"),
        ("c x\np sp 3 2\na 2 1 6\nc y\na 2 3 9", "2>1:6 2>3:9"),
        ("p edge 3 1\nn 1 7\ne 1 2\ne 2 1", "1-2 3"),
        ("p edge 3 1\ne 0 1", "0-1 2"),
        ("p max 2 1\nn 2 s\nn 1 t\na 2 1 9", "2>1"),
        ("graph TD;a-->b-->c;", "a>b b>c"),
        ("flowchart LR\na & b --> c & d", "a>c a>d b>c b>d"),
        ('graph LR\nA["x --> [y]"] -->|3| B((p<br>q))', "x --> [y]>p q:3"),
        ("graph LR\na -- 2 --> b -. no .-> c == 4 ==> d", "a>b:2 b>c c>d:4"),
        ("graph LR\na --- b <--> c -.- d ~~~ e", "a-b b-c c-d e"),
        ("graph LR\na --> b --- c\nd-1 --x a:::hot", "a>b b>c c>b d-1>a"),
        ("graph LR\nA[x] --> B[x]", "A>B"),
        ("graph LR\nA@{ shape: rect, label: x } e1@--> B\ne1@{ animate: true }", "x>B"),
        (
            "---\ntitle: T\n---\nflowchart TB\nsubgraph s [Box]\ndirection LR\n"
            "a --> b\nend\nstyle a fill:#f9f\nclassDef hot fill:red;",
            "a>b",
        ),
    ],
)
def test_what_a_file_says(text, expected):
    assert edges(text) == expected


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("graph { a }\ngraph { b }", "second-graph", 2),
        ("digraph {\na -> b = c }", "unexpected", 2),
        ("graph [ node [ id 1 ] ]\ngraph [ node [ id 2 ] ]", "second-graph", 2),
        ("graph [ node [ id 1 ] ]\nnode [ id 2 ]", "unexpected", 2),
        (gexf('<edge source="a" target="z"/>'), "undeclared-node", 2),
        (gexf('<edge source="a" target="b" weight="far"/>'), "unexpected", 2),
        ('<!DOCTYPE gexf [<!ENTITY a "aa">]>' + gexf(""), "xml-entity", 1),
        ("<gexf>" + "<a>" * 50, "too-deep", 1),
        ("*Vertices 2\n*Edges\n1 3", "node-range", 3),
        ("*Vertices 2\n*Matrix\n0 1", "row-count", 3),
        ("*Vertices 999999999", "too-many-nodes", 1),
        (MARKET + "coordinate real general\n2 3 0", "not-square", 2),
        (MARKET + "coordinate complex general\n2 2 0", "matrix-kind", 1),
        (MARKET + "coordinate real general\n2 2 1\n% x\n1 3 1", "node-range", 4),
        (MARKET + "coordinate real general\n2 2 2\n1 2 1", "row-count", 2),
        (MARKET + "coordinate real general\n2 2 999999999", "too-many-edges", 2),
        (MARKET + "array real general\n99999 99999", "too-many-cells", 2),
        ("p sp 2 3\na 1 2 1", "edge-count", 1),
        ("p sp 2 1\ne 1 2", "unexpected", 2),
        ("p edge 999999999 1", "too-many-nodes", 1),
        ("graph LR\na -> b", "unexpected", 2),
        ("graph LR\na -->", "no-last-node", 2),
        ("graph LR\nsubgraph s\na", "unclosed", 3),
    ],
)
def test_a_fault_is_located(text, code, line):
    error = refusal(text)
    assert (error.code, error.line) == (code, line)


def test_an_option_may_name_a_node_by_its_label_or_its_id():
    text = "graph LR\nA[Home] --> B[Park]"
    assert [parse(text, goal=goal).goals for goal in ("Park", "B")] == [("Park",), ("B",)]


def test_a_flow_problem_runs_from_its_source_to_its_sink():
    level = parse("p max 3 1\nn 2 s\nn 3 t\na 2 3 9")
    assert (level.starts, level.goals) == (("2",), ("3",))


def test_an_empty_weight_is_noted():
    assert read("from,to,weight\na,b,2\nb,c,\n").notes["empty-weight"] == "b – c"


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph])
@pytest.mark.parametrize("write", [nx.generate_gexf, nx.generate_pajek])
def test_what_networkx_writes(kind, write):
    graph = kind([("서울", "a b", {"weight": 2.5}), ("a b", "x", {})])
    sign = ">" if graph.is_directed() else "-"
    assert edges("\n".join(write(graph))) == f"a b{sign}x 서울{sign}a b:2.5"


@pytest.mark.filterwarnings("error")
def test_scipy_has_no_warning_about_how_a_matrix_is_read():
    assert parse(f"{MARKET}coordinate pattern general\n2 2 1\n1 2\n").graph.names == ("1", "2")
