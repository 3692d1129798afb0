"""Someone's own program, from the command line and in the window."""

import csv
import json
import time

import pytest

from tests.visualizer.driver import Driver
from tests.visualizer.features.check.corpus import CORRECT, FAULTY, LEVELS
from tests.visualizer.features.check.test_programs import BFS
from tests.visualizer.texts import redrawn
from visualizer.bootstrap import CHECKOUT
from visualizer.features.check import open_script
from visualizer.features.check.replay import script_run

STACK = BFS.replace("popleft", "pop")
MAZE = "3 4\n1111\n1101\n1111\n"


@pytest.fixture
def files(tmp_path):
    def write(source, text=MAZE):
        (script := tmp_path / "mine.py").write_text(source, "utf-8")
        (level := tmp_path / "level.txt").write_text(text, "utf-8")
        return script, level

    return write


def running(script, level, **settings):
    ui = Driver(**settings)
    ui.drop(level)
    ui.drop(script)
    ui.click("popup:run")
    return ui


def verdict(ui):
    check = script_run(ui.workspace.solver.comparison).check
    return check and check.verdict


def test_the_json(cli, files):
    status, output, _ = cli("check", *files(STACK), "--json")
    said = json.loads(output)
    assert (status, said["verdict"], said["output"], said["dequeued"]) == (1, "faulty", "6\n", 11)
    (finding,) = said["findings"]
    assert finding.pop("message").startswith("0,2 is taken out while a node nearer the start")
    assert 7 in finding.pop("suspects")
    del finding["condition"]
    assert finding == {"kind": "stack", "severity": "error", "line": 7, "step": 8}


@pytest.mark.parametrize(("source", "status"), [(BFS, 0), (STACK, 1), ("\0", 2), ("print(6)", 3)])
def test_the_exit_status(cli, files, source, status):
    assert cli("check", *files(source), "--lang", "ko")[0] == status


def test_a_missing_script_is_named(cli):
    status, _, errors = cli("check", "nowhere.py", "maze")
    assert status == 2 and "nowhere.py" in errors


def test_search_finds_the_level_that_shows_the_fault(cli, files):
    paths = files(STACK, "2 2\n11\n01\n")
    assert cli("check", *paths)[0] == 0
    status, output, _ = cli("check", *paths, "--search", "--json")
    assert (status, json.loads(output)["failing"]["findings"][0]["kind"]) == (1, "stack")


def test_nothing_runs_without_consent(files, tmp_path, cli):
    script, _ = files("import pathlib\npathlib.Path('ran').touch()")
    ui = Driver()
    ui.drop(script)
    assert "no sandbox" in ui.dialog.text[0]
    ui.keys("enter")
    ui.drop(script)
    ui.click("popup:as-level")
    (lesson := tmp_path / "lesson.toml").write_text(
        'version = 2\n[maze]\npicture = "S.G"\n[[lesson]]\ntext = "a"\nalgorithm = "script"\n'
    )
    assert cli("solve", lesson)[0] == cli("solve", script)[0] == 2
    assert "script" not in ui.workspace.solver.sources
    assert not (tmp_path / "ran").exists()


def test_it_opens_at_the_mistake_with_its_own_source(files, written):
    ui = running(*files(STACK))
    assert ui.dialog.title == "mine.py: Faulty"
    ui.keys("escape")
    assert ui.sentence.startswith("Stack order (line 7).")
    assert ui.playback.step_number + 1 == 8
    shown = {w.text.strip() for w in redrawn(ui, written)}
    assert {"r, c = q.pop()", "Parents, inferred · 5"} <= shown
    at_the_mistake = ui.picture()
    ui.keys("home right")
    assert ui.sentence == "Line 7 takes (0, 0) out."
    ui.keys("end j")
    assert ui.picture() == at_the_mistake
    ui.keys("v home")
    ui.click("mistake")
    assert ui.workspace.solver.algorithms == ["bfs", "script"]
    assert any(w.text.startswith("Stack order") for w in redrawn(ui, written))
    ui.click("report")
    ui.click("popup:end-script")
    assert ui.workspace.solver.algorithms == ["bfs"]


def test_the_code_menu_stops_checking(files):
    ui = running(*files(STACK))
    ui.keys("escape")
    ui.workspace.commands["end-script"].run(ui.workspace)
    assert ui.workspace.solver.algorithms == ["bfs"] and not ui.workspace.solver.sources.get(
        "script"
    )


def test_saving_the_script_or_editing_the_level_runs_it_again(files, monkeypatch):
    monkeypatch.setattr(open_script, "LOOK_EVERY", 0)
    script, level = files(STACK)
    ui = running(script, level)
    ui.keys("escape")
    script.write_text(BFS)
    ui.wait(0.2)
    ui.settle()
    assert verdict(ui) == "correct"
    ui.click((0, 2))
    assert (
        script_run(ui.workspace.solver.comparison).check.program_input.text
        == "3 4\n1101\n1101\n1111\n"
    )


def test_the_window_stays_live_while_it_runs(files):
    script, _ = files("import time\ntime.sleep(60)")
    ui = Driver()
    ui.is_patient = False
    ui.drop(script)
    ui.click("popup:run")
    ui.keys("t right v end")
    assert ui.workspace.progress and ui.workspace.shell.settings.theme == "dark"
    job = ui.workspace.solver.job
    ui.keys("escape")
    assert job.is_done(within=20) and not ui.workspace.progress


def test_the_failing_level_is_opened(files):
    ui = running(*files(STACK, "2 2\n11\n01\n"))
    ui.click("popup:hunt")
    while not ui.dialog:
        time.sleep(0.01)
        ui.settle()
    assert (ui.workspace.title, verdict(ui)) == ("Where my program fails", "faulty")


def test_its_table_has_the_order_in_which_it_really_took_them(files, tmp_path):
    ui = running(*files(BFS.replace("q.append(", "(q.appendleft if a > 1 else q.append)(")))
    ui.desktop.answer = tmp_path / "table.csv"
    ui.keys("escape ctrl+p")
    ui.click("popup:what-table")
    ui.click("popup:table-csv")
    ui.click("popup:ok")
    while ui.dialog:
        ui.wait(0.05)
    rows = list(csv.reader(ui.desktop.answer.read_text("utf-8-sig").splitlines()))
    assert [row[0].split(":")[0] for row in rows[2:5]] == ["0,0", "1,0", "2,0"]


ONE_OF_EACH = {p["kind"]: p for p in FAULTY.values() if p["kind"] not in ("endless", "no-marks")}
SHOWN = [*ONE_OF_EACH.values(), next(p for p in CORRECT.values() if p["level"] == "cheese")]


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize("program", [*SHOWN, {"source": "import os", "level": "cheese"}])
@pytest.mark.slow
def test_every_kind_of_run_can_be_stepped_compared_and_morphed(files, program):
    ui = running(*files(program["source"], LEVELS[program["level"]]["text"]), size=(640, 480))
    ui.keys("escape l left right end left 1 home right 4 right 5 5 5 v j end left home right v")
    assert verdict(ui) and ui.sentence


def test_the_script_stays_when_another_level_is_chosen(files):
    ui = running(*files(BFS))
    ui.keys("escape p")
    ui.click("popup:level:graph")
    check = script_run(ui.workspace.solver.comparison).check
    assert (check.verdict, check.findings[0].kind, check.can_hunt) == ("unknown", "input", False)


def test_the_readmes_example(cli):
    status, output, _ = cli("check", CHECKOUT / "docs" / "late_mark.py", "escape")
    assert status == 1 and "Marked too late (line 14" in output
    assert cli("check", CHECKOUT / "docs" / "late_mark.py", "late-mark")[0] == 3  # S and G, not 0/1
