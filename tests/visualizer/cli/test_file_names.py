"""A zip file from Korean Windows unpacks on Linux to names that are not UTF-8."""

import os
import sys

import pytest

from levels import load
from levels.names import plain
from tests.visualizer.driver import Driver
from tests.visualizer.features.check.test_programs import BFS
from tests.visualizer.texts import redrawn
from visualizer.features.files.opening import open_file
from visualizer.model.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is never bytes")
KOREAN, NONSENSE = (
    name.decode(errors="surrogateescape") for name in ("미로 회".encode("cp949"), b"\xff")
)
NAMES = pytest.mark.parametrize(
    ("name", "shown"), [(KOREAN, "미로 회"), (NONSENSE, r"\udcff")], ids="ab"
)


def test_each_part_of_a_path_is_decoded_apart():
    assert plain(f"수업/{KOREAN}.txt") == "수업/미로 회.txt"


@pytest.mark.sampled
@NAMES
@pytest.mark.parametrize("suffix", ["png", "gif", "pdf", "md", "csv", "toml", "in", "sheet.pdf"])
def test_as_input_and_as_output(cli, tmp_path, name, shown, suffix):
    (source := tmp_path / f"{name}.txt").write_text("S.G\n")
    command, target = "worksheet" if "sheet" in suffix else "export", tmp_path / f"{name}.{suffix}"
    status, out, errors = cli(command, source, "-o", target)
    assert (status, errors) == (0, "") and f"{shown}.{suffix}" in out
    assert load(target).title == shown if suffix == "toml" else target.stat().st_size


@NAMES
def test_a_program_and_its_input(cli, tmp_path, name, shown):
    (script := tmp_path / f"{name}.py").write_text(BFS)
    (level := tmp_path / f"{name}.txt").write_text("2 2\n11\n01\n")
    assert cli("check", script, level)[0] == 0
    assert f"{shown}: " in cli("solve", tmp_path / name)[2]


@NAMES
def test_in_the_window(tmp_path, written, name, shown):
    (folder := tmp_path / name).mkdir()
    (source := folder / f"{name}.txt").write_text("S.G\n")
    ui = Driver()
    open_file(ui.workspace, source)
    ui.settle()
    assert ui.workspace.title == shown
    ui.desktop.answer = target = folder / f"{name}.toml"
    ui.keys("ctrl+s")
    assert load(target).title == shown
    ui.keys("p")
    assert f"{shown}.toml" in [w.text for w in redrawn(ui, written)]
    ui.workspace.shell.settings.save(since=Settings())
    assert os.path.samefile(Settings.load().recent[0], target)  # noqa: PTH121
    ui.desktop.answer = "unavailable"
    ui.keys("escape ctrl+shift+s")
    assert ui.workspace.shell.overlay.focused.text == f"{shown}.toml"
    assert load(source).title == shown
