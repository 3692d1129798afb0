"""The verdicts on whole programs."""

import pytest

from tests.visualizer.features.check.corpus import CORRECT, FAULTY, UNUSUAL, checked, marked_lines
from visualizer.features.check.judging import allowances
from visualizer.features.check.judging.hunting import hunt
from visualizer.locale import LANGUAGES, words

HARMLESS_HERE = "tomatoes-ripen-when-popped"
"""On its level no copy leads anywhere, so a late mark looks just like a skip."""


@pytest.fixture(autouse=True)
def short_runaways(monkeypatch):
    monkeypatch.setattr(allowances, "LEAST_POPS", 3000)


@pytest.mark.parametrize("name", CORRECT)
@pytest.mark.slow
def test_a_correct_program_is_called_correct(name, tmp_path):
    result = checked(CORRECT[name]["source"], CORRECT[name]["level"], tmp_path)
    assert result.verdict == "correct", result.findings
    assert result.dequeued > 1


@pytest.mark.parametrize("name", UNUSUAL)
def test_an_unusual_one_is_not_accused(name, tmp_path):
    result = checked(UNUSUAL[name]["source"], UNUSUAL[name]["level"], tmp_path)
    assert result.verdict != "faulty", result.findings
    assert result.run.ending == "done"


@pytest.mark.parametrize("name", sorted(FAULTY.keys() - {HARMLESS_HERE}))
@pytest.mark.slow
def test_a_faulty_one_is_named_with_its_line(name, tmp_path):
    program = FAULTY[name]
    seconds = 2 if program["kind"] == "endless" else 20
    result = checked(program["source"], program["level"], tmp_path, seconds)
    first = result.findings[0]
    assert (result.verdict, first.kind) == ("faulty", program["kind"])
    assert first.line in marked_lines(program["source"])
    for say in map(words, LANGUAGES):
        assert first.name(say) and first.what(say) and len(first.advice(say)) == 2


def test_a_fault_that_does_no_harm_here_is_found_on_a_small_level(tmp_path):
    program = FAULTY[HARMLESS_HERE]
    result = checked(program["source"], program["level"], tmp_path)
    assert (result.verdict, result.findings[0].kind) == ("correct", "repeats")
    failure = hunt(result).failure
    assert [finding.kind for finding in failure.findings] == ["off-by-one", "repeats"]
    assert failure.program_input.level.space.size <= 12


BFS = """\
from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
far = {(0, 0): 1}
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= a < n and 0 <= b < m and maze[a][b] == "1" and (a, b) not in far:
            far[a, b] = far[r, c] + 1
            q.append((a, b))
print(far[n - 1, m - 1])
"""


@pytest.mark.parametrize(
    ("old", "new", "verdict", "kind"),
    [
        ("    r, c =", "    q.rotate(1)\n    r, c =", "unknown", "lost"),
        ("q = deque([(0, 0)])", "q = ()\nfar[n - 1, m - 1] = 0", "unknown", "no-queue"),
        ("n, m =", "n, m, k =", "unknown", "input"),
        ("from coll", "open('no such file')\nfrom coll", "unknown", "cannot-run"),
        ("(r, c + 1):", "(r, c + 1), (r + 1, c + 1):", "unknown", "other-moves"),
        ("while q:", "while q", "faulty", "crash"),
        (
            "    r, c = q.popleft()",
            "    r, c = q.popleft()\n    if r > 2: break",
            "faulty",
            "crash",
        ),
        ("(0, 0): 1}", "(0, 0): 0}", "faulty", "off-by-one"),
    ],
)
def test_a_change_to_a_plain_program(tmp_path, old, new, verdict, kind):
    result = checked(BFS.replace(old, new), "square", tmp_path)
    assert (result.verdict, result.findings[0].kind) == (verdict, kind)


def test_queueing_the_start_again_is_a_note(tmp_path):
    source = BFS.replace("(a, b) not in far", "far.get((a, b), 1) == 1")
    result = checked(source, "square", tmp_path)
    assert [(f.kind, f.severity, f.line) for f in result.findings] == [("start-again", "note", 11)]


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("print(far[n - 1, m - 1])", "print('Found. Took 0.0055 s')", "correct"),
        ("print(far[n - 1, m - 1])", "print('Found. Longest queue:', 4)", "correct"),
        ("print(far[n - 1, m - 1])", "print('Shortest:', 4)", "faulty"),
        ("print(far[n - 1, m - 1])", "import atexit; atexit.register(print, 4)", "faulty"),
        ("print(far[n - 1, m - 1])", "out = open(1, 'w'); out.write('4')", "faulty"),
        ("print(far", "input('Press Enter')\nprint(far", "correct"),
        ("n, m =", "import sys; sys.argv[1]\nn, m =", "unknown"),
        ("n, m =", "s = [1]; s.pop(); s += [1]; del s[0], s\nn, m =", "correct"),
        ("while q:", "class S: push = q.append\nS().push(q.pop())\nwhile q:", "unknown"),
        (
            "n, m =",
            "".join(f"{' ' * n}for _ in 'a':\n" for n in range(12)) + " " * 12 + "0\nn, m =",
            "unknown",
        ),
    ],
)
def test_what_stands_round_the_search(tmp_path, old, new, verdict):
    assert checked(BFS.replace(old, new), "square", tmp_path).verdict == verdict


def test_a_pause_for_enter_hides_no_mistake(tmp_path):
    source = BFS.replace("(r - 1, c), ", "").replace("far[n - 1, m - 1]", "0") + "input()"
    assert checked(source, "wide", tmp_path).findings[0].kind == "neighbor-missed"


def test_a_goal_that_is_taken_for_a_wall(tmp_path):
    source = BFS.replace('"1"', '"."').replace("far[n - 1, m - 1]", "far.get((n - 1, m - 1), -1)")
    first = checked(source, "2 4\nS...\n...G\n", tmp_path).findings[0]
    assert (first.kind, first.node) == ("neighbor-missed", (1, 3))


@pytest.mark.parametrize(("printed", "verdict"), [(-1, "correct"), (0, "correct"), (5, "faulty")])
def test_the_answer_when_there_is_no_path(tmp_path, printed, verdict):
    source = BFS.replace("far[n - 1, m - 1]", str(printed))
    assert checked(source, "3 3\n110\n100\n001\n", tmp_path).verdict == verdict
