"""Vector drawings are held to the window's pixels, and slides to their lesson."""

import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter
from pptx import Presentation
from pypdf import PdfReader

from engine.analysis.comparison import Comparison
from engine.progress import unwatched
from engine.recording.recorder import record
from levels import load, parse
from levels.generators import generate
from levels.layout.placing import laid_out
from levels.lessons.lesson import Shape
from tests.visualizer.driver import Driver
from tests.visualizer.features.test_exporting import finish
from visualizer.features.export.renderer import picture_of
from visualizer.features.export.requests import RunExport
from visualizer.features.export.slides import pdf_slides, slides_of
from visualizer.features.export.vector.shapes import Text
from visualizer.features.lessons.lesson_walk import course, open_lesson
from visualizer.features.lessons.stop_pictures import lesson_pages
from visualizer.locale import words
from visualizer.model.stage import Stage

BOARDS = {
    "maze": (lambda: load("maze"), "bfs", "level"),
    "mud": (lambda: load("dijkstra"), "dijkstra", "level"),
    "tour": (lambda: load("cheese"), "bfs", "level"),
    "graph": (lambda: load("graph"), "bfs", "level"),
    "maze as a graph": (lambda: load("dijkstra"), "bfs", "graph"),
    "tree": (lambda: load("maze"), "dfs", "tree"),
    "thin walls": (lambda: generate("thin-walls", seed=1, rows=5, cols=7), "bfs", "level"),
    "states": (lambda: load("one-visited"), "bfs", "level"),
    "puzzle": (lambda: load("lesson-puzzles"), "bfs", "level"),
    "colours": (lambda: parse("3\nRRG\nRRG\nBBB", problem="boj-10026"), "components", "level"),
    "wave": (lambda: generate("scatter", seed=1, rows=90, cols=90), "bfs", "level"),
    "crowd": (lambda: generate("graph", seed=1, nodes=450), "bfs", "level"),
}


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.slow
def test_a_board_in_a_pdf_looks_like_the_windows(name, monkeypatch):
    make, algorithm, shape = BOARDS[name]
    level = laid_out(make())
    run = record(level.problem_for(algorithm))
    pauses = run.pauses("step")
    size, stage = (1680, 1380), Stage(shape=Shape(shape))
    times = pauses[len(pauses) // 2], len(run) - 1
    requests = [
        RunExport(
            "svg",
            level,
            Comparison([run]),
            "en",
            "light",
            time,
            size=size,
            board_only=True,
            stage=stage,
        )
        for time in times
    ]
    monkeypatch.setattr("visualizer.features.export.slides.pages_of", lambda r, _: [r.still])

    def blurred(picture):
        small = picture.convert("RGB").resize((280, 230), Image.Resampling.BOX)
        return np.asarray(small.filter(ImageFilter.BoxBlur(1)), int)

    pixels = [blurred(picture_of(request)) for request in requests]
    for request, same, other in zip(requests, pixels, pixels[::-1], strict=True):
        pdf = pdf_slides(request, unwatched).data
        shown = subprocess.run(
            ["pdftoppm", "-r", "144", "-"], input=pdf, capture_output=True
        ).stdout
        vectors = blurred(Image.open(BytesIO(shown)))
        assert abs(vectors - same).max() < 60 < abs(vectors - other).max()


@pytest.mark.sampled(most=6)
@pytest.mark.parametrize("name", course())
@pytest.mark.slow
def test_a_lessons_pages_are_those_that_the_window_walks_through(name):
    language = "ko" if len(name) % 2 else "en"
    ui, level = Driver(language=language), course()[name]
    open_lesson(ui.workspace, level)
    ui.settle()
    pages = list(lesson_pages(level, words(language)))
    request = RunExport("pdf", level, pages[0].comparison, language, "light", 0, is_lesson=True)
    for page, slide in zip(pages, slides_of(request, pages), strict=True):
        scene, activity = ui.workspace.scene, ui.workspace.activity
        assert (page.scene.level.space, page.scene.time) == (scene.level.space, scene.time)
        assert [run.name for run in page.comparison.runs] == ui.workspace.solver.algorithms
        assert list(page.lit) == activity.lit
        said = "".join(line.text for line in slide.lines if isinstance(line, Text))
        card = activity.card()
        assert "".join(said.split()) == "".join((card.text + card.prompt).split())
        if page is not pages[-1]:
            activity.step(1)
            ui.settle()
            ui.playback.go_to(ui.playback.destination)


def test_a_lesson_exports_its_stops_unless_a_part_of_the_run_is_asked_for(made):
    pages = PdfReader(made("lesson-queue", "pdf", "--aspect", "16:9")).pages
    assert len(pages) == 10 and "Stop 5 of 5" in pages[-1].extract_text()
    assert pages[0].mediabox.width / pages[0].mediabox.height == pytest.approx(16 / 9)
    last = PdfReader(made("lesson-queue", "pdf", "--unit", "step")).pages[-1]
    assert "Step 14 of 14" in last.extract_text()


@pytest.mark.parametrize(("options", "aspect"), [([], 16 / 9), (["--aspect", "4:3"], 4 / 3)])
def test_a_deck_has_each_sentence_as_its_title(made, options, aspect):
    ui, deck = (
        Driver("graph", language="ko"),
        Presentation(made("graph", "pptx", "--lang", "ko", *options)),
    )
    assert deck.slide_width / deck.slide_height == pytest.approx(aspect)
    assert len(deck.slides) == len(ui.playback.pauses)
    for slide in deck.slides:
        picture, title = slide.shapes
        assert title == slide.shapes.title and title.text == ui.sentence
        numbers = [picture.shape_id, title.shape_id, *(shape.shape_id for shape in picture.shapes)]
        assert len(set(numbers)) == len(numbers) > 50
        ui.keys("right")


def test_names_and_captions_stay_text(made, tmp_path):
    name, caption = "<b>&", "</text><script>alert(1)</script> ]]> &amp; 큐\\u0007"
    (level := tmp_path / "a.toml").write_text(
        f'version = 3\ntitle = "<t>"\n[graph.neighbors]\n"{name}" = ["x"]\nx = []\n'
        f'[[lesson]]\ntext = "{caption}"\n',
        "utf-8",
    )
    root = ElementTree.parse(made(level, "svg")).getroot()
    assert {"<t>", name} <= set(root.itertext())
    assert {part.tag.split("}")[1] for part in root} == {"title", "desc", "rect", "text", "path"}
    ((picture, title),) = (slide.shapes for slide in Presentation(made(level, "pptx")).slides)
    assert title.text.startswith(caption[:-6])
    assert name in {shape.text for shape in picture.shapes}


def test_the_window_exports_the_whole_lesson_from_one_of_its_further_boards(folder):
    ui = Driver("lesson-keys")
    ui.keys("y")
    ui.keys("end")
    assert not ui.workspace.level.lesson
    ui.desktop.answer = folder / "mine"
    ui.keys("ctrl+p")
    for choice in ("what-slides", "slides-pptx", "ok"):
        ui.click(f"popup:{choice}")
    finish(ui)
    pages = list(lesson_pages(course()["lesson-keys"], words("en")))
    titles = [slide.shapes.title.text for slide in Presentation(folder / "mine.pptx").slides]
    assert titles == ["\n".join(filter(None, (p.card.text, p.card.prompt))) for p in pages]


def test_the_copied_picture_is_the_one_on_show(made):
    ui = Driver("maze")
    ui.keys("right", 9)
    ui.keys("ctrl+shift+c")
    same = Image.open(made("maze", "png", "--step", 10, "--size", "2048x1536"))
    assert ui.desktop.picture.tobytes() == same.tobytes()
    assert "copied" in ui.workspace.shell.notice


def test_a_copied_stop_has_its_rings():
    ui = Driver("lesson-queue", reduced_motion=True)
    ui.keys("y")
    ui.keys("right")
    ui.keys("ctrl+shift+c")
    assert ui.workspace.activity.lit
    assert (np.asarray(ui.desktop.picture) == ui.app.canvas.theme.hover).all(axis=2).sum() > 500
