import json
import os
import subprocess
import sys

import pytest

from visualizer.bootstrap import CHECKOUT


def python(*arguments, stdin="", env=None):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=CHECKOUT,
        env=env,
        timeout=60,
    )


def test_solve_as_json(cli):
    status, out, err = cli("solve", "graph", "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "format": "toml",
        "outcome": "found",
        "moves": 2,
        "cells": 3,
        "path": ["0", "2", "3"],
        "legs": [{"moves": 2}],
        "dequeued": 5,
    }


def test_solve_draws_a_small_maze(cli, tmp_path):
    (path := tmp_path / "town.txt").write_text("2 3 1\nSX1\n...\n")
    assert cli("solve", path)[1].endswith("\nS#1\n***\n")


def test_no_path_is_status_1(cli):
    status, out, _ = cli("solve", "no-way-out", "--json")
    report = json.loads(out)
    assert (status, report["outcome"], report["path"], report["moves"]) == (
        1,
        "unreachable",
        None,
        None,
    )
    assert report["reached"] == report["dequeued"] == 27


def test_a_flood_from_standard_input():
    done = python("main.py", "solve", "-", "--json", stdin="a - {b}\nb - {c}\nz - {}\n")
    report = json.loads(done.stdout)
    assert done.returncode == 0
    assert [report[key] for key in ("outcome", "depth", "reached", "unreached")] == [
        "flooded",
        2,
        3,
        1,
    ]


def test_options_change_the_search(cli, tmp_path):
    (path := tmp_path / "open.txt").write_text("2 2\n11\n11\n")

    def path_with(*options):
        return json.loads(cli("solve", path, "--json", *options)[1])["path"]

    assert path_with() == [[0, 0], [1, 0], [1, 1]]
    assert path_with("--order", "right,left,up,down") == [[0, 0], [0, 1], [1, 1]]
    assert path_with("--moves", "8") == [[0, 0], [1, 1]]
    assert path_with("--start", "1,0", "--goal", "0,0") == [[1, 0], [0, 0]]


def test_trace(cli):
    rows = [line.split("|") for line in cli("trace", "graph")[1].splitlines() if "|" in line]
    assert [cell.strip() for cell in rows[4]] == ["2", "3", "4, 3"]
    events = [json.loads(line) for line in cli("trace", "graph", "--json")[1].splitlines()]
    assert events[0] == {"event": "mark", "node": "0", "parent": None}
    assert [event["node"] for event in events if event["event"] == "trace"] == list("320")


def test_list(cli):
    listed = json.loads(cli("list", "--json", "--lang", "ko")[1])
    assert {"name": "escape", "title": "미로 탈출", "lesson": False} in listed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve nowhere", "no such file"),
        ("solve .", "cannot be read"),
        ("solve", "LEVEL"),
        ("solve maze --moves 5", "--moves"),
        ("solve maze --lang fr", "--lang"),
        ("solve maze --order up,up", "each of these once"),
        ("solve maze --start 0,3", "is a wall"),
        ("solve maze --goal 70,0", "off the board"),
        ("solve maze --goal x", "ROW,COL"),
        ("trace graph --goal 9", "no node named '9'"),
        ("trace graph --moves 8", "only to mazes"),
        ("solve nowhere --lang ko", "그런 파일"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, arguments, words):
    status, out, err = cli(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_solving_loads_no_pygame_and_no_scipy():
    done = python("-X", "importtime", "main.py", "solve", "cheese")
    assert "engine.bfs" in done.stderr
    assert "pygame" not in done.stderr and "scipy" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_solve():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = python("main.py", env={k: v for k, v in os.environ.items() if k not in hidden})
    assert done.returncode == 2
    assert "no display" in done.stderr and "solve maze" in done.stderr


def test_the_example_runs():
    assert "0 -> 2 -> 3" in python("-m", "docs.example").stdout
