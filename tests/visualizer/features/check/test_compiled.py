"""C++ and Java programs give the same kind of run as Python's. Each is compiled once."""

import json
import shutil
import sys
import tempfile
from concurrent.futures import CancelledError
from pathlib import Path

import pytest

from tests.visualizer.driver import Driver
from visualizer.features.check.running.compiled import builds
from visualizer.features.check.running.compiled.tokens import Tokens
from visualizer.features.check.running.process import run_program
from visualizer.features.check.running.run import Call, Request
from visualizer.features.check.script import Script

PROGRAMS = Path(__file__).parent / "programs" / "compiled"
needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")


def in_both(cpp, java):
    return [pytest.param(cpp, marks=needs_cpp), pytest.param(java, marks=needs_java)]


@pytest.fixture(scope="module", params=in_both("styles.cpp", "Styles.java"))
def styles(request, tmp_path_factory):
    """As a Korean Windows saves it, and built in a folder with an awkward name."""
    folder = tmp_path_factory.mktemp("내 숙제") / "내 숙제"
    folder.mkdir()
    text = (PROGRAMS / request.param).read_text("utf-8")
    (path := folder / request.param).write_bytes(text.replace("\n", "\r\n").encode("cp949"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(folder.parent))
        yield Script.read(path)
    assert list(folder.iterdir()) == [path]


def run(script, text="", **more):
    return run_program(script, Request(text.encode(), **{"seconds": 30} | more))


def line_of(script, comment):
    return next(n for n, line in enumerate(script.lines, 1) if line.endswith(f"// {comment}"))


def story(result):
    """+ is a put, - a take, and | the end of a loop."""
    items = {event.entry: event.item for event in result.events if event.what == "put"}
    signs = {"put": "+", "take": "-", "end": "|"}
    return " ".join(f"{signs.get(e.what, e.what)}{items.get(e.entry, '')}" for e in result.events)


@pytest.mark.slow
def test_items_of_every_kind_are_read(styles):
    result = run(styles, "items")
    assert (result.ending, result.output, result.has_read_input) == ("done", "items\n", True)
    puts = [(e.item, result.sites[e.site].how) for e in result.events if e.what == "put"]
    assert [item for item, _ in puts[:4]] == [[1, ["a", 1]], [1, 2, 3], [4, 5], [6, 7]]
    assert puts[4] == ([8, '길"'], "front")
    if styles.language == "C++":
        assert puts[5:7] == [([1, 2, 3], "made"), ([9, 0], "back")]
    assert "첫 단어" in styles.text


def test_a_turn_begins_at_the_peek_and_ends_with_its_loop(styles):
    result = run(styles, "last")
    assert story(result) == "+1 -1 +2 +3 -2 | clear +1 -1 | +0"
    lines = {result.sites[event.site].line for event in result.events if event.what == "take"}
    assert lines == {line_of(styles, "pops last")}


def test_entries_are_followed_from_layer_to_layer(styles):
    assert story(run(styles, "layers")).replace("clear ", "") == "+1 -1 +2 | -2 +3 | -3 +4 | +0"


def test_two_queues_on_one_line_have_a_site_each(styles):
    """Otherwise rows and columns would seem to go through one queue by turns."""
    takes = [event for event in run(styles, "step").events if event.what == "take"]
    assert len(takes) == 4 and takes[0].site == takes[2].site != takes[1].site == takes[3].site


@pytest.mark.parametrize(
    ("style", "names"),
    [
        ("range", ("std::out_of_range", "IndexOutOfBoundsException")),
        ("wild", ("SIGSEGV", "NullPointerException")),
    ],
)
def test_a_crash_has_its_name_and_line_and_keeps_the_log(styles, style, names):
    result = run(styles, style)
    assert (result.ending, story(result)) == ("crash", "+0") and result.error[0] in names
    if styles.language == "Java" or sys.platform == "linux":
        assert result.line == line_of(styles, style)


@pytest.mark.parametrize(("style", "cap"), [("print", "output"), ("memory", "memory")])
def test_a_cap_stops_it_and_keeps_the_log(styles, style, cap):
    result = run(styles, style)
    assert (result.ending, story(result)) == (cap, "+0")


def test_a_loop_that_spins_is_named(styles):
    for seconds in (0.5, 4, 16):  # a busy machine may take long to start it
        if (result := run(styles, "spin", seconds=seconds)).stuck_at:
            break
    assert (result.ending, result.stuck_at) == ("time", line_of(styles, "spin"))


def test_after_too_many_takes_it_stops_or_runs_on(styles):
    assert run(styles, "long", most_pops=9).ending == "events"
    result = run(styles, "long", most_pops=9, runs_on=True)
    assert (result.ending, result.output, result.is_whole) == ("done", "long\n", False)
    assert story(result).count("-") == 10


def test_a_bare_run_logs_nothing_and_needs_no_compiler(styles, monkeypatch):
    run(styles, "last")
    monkeypatch.setattr(builds, "BUILDERS", {})
    result = run(styles, "last", is_observed=False)
    assert (result.output, result.events) == ("last\n", [])


@pytest.mark.parametrize("name", in_both("solution.cpp", "Solution.java"))
@pytest.mark.slow
def test_a_function_is_called_and_its_conditions_are_logged(name):
    script = Script.read(PROGRAMS / name)

    def called(*arguments):
        return run(script, call=Call("", dict(zip("abc", arguments, strict=True))), probe=range(99))

    result = called([list("..#.")], 0, "x")
    assert json.loads(result.output) == ["xx#."]
    assert story(result) == "+0 -0 +1 -1 |"
    test = [one for one in result.conditions if one.line == line_of(script, "test")][-1]
    assert (test.after, test.outcome, test.values["place"]) == (4, False, "1")
    assert test.values["rows[0][place + 1]"] == '"#"'
    assert [clause.outcome for clause in test.clauses] == [True, False]
    result = called([".."], 1, "o")
    assert json.loads(result.output) == [".o"]
    bounds = next(one for one in result.conditions if one.line == line_of(script, "bounds"))
    assert (bounds.clauses[-1][1:], bounds.values["size"]) == (("place < size", False), "2")
    assert called(3, [], "x").ending == "uncalled"


@needs_cpp
def test_the_command_and_the_window_give_a_verdict(cli, tmp_path):
    (level := tmp_path / "in.txt").write_text("3 4\n1111\n1101\n1111\n")
    status, out, _ = cli("check", PROGRAMS / "maze.cpp", level, "--json")
    assert (status, json.loads(out)["dequeued"], json.loads(out)["output"].strip()) == (0, 11, "6")
    ui = Driver()
    ui.drop(PROGRAMS / "maze.cpp")
    assert "maze.cpp" in ui.dialog.text[0] and "no sandbox" in ui.dialog.text[0]


@pytest.mark.parametrize("name", in_both("a.cpp", "A.java"))
def test_a_compile_error_is_a_finding_with_its_line(cli, tmp_path, name):
    main = "int main() {" if name == "a.cpp" else "class B { public static void main(String[] a) {"
    (path := tmp_path / name).write_text(f"{main}\n  while (true) {{\n    int n = 1 +;\n}}}}\n")
    status, out, _ = cli("check", path, "maze", "--json")
    [finding] = json.loads(out)["findings"]
    assert (status, finding["kind"], finding["line"]) == (1, "compile-error", 3)
    assert "expression" in finding["message"] and "rumbs" not in finding["message"]


@needs_cpp
def test_a_program_that_the_hooks_would_break_runs_without_them(tmp_path):
    source = 'extern "C" int puts(const char*);\nint main() { goto in; while (0) in: puts("6"); }'
    result = run(Script(tmp_path / "a.cpp", source.encode()))
    assert (result.ending, result.output, result.events) == ("done", "6\n", [])


@needs_cpp
def test_a_name_that_a_later_standard_took_is_no_error(tmp_path):
    source = "#include <cstddef>\nusing namespace std;\nint byte;\nint main() { return byte; }"
    assert run(Script(tmp_path / "a.cpp", source.encode())).ending == "done"


@needs_cpp
def test_compiling_can_be_cancelled_and_leaves_nothing(tmp_path, monkeypatch):
    def cancel(_):
        raise CancelledError

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(CancelledError):
        run_program(
            Script(tmp_path / "a.cpp", b"#include <regex>\nint main() {}"), Request(), cancel
        )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "advice"), [("maze.cpp", "g++"), ("Solution.java", "JDK")])
def test_without_a_compiler_it_says_what_to_install(cli, tmp_path, monkeypatch, name, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    status, out, errors = cli("check", PROGRAMS / name, "maze", "--json")
    assert (status, out) == (2, "")
    assert all(word in errors for word in (advice, "Windows", "macOS", "Linux"))


@pytest.mark.parametrize(
    "statement",
    [
        "f(\"};\", '}'); /* ; */",
        "if (a) b(); else if (c) { d(); } else e();",
        "for (;;) do x++; while (x < 1'000);",
        "outer: while (a) switch (b) { case 1: break; }",
        "try { a(); } catch (E e) { b(); } finally { c(); }",
    ],
)
def test_the_end_of_a_statement_is_found(statement):
    tokens = Tokens(f"{statement}\n#define A ;\nnext();")
    assert tokens[tokens.statement_end(0) + 1] == "next"
