"""The lines to suspect, in programs that differ from a right one by a single line."""

from pathlib import Path

import pytest

from engine.graph import Graph
from levels.level import Level
from levels.problems import named
from visualizer.features.check.analysis.findings import Finding, Severity
from visualizer.features.check.analysis.study import Study
from visualizer.features.check.causes import edits, explaining
from visualizer.features.check.causes.anatomy import Anatomy
from visualizer.features.check.causes.explaining import Failure, with_causes
from visualizer.features.check.causes.odd_lines import idle_lines, one_way_edges, wrong_ends
from visualizer.features.check.causes.odd_marks import odd_marks
from visualizer.features.check.causes.odd_moves import odd_moves
from visualizer.features.check.causes.outline import outline
from visualizer.features.check.causes.roles import roles
from visualizer.features.check.causes.telling import cause_paragraphs
from visualizer.features.check.checking import check
from visualizer.features.check.program_input import of_problem
from visualizer.features.check.running.run import Request, Run
from visualizer.features.check.script import Script
from visualizer.locale import words

PYTHON = """\
from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:  # until it's empty; {
    r, c = todo.popleft()
    for k in range(4):
        nr = r + dr[k]
        nc = c + dc[k]
        if not (0 <= nr < n and 0 <= nc < m): continue
        if (maze[nr][nc] == "1"
                and dist[nr][nc] == 0):
            dist[nr][nc] = dist[r][c] + 1
            todo.append((nr, nc))
print(dist[n - 1][m - 1])
"""
CPP = """\
#include <bits/stdc++.h>
using namespace std;
int h, w, moves[4][2] = {{0, 1}, {1, 0},
                         {0, -1}, {-1, 0}};
string maze[100]; bool seen[100][100];
bool inside(int a, int b, int rows, int cols) {
    return a >= 0 && a < rows && b >= 0 && b < cols;
}
int main() {
    cin >> h >> w;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) cin >> maze[i][j];
    queue<array<int, 3>> q;
    q.push({0, 0, 1});
    while (!q.empty()) {  /* if (done) { */
        int y = q.front()[0], x = q.front()[1], d = q.front()[2];
        q.pop();
        if (y == h - 1 && x == w - 1) { cout << d; break; }
        for (int k = 0; k < 4; k++) {
            int ny = y + moves[k][0], nx = x + moves[k][1];
            if (!inside(ny, nx, h, w)) continue;
            else if (maze[ny][nx] == '1' && !seen[ny][nx]) {
                seen[ny][nx] = true;
                q.push({ny, nx, d + 1});
            }
        }
    }
}
"""
JAVA = """\
import java.util.*;
public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), count = 0;
        List<List<Integer>> near = new ArrayList<>();
        for (int i = 0; i <= n; i++) near.add(new ArrayList<>());
        while (m-- > 0) {
            int a = in.nextInt(), b = in.nextInt();
            near.get(a).add(b);
            near.get(b).add(a);
        }
        Set<Integer> seen = new HashSet<>(List.of(1));
        Deque<Integer> todo = new ArrayDeque<>(seen);
        while (!todo.isEmpty()) {
            int now = todo.poll();
            for (int next : near.get(now)) {
                if (seen.contains(next)) continue;
                seen.add(next);
                todo.add(next);
                count++;
            }
        }
        System.out.println(count);
    }
}
"""
SOURCES = {"a.py": PYTHON, "a.cpp": CPP, "Main.java": JAVA}
WRONG = Finding("wrong-answer", Severity.ERROR)


def edited(name, old, new):
    """The script with the change, and the line that was changed."""
    source = SOURCES[name]
    assert source.count(old) == 1
    script = Script(Path(name).absolute(), source.replace(old, new).encode())
    return script, source[: source.index(old)].count("\n") + 1


def failure_of(script, **facts):
    level = Level(Graph.from_edges([("1", "2")]), ("1",))
    return Failure(script, Request(), Run("3\n", True, "done"), Study([], []), level, **facts)


@pytest.mark.parametrize("name", SOURCES)
def test_nothing_is_odd_in_a_right_program(name):
    script = Script(Path(name), SOURCES[name].encode())
    anatomy = Anatomy(outline(script.text, script.language))
    assert {"take", "put", "mark-test", "result"} <= {role for _, role in roles(anatomy)}
    searches = odd_moves, odd_marks, idle_lines, one_way_edges
    assert [odd for search in searches for odd in search(anatomy)] == []
    assert list(wrong_ends(anatomy, has_free_moves=False)) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "reason"),
    [
        ("a.py", "[1, -1, 0, 0]", "[1, 1, 0, 0]", "lopsided"),
        ("a.py", "range(4)", "range(3)", "some-directions"),
        ("a.py", "c + dc[k]", "c + dr[k]", "same-step"),
        ("a.py", "0 <= nc", "0 < nc", "odd-bound"),
        ("a.py", "nr < n and", "nr <= n and", "odd-bound"),
        ("a.py", "0 <= nr < n", "nr < n", "half-bound"),
        ("a.py", "n and 0 <= nc < m", "m and 0 <= nc < n", "crossed-bound"),
        ("a.py", "maze[nr][nc]", "maze[nc][nr]", "crossed-index"),
        ("a.py", "append((nr, nc))", "append((nc, nr))", "crossed-item"),
        ("a.py", "dist[nr][nc] == 0", "dist[r][c] == 0", "misaimed-test"),
        ("a.py", "dist[nr][nc] == 0", "dist[nr][nc] != 0", "passes-again"),
        ("a.py", "dist[r][c] + 1", "dist[r][c] + 2", "odd-distance"),
        ("a.py", "dist[nr][nc] = dist", "dist[nr][nc] == dist", "idle"),
        ("a.py", "popleft()", "pop()", "from-back"),
        ("a.py", "todo.append(", "todo.appendleft(", "at-front"),
        ("a.cpp", "{0, -1}, {-1, 0}", "{0, -1}, {0, -1}", "lopsided"),
        ("a.cpp", "x == w - 1", "x == w", "odd-corner"),
        ("a.cpp", "b >= 0", "b > 0", "odd-bound"),
        ("a.cpp", "nx, h, w", "nx, w, h", "crossed-bound"),
        ("a.cpp", "seen[ny][nx] = true", "seen[y][x] = true", "misaimed-mark"),
        ("a.cpp", "seen[ny][nx] = true", "seen[ny][nx] = false", "passes-again"),
        ("a.cpp", "seen[ny][nx] = true;", ";", "idle"),
        ("a.cpp", "{ny, nx, d + 1}", "{nx, ny, d + 1}", "crossed-item"),
        ("Main.java", "near.get(b).add(a)", "near.get(b).add(b)", "one-way"),
        ("Main.java", "seen.add(next)", "seen.add(now)", "misaimed-mark"),
        ("Main.java", "(seen.contains(next))", "(!seen.contains(next))", "passes-again"),
        ("Main.java", "todo.poll()", "todo.pollLast()", "from-back"),
    ],
)
def test_a_line_out_of_symmetry_is_among_the_first_two(name, old, new, reason):
    script, line = edited(name, old, new)
    [found] = with_causes([WRONG], failure_of(script))
    assert (line, reason) in list(zip(found.suspects, found.reasons, strict=True))[:2]
    for language in ("en", "ko"):
        said = cause_paragraphs(found, script, words(language))
        assert any(script.lines[line - 1].strip() in paragraph for paragraph in said)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.py", "dist[0][0] = 1", "dist[0][0] = 2"),
        ("a.py", "[m - 1])", "[m - 1] + 1)"),
        ("a.cpp", "{0, 0, 1}", "{0, 0, 2}"),
        ("a.cpp", "cout << d;", "cout << d + 1;"),
        ("Main.java", "count = 0", "count = 1"),
    ],
)
def test_an_answer_that_is_one_off_points_at_the_counting(name, old, new):
    script, line = edited(name, old, new)
    [found] = with_causes([WRONG], failure_of(script, expected="2\n"))
    assert found.suspects[0] == line


@pytest.mark.parametrize("name", SOURCES)
def test_a_source_that_is_cut_anywhere_still_has_an_outline(name):
    for end in range(0, len(SOURCES[name]), 23):
        for source in (SOURCES[name][:end], SOURCES[name][end:]):
            script = Script(Path(name), source.encode())
            anatomy = Anatomy(outline(script.text, script.language))
            lines = [line for line, *_ in (*roles(anatomy), *odd_moves(anatomy))]
            assert all(1 <= line <= len(script.lines) for line in lines)


def test_a_fault_in_the_hints_leaves_the_findings(monkeypatch):
    monkeypatch.setattr(explaining, "odd_moves", lambda _: [][0])
    assert with_causes([WRONG], failure_of(edited("a.py", "0 <= nc", "0 < nc")[0])) == [WRONG]


def test_only_an_error_has_suspects():
    doubt = Finding("unclear", Severity.DOUBT)
    assert with_causes([doubt], failure_of(edited("a.py", "0 <= nc", "0 < nc")[0])) == [doubt]


def checked(old, new, text):
    script, line = edited("a.py", old, new)
    result = check(script, of_problem(named("boj-2178"), text))
    return result.findings[0], script, line


@pytest.mark.parametrize(
    ("old", "new", "text", "told"),
    [
        (
            "nc < m)",
            "nc < m - 1)",
            "2 2\n11\n01\n",
            "“0 <= nc < m - 1” was false. At that step, nr=0, n=2, nc=1, m=2.",
        ),
        ('== "1"', '!= "2"', "5 3\n111\n001\n111\n100\n111\n", "maze[nr][nc]='0'"),
        ("nr < n and", "nr <= n and", "2 2\n10\n11\n", "Line 15 crashed while it tested"),
    ],
)
@pytest.mark.slow
def test_the_deciding_condition_is_told_with_its_values(old, new, text, told):
    found, script, line = checked(old, new, text)
    assert found.suspects[0] == line
    assert told in cause_paragraphs(found, script, words("en"))[0]


def test_no_condition_is_blamed_for_a_direction_that_was_never_tried():
    found, _, line = checked("[1, -1, 0, 0]", "[-1, -1, 0, 0]", "2 2\n11\n01\n")
    assert (found.kind, found.condition, found.suspects[0]) == ("neighbor-missed", None, line)


def test_a_line_whose_edit_helps_comes_first(monkeypatch):
    monkeypatch.setattr(edits, "SECONDS", 600)
    script, line = edited("a.py", "deque([(0, 0)])", "deque([(0, 1)])")
    trials = [lambda other: other.text == PYTHON]
    [untried], [tried] = (with_causes([WRONG], failure_of(script, trials=t)) for t in ([], trials))
    assert untried.suspects[0] != line
    assert (tried.suspects[0], tried.reasons[0]) == (line, "edit-helps")


def test_a_bound_that_is_one_too_low_is_not_called_a_swap():
    script, line = edited("a.py", "nc < m)", "nc < m - 1)")
    first = check(script, of_problem(named("boj-2178"), "3 4\n1111\n1111\n1111\n")).findings[0]
    assert (first.kind, first.suspects[0]) == ("neighbor-missed", line)
