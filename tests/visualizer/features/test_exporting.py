"""Each kind of file is read back."""

import csv
import threading
import time

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

from tests.sampling import effort
from tests.searches import ON_LISTED
from tests.visualizer.driver import Driver
from visualizer.features import export
from visualizer.features.export import animation
from visualizer.locale import words
from visualizer.ui.theme import THEMES


def pixels(picture):
    picture = picture if isinstance(picture, Image.Image) else Image.open(picture)
    return np.asarray(picture.convert("RGB"), int)


def has_color(path, color):
    return (pixels(path) == color).all(axis=2).sum() > 50


@pytest.mark.sampled
@pytest.mark.parametrize("size", ["16x16", "300x200", "1920x1080", "4000x90"])
@pytest.mark.parametrize("options", [[], ["--board"], ["--shape", "tree"]])
def test_a_picture_has_the_size_asked_for(made, size, options):
    picture = Image.open(made("graph", "png", "--size", size, *options))
    assert f"{picture.width}x{picture.height}" == size
    assert pixels(picture).std() > 1


def test_a_picture_is_what_the_window_shows_at_that_step(made):
    ui = Driver("maze", theme="dark")
    ui.keys("0")
    ui.keys("right", 29)
    window = np.frombuffer(ui.picture(), np.uint8).reshape(768, 1024, 3)
    picture = pixels(made("maze", "png", "--step", 30, "--theme", "dark"))
    below_the_buttons = slice(90, 690)
    assert (picture[below_the_buttons] == window[below_the_buttons]).all()


def test_the_board_alone_has_no_panels_and_the_last_step_has_the_path(made):
    theme, first = THEMES["light"], made("graph", "png", "--board", "--step", 1)
    assert not has_color(first, theme.background)
    last = pixels(made("graph", "png", "--board"))
    assert (last == theme.path).all(2).sum() > 3 * (pixels(first) == theme.path).all(2).sum()


def test_nothing_in_a_picture_looks_like_a_button(made, written):
    made("no-marks", "png", "--algorithm", "no-marks", "--step", 5)
    say = words("en")
    buttons = {
        say(f"command.{name}") for name in ("wall", "lessons", "breach", "export", "edit-menu")
    }
    assert "No marks" in {w.text for w in written}
    assert not buttons & {w.text for w in written}


@pytest.mark.sampled(most=4)
@pytest.mark.parametrize("algorithm", ON_LISTED)
def test_every_algorithm_can_be_exported(made, tmp_path, algorithm, low_cap):
    (chores := tmp_path / "chores.dot").write_text("digraph { a -> b; a -> c; b -> d; c -> d }")
    graph, maze = (chores, chores) if algorithm == "kahn" else ("graph", "cheese")
    options = "--algorithm", algorithm, "--size", "200x150", "--frames", 3, "--lang", "ko"
    assert Image.open(made(graph, "gif", *options)).n_frames == 3
    assert made(maze, "md", *options).read_text("utf-8").count("\n") > 5


def test_an_animation_moves_between_steps_and_rests_on_the_answer(made):
    size = "--size", "512x384"
    gif = Image.open(made("graph", "gif", *size))
    frames = [(pixels(f), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    assert len({frame.tobytes() for frame, _ in frames}) > 4 * 14
    assert (frames[-1][1], gif.info["loop"]) == (4000, 0)
    for (frame, _), step in ((frames[0], 1), (frames[-1], "end")):
        assert abs(frame - pixels(made("graph", "png", "--step", step, *size))).mean() < 1


def test_a_long_run_is_sampled_and_says_so(cli, folder):
    _, said, _ = cli("export", "cheese", "-o", folder / "a.gif", "--frames", 12)
    assert "Its 232 steps are sampled to 12 frames." in said
    assert Image.open(folder / "a.gif").n_frames == 12


@pytest.mark.skipif(effort(True, False), reason="it is slow, so it needs --thorough")
def test_the_longest_bundled_run_stays_under_two_megabytes(made):
    path = made("cheese", "gif")
    assert path.stat().st_size < 2_000_000
    assert Image.open(path).n_frames > 232 * 2 / 3


def test_an_animation_that_is_too_big_is_made_again_with_fewer_frames(made, monkeypatch):
    monkeypatch.setattr(animation, "BUDGET", 30_000)
    assert made("graph", "gif", "--size", "200x150").stat().st_size < 30_000


@pytest.mark.parametrize(("language", "unit"), [("en", "2"), ("ko", "3")])
def test_slides_have_a_page_for_each_step_with_its_sentence(made, language, unit):
    ui = Driver("graph", language=language)
    ui.keys(unit)
    options = "--lang", language, "--unit", ui.playback.unit, "--size", "512x384"
    pages = PdfReader(made("graph", "pdf", *options)).pages
    assert len(pages) == len(ui.playback.pauses)
    for page in pages:
        assert " ".join(page.extract_text().split()).endswith(" ".join(ui.sentence.split()))
        assert not page.images and page.mediabox.width * 3 == page.mediabox.height * 4
        ui.keys("right")


def test_the_table(made):
    assert made("graph", "md").read_text().splitlines()[:5] == [
        "| Dequeued | Newly marked | Queue |",
        "|---|---|---|",
        "|  | 0 | 0 |",
        "| 0 | 1, 2, 4 | 1, 2, 4 |",
        "| 1 |  | 2, 4 |",
    ]


def test_names_stay_text_in_a_table(made, tmp_path):
    (level := tmp_path / "names.json").write_text(
        '{"=1+1": ["a|b"], "a|b": ["@서울"], "@서울": ["<b>*x*"], "<b>*x*": []}', "utf-8"
    )
    rows = list(csv.reader(made(level, "csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[2:]] == ["'=1+1", "a|b", "'@서울", "<b>*x*"]
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "@"))]
    assert r"| a\|b | @서울 | @서울 |" in (text := made(level, "md").read_text("utf-8"))
    assert r"\<b\>\*x\*" in text


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("export maze -o a.png --size 9000x10", "from 16 to 8,192 pixels"),
        ("export maze -o a.png --size big", "WIDTHxHEIGHT"),
        ("export maze -o a.png --step 105", "only 104 steps"),
        ("export maze -o a.png --step -1", "--step"),
        ("export maze -o a.gif --frames 1", "from 2 to 3,000"),
        ("export maze -o a.gif --size 8000x8000", "smaller size"),
        ("export maze -o a.jpg", ".png .svg .gif .pdf"),
        ("export maze -o no/a.gif", "a.gif: "),
        ("export BIG -o a.pdf", "slides, and the most is 1,000"),
        ("export cheese -o a.pptx --unit line", "slides, and the most is 400"),
        ("worksheet BIG -o a.pdf", "too big for a worksheet"),
        ("worksheet -o a.pdf --copies 0", "from 1 to 200"),
        ("worksheet -o a.png", ".pdf"),
        ("worksheet no-marks --algorithm no-marks -o a.pdf", "too many for worksheets"),
    ],
)
def test_what_cannot_work_is_refused(cli, folder, monkeypatch, arguments, why):
    (big := folder.parent / "big.txt").write_text("S" + "\n".join(["." * 40] * 40)[1:-1] + "G")
    monkeypatch.chdir(folder)
    status, _, errors = cli(*arguments.replace("BIG", str(big)).split())
    assert (status, errors.count("\n")) == (2, 1)
    assert why in errors
    assert not list(folder.iterdir())


def test_an_imported_picture_is_not_overwritten(cli, folder):
    Image.fromarray(np.kron([[255, 0, 255], [255] * 3], np.ones((9, 9))).astype("u1")).save(
        path := folder / "maze.png"
    )
    before = path.read_bytes()
    assert cli("export", path, "-o", path)[0] == 2
    assert path.read_bytes() == before


def exporting(ui, path, *choices):
    ui.desktop.answer = path
    ui.click("file-menu")
    ui.click("popup:export")
    for choice in choices:
        ui.click(f"popup:{choice}")
    ui.click("popup:ok")


def finish(ui):
    while ui.workspace.shell.overlay and ui.workspace.shell.overlay.progress is not None:
        time.sleep(0.01)
        ui.workspace.poll()
    ui.app.update(0)


@pytest.mark.parametrize(
    "kind",
    [
        "picture-png",
        "picture-svg",
        "gif",
        "slides-pdf",
        "slides-pptx",
        "table-md",
        "table-csv",
        "sheet",
    ],
)
@pytest.mark.slow
def test_the_export_button_makes_every_kind_even_from_compare(folder, kind):
    ui = Driver("graph")
    ui.keys("v")
    exporting(ui, folder / "mine", f"what-{kind.split('-')[0]}", *[kind] * ("-" in kind))
    finish(ui)
    (path,) = folder.iterdir()
    assert path.suffix == "." + kind.split("-")[-1].replace("sheet", "pdf")
    assert ui.workspace.shell.notice.startswith(f"Saved as {path.name}.  ·  It ")


def test_the_window_exports_the_step_on_show(made, folder):
    ui = Driver("maze")
    ui.keys("right", 9)
    exporting(ui, folder / "mine.png", "part-board")
    finish(ui)
    same = made("maze", "png", "--step", 10, "--board")
    assert (pixels(folder / "mine.png") == pixels(same)).all()


def test_cancelling_leaves_the_old_file_and_nothing_else(folder, monkeypatch):
    gate, ended = threading.Event(), threading.Event()

    def held(order, path, report):
        try:
            return export.save(order, path, lambda share: gate.wait() and report(share))
        finally:
            ended.set()

    (path := folder / "old.gif").write_bytes(b"old")
    ui = Driver("maze")
    monkeypatch.setattr("visualizer.features.export.form.save", held)
    exporting(ui, path, "what-gif")
    assert ui.dialog.title == "Making old.gif"
    ui.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    gate.set()
    assert ended.wait(30)
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], b"old")


def test_the_window_explains_a_refusal(folder):
    ui = Driver("maze")
    exporting(ui, folder / "no" / "a.png")
    finish(ui)
    assert ui.dialog.title == "Not exported"
    ui = Driver("no-marks", algorithm="no-marks")
    exporting(ui, folder / "a.pdf", "what-slides")
    assert "Choose a larger size of step" in ui.dialog.warning
