"""What a run of a Python program reports."""

import json
from collections import deque
from dataclasses import dataclass

import pytest

from visualizer.features.check.running.child.snapshot import snapshot
from visualizer.features.check.running.process import run_program
from visualizer.features.check.running.run import Call, Request
from visualizer.features.check.script import Script


@pytest.fixture
def run(tmp_path):
    def run(source, text=b"", seconds=20, **asked):
        script = Script(tmp_path / "a.py", source.encode())
        return run_program(script, Request(text, seconds=seconds, **asked))

    return run


def puts(run):
    return [event for event in run.events if event.what == "put"]


def turns(run):
    """For each item that was taken, those that were put into a queue in its turn."""
    queues = {event.container for event in run.events if event.what == "take"}
    items, found, turn = {put.entry: put.item for put in puts(run)}, {}, []
    for event in run.events:
        if event.what == "take":
            turn = found[items[event.entry]] = []
        elif event.what == "end":
            turn = []
        elif event.what == "put" and event.container in queues:
            turn.append(event.item)
    return found


@dataclass
class State:
    board: object
    before: object = None


@pytest.mark.parametrize(
    "make",
    [
        lambda n: [[1, 2, 3], [4, n, 5], [6, 7, 8]],
        lambda n: (1, 2, 3, 4, n, 5, 6, 7, 8),
        lambda n: [0] * 20 + [n] + [0] * 20,
        lambda n: [(0, 0)] * 20 + [(n, 0)] + [(0, 0)] * 20,
        lambda n: deque([State(0)] * 20 + [State(n)] + [State(0)] * 20),
        lambda n: str(n) + "x" * 300,
        lambda n: 2**70 + n,
        lambda n: 2**700 + n,
        lambda n: n / 7,
        lambda n: str(n).encode(),
        lambda n: frozenset({5, n}),
        lambda n: frozenset({*range(40), n}),
        lambda n: {n: 0},
        lambda n: State([[0, n]]),
        lambda n: [[[[[[n]]]]]],
    ],
)
def test_items_are_equal_only_if_they_are(make):
    assert snapshot((make(-1), 3)) == snapshot((make(-1), 3)) != snapshot((make(-2), 3))


def test_a_long_path_keeps_its_ends_and_stays_small():
    kept = snapshot([(n, 0) for n in range(5000)])
    assert (kept[0], kept[-1], len(kept)) == ([0, 0], [4999, 0], 7)


def test_a_node_that_holds_its_neighbours_is_not_walked_to_the_end():
    nodes = [State(n) for n in range(30)]
    for node in nodes:
        node.before = nodes
    assert snapshot(nodes[0]) == snapshot(nodes[0]) != snapshot(nodes[1])


def test_an_item_may_hold_itself():
    ring, state = [0] * 20, State(1)
    ring[9], state.before = ring, state
    assert len(json.dumps(snapshot([ring, state]))) < 500


MAZE = """\
from collections import deque
maze = [[1, 1, 1], [0, 0, 1]]; n, m = 2, 3
steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]
visited = [[False] * m for _ in range(n)]
secrets = [["a", "b"], ["c", "d"]]
q = deque([(0, 0)])
maze[0][0] = 9
while q:
    x, y = q.popleft()
    for dx, dy in steps:
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
            if maze[nx][ny] == 1:
                visited[nx][ny] = True
                q.append((nx, ny))
print(sum(map(sum, visited)))
"""


def test_a_put_has_the_small_variables_of_its_frame(run):
    names, variables = ["n", "m", "x", "y", "dx", "dy", "nx", "ny"], puts(run(MAZE))[2].variables
    assert variables == dict(zip(names, "23010102", strict=True))


def test_the_conditions_of_one_turn_have_what_was_evaluated(run):
    events = run(MAZE).events
    second, third = [n for n, event in enumerate(events) if event.what == "take"][1:3]
    probed = run(MAZE, probe=range(second + 1, third + 1))
    assert probed.events == events
    assert [(c.line, c.outcome) for c in probed.conditions[:3]] == [
        (12, True),
        (13, True),
        (12, True),
    ]
    first, off_the_top, again = probed.conditions[0], *probed.conditions[-2:]
    assert first.values == {"nx": "0", "n": "2", "ny": "2", "m": "3", "visited[nx][ny]": "False"}
    assert off_the_top.values == {"nx": "-1"}
    assert off_the_top.clauses == [(12, "0 <= nx < n", False)]
    assert (again.line, again.text) == (8, "q")


def test_a_condition_that_raises_names_its_clause(run):
    last = run(MAZE.replace("ny < m", "ny <= m"), probe=range(999)).conditions[-1]
    assert (last.outcome, last.clauses[-1]) == (None, (12, "visited[nx][ny]", None))
    assert last.values["ny"] == "3"


def test_probing_evaluates_nothing_twice(run):
    source = """
class Loud:
    def __bool__(self): print("asked"); return False
    def __repr__(self): print("shown"); return ""
    def __getitem__(self, at): print("at", at); return [self]
def f(n, *more): print("f", n); return n if n < 2 else f(n - 2)
loud, q = Loud(), [3, 2, 1]
while q and (n := q.pop()):
    if loud or not f(n, *q) and loud[n:, 1][0] or any(k for k in q if f(k)): print("yes")
    elif (f(0) if loud else f(1)) > 0 < f(4) < f(5) or f"{n}" in {**{}}: print("no")
"""
    assert run(source, probe=range(999)).output == run(source, is_observed=False).output != ""


@pytest.mark.parametrize(
    ("source", "call", "output"),
    [
        (
            "seen = set()\n"
            "def solution(maps):\n"
            "    print('debug'); seen.add(len(maps)); return sorted(seen) + STEP\n"
            "STEP = [7]\nanswer = solution([1, 2, 3])\nprint(answer, input())",
            Call("solution", {"maps": [[1]]}),
            "[1,7]\n",
        ),
        (
            "class Solution:\n"
            "    def bfs(self, grid): return deque(grid).popleft()\n"
            "    def mine(self, grid: List[List[int]]) -> Optional[int]:\n"
            "        return self.bfs(grid)[0] < inf and collections.Counter('aa')['a']",
            Call("numIslands", {"grid": [[1]]}),
            "2\n",
        ),
        (
            "class Solution:\n    def fill(self, rooms): rooms[0] = 'ㄱ'",
            Call("fill", {"rooms": [1]}),
            '["ㄱ"]\n',
        ),
        (
            "def bfs(start, graph): print(*graph[start])\nif __name__ == '__main__': print(0)",
            Call("", {"graph": {"A": ["B", "C"]}, "start": "A", "goal": "C"}),
            "B C\n",
        ),
    ],
)
def test_a_call_gives_its_result_alone(run, source, call, output):
    result = run(source, call=call)
    assert (result.ending, result.output, result.has_read_input) == ("done", output, True)


def test_only_the_call_is_logged(run):
    source = "def solution(n):\n    q = [n]\n    return q.pop(0)\nsolution(1)"
    assert turns(run(source, call=Call("solution", {"n": 2}))) == {2: []}


@pytest.mark.parametrize("source", ["def solution(a, b): pass", "def bfs(v): pass\nbfs(input())"])
def test_a_function_that_does_not_fit_is_not_called(run, source):
    assert run(source, call=Call("solution", {"maps": []})).ending == "uncalled"


def test_a_plain_script_gets_no_names(run):
    assert run("q = deque()").error[0] == "NameError"


@pytest.mark.parametrize(
    "source",
    [
        "sys.stdin = open('input.txt', encoding='cp949'); print(input())",
        r"sys.stdin = open('C:\\Users\\me\\2178.txt', 'rt'); print(input())",
        "print(open('/dev/stdin').read().strip())",
        "print((Path(__file__).parent / 'maze.txt').read_text().strip())",
        "input = open('maze.txt').readline; print(input().strip())",
        "sys.setrecursionlimit(10**6); print(os.read(0, 99).decode().strip()); exit()",
        "sys.stdout = open('a.txt', 'w')\nsys.stderr = open('b.txt', 'w')\nprint(input())",
        "with open('a.in') as a, open('a.out', 'w') as b: b.write(a.read())",
        "with open('output.txt', 'w') as f: print(s := input()); f.write(s)",
        "assert open('maze.txt').read() == 'old'; print(input())",
    ],
)
def test_a_programs_files_are_our_input_and_its_output(run, tmp_path, source):
    for name in "input.txt", "maze.txt":
        (tmp_path / name).write_text("old")
    result = run(f"import os, sys\nfrom pathlib import Path\n{source}", "서울\n".encode())
    assert (result.output, result.has_read_input) == ("서울\n", True)
    assert len(list(tmp_path.iterdir())) == 2


def test_its_own_maze_is_reported_as_it_was_written(run):
    assert run(MAZE).own_level == ("maze", 2, [[1, 1, 1], [0, 0, 1]])
    assert run(f"input()\n{MAZE}", b"1\n").own_level is None


def test_its_own_graph_is_the_one_that_the_search_reads(run):
    source = """
unused = {"X": ["Y", "Z", "W"], "Y": ["X", "Z", "W"]}
roads = {1: set([2]), 2: set()}
roads[2].add(1)
def near(graph, v): return graph[v]
def bfs(graph, q):
    for v in q:
        q += [w for w in near(graph, v) if w not in q]
bfs(roads, [1])
"""
    assert run(source).own_level[::2] == ("graph", {"1": [2], "2": [1]})


@pytest.mark.parametrize("table", [[[1, 2], [3, 0]], ["hot", "dot"], {"U": (-1, 0), "D": (1, 0)}])
def test_other_tables_are_no_level(run, table):
    assert run(f"table, q = {table}, [0]\nwhile q: q.pop() in table").own_level is None


def test_neither_a_table_of_counts_nor_the_rows_of_a_graph_are_logged(run):
    result = run("""graph, needs, q = [[], []], [0, 1], [0]
for v, w in ((0, 1),):
    graph[v].append(w)
while q:
    v = q.pop(0)
    for w in graph[v]:
        needs[w] -= 1
        if not needs[w]: q.append(w)
""")
    assert [event.what for event in result.events] == ["put", "take", "put", "take", "end"]


LAYERS = """\
from collections import deque
tree = [[] for _ in range(7)]
for v in range(1, 7): tree[(v - 1) // 2].append(v)
q = deque([0])
while q:
    layer = []
    for _ in range(len(q)):
        for w in tree[q.popleft()]: layer.append(w)
    q.extend(layer)
"""


@pytest.mark.parametrize(
    "source",
    [
        LAYERS,
        LAYERS.replace("q.extend(layer)", "q += layer"),
        LAYERS.replace("q.extend(layer)", "q = deque(sorted(layer))"),
        LAYERS.replace("for w in tree[q.popleft()]: layer.append(w)", "layer += tree[q.popleft()]"),
        LAYERS.replace(
            "for w in tree[q.popleft()]: layer.append(w)", "q.extend(tree[q.popleft()])"
        ),
    ],
)
def test_an_entry_belongs_to_the_turn_that_gathered_it(run, source):
    assert turns(run(source)) == {0: [1, 2], 1: [3, 4], 2: [5, 6], 3: [], 4: [], 5: [], 6: []}


def test_queues_that_are_made_anywhere_and_used_at_both_ends(run):
    result = run("""from collections import deque
def make(*starts): return deque(starts)
for q in [make(1, 2), *[deque([s]) for s in [4]]]:
    q.appendleft(0)
    q.pop(), q.popleft()
""")
    assert [(put.item, *result.sites[put.site][:2]) for put in puts(result)] == [
        *[(1, 2, "made"), (2, 2, "made"), (4, 3, "made")],
        *[(0, 4, "front")] * 2,
    ]
    ends = [result.sites[event.site].end for event in result.events if event.what == "take"]
    assert ends == ["back", "front"] * 2


def test_the_starts_of_a_list_that_a_function_made_come_in_order(run):
    result = run("def make(): return [1]\ndef search(q): q.append(2); q.pop(0)\nsearch(make())")
    assert [put.item for put in puts(result)] == [1, 2]


COUNT = "q = [0]\nwhile (n := q.pop(0)) < 5000: q.append(n + 1)\nprint(n)"


def test_it_runs_on_unobserved_after_the_cap_on_takes(run):
    result = run(COUNT, most_pops=10, runs_on=True)
    assert (result.ending, result.output, result.is_whole) == ("done", "5000\n", False)
    assert len(result.events) < 30


def test_a_bare_run_logs_nothing(run):
    result = run(COUNT, most_pops=10, is_observed=False)
    assert (result.ending, result.output, result.events) == ("done", "5000\n", [])


def test_a_search_that_runs_on_is_not_taken_for_stuck(run):
    result = run(COUNT.replace("5000", "10**12"), seconds=1, most_pops=10, runs_on=True)
    assert (result.ending, result.stuck_at) == ("time", 0)
