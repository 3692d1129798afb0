"""Exported programs are compiled and run, and must print what the generator does."""

import runpy
import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

import levels
from engine import Graph, Grid, solve
from engine.algorithms import ALGORITHMS
from engine.events import Dequeue, Extend, Reverse, Stopped
from engine.grid import MOVES
from engine.recording.recorder import guarded_events
from levels import Level
from levels.generators import generate
from tests.sampling import effort
from tests.searches import CHORES, ON_LISTED
from tests.visualizer.driver import Driver
from visualizer.code.listing import listing_of
from visualizer.features.export import save
from visualizer.features.export.requests import MOST_ITEMS, PROGRAM_SUFFIXES, ProgramExport

MISTAKES = [name for name in ON_LISTED if ALGORITHMS[name].is_mistake]
ODD = [
    'say "hi"',
    "back\\slash",
    "\\u0041",
    "??/",
    "서울",
    "🧀",
    "$x {0} %s",
    "*/ //",
    "it's",
    "a\u200bb",
]
KNIGHTS = replace(Grid.from_rows(["....", ".#..", "....", "...."]), order=MOVES["knight"][::-1])
LEVELS = {
    "odd": Level(
        Graph.from_edges([*zip(ODD, ODD[1:] + ODD[:1], strict=True), (ODD[2], ODD[2])]),
        (ODD[0], ODD[2]),
        ((ODD[6], ODD[7]),),
    ),
    "knights": Level(KNIGHTS, ((0, 0), (3, 0)), (((3, 2),),), count="cells", labels_from=1),
    "one-way": Level(Graph.from_edges(["ab", "bc", "ca", "dc"], directed=True), ("a",), (("d",),)),
    "lone": Level(Graph.from_edges([], nodes=["a"]), ("a",)),
    "pair": Level(Graph.from_edges(["ab"]), ("a",), (("a",),)),
    "colours": Level(
        replace(Grid.from_rows(["..#", "..."]), colors="RG.RGG"), ((0, 1),), (((1, 2),),)
    ),
    "soft": Level(Grid.from_rows([".#.", ".#.", "##."]).with_soft_walls(), ((0, 0),), (((2, 2),),)),
    "rooms": generate("thin-walls", rows=4, cols=5, seed=1),
    "chores": CHORES,
    "dense": Level(Graph.from_edges(combinations("abcdefghij", 2)), ("a",)),
}
NAMES = [*LEVELS, "maze", "graph", "cheese", "no-way-out", "dijkstra"]
EACH_LISTING = [
    ("bfs", "odd"),
    ("bfs", "cheese"),
    *((name, name) for name in MISTAKES),
    ("components", "colours"),
]
COMPILED = [
    *EACH_LISTING,
    *(("bfs", name) for name in ("knights", "one-way", "lone", "pair", "rooms")),
    ("components", "one-way"),
    ("no-marks", "dense"),
    ("late-mark", "cheese"),
    ("unmarked-start", "one-way"),
    ("overwrite-parent", "odd"),
]


@pytest.fixture(autouse=True)
def low_caps(monkeypatch):
    monkeypatch.setattr("engine.recording.recorder.MOST_DEQUEUES", 300)
    monkeypatch.setattr("engine.recording.recorder.MOST_ENQUEUES", 2000)


def level_named(name):
    return LEVELS.get(name) or levels.load(name)


def true_output(level, algorithm):
    def name(node):
        return "{} {}".format(*node) if level.is_maze else node

    problem, lines = level.problem_for(algorithm), []
    answer = solve(problem)
    paths = iter(leg.path for leg in answer.legs)
    events = [located.event for located in guarded_events(problem)]
    for event, then in pairwise([*events, None]):
        match event:
            case Dequeue(node):
                lines.append(name(node))
            case Reverse() | Extend() if answer.legs[0].path and not isinstance(then, Extend):
                lines.append("path: " + " -> ".join(map(name, next(paths))))
            case Stopped(reason="cap"):
                return [*lines, "stopped: the same nodes keep being queued"]
            case Stopped():
                return [*lines, "stopped: the parents form a cycle"]
    if sizes := answer.components:
        return [*lines, f"components: {len(sizes)}", f"sizes: {' '.join(map(str, sizes))}"]
    if nodes := answer.order or answer.cycle:
        what = "order" if answer.order else "cycle" if algorithm == "kahn" else "odd cycle"
        return [*lines, f"{what}: " + " -> ".join(map(name, nodes))]
    if answer.bipartite:
        return [*lines, "bipartite"]
    if answer.moves is None:
        return [*lines, "no path" if level.stops else "done"]
    return [*lines, f"{level.count}: {level.counted(answer.moves)}"]


def exported(folder, level, algorithm, code, stem="Demo"):
    path = folder / f"{stem}{PROGRAM_SUFFIXES[code]}"
    save(ProgramExport(level, algorithm, code, "en"), path, lambda _: None)
    return path


def output(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.mark.parametrize("algorithm", ON_LISTED)
def test_python(tmp_path, capsys, algorithm):
    free = LEVELS["dense"].graph.with_weights({("a", "e"): 0, ("e", "h"): 0})
    for level in [*map(level_named, NAMES), Level(free, ("a",), (("j",),))]:
        if level.suits(algorithm):
            path = exported(tmp_path, level, algorithm, "python")
            with suppress(SystemExit):
                runpy.run_path(str(path))
            assert capsys.readouterr().out.splitlines() == true_output(level, algorithm)


@needs("g++")
@pytest.mark.parametrize(("algorithm", "name"), effort(EACH_LISTING, COMPILED))
@pytest.mark.slow
def test_cpp(tmp_path, algorithm, name):
    level, binary = level_named(name), tmp_path / "demo.exe"
    path = exported(tmp_path, level, algorithm, "cpp")
    output("g++", "-std=c++11", "-Wall", "-pedantic", path, "-o", binary)
    assert output(binary) == true_output(level, algorithm)


@needs("javac")
def test_java(tmp_path):
    """One run of the compiler serves for all, since it is slow to start."""
    names = [str(n) for n in range((MOST_ITEMS["java"] - 4) // 3)]
    biggest = Graph.from_edges(pairwise(names), directed=True)
    cases = [(level_named(name), algorithm) for algorithm, name in COMPILED]
    cases.append((Level(biggest, ("0",), ((names[-1],),)), "bfs"))
    paths = [exported(tmp_path, *case, "java", f"Demo{n}") for n, case in enumerate(cases)]
    output("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "ascii", *paths)
    options = "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"
    for path, case in zip(paths, cases, strict=True):
        assert output("java", *options, "-cp", tmp_path, path.stem) == true_output(*case)


@pytest.mark.parametrize("code", PROGRAM_SUFFIXES)
@pytest.mark.parametrize("algorithm", ["bfs", *MISTAKES])
def test_a_program_holds_the_listing_on_show(tmp_path, algorithm, code):
    text = exported(tmp_path, LEVELS["knights"], algorithm, code).read_text("utf-8")
    lines = iter(line.strip() for line in text.splitlines())
    shown = [*listing_of("path_to", code), *listing_of(algorithm, code, first_number=1)]
    assert all(line.text.strip() in lines for line in shown)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("maze -o Demo.cpp --algorithm dfs", "not written in C++ or Java"),
        ("maze -o my-demo.java", "Demo.java"),
        ("maze -o Queue.java", "Demo.java"),
        ("maze -o class.java", "Demo.java"),
        ("maze -o collections.py", "Python's own modules"),
        ("dijkstra -o Demo.py --algorithm zero-one", "only 0 and 1"),
        ("big.txt -o Demo.java", "too big"),
    ],
)
def test_what_cannot_work_is_refused(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "big.txt").write_text("".join(f"n{n} n{n + 1}\n" for n in range(2000)))
    status, _, errors = cli("export", *arguments.split())
    assert status == 2 and cause in errors
    assert [path.name for path in tmp_path.iterdir()] == ["big.txt"]


def test_the_dialog_writes_the_language_on_show_as_the_command_does(cli, tmp_path):
    ui = Driver("graph", algorithm="stack", code="java")
    ui.desktop.answer = tmp_path / "Demo.java"
    ui.keys("ctrl+p")
    ui.click("popup:what-program")
    ui.click("popup:ok")
    while ui.dialog:
        ui.settle()
    assert ui.desktop.suggested == "Demo.java"
    made = ui.desktop.answer.read_bytes()
    assert cli("export", "graph", "-o", ui.desktop.answer, "--algorithm", "stack")[0] == 0
    assert ui.desktop.answer.read_bytes() == made and b"q.pollLast()" in made
