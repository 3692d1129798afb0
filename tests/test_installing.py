"""A fresh checkout and a built wheel. These download libraries, so they run only with CI=true."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from visualizer import bootstrap

downloads = pytest.mark.skipif(not os.environ.get("CI"), reason="downloads; set CI=true to run")
BIN = bootstrap.PYTHON.parent.name


def run(*command, cwd, stdin="", **env):
    command, env = list(map(str, command)), os.environ | env
    return subprocess.run(command, cwd=cwd, env=env, input=stdin, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    clutter = shutil.ignore_patterns(".*", "__pycache__", "dist")
    return shutil.copytree(bootstrap.CHECKOUT, tmp_path / "a checkout", ignore=clutter)


@pytest.fixture
def bare_python(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    return tmp_path / "bare" / BIN / "python"


def test_what_counts_as_missing(monkeypatch):
    installed = {"numpy": "2.10.1"}
    monkeypatch.setattr(bootstrap, "_installed", installed.get)
    assert bootstrap._lack(["numpy>=2.9"]) is None
    assert "numpy" in bootstrap._lack(["numpy>=2.11"])
    assert "scipy" in bootstrap._lack(["numpy>=2", "scipy>=1"])
    installed["pygame"] = "2.6.1"
    assert "plain pygame" in bootstrap._lack(["numpy>=2"])


@downloads
def test_a_fresh_checkout_sets_itself_up(checkout, bare_python):
    def solve(**env):
        return run(
            bare_python, "main.py", "solve", "-", "--json", cwd=checkout, stdin="a - {b}", **env
        )

    offline = solve(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(checkout), PIP_CONFIG_FILE=os.devnull)
    assert offline.returncode == 2
    assert 'pip install "pygame-ce' in offline.stderr and "Traceback" not in offline.stderr

    resumed = solve()
    assert json.loads(resumed.stdout)["reached"] == 2
    assert resumed.stderr.count("\n") == 1 and ".venv" in resumed.stderr
    assert solve().stderr == ""

    project = checkout / "pyproject.toml"
    project.write_text(project.read_text().replace('"numpy>=', '"iniconfig>=1", "numpy>='))
    assert ".venv" in solve().stderr
    assert (
        run(checkout / ".venv" / BIN / "python", "-c", "import iniconfig", cwd=checkout).returncode
        == 0
    )


@downloads
def test_the_wheel_runs_outside_the_checkout(checkout, bare_python, tmp_path):
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, checkout], check=True)
    (wheel,) = tmp_path.glob("breadthcrumbs-*.whl")
    subprocess.run([*pip, "--python", bare_python, "install", "--no-compile", wheel], check=True)
    shutil.rmtree(checkout)

    program = bare_python.parent / "breadthcrumbs"
    assert json.loads(run(program, "solve", "cheese", "--json", cwd=tmp_path).stdout)["moves"] == 23
    one_frame = (
        "import pygame; from visualizer.cli import main;"
        "pygame.display.init(); pygame.event.post(pygame.Event(pygame.QUIT));"
        "raise SystemExit(main(['graph', '--lang', 'ko']))"
    )
    drawn = run(bare_python, "-c", one_frame, cwd=tmp_path)
    assert (drawn.returncode, drawn.stderr) == (0, "")
