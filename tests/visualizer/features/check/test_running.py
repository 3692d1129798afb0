"""The child process: what it is given, what it may use, and that it is always ended."""

import ast
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

import levels
from levels import formats
from levels.options import Options
from tests.visualizer.features.check.corpus import LEVELS, checked, program_input
from visualizer.bootstrap import CHECKOUT
from visualizer.features.check import program_input as judges
from visualizer.features.check.running import interpreted
from visualizer.features.check.running import process as running
from visualizer.features.check.running.child.rewrite import with_hooks
from visualizer.features.check.running.run import MOST_OUTPUT
from visualizer.features.check.samples import samples
from visualizer.features.check.script import Script


@pytest.fixture
def run(tmp_path):
    def run(source, text=b"", seconds=20, **more):
        return running.run_script(
            Script(tmp_path / "a.py", source.encode()), text, 999, seconds, **more
        )

    return run


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        process, deadline = psutil.Process(pid), time.monotonic() + 5
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
    return True


@pytest.mark.parametrize(
    "reader", ["input()", "open(0).read()", "sys.stdin.buffer.read().decode()"]
)
def test_every_way_to_read_the_input_works(run, reader):
    result = run(f"import sys\nprint({reader}.strip())", "서울 1\n".encode())
    assert (result.output, result.has_read_input) == ("서울 1\n", True)


def test_it_runs_as_a_script_beside_its_own_modules(run, tmp_path):
    (tmp_path / "mine.py").write_text("X = 3")
    result = run("import mine, os\nprint(__name__, mine.X, os.path.isfile('mine.py'))\nos._exit(0)")
    assert (result.output, result.ending, result.has_read_input) == (
        "__main__ 3 True\n",
        "done",
        False,
    )
    assert not (tmp_path / "__pycache__").exists()


def test_the_hooks_change_nothing_that_a_program_can_see(run):
    source = """
from collections import deque
class Mine(list):
    def pop(self): return super().pop(0)
q, d, m = [3, 1], {1: 2}, Mine([7, 8])
push, ring = q.append, deque(maxlen=2)
for v in q:
    if len(q) < 5: push(v + 1); q += [v]
else: print("else")
ring.extend(q); q.insert(1, 9); q.remove(9); del q[0]; q = q[1:]
print(q, d.get(1), d.pop(1), m.pop(), list(ring), type(q).__name__)
try: q.popleft()
except AttributeError as error: print(error)
"""
    plain = []
    exec(source, {"print": lambda *values: plain.append(" ".join(map(str, values)) + "\n")})
    assert run(source).output == "".join(plain)


def test_the_hooks_compile_into_the_projects_own_source():
    for path in sorted((CHECKOUT / "engine").glob("*.py")):
        assert compile(with_hooks(ast.parse(path.read_bytes())), path.name, "exec")


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("while True: print('x' * 999)", "output"),
        ("import time\nx = []\nwhile True: x.append(b'x' * 10**7); time.sleep(0.01)", "memory"),
        ("q = [1]\nwhile q: q.append(q.pop(0))", "events"),
        ("import queue\nqueue.Queue().get()", "blocked"),
        ("import os\nos.abort()", "vanished"),
    ],
)
def test_the_caps(run, monkeypatch, source, ending):
    if ending == "memory":  # only then: under Wine, an idle script can come to this much
        monkeypatch.setattr(interpreted, "MOST_MEMORY", 100 * 2**20)
    result = run(source)
    assert result.ending == ending
    assert len(result.output) <= MOST_OUTPUT


def test_one_that_cannot_be_asked_to_stop_is_killed(run, monkeypatch):
    monkeypatch.setattr(interpreted, "GRACE", 0.1)
    assert run("print(sum(range(10**14)))", seconds=0.3).ending == "time"


@pytest.mark.parametrize(
    "source", ["import time\nwhile True: time.sleep(1)", "for _ in range(10**14): pass"]
)
def test_one_that_only_waits_or_is_slow_is_not_accused(tmp_path, source):
    result = checked(source, "square", tmp_path, seconds=1)
    assert (result.verdict, result.findings[0].kind) == ("unknown", "cap-time")


SPAWN = """
import os, pathlib, subprocess, sys, time
sleep = [sys.executable, "-c", "import time; time.sleep(60)"]
ids = [os.getpid(), *(subprocess.Popen(sleep, start_new_session=new).pid for new in (False, True))]
pathlib.Path("draft").write_text(repr(ids))
os.replace("draft", "ids")
"""


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_child_and_its_children_are_ended(run, tmp_path, is_cancelled):
    def report(_):
        if is_cancelled and (tmp_path / "ids").exists():
            raise CancelledError

    with suppress(CancelledError):
        run(SPAWN + "time.sleep(60)" * is_cancelled, report=report)
    ids = ast.literal_eval((tmp_path / "ids").read_text())
    assert len(ids) == 3 and all(map(has_ended, ids))


ORPHAN = """
import os, subprocess, sys
sleep = [sys.executable, "-c", "import time; time.sleep(60)"]
bare = {name: value for name, value in os.environ.items() if "BREADTHCRUMBS" not in name}
parent = f"import subprocess; print(subprocess.Popen({sleep}).pid)"
subprocess.run([sys.executable, "-c", parent], env=bare, stdout=sys.stdout)
"""


def test_so_is_one_that_has_lost_its_parent_and_its_environment(run):
    assert has_ended(int(run(ORPHAN).output))


def test_a_files_own_text_is_given_with_a_final_newline():
    data = b"\xef\xbb\xbf2 3\r\n1 1 0\r\n0 1 1"
    assert judges.from_file(formats.read(data, Options()), data).text == "2 3\n1 1 0\n0 1 1\n"


def test_an_edited_level_keeps_its_judges_format():
    given = program_input("2 3\n1 1 0\n0 1 1\n")
    edited = replace(given.level, space=given.level.grid.with_walls([(0, 2)], wall=False))
    assert given.rewritten(edited).text == "2 3\n1 1 1\n0 1 1\n"


def test_a_drawn_level_is_given_as_a_judge_would():
    assert judges.drawn(levels.load("cheese")).text.startswith("6 9 3\nS..X")


@pytest.mark.parametrize("name", sorted(LEVELS.keys() - {"named"}))
def test_small_levels_read_back_as_what_they_are_meant_to_be(name):
    known = program_input(name)
    made = list(samples(known.level))
    assert len(made) > 20
    for level in made[-8:]:
        assert program_input(known.writer(level)).level.space == level.space
