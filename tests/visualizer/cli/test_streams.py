"""The command line as a process, whose streams may be missing, closed or full."""

import errno
import io
import json
import os
import subprocess
import sys

import pytest

from tests.visualizer.features.check.test_programs import BFS
from visualizer.bootstrap import CHECKOUT
from visualizer.cli import main, streams

posix = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell and signals")
full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")  # noqa: PTH110


def shell(line, folder):
    command = ["sh", "-c", f'"$0" "$1" {line}', sys.executable, CHECKOUT / "main.py"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder, timeout=60)
    return done.returncode, done.stdout, done.stderr


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, cwd=CHECKOUT, timeout=60
    )


@pytest.mark.sampled
@posix
@pytest.mark.parametrize("sink", [pytest.param(">/dev/full", marks=full), ">&-"])
@pytest.mark.parametrize("command", ["solve maze", "trace maze --json", "list", "--help"])
def test_an_answer_that_cannot_be_written_is_an_error(tmp_path, command, sink):
    status, _, errors = shell(f"{command} {sink}", tmp_path)
    assert (status, errors.count("\n")) == (2, 1) and "standard output" in errors


@posix
@pytest.mark.parametrize("sink", [pytest.param(">/dev/full", marks=full), ">&- 2>&- <&-", "| :"])
def test_a_file_is_made_though_nobody_listens(tmp_path, sink):
    (tmp_path / "in.txt").write_text("S.G\n")
    assert shell(f"export in.txt -o out.csv {sink}", tmp_path) == (0, "", "")
    assert "0,2" in (tmp_path / "out.csv").read_text("utf-8")


@posix
@pytest.mark.parametrize("source", ["<&-", "0>written"])
def test_standard_input_that_cannot_be_read(tmp_path, source):
    status, _, errors = shell(f"solve - {source}", tmp_path)
    assert (status, errors.count("\n")) == (2, 1) and "standard input" in errors


@posix
@pytest.mark.parametrize("sink", [pytest.param("2>/dev/full", marks=full), "2>&- <&-"])
def test_without_standard_error_the_status_and_the_output_stay(tmp_path, sink):
    assert shell(f"solve nowhere {sink}", tmp_path) == (2, "", "")
    (tmp_path / "mine.py").write_text(BFS)
    (tmp_path / "in.txt").write_text("2 2\n11\n01\n")
    status, out, _ = shell(f"check mine.py in.txt --json --theme dark {sink}", tmp_path)
    assert (status, json.loads(out)["verdict"]) == (0, "correct")


def test_a_reader_may_leave_early(tmp_path):
    (path := tmp_path / "line.txt").write_text("S" + "." * 3000 + "G\n")
    command, pipe = [sys.executable, "main.py", "trace", path, "--json"], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=CHECKOUT) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, status):
    class Closed(io.StringIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed())
        patch.setattr(sys, "platform", platform)
        assert main(["list"]) == status


@pytest.mark.parametrize(
    ("page", "chosen", "expected"),
    [
        ("cp1252", "", "미로 탈출".encode()),
        ("cp949", "", "미로 탈출".encode("cp949")),
        ("cp1252", "cp1252", rb"\ubbf8\ub85c"),
    ],
)
def test_piped_korean_is_readable(monkeypatch, page, chosen, expected):
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), page))
    assert main(["list", "--lang", "ko"]) == 0
    assert expected in sys.stdout.buffer.getvalue()


def test_with_no_streams_an_error_is_told(monkeypatch):
    monkeypatch.setattr(streams, "tell", (told := []).append)
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["solve", "nowhere"]) == 2
    assert len(told) == 1 and "nowhere" in told[0]


def test_with_no_streams_a_crash_is_logged_and_told(tmp_path):
    done = python(
        "import sys, visualizer.bootstrap as b; b.tell = print; sys.stderr = None\n"
        "import visualizer.cli as cli; cli.main = lambda: 1 / 0\n"
        "from visualizer.start import start; start()"
    )
    assert b"ZeroDivisionError" in done.stdout and b"faults.log" in done.stdout
    assert "Traceback" in (tmp_path / "home" / "faults.log").read_text("utf-8")


@pytest.mark.parametrize(
    "module", ["visualizer.bootstrap", "tomllib", "numpy", "datetime", "pygame"]
)
def test_ctrl_c_while_a_module_loads(module):
    """numpy's C code imports datetime, and would turn the interruption into an ImportError."""
    done = python(
        "import runpy, signal, sys\n"
        "class Finder:\n"
        "    def find_spec(name, *_):\n"
        f"        if name == {module!r}: signal.raise_signal(signal.SIGINT)\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.meta_path.insert(0, Finder); sys.argv = ['main.py']\n"
        "runpy.run_path('main.py', run_name='__main__')"
    )
    assert (done.returncode, done.stderr) == (130, b"")
