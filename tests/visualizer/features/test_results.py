"""A learner saves a search by hand, and the teacher gets a report."""

import csv
import unicodedata
from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest

import levels
from engine.analysis.by_hand import Slip
from engine.progress import unwatched
from levels.formats.native.writer import toml_text
from tests.visualizer.driver import Driver, maze
from tests.visualizer.features.test_by_hand import BACK, SEARCH, by_hand, card, play, queue
from tests.visualizer.texts import redrawn
from visualizer.cli import main
from visualizer.features.results import gathering, telling
from visualizer.features.results.class_report import ClassReport
from visualizer.locale import words
from visualizer.model.activity import Tone

RIGHT = [f"queue {n[1]}" if n[0] == "-" else f"board {n}" for n in SEARCH + BACK]
GRAPH = toml_text(levels.load("graph"))
VERSION_1 = """format = "breadthcrumbs result"
version = 1
name = "김민준"
began = 2026-03-02T09:30:00+09:00
seed = 42
like = "maze"
moves = [
  "queue 1,3", "board 2,3", "board 1,3", "show",
]
"""


def slipping(*wrong):
    """A whole search of the five-node graph, with each wrong move after so many right ones."""
    moves = [*RIGHT]
    for done, move in reversed(wrong):
        moves.insert(done, move)
    return moves


def text(name, moves=RIGHT, minute=0, level=GRAPH):
    return (
        f'format = "breadthcrumbs result"\nversion = 1\nname = "{name}"\n'
        f"began = 2026-03-02T09:{minute:02}:00+09:00\nlevel = '''\n{level}'''\nmoves = {moves}\n"
    )


def hand_in(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return report_on(folder)


def report_on(folder):
    return ClassReport(folder, gathering.gather(folder, unwatched))


def save(ui, path, name="김민준"):
    ui.desktop.answer = path
    ui.keys("ctrl+s")
    ui.type(name)
    ui.keys("enter")


def drop(ui, path):
    ui.drop(path)
    wait(ui)


def wait(ui):
    while ui.workspace.shell.overlay.progress is not None:
        ui.settle()


def scores(report):
    return [(r.result.name, r.is_finished, r.earned, r.tried, r.shown) for r in report.replays]


@pytest.fixture
def folder(tmp_path):
    """Three of four dequeue 1 too soon. One of them also clicks a marked node four times."""
    soon, twice = (2, "queue 1"), (6, "board 0")
    files = {
        "a.txt": text("Ann", slipping(soon, twice, twice, twice, twice)),
        "b.txt": text("Bo", slipping((3, "queue 1"))),
        "c.txt": text("김민준", slipping(soon)[:5]),
        "d.txt": text("Di"),
        "e.txt": text("Ed")[:-9],
    }
    hand_in(tmp_path / "class", files)
    return tmp_path / "class"


def test_the_report_gives_the_score_that_the_learner_saw(tmp_path):
    ui = by_hand()
    play(ui, ["1", "-0", "4", "-4", "2"])
    ui.keys("pagedown")
    play(ui, ["-4", "3", "-2", "-1", "-3", "3", "4", "0"])
    assert card(ui).label == "Right at the first try: 9 of 12"
    save(ui, tmp_path / "mine.txt")
    assert ui.desktop.suggested == "bfs-result-김민준.txt"
    report = report_on(tmp_path)
    assert scores(report) == [("김민준", True, 9, 12, 1)]
    assert report.replays[0].slips == {Slip.NOTHING_DEQUEUED: 1, Slip.TOO_SOON: 1}


def test_an_exercise_is_saved_as_its_seed_even_unfinished(tmp_path):
    ui = Driver()
    ui.keys("shift+h ctrl+a")
    ui.type("42")
    ui.keys("enter pagedown pagedown")
    save(ui, path := tmp_path / "mine.txt")
    assert 'seed = 42\nlike = "maze"\nmoves' in path.read_text("utf-8")
    assert report_on(tmp_path).levels[0].problem == ui.level.problem
    assert scores(report_on(tmp_path)) == [("김민준", False, 0, 2, 2)]


def test_an_edited_exercise_is_not_mistaken_for_its_seed(tmp_path):
    ui = Driver()
    ui.keys("shift+h ctrl+a")
    ui.type("42")
    ui.keys("enter h")
    ui.click((4, 4))
    ui.keys("h pagedown")
    save(ui, tmp_path / "edited.txt")
    report = hand_in(tmp_path, {"plain.txt": VERSION_1})
    assert len(report.levels) == 2 and ui.level.problem in [one.problem for one in report.levels]


@pytest.mark.parametrize(
    ("level", "wrong"),
    [
        (maze("S.# ..G", "labels_from = 1"), (0, 2)),
        (maze("S.1 #.2"), (1, 0)),
        (levels.parse("""{"it's '''": ["\\"b\\" 집"], "\\"b\\" 집": []}"""), '"b" 집'),
        (levels.load("lesson-queue"), None),
        (levels.parse('version = 3\n[puzzle]\nkind = "jugs"\nsizes = [3, 5]\ngoal = 4'), (0, 0)),
    ],
)
def test_any_level_comes_back_with_its_moves(tmp_path, level, wrong):
    ui = by_hand(level)
    ui.keys("pagedown" if wrong == (0, 0) else "")
    if wrong:
        ui.workspace.activity.pick(wrong, False)
    ui.keys("pagedown", 3)
    save(ui, tmp_path / "mine.txt")
    (back,) = report_on(tmp_path).replays
    assert back.result.moves == ui.workspace.activity.practice.log
    assert len(back.stumbles) == bool(wrong) and not back.result.level.lesson


def test_a_result_needs_a_name_and_a_place(tmp_path):
    ui = by_hand()
    play(ui, ["-0"])
    save(ui, tmp_path / "gone" / "mine.txt", " ")
    assert ui.dialog.warning.startswith("Type your name")
    ui.type("Ann")
    ui.keys("enter")
    assert ui.dialog.title == "The result was not saved" and ui.workspace.activity.has_progress
    ui.desktop.answer = tmp_path / "mine.txt"
    ui.click("popup:save-elsewhere")
    assert scores(report_on(tmp_path)) == [("Ann", False, 1, 1, 0)]


@pytest.mark.parametrize("button", ["another", "again", "stop"])
def test_a_finished_search_is_not_dropped_unasked_until_it_is_saved(tmp_path, button):
    ui = by_hand()
    play(ui, SEARCH + BACK)
    done = ui.workspace.activity
    ui.click(button)
    assert ui.dialog.title == "Stop this exercise?"
    ui.keys("escape")
    save(ui, tmp_path / "mine.txt")
    ui.click(button)
    assert ui.workspace.activity is not done


def test_quitting_offers_to_save_the_result_first(tmp_path):
    ui = by_hand()
    play(ui, ["-0"])
    ui.desktop.answer = tmp_path / "mine.txt"
    ui.keys("ctrl+q right enter")
    ui.type("Ann")
    ui.keys("enter")
    assert ui.workspace.shell.closed and scores(report_on(tmp_path)) == [("Ann", False, 1, 1, 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_of_version_1_is_read_however_it_was_saved_again(tmp_path, encoding):
    data = VERSION_1.replace("\n", "\r\n").encode(encoding)
    assert scores(hand_in(tmp_path, {"renamed": data})) == [("김민준", False, 2, 3, 1)]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "result-empty"),
        (b"\xff" * 99, "result-damaged"),
        (VERSION_1[:-3], "result-cut"),
        (VERSION_1.partition("moves")[0], "result-lacks"),
        (VERSION_1.replace("김민준", " "), "result-lacks"),
        (VERSION_1.replace("version = 1", "version = 2\nnew = 1"), "newer-result"),
        (VERSION_1 + "score = 100", "unknown-key"),
        (VERSION_1.replace("42", '"42"'), "bad-value"),
        (VERSION_1.replace("+09:00", ""), "bad-value"),
        (VERSION_1.replace("show", "jump"), "no-such-move"),
        (VERSION_1.replace("2,3", "9,9"), "move-off-level"),
        (VERSION_1.replace("board 1,3", "queue 1,3"), "move-off-queue"),
        (text("Ann", [*RIGHT, "show"]), "move-after-end"),
        (text("Ann", level="version = 1\n"), "result-level"),
        (text("Ann", level=toml_text(levels.load("one-visited"))), "result-level"),
        (text("Ann", level="version = 99\n"), "newer-version"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_damaged_file_is_named_and_skipped(tmp_path, data, code):
    report = hand_in(tmp_path, {"bfs-result-x.txt": data, "good.txt": text("Bo")})
    assert [(name, e.code) for name, e in report.pile.damaged] == [("bfs-result-x.txt", code)]
    assert scores(report) == [("Bo", True, 12, 12, 0)]


def test_a_course_pages_download(tmp_path):
    apart = unicodedata.normalize("NFD", "김민준")
    files = {
        f"{apart}_1/early.txt": text(apart, RIGHT[:3]),
        "whole.txt": text("김민준"),
        "whole (1).txt": text("김민준"),
        "again.txt": text("김민준", RIGHT[:2], minute=9),
        "10/r.txt": text("10 Park"),
        "9/r.txt": text("9 Lee"),
        "9/essay.pdf": b"%PDF",
        ".DS_Store": b"\0",
        "__MACOSX/9/r.txt": b"\0",
    }
    report = hand_in(tmp_path, files)
    assert [one.file for one in report.replays] == ["9/r.txt", "10/r.txt", "whole.txt", "again.txt"]
    assert report.pile.repeated == [
        ("whole (1).txt", "whole.txt"),
        ("김민준_1/early.txt", "whole.txt"),
    ]
    assert (report.learners, report.pile.foreign, report.pile.damaged) == (3, ["9/essay.pdf"], [])


def test_errors_are_ranked_by_learners_rather_than_by_clicks(folder):
    report = report_on(folder)
    assert report.errors == [(Slip.TOO_SOON, 3, 3), (Slip.ALREADY_MARKED, 1, 4)]
    hardest = report.hardest
    assert (hardest.stumble.step.last, hardest.learners, hardest.out_of) == ("0", 3, 4)


def test_a_class_that_only_asked_to_be_shown_is_not_called_flawless(tmp_path):
    def verdict(name, moves):
        return telling.hardest(hand_in(tmp_path, {name: text(name, moves)}), words("en"))

    assert verdict("a.txt", RIGHT) == "Nobody made a wrong move."
    assert verdict("b.txt", ["show"] * 3).endswith("but Show me was pressed 3 times.")


def test_with_no_shared_step_the_commonest_error_is_shown(tmp_path):
    other = toml_text(replace(levels.load("graph"), strict_order=True))
    files = {
        "a.txt": text("Ann", slipping(*[(0, "board 1")] * 3, (6, "board 0"))),
        "b.txt": text("Bo", slipping((2, "board 0")), level=other),
    }
    hardest = hand_in(tmp_path, files).hardest
    assert (hardest.stumble.slip, hardest.learners) == (Slip.ALREADY_MARKED, 1)


def test_a_dropped_folder_leads_to_the_step_at_which_most_went_wrong(folder):
    ui = Driver()
    drop(ui, folder)
    ui.keys("enter")
    assert (card(ui).label, queue(ui)) == ("3 of 4 slipped here", ["1"])
    assert card(ui).prompt == "1 is at the front, but 0 still has a neighbour that is not marked."
    ui.keys("pagedown")
    assert (card(ui).tone, queue(ui)) == (Tone.RIGHT, ["1", "2"])
    ui.keys("pageup")
    assert (card(ui).tone, queue(ui)) == (Tone.WRONG, ["1"])
    ui.click("report")
    ui.desktop.answer = folder / "class.csv"
    ui.click("popup:save-csv")
    assert "김민준" in (folder / "class.csv").read_text("utf-8")
    ui.desktop.answer = "cancelled"
    ui.click("popup:save-csv")
    assert ui.dialog.report.learners == 4


@pytest.mark.parametrize("language", ["en", "ko"])
def test_only_the_second_page_names_learners(folder, written, language):
    ui = Driver(language=language)
    ui.keys("f5")
    drop(ui, folder)
    pages = []
    for _ in range(3):
        pages.append(" ".join(w.text for w in redrawn(ui, written)))
        ui.keys("right")
    assert ["김민준" in page for page in pages] == [False, True, False]
    assert "e.txt" in pages[2]


def test_the_last_of_a_long_class_can_be_reached(tmp_path, written):
    hand_in(tmp_path, {f"{n}.txt": text(f"Learner {n}", ["board 1"]) for n in range(35)})
    ui = Driver()
    drop(ui, tmp_path)
    ui.keys("enter")  # the step behind the report has a ringed node
    ui.click("report")
    ui.keys("right end up")
    shown = [w.text for w in redrawn(ui, written)]
    assert "Learner 33" in shown and "Learner 34" not in shown
    ui.wheel("result:33", -1)
    assert "Learner 34" in [w.text for w in redrawn(ui, written)]


def test_the_menu_asks_for_the_folder_even_with_no_system_dialog(folder):
    ui = Driver()
    ui.desktop.answer = "unavailable"
    ui.workspace.commands["results"].run(ui.workspace)
    ui.type(str(folder))
    ui.keys("enter enter")
    wait(ui)
    assert ui.dialog.report.learners == 4


def test_a_single_result_opens_as_a_report_and_an_empty_folder_says_so(folder):
    ui = Driver()
    drop(ui, folder / "a.txt")
    assert ui.dialog.report.learners == 1
    (folder / "empty").mkdir()
    drop(ui, folder / "empty")
    assert ui.dialog.text[0] == "empty: There is no By hand result here that can be read."


def test_a_long_report_shows_its_progress_and_stops_when_cancelled(folder, monkeypatch):
    is_halfway, goes_on, has_ended, finished = Event(), Event(), Event(), []

    def slowly(file, result, report):
        try:
            report(0.5)
            is_halfway.set()
            goes_on.wait()
            report(1)
            finished.append(file)
        finally:
            has_ended.set()

    monkeypatch.setattr(gathering, "replay", slowly)
    ui = by_hand()
    ui.drop(folder)
    is_halfway.wait()
    ui.settle()
    assert ui.workspace.shell.overlay.progress == 0.1
    ui.keys("escape")
    goes_on.set()
    assert has_ended.wait(10) and not finished and not ui.dialog


def test_the_command_opens_the_hardest_step(folder, monkeypatch):
    ui = Driver()
    monkeypatch.setattr("visualizer.cli.launch.run", lambda *given: given[-1](ui.workspace))
    assert main(["report", str(folder), "--show"]) == 0
    assert card(ui).label == "3 of 4 slipped here"


def test_the_command_prints_the_report(folder, capsys):
    assert main(["report", str(folder), "--lang", "en"]) == 0
    out = capsys.readouterr().out
    assert "김민준  Shortest path in a graph  unfinished  3/4" in out
    assert "3 of 4 learners, 3 times  They took the next node while" in out
    assert "after 0 left the queue: 3 of its 4" in out and "e.txt, line" in out


def test_names_stay_text(tmp_path, capsys):
    names = ["=1+1", r"a\u001b[2J", r"b\", c\nd", "김민준"]
    hand_in(tmp_path, {f"={n}.txt": text(name) for n, name in enumerate(names)})
    path = tmp_path / "r.csv"
    assert main(["report", str(tmp_path), "-o", str(path), "--lang=ko"]) == 0
    assert "\x1b" not in capsys.readouterr().out
    rows = [*csv.reader(path.read_text("utf-8").removeprefix("\ufeff").splitlines())][1:5]
    assert path.read_text("utf-8").startswith('\ufeff"이름"')
    assert [row[0] for row in rows] == ["'=1+1", r"a\x1b[2J", 'b", c d', "김민준"]
    assert rows[0][-1] == "'=0.txt"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nowhere"], "nowhere: There is no such folder."),
        (["nowhere", "-o", "gone/r.csv"], "its folder does not exist"),
        ([".", "-o", "r.csv"], "no By hand result"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["report", *words, "--lang", "en"]) == 2
    assert cause in capsys.readouterr().err and not Path("r.csv").exists()


def test_a_cancelled_report_leaves_the_old_file(folder, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(gathering, "replay", interrupted)
    (old := folder / "r.csv").write_text("old")
    assert main(["report", str(folder), "-o", str(old)]) == 130
    assert old.read_text() == "old"
