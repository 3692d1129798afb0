"""A program's own search in the window."""

import pytest

from tests.visualizer.driver import Driver
from tests.visualizer.features.check.test_causes import PYTHON
from tests.visualizer.features.check.test_following import BREAKING, HEAD, ISLANDS, ZERO_ONE
from tests.visualizer.texts import redrawn
from visualizer.features.check.replay import script_run
from visualizer.locale import LANGUAGES

NARROW, OPEN = PYTHON.replace("nc < m)", "nc < m - 1)"), "3 4\n1111\n1111\n1111\n"


@pytest.fixture
def running(tmp_path):
    def run(source, text="3 3\n001\n101\n110\n", head=HEAD, **settings):
        (script := tmp_path / "mine.py").write_text(head + source, "utf-8")
        (level := tmp_path / "level.txt").write_text(text, "utf-8")
        ui = Driver(**settings)
        ui.drop(level)
        ui.drop(script)
        ui.click("popup:run")
        for _ in range(3):
            ui.settle()
        ui.keys("escape")
        return ui

    return run


def test_states_stand_in_rows_with_what_they_carry_and_the_variables(running, written):
    ui = running(BREAKING)
    assert (ui.workspace.title, ui.workspace.level.kind.name) == ("What mine.py searched", "states")
    ui.keys("home right right")
    assert ui.sentence == "Line 17 queues 1,0,1. The entry is (1,0,1,2)."
    assert any(w.text.startswith("a=1 b=0 now=1 d=1") for w in redrawn(ui, written))


@pytest.mark.parametrize("source", [BREAKING, ISLANDS, ZERO_ONE], ids=["rows", "islands", "deque"])
def test_it_steps_presents_and_is_compared(running, source):
    ui = running(source, "3 3\n011\n000\n110\n", size=(640, 480))
    ui.keys("l right end left 1 home right 4 right 5 5 5 v j end left home right v f5 right end")
    assert script_run(ui.workspace.solver.comparison).is_own and ui.sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_report_is_whole_and_has_pages_in_present(running, written, language):
    def is_all_drawn():
        drawn = "".join(w.text for w in redrawn(ui, written)).replace(" ", "")
        return all(paragraph.replace(" ", "") in drawn for paragraph in ui.dialog.text)

    ui = running(NARROW, OPEN, head="# boj 2178\n")
    ui.workspace.shell.settings.language = language
    ui.keys("shift+j")
    whole, read = list(ui.dialog.text), []
    assert is_all_drawn()
    ui.keys("escape f5 shift+j")
    while ui.dialog:
        assert is_all_drawn()
        read.append(ui.dialog.text)
        ui.keys("return")
    assert len(read) > 1 and [paragraph for page in read for paragraph in page] == whole


def test_a_recognised_problem_names_cells_as_the_open_board_does(running):
    ui = running(NARROW, OPEN, head="# boj 2178\n")
    assert script_run(ui.workspace.solver.comparison).check.program_input.is_recognised
    assert ui.snapshot.current == (0, 2) and "(0, 2) is taken out" in ui.sentence
