"""An option gets a warning exactly when no value of it changes what the command does."""

import json
import re

import pytest

from tests.levels.formats.examples import GRAPHS
from tests.visualizer.driver import FakeDesktop
from tests.visualizer.features.check.test_programs import BFS
from visualizer.cli import arguments, launch
from visualizer.locale import words
from visualizer.model.shell import Shell
from visualizer.model.workspace import Workspace

FILES = {
    "digits.txt": "S10\n01G\n",
    "open.txt": "2 3\n111\n111\n",
    "dots.txt": "S..\n..G\n",
    "edges.txt": "a b\nc a\nb c\nb d\n",
    "big.txt": "S" + "." * 50 + "\n" + ("." * 51 + "\n") * 49 + "." * 50 + "G\n",
    "mine.py": BFS,
}
VALUES = {
    "--theme": ["--theme dark", "--theme light"],
    "--code": ["--code cpp", "--code python"],
    "--terms": ["--terms sedgewick", "--terms ours"],
    "--wall": ["--wall 0", "--wall 1"],
    "--directed": ["--directed", "--undirected"],
    "--algorithm": ["--algorithm dfs", "--algorithm bfs"],
    "--step": ["--step 1", "--step 2"],
    "--unit": ["--unit node", "--unit layer"],
    "--size": ["--size 40x30", "--size 30x40"],
    "--aspect": ["--aspect 16:9", "--aspect 4:3"],
    "--board": ["--board", ""],
    "--shape": ["--shape tree", ""],
    "--frames": ["--frames 2", "--frames 3"],
    "--seed": ["--seed 1", "--seed 2"],
    "--vary": ["--vary", ""],
    "--kind": ["--kind graph", "--kind maze"],
    "--copies": ["--copies 2", ""],
    "--paper": ["--paper letter", ""],
    "--loops": ["--loops 0", "--loops 1"],
    "--json": ["--json", ""],
}
"""Two ways to type each, which differ wherever the option is used at all."""
NEVER_IDLE = {
    "--expect",
    "--against",
    "--help",
    "--lang",
    "--output",
    "--nodes",
    "--show",
    "--search",
    "--timeout",
    "--break-walls",
    "--anyway",
    "--problem",
    "--problems",
}
TESTED_APART = {"--start", "--goal", "--moves", "--order", "--format", "--undirected", "--by-hand"}
TESTED_APART |= {"--symbols", "--case", "--sheet"}
SMALL = "--size 64x48 --unit layer"
COMMANDS = [
    "list",
    "solve dots.txt",
    "trace digits.txt --wall 0",
    "trace edges.txt",
    "check mine.py dots.txt",
    *(f"generate {kind} -o out.toml --seed 1" for kind in ("corridors", "scatter", "cheese")),
    *(f"export dots.txt -o out.{kind}" for kind in ("csv", "toml", "txt")),
    "export edges.txt -o out.md",
    "export edges.txt -o out.py",
    f"export dots.txt -o out.png --board {SMALL}",
    *(f"export dots.txt -o out.{kind} {SMALL}" for kind in ("png", "pdf")),
    f"export dots.txt -o out.gif {SMALL} --frames 2",
    "worksheet -o out.pdf --seed 1",
    "worksheet -o out.pdf --seed 1 --kind graph",
    "worksheet edges.txt -o out.pdf --seed 1",
    "worksheet dots.txt -o out.pdf --seed 1 --vary",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def flags_of(command):
    actions = arguments._parser(command, words("en"))._actions
    return [action.option_strings[-1] for action in actions if action.option_strings]


def warned(errors):
    return re.findall(r"^breadthcrumbs: warning: (--[a-z-]+) ", errors, re.MULTILINE)


@pytest.mark.parametrize(
    ("typed", "flags"),
    [
        ("dots.txt --case 2", ["--case"]),
        ("dots.txt --symbols floor=.", []),
        ("maze --symbols wall=#", ["--symbols"]),
    ],
)
def test_symbols_need_a_grid_and_a_case_needs_a_problem(cli, typed, flags):
    assert warned(cli("solve", *typed.split())[2]) == flags


def test_no_option_is_left_out():
    flags = {flag for command in (None, *arguments.COMMANDS) for flag in flags_of(command)}
    assert flags == {*VALUES, *NEVER_IDLE, *TESTED_APART}


@pytest.mark.sampled(most=10)
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.slow
def test_the_warning_comes_if_and_only_if_nothing_changes(cli, folder, command):
    def outcome(flag, typed):
        rest = re.sub(rf"{flag}( [^-]\S*)?", "", command)
        status, out, errors = cli(*rest.split(), *typed.split())
        assert status != 2, errors
        made = [(path.read_bytes(), path.unlink()) for path in folder.glob("out.*")]
        return (status, out, made), flag in warned(errors)

    for flag in VALUES.keys() & flags_of(command.split()[0]):
        (first, is_warned), (second, _) = (outcome(flag, typed) for typed in VALUES[flag])
        assert is_warned == (first == second), flag


@pytest.mark.parametrize("name", GRAPHS)
def test_every_format_of_graph_heeds_the_direction(cli, folder, name):
    kind, text = GRAPHS[name][:2]
    (folder / "g.txt").write_text(text, "utf-8")
    saved = []
    for flag in ("--directed", "--undirected"):
        status, _, errors = cli("export", "g.txt", "--format", kind, flag, "-o", "g.toml")
        assert (status, errors) == (0, "")
        saved.append((folder / "g.toml").read_text("utf-8"))
    assert saved[0] != saved[1]


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("solve graph --goal 1 --goal=3", "--goal"),
        ("list --json --json --lang en --lang en", "--json --lang"),
        ("export graph -oa.toml --output b.toml", "--output"),
        ("solve graph --wall 0 --wall 1", "--wall"),
        ("solve maze --undirected", "--undirected"),
        ("solve digits.txt --wall 0 --directed", "--directed"),
        ("export big.txt -o a.png --size 64x48 --shape tree", "--shape"),
        ("export graph -o a.png --size 64x48 --shape graph", "--shape"),
        ("export big.txt -o a.png --size 64x48 --shape level", ""),
        ("export maze -o a.png --size 64x48 --shape graph", ""),
        ("worksheet -o a.pdf --format toml --moves 8", "--format"),
        ("check mine.py open.txt --order up,down,right,left --timeout 9", "--order"),
        ("solve maze --algorithm bfs --moves 4 --format toml --lang en", ""),
        ("solve --json -- dots.txt", ""),
    ],
)
def test_each_idle_option_gets_one_line(cli, command, flags):
    status, _, errors = cli(*command.split())
    assert status in (0, 1)
    assert (warned(errors), errors.count("\n")) == (flags.split(), len(flags.split()))


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("graph --wall 0 --directed --theme dark --algorithm dfs", "--wall"),
        ("digits.txt --wall 0 --goal 0,1 --seed 3", ""),
        ("--by-hand --algorithm dfs --moves 8", "--algorithm"),
        ("--seed 3 --moves 8 --algorithm dfs", "--moves"),
        ("lesson-maze-graph --directed --algorithm dfs", "--directed"),
        ("check mine.py open.txt --show --theme dark --order up,down,right,left", ""),
    ],
)
def test_the_window_warns_too(cli, monkeypatch, command, flags):
    def run(first, settings, algorithm, begin):
        workspace = Workspace(first, Shell(settings, FakeDesktop()), COMMANDS, algorithm)
        begin(workspace)
        workspace.solver.cancel()

    monkeypatch.setattr(launch, "run", run)
    status, _, errors = cli(*command.split())
    assert (status, warned(errors)) == (0, flags.split())


def test_a_warning_leaves_the_answer_alone_and_speaks_korean(cli):
    status, out, errors = cli("solve", "no-way-out", "--json", "--wall", "0", "--lang", "ko")
    assert (status, json.loads(out)["outcome"]) == (1, "unreachable")
    assert errors.startswith("breadthcrumbs: 경고: --wall ")


def test_a_refusal_stays_one_message(cli):
    status, _, errors = cli("export", "graph", "-o", "a.png", "--frames", "1")
    assert (status, warned(errors), errors.count("\n")) == (2, [], 1)
