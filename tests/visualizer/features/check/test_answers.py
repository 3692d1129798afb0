"""Judging a program's output, hunting for a failing input, and checking a folder."""

import csv
import json

import networkx as nx
import pytest

from levels.problems import named
from tests.sampling import effort
from tests.visualizer.driver import Driver
from tests.visualizer.features.check.test_programs import BFS
from visualizer.cli import check_command
from visualizer.features.check import open_script
from visualizer.features.check.causes import explaining
from visualizer.features.check.judging import hunting, weighing
from visualizer.features.check.judging.calls import call_in
from visualizer.features.check.judging.hunting import seeded_inputs
from visualizer.features.check.judging.outputs import Difference, first_difference
from visualizer.features.check.replay import script_run

MAZE = "3 4\n1111\n1101\n1111\n"
SHORT = BFS.replace("(0, 0): 1}", "(0, 0): 0}")
NARROW = BFS.replace("0 <= b < m", "0 <= b < min(m, 3)")
DOUBLING = """\
from collections import deque
goal = int(input())
far, q = {1: 0}, deque([1])
while goal not in far:
    v = q.popleft()
    for w in v + 1, v * 2:
        if w not in far:
            far[w] = far[v] + 1
            q.append(w)
print(far[goal])
"""
BARE = """\
def bfs(graph, start):
    order = [start]
    for v in order:
        for w in graph[v]:
            if w not in order:
                order.append(w)
    return order
"""
OWN = f"{BARE}town = {{'a': ['b', 'c'], 'b': ['a', 'd'], 'c': ['a'], 'd': ['b']}}\nbfs(town, 'b')\n"
SOLUTION = "def solution(maps):\n" + "".join(
    f"    {line}\n"
    for line in BFS.replace("map(int, input().split())", "len(maps), len(maps[0])")
    .replace("[input() for _ in range(n)]", "maps")
    .replace('"1"', "1")
    .replace("print(far[n - 1, m - 1])", "return far.get((n - 1, m - 1), -1)")
    .splitlines()
)


@pytest.fixture(autouse=True)
def no_trial_edits(monkeypatch):
    monkeypatch.setattr(explaining, "helpful_edits", lambda *_: [])


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


@pytest.fixture
def said(cli, file):
    def check(source, text, *options, name="mine.py"):
        paths = file(name, source), file("input.txt", text)
        return json.loads(cli("check", paths[0], "--json", paths[1], *options)[1])

    return check


def gist(said):
    return said["verdict"], said["answer"], [finding["kind"] for finding in said["findings"]][:1]


def shown(ui):
    for _ in range(3):  # the run, the level that it is drawn on, and the report
        ui.settle()
        ui.wait(0.01)
    return script_run(ui.workspace.solver.comparison).check


@pytest.mark.parametrize(
    ("output", "expected", "difference"),
    [
        ("1  2 \r\n3", "1 2\n3\n", None),
        ("[1, 2]", "[1,2]\n", None),
        ("1 2\n3 5", "1 2\n3 4", Difference(2, 2, "5", "4")),
        ("1", "1\n2", Difference(2, 1, "", "2")),
        ("1 0", "1", Difference(1, 2, "0", "")),
    ],
)
def test_where_two_outputs_first_differ(output, expected, difference):
    assert first_difference(output, expected) == difference


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ('Input: grid = [[0,1]], word = "a"\nOutput: 3', [[[0, 1]], "a"]),
        ("[[1],\n [0]]\n4", [[[1], [0]], 4]),
        ("{1: (2,)}, true", [{1: [2]}, True]),
        ("3 4\n1111", None),
        ("print(1)", None),
    ],
)
def test_an_input_as_arguments(text, values):
    call = call_in(text)
    assert (call and list(call.arguments.values())) == values


def test_a_text_that_is_no_level_is_followed_but_not_judged(said, cli, file):
    result = said(DOUBLING, "10\n")
    assert (gist(result), result["followed"]) == (("unknown", None, ["unmatched"]), True)
    assert "not judged" in cli("check", file("a.py", DOUBLING), file("ten", "10"))[1]


def test_a_program_that_is_given_nothing_is_not_blamed_for_it(said):
    assert gist(said(DOUBLING, "")) == ("unknown", None, ["input"])


def test_a_bundled_level_serves_as_a_problems_input(cli, file):
    output = cli("check", file("mine.py", BFS), "escape", "--problem", "boj-2178", "--json")[1]
    assert json.loads(output)["answer"] == "right"


def test_an_expected_output(said, file):
    assert gist(said(DOUBLING, "10", "--expect", file("out", "4"))) == ("correct", "right", [])
    wrong = said(DOUBLING, "10", "--expect", file("out", "4\n7\n"))
    assert (gist(wrong), wrong["expected"]) == (("faulty", "wrong", ["wrong-answer"]), "4\n7\n")


def test_a_right_answer_needs_no_queue(said):
    assert gist(said("input()\nprint(4)", "5 17", "--problem", "boj-1697"))[:2] == (
        "correct",
        "right",
    )


def test_another_program_is_trusted_unless_it_fails(said, file):
    assert said(SHORT, MAZE, "--against", file("good.py", BFS))["answer"] == "wrong"
    failed = said(SHORT, MAZE, "--against", file("bad.py", "1 / 0"))
    assert gist(failed) == ("unknown", None, ["reference-failed"])


def test_a_problem_is_recognised_only_with_an_input_of_its_own(said, cli, file):
    result = said(SHORT, MAZE, name="boj_2178.py")
    assert (result["problem"], result["answer"], result["expected"]) == ("boj-2178", "wrong", "6\n")
    status, output, _ = cli("check", file("boj_2178.py", DOUBLING), file("ten", "10"))
    assert status == 3 and "the problem was not used" in output


@pytest.mark.parametrize("text", ["2 2\n10\n01\n", "two words\n"])
def test_an_input_that_the_judge_would_not_give_convicts_nobody(said, text):
    assert gist(said(BFS, text, "--problem", "boj-2178")) == ("unknown", None, ["broken-promise"])


def test_a_crash_on_a_valid_input_is_a_fault(said):
    source = BFS.replace("n, m =", "n, m, k =")
    assert gist(said(source, MAZE, "--problem", "boj-2178")) == ("faulty", None, ["crash"])


def test_a_run_without_end_on_a_small_input_is_a_fault(said, monkeypatch):
    monkeypatch.setattr(weighing, "SECONDS", 0.5)
    options = "--problem", "boj-1697", "--timeout", "0.5"
    result = said("input()\nfor _ in iter(int, 1): pass", "11 4", *options)
    assert gist(result) == ("faulty", None, ["endless"])


def test_a_program_is_judged_on_its_own_graph(said):
    assert said(OWN, MAZE)["verdict"] == "correct"
    assert said(OWN, MAZE, "--problem", "boj-2178")["verdict"] == "correct"


def test_a_function_is_called_with_or_without_a_problem(said):
    assert said(SOLUTION, "[[1,1,0],[0,1,1]]")["output"].strip() == "4"
    assert said(SOLUTION, "[[1,1],[0,1]]", "--problem", "programmers-1844")["answer"] == "right"
    assert json.loads(said(BARE, "4 3\n1 2\n2 3\n1 4\n")["output"]) == [1, 2, 4, 3]


def test_a_failing_input_is_shrunk_until_nothing_can_be_removed(said):
    result = said(NARROW, "2 2\n11\n11\n", "--problem", "boj-2178", "--search")
    assert (result["verdict"], result["failing"]["verdict"]) == ("correct", "faulty")
    assert result["failing"]["input"] == "2 4\n1111\n1111\n"


def test_a_folder(cli, file, tmp_path):
    for name, source in {
        "a/good.py": BFS,
        "=short.py": SHORT,
        "b.py": "\0",
        ".hid/c.py": "",
    }.items():
        file(f"class/{name}", source)
    command = "check", tmp_path / "class", file("maze", MAZE), "--problem", "boj-2178"
    status, output, _ = cli(*command, "--json", "-o", tmp_path / "marks.csv")
    assert (status, json.loads(output)["kinds"]) == (1, {"off-by-one": 1, "not-checked": 1})
    rows = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [(row[0], row[3]) for row in rows[1:]] == [
        ("'=short.py", "faulty"),
        ("a/good.py", "correct"),
        ("b.py", "no verdict"),
    ]


def test_a_folder_that_is_interrupted_keeps_its_rows(cli, file, tmp_path, monkeypatch):
    def checked(script, **rest):
        if script.path.name == "b.py":
            raise KeyboardInterrupt
        return usual(script, **rest)

    usual = check_command.checked
    monkeypatch.setattr(check_command, "checked", checked)
    folder = file("class/a.py", BFS).parent
    file("class/b.py", BFS)
    status, output, errors = cli("check", folder, file("maze", MAZE), "-o", tmp_path / "marks.csv")
    assert status == 130 and "a.py" in output and "1 of 2" in errors
    assert not (tmp_path / "marks.csv").exists()


def test_the_window_gives_a_recognised_program_a_sample_and_finds_where_it_fails(file):
    ui = Driver("graph")
    ui.drop(file("boj_2178.py", NARROW))
    assert "sample input" in ui.dialog.text[0]
    ui.click("popup:run")
    assert shown(ui).program_input.problem.name == "boj-2178"
    ui.click("popup:hunt")
    while not ui.dialog:
        shown(ui)
    assert shown(ui).program_input.text == "2 4\n1111\n1111\n"
    assert "The right output: 5" in ui.dialog.text


def test_the_window_runs_a_program_on_raw_text_and_again_when_it_is_saved(file, monkeypatch):
    monkeypatch.setattr(open_script, "LOOK_EVERY", 0)
    ui = Driver()
    ui.desktop.text = "10"
    ui.drop(script := file("mine.py", DOUBLING))
    ui.click("popup:other-input")
    ui.click("popup:input-clipboard")
    assert shown(ui).run.output == "4\n" and script_run(ui.workspace.solver.comparison).is_own
    ui.keys("escape")
    script.write_text(DOUBLING.replace("v * 2", "v * 3"))
    ui.wait(0.2)
    assert shown(ui).run.output == "3\n"


@pytest.mark.parametrize("lost", [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c])
def test_each_of_eight_directions_is_needed_on_some_seeded_input(lost):
    problem = named("leetcode-1091")

    def misses_it(text):
        grid = problem.arguments(text)["grid"]
        cells = {(r, c) for r, row in enumerate(grid) for c, wall in enumerate(row) if not wall}
        ways = {(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)} - {lost}
        graph = nx.DiGraph(
            ((r, c), near) for r, c in cells for a, b in ways if (near := (r + a, c + b)) in cells
        )
        moves = nx.shortest_path_length(graph, (0, 0)) if (0, 0) in cells else {}
        return not problem.accepts(text, str(moves.get((len(grid) - 1,) * 2, -2) + 1))

    assert any(map(misses_it, seeded_inputs(problem)))


def test_a_program_with_nothing_to_read_is_told_so(said):
    assert "It was given no input. Hint" in said(BFS, "")["findings"][0]["message"]


FORGETFUL_FIRE = """\
from collections import deque
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
fire, me = (deque((r, c) for r in range(n) for c in range(m) if maze[r][c] == x) for x in "FJ")
def near(r, c):
    around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(a, b) for a, b in around if 0 <= a < n and 0 <= b < m]
minute = 0
while me:
    minute += 1
    for _ in range(len(fire)):
        for a, b in near(*fire.popleft()):
            if maze[a][b] != "#":
                maze[a][b] = "F"
                fire.append((a, b))
    for _ in range(len(me)):
        cells = near(*me.popleft())
        if len(cells) < 4:
            print(minute)
            raise SystemExit
        for a, b in cells:
            if maze[a][b] == ".":
                maze[a][b] = "J"
                me.append((a, b))
print("IMPOSSIBLE")
"""


def test_copies_that_leave_the_answer_right_are_found_on_a_larger_input(cli, tmp_path, monkeypatch):
    texts = list(seeded_inputs(named("boj-4179")))[:: effort(5, 1)]
    monkeypatch.setattr(hunting, "seeded_inputs", lambda _: texts)
    (program := tmp_path / "mine.py").write_text(FORGETFUL_FIRE)
    (given := tmp_path / "in.txt").write_text("4 5\n#####\n#J#F.\n#.###\n#.###\n")
    said = json.loads(
        cli("check", program, given, "--problem", "boj-4179", "--search", "--json")[1]
    )
    assert (said["verdict"], said["answer"]) == ("correct", "right")
    assert said["failing"]["answer"] == "right"
    assert said["failing"]["findings"][0]["kind"] in ("no-marks", "late-mark")
