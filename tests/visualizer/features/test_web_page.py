"""The HTML file is played in a real browser, and each step is compared with the timeline."""

import re
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import levels
from engine import Graph
from engine.algorithms import ALGORITHMS
from engine.algorithms.description import Result
from engine.analysis.comparison import Comparison
from engine.progress import unwatched
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from levels import Level
from levels.errors import LevelError
from levels.generators import generate
from levels.layout.placing import laid_out
from levels.lessons.lesson import Lesson, LessonStop, Shape
from tests.searches import CHORES
from tests.visualizer.browser import CHROMIUM, DESKTOP, PHONE, Browser
from tests.visualizer.driver import Driver
from tests.visualizer.features.check.test_scripts import MAZE, STACK, running
from visualizer.boards.graph.places import MOST_DETAILED_EDGES, MOST_DETAILED_NODES
from visualizer.code import listing
from visualizer.features.compare.commentary import commentary
from visualizer.features.export.requests import RunExport
from visualizer.features.export.web import limits, node_lists
from visualizer.features.export.web.page import web_page
from visualizer.features.export.web.reel import splices
from visualizer.features.lessons.lesson_walk import open_lesson
from visualizer.model.scene import number_text
from visualizer.narration.steps import narrate

SMALL = levels.parse("S..\n.#.\n..G")
READ_EVERY_STEP = """(() => {
  const all = (query, root = document) =>
    [...root.querySelectorAll(query)].filter((one) => !one.closest("[hidden]"));
  const texts = (query, root) => all(query, root).map((one) => one.textContent);
  const read = () => ({
    sentence: texts("#words p").join(" "),
    queues: [0, 1].map((side) => texts(`.side-${side} :is(.queue, .wave) .group :is(.chip, .gap)`)),
    path: texts(".side-0 .path .chip"),
    table: all(".parents tbody tr").map((row) => texts("th, td", row)),
    lit: texts(".code .ran code"),
    current: texts(".code .now code"),
    board: all(".side-0 .board text").map((text) =>
      [text.textContent, +text.getAttribute("x"), +text.getAttribute("y")]),
    ground: all(".side-0 .board rect")
      .map((box) => ["x", "y", "width", "height"].map((name) => +box.getAttribute(name)))
      .find(([, , width, height]) => width === height),
    all: all("#player [data-panel] .items").map((items) => items.innerHTML).join(),
  });
  const walk = (button) => {
    const seen = [read()];
    while (button.ariaDisabled === "false") seen.push((button.click(), read()));
    return seen;
  };
  const there = walk(document.getElementById("forward"));
  const back = walk(document.getElementById("back")).reverse();
  return there.map(({ all, ...step }, n) => ({ ...step, rewinds: all === back[n].all }));
})()"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def show(browser, tmp_path):
    def open_page(request, size=PHONE, scripts=True):
        (path := tmp_path / "page.html").write_bytes(web_page(request, unwatched).data)
        browser.open(path, size, scripts)
        return browser

    yield open_page
    assert not browser.heard("Runtime.exceptionThrown") + browser.heard("Log.entryAdded")
    asked = [sent["request"]["url"] for sent in browser.heard("Network.requestWillBeSent")]
    assert [url for url in asked if not url.startswith("data:")] == [
        (tmp_path / "page.html").as_uri()
    ]


def request_for(level, *algorithms, language="en", **options):
    level = laid_out(levels.load(level) if isinstance(level, str) else level)
    runs = [record(level.problem_for(name)) for name in algorithms or [level.problem.algorithm]]
    comparison = Comparison(runs)
    time = len(comparison.leader) - 1
    return RunExport("html", level, comparison, language, "light", time, **options)


def scenes(request):
    return [request.page_at(request.pauses[step]).scene for step in range(request.steps)]


def queue_of(scene):
    snapshot = scene.snapshot
    entries = sorted(snapshot.queue, key=snapshot.queue_of)
    return [scene.level.label(snapshot.entry(entry)) for entry in entries]


def agrees(chips, queue):
    """Among the chips, +5 stands for five entries."""
    shown = [one for chip in chips for one in ([None] * int(chip) if chip[0] == "+" else [chip])]
    return len(shown) == len(queue) and all(
        a in (None, b) for a, b in zip(shown, queue, strict=True)
    )


def number_of(scene, node):
    snapshot = scene.snapshot
    if scene.result is not Result.PATH:
        return str(snapshot.label(node))
    return number_text(snapshot.distance(node) + scene.number_shift) + "′" * snapshot.wave(node)


def table_of(scene):
    snapshot, label = scene.snapshot, scene.level.label
    if scene.result is Result.ORDER:
        known = (node for node in scene.level.graph.names if snapshot.label(node) is not None)
        return [[node, number_of(scene, node)] for node in known]
    columns = 3 if scene.timeline.description.keeps_parents else 2
    marks = map(snapshot.mark, range(snapshot.marked))
    return [[label(n), number_of(scene, n), label(parent)][:columns] for n, parent in marks]


def numbers_in_cells(step):
    """By place alone: the texts in the middle of a cell."""
    (left, top, width, _), found = step["ground"], {}
    size = width / 3
    for text, x, y in step["board"]:
        row, col = (y - top) / size, (x - left) / size
        if min(row, col) > 0 and abs(col % 1 - 0.5) < 0.05 and 0.55 < row % 1 < 0.75:
            found[int(row), int(col)] = text
    return {cell: text for cell, text in found.items() if text[0].isdigit()}


OF_MAZES = [name for name in ALGORITHMS if SMALL.suits(name) and name != "no-marks"]
RUNS = {
    **{name: (SMALL, name, {}) for name in OF_MAZES},
    "no-marks": (SMALL, "no-marks", {"unit": Unit.NODE}),
    "long queue": (
        Level(Graph.from_edges(("a", f"{n}") for n in range(24)), ("a",), (("1",),)),
        "bfs",
        {"unit": Unit.NODE},
    ),
    "lines": (levels.parse("S.G"), "bfs", {"unit": Unit.LINE, "code": "cpp", "language": "ko"}),
    "graph": ("graph", "bfs", {}),
    "order": (CHORES, "kahn", {}),
    "tour": (levels.parse("S1\n.2"), "bfs", {"unit": Unit.NODE}),
    "rooms": (generate("thin-walls", rows=3, cols=3, seed=1), "bfs", {}),
    "states": ("one-visited", "bfs", {"unit": Unit.LAYER}),
    "puzzle": ("lesson-puzzles", "bfs", {"unit": Unit.NODE}),
}


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.slow
def test_every_step_is_the_timelines_and_rewinds_exactly(show, name):
    level, algorithm, options = RUNS[name]
    request = request_for(level, algorithm, **options)
    for step, scene in zip(show(request).run(READ_EVERY_STEP), scenes(request), strict=True):
        snapshot, space = scene.snapshot, scene.level.space
        rows = listing.rows(scene, request.code, request.say)
        listed = snapshot.path if snapshot.traced else []
        listed = snapshot.output if name == "order" else map(space.node_at, listed)
        assert step["rewinds"]
        assert step["sentence"].endswith(narrate(scene, request.say))
        assert agrees(step["queues"][0], queue_of(scene))
        assert step["table"] == table_of(scene)
        assert step["path"] == list(map(scene.level.label, listed))
        assert step["lit"] == [row.text.lstrip() for row in rows if row.just_ran or row.is_current]
        assert step["current"] == [row.text.lstrip() for row in rows if row.is_current]
        if level is SMALL:
            marked = [snapshot.mark(row)[0] for row in range(snapshot.marked)]
            assert numbers_in_cells(step) == {cell: number_of(scene, cell) for cell in marked}


def test_compare_has_both_sides(show):
    request = request_for(SMALL, "bfs", "late-mark", unit=Unit.NODE)
    page = show(request)
    for step, scene in zip(page.run(READ_EVERY_STEP), scenes(request), strict=True):
        sides = scene.sides(request.comparison)
        assert all(map(agrees, step["queues"], map(queue_of, sides))) and step["rewinds"]
        assert step["sentence"] == commentary(request.comparison, sides, request.say)
    assert "only in Late mark" in page.text(".code")


def test_a_checked_program_shows_its_own_lines_and_its_verdict(show, tmp_path):
    (script := tmp_path / "mine.py").write_text(STACK + "# </script><b>\n", "utf-8")
    (level := tmp_path / "level.txt").write_text(MAZE, "utf-8")
    workspace = running(script, level).workspace
    comparison = workspace.solver.comparison
    request = replace(
        request_for(workspace.level), comparison=comparison, time=len(comparison.leader) - 1
    )
    page = show(request)
    steps = page.run(READ_EVERY_STEP)
    assert [step["queues"][0] for step in steps] == list(map(queue_of, scenes(request)))
    assert any(".pop()" in line for step in steps for line in step["current"])
    assert ".pop()" in page.text(".faulty") and "# </script><b>" in page.text(".code")
    assert page.text(".verdict").startswith(request.say("script.faulty"))


def test_a_long_table_is_cut_and_a_run_that_is_cut_says_so(show, monkeypatch):
    monkeypatch.setattr(node_lists, "MOST_ROWS", 4)
    monkeypatch.setattr(node_lists, "STRIDE", 2)
    whole = request_for("lesson-puzzles", unit=Unit.NODE)
    request = replace(whole, time=whole.pauses[10])
    last, table = show(request).run(READ_EVERY_STEP)[-1], table_of(scenes(request)[-1])
    [more], *rows = last["table"]
    assert rows == table[-len(rows) :] and more == f"… {len(table) - len(rows)} more"
    assert last["sentence"].endswith(request.say("web.ends-here"))


def step_on_show(page):
    return int(page.text("#counter").split()[1])


def test_keys_buttons_the_slider_and_swipes_step_it(show):
    request = request_for(SMALL)
    page, last = show(request), request.steps
    presses = {"ArrowRight": 2, "PageDown": 3, "ArrowLeft": 2, "End": last, "PageUp": last - 1}
    for key, step in (presses | {"Home": 1}).items():
        page.press(key)
        assert step_on_show(page) == step
    for button, step in {"#last": last, "#back": last - 1, "#first": 1, "#forward": 2}.items():
        page.click(button)
        assert step_on_show(page) == step
    page.click("#slider")
    middle = step_on_show(page)
    assert abs(middle - last / 2) <= 1
    for start, end, step in (
        ((250, 200), (100, 210), middle + 1),
        ((100, 200), (250, 200), middle),
        ((200, 300), (190, 100), middle),  # last, because the page goes on scrolling
    ):
        page.swipe(start, end)
        assert step_on_show(page) == step


def test_it_plays_quietly_to_the_end_and_stops(show):
    request = request_for(SMALL, unit=Unit.LAYER)
    page = show(request)
    page.run("document.getElementById('speed').value = 50")
    page.run("""
      window.played = new Promise((done) => {
        const states = [];
        const words = document.getElementById("words");
        new MutationObserver(() => {
          states.push(words.ariaLive);
          if (states.length > 1 && words.ariaLive === "polite") done(states);
        }).observe(words, { attributeFilter: ["aria-live"] });
      }); 0""")
    page.press(" ")
    assert page.run("played") == ["off", "polite"]
    assert step_on_show(page) == request.steps


def test_a_lesson_keeps_its_answers_until_asked_and_lets_the_run_be_stepped(show):
    request = request_for("lesson-parents", is_lesson=True)
    page, ui = show(request), Driver()
    open_lesson(ui.workspace, request.level)
    stop = request.level.lesson.stops[0]
    assert stop.question["en"] in page.text("#words")
    assert stop.answer["en"] not in page.run("document.body.textContent")
    queue = page.text(".queue")
    page.click("#explore")
    assert page.text(".queue") == queue and page.text("#counter").startswith("Step")
    page.press("End")
    assert page.text("#words") == narrate(scenes(request)[-1], request.say)
    page.click("#return")
    assert page.text("#next") == "Show the answer"
    for _ in range(len(request.level.lesson.stops)):
        page.click("#next")
        ui.keys("right")
        card = ui.workspace.activity.card()
        assert page.text("#words").split() == f"{card.text} {card.prompt}".split()
        assert page.text("#counter") == card.label


ODD = ["</script>", "<!--", "<!--items-->", "\"'&amp;", "$title", "<img src=x>", "서울"]


@pytest.mark.parametrize("scripts", [True, False])
def test_names_and_captions_stay_text(show, scripts):
    caption = " ".join(ODD) + "\u2028end"
    stop = LessonStop({"en": caption}, {"en": caption}, {"en": "because"}, at="end")
    graph = Graph.from_edges((ODD[0], name) for name in ODD[1:])
    level = Level(graph, (ODD[0],), title=caption, lesson=Lesson((stop,)))
    page = show(request_for(level, is_lesson=True), scripts=scripts)
    root = "#player" if scripts else "#still article"
    texts = "[...document.querySelectorAll('{}')].map((one) => one.textContent)".format
    assert page.run(texts(f"{root} .words p")) == [caption, caption]
    assert sorted(page.run(texts(f"{root} .parents tbody th"))) == sorted(ODD)
    assert page.text("h1").startswith(" ".join(ODD))
    assert page.run("[document.scripts.length, document.images.length]") == [2, 0]


def test_with_scripts_off_there_are_pictures_and_a_hint(show):
    request = request_for("lesson-parents", is_lesson=True)
    page = show(request, scripts=False)
    shown = page.text("body")
    assert request.say("web.no-scripts") in shown and page.box("#still .board svg")["height"] > 150
    for stop in request.level.lesson.stops:
        assert stop.text["en"] in shown
        assert not stop.answer or stop.answer["en"] not in shown
    assert page.box("#forward")["width"] == 0


@pytest.mark.parametrize(("size", "language"), [(PHONE, "en"), (PHONE, "ko"), (DESKTOP, "en")])
def test_board_queue_sentence_and_controls_are_on_view_together(show, size, language):
    page = show(request_for("maze", language=language, unit=Unit.LAYER), size)
    page.press(*["ArrowRight"] * 6)
    assert page.run("document.documentElement.scrollWidth") == size[0]
    assert page.box(".board")["bottom"] <= page.box(".queue")["top"]
    assert page.box(".queue")["bottom"] <= page.box("#words")["top"]
    for name in ("first", "back", "play", "forward", "last", "slider", "speed", "enlarge"):
        box = page.box(f"#{name}")
        assert min(box["width"], box["height"]) >= 44 and box["bottom"] <= size[1]
    width = page.box(".board svg")["width"]
    page.click("#enlarge")
    assert page.box(".board svg")["width"] > 1.5 * width
    assert page.run("document.documentElement.scrollWidth") == size[0]


def test_a_screen_reader_finds_names_a_table_and_the_board_as_text(show):
    page = show(request_for(SMALL, language="ko"))
    page.press("ArrowRight", "ArrowRight")
    page.run("document.querySelector('.text details').open = true")
    nodes = [n for n in page.send("Accessibility.getFullAXTree")["nodes"] if not n["ignored"]]
    named = [(node["role"]["value"], node.get("name", {}).get("value", "")) for node in nodes]
    assert all(name for role, name in named if role in ("button", "slider", "combobox", "image"))
    assert {("heading", "큐 · 1"), ("columnheader", "부모"), ("rowheader", "0,0")} <= set(named)
    assert ("StaticText", "(0, 0): 시작, 현재, 거리 0. 이웃: (1, 0), (0, 1).") in named
    assert page.run("document.documentElement.lang") == "ko"


def test_the_command_writes_a_page_whose_policy_allows_no_request(made):
    text = made("graph", "html").read_text("utf-8")
    policy = re.search(r'Content-Security-Policy" content="([^"]*)', text)[1]
    assert policy.startswith("default-src 'none'") and "http" not in policy and "*" not in policy


@pytest.mark.parametrize(("side", "code"), [(60, "too-many-web-steps"), (100, "too-big-for-web")])
def test_too_much_is_refused_as_it_is_ordered(side, code):
    with pytest.raises(LevelError) as refusal:
        request_for(levels.parse("\n".join(["S".ljust(side, "."), *["." * side] * side])))
    assert refusal.value.code == code


def test_a_graph_that_the_board_would_draw_in_pixels_is_refused():
    assert (limits.MOST_NODES, limits.MOST_EDGES) == (MOST_DETAILED_NODES, MOST_DETAILED_EDGES)
    dense = Level(Graph.from_edges(combinations(map(str, range(36)), 2)), ("0",))
    assert limits.most_steps(dense, Comparison([record(dense.problem)]), Shape.LEVEL) == 0


def test_a_step_of_a_class_size_maze_takes_few_bytes():
    """The whole run would take half a minute, so its first stretch stands for it."""
    whole = request_for(generate("scatter", rows=26, cols=49, seed=1))
    early, later = (
        len(re.search(b'octet-stream">([^<]*)', web_page(part, unwatched).data)[1])
        for part in (replace(whole, time=whole.pauses[step]) for step in (0, 60))
    )
    assert early + (later - early) / 60 * whole.steps < 930_000


def test_a_lesson_leaves_out_a_run_that_is_too_long(monkeypatch):
    monkeypatch.setattr(limits, "MOST_STEPS", 5)
    made = web_page(request_for("lesson-parents", is_lesson=True), unwatched)
    assert made.remark.endswith("At 5 stops, the run is too long to be stepped.")


@pytest.mark.parametrize("is_lesson", [False, True])
def test_progress_is_reported_often_and_in_order(is_lesson):
    request, shares = request_for("lesson-queue", is_lesson=is_lesson), []
    web_page(request, shares.append)
    assert len(shares) >= request.steps and shares == sorted(shares) and 0.8 < shares[-1] <= 1


@given(*[st.lists(st.sampled_from("abcdefgh"), max_size=12)] * 2)
def test_splices_turn_one_list_into_another(old, new):
    for at, gone, come in list(splices(old, new)):
        old[at : at + gone] = come
    assert old == new


def test_splices_hold_only_what_has_changed():
    assert list(splices("abcde", "axcdef")) == [(1, 1, "x"), (5, 0, "f")]
