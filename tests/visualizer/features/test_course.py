"""The language of the code, and a textbook's terms."""

import json
import re
from dataclasses import replace

import pytest
from pygame import FRect

from engine.algorithms import ALGORITHMS
from tests.searches import ON_LISTED
from tests.visualizer.driver import Driver
from tests.visualizer.test_legibility import contrast
from tests.visualizer.texts import legible_texts, redrawn
from visualizer.code.coloring import Ink, spans
from visualizer.code.listing import language_for, listing_of
from visualizer.locale import words
from visualizer.model.settings import CODE_LANGUAGES, Settings, home
from visualizer.panels import code_line, code_panel
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import THEMES

NAMES = [*ALGORITHMS, "path_to", "join", "cycle", "leftover", "tour"]
IN_BRACES = {"bfs", "components", "path_to", *(n for n in ON_LISTED if ALGORITHMS[n].is_mistake)}


def on_screen(ui, written):
    return "".join(text.text for text in redrawn(ui, written))


@pytest.mark.parametrize("language", CODE_LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_a_listing_has_a_line_for_every_event_and_is_narrow(name, language):
    def sites(lines):
        return {site for line in lines for site in line.sites} - {"finish"}

    shown = language_for(language, name)
    assert shown == (language if language == "python" or name in IN_BRACES else "pseudo")
    lines = listing_of(name, shown)
    assert sites(lines) == sites(listing_of(name))
    assert name in ("tour", "dfs") or max(len(line.text) for line in lines[1:]) <= 36
    assert all("".join(part for part, _ in spans(x.text, shown)) == x.text for x in lines)


@pytest.mark.parametrize(
    ("language", "line", "keyword"),
    [
        ("python", "  while f(v) > 1:", "while"),
        ("cpp", "  while (f(v) > 1) {", "while"),
        ("java", "  while (f(v) > 1) {", "while"),
        ("pseudo", "  만약 c < 1이면", "만약"),
    ],
)
def test_keywords_and_numbers_have_their_colours(language, line, keyword):
    assert {(keyword, Ink.KEYWORD), ("1", Ink.CONSTANT)} <= set(spans(line, language))


@pytest.mark.parametrize("theme", THEMES.values())
def test_every_colour_is_legible_on_the_panel_and_on_a_lit_line(theme):
    inks = [*code_line.colors(theme).values(), theme.current]
    assert min(contrast(i, paper) for i in inks for paper in (theme.panel, theme.highlight)) >= 4.5


def test_the_mouse_alone_chooses_the_language_and_the_terms(written):
    ui = Driver("graph")
    assert "queue.popleft()" in on_screen(ui, written)
    for choice, line in [
        ("code-cpp", "q.front()"),
        ("code-java", "q.poll()"),
        ("code-pseudo", "dist[w] ← dist[v] + 1"),
        ("terms-clrs", "w.d ← v.d + 1"),
        ("terms-sedgewick", "distTo[w] ← distTo[v] + 1"),
    ]:
        ui.keys("right")
        ui.click("code-language")
        ui.click(f"popup:{choice}")
        assert line in on_screen(ui, written)


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("code", CODE_LANGUAGES)
@pytest.mark.parametrize("algorithm", ["astar", "overwrite-parent"])
def test_a_missing_listing_is_owned_up_to_and_nothing_overlaps(written, algorithm, code, language):
    ui = Driver(algorithm=algorithm, code=code, language=language)
    ui.keys("right right")
    say = ui.workspace.say
    note = say("listing.missing", language=say(f"listing.{code}"))
    assert (note in legible_texts(ui, written)) == (
        algorithm == "astar" and code in ("cpp", "java")
    )


def test_the_choices_are_remembered_and_older_settings_still_open():
    home().mkdir()
    (home() / "settings.json").write_text(json.dumps({"version": 1, "theme": "dark", "code": 3}))
    old = Settings.load()
    assert (old.theme, old.code, old.terms) == ("dark", "python", "ours")
    replace(old, code="java", terms="clrs").save(since=old)
    assert Settings.load() == replace(old, code="java", terms="clrs")


def test_the_colours_of_clrs_are_named_only_where_they_are_true():
    say = Driver(terms="clrs").app.frame().say
    looks = [say(f"legend.{look}") for look in ("unseen", "queued", "current", "done")]
    assert [re.match(r"\w+", look)[0] for look in looks] == ["white", "gray", "gray", "black"]
    say = Driver(terms="clrs", algorithm="late-mark").app.frame().say
    assert (say("term.parent"), say("legend.queued")) == ("π", words("en")("legend.queued"))


@pytest.mark.parametrize("code", CODE_LANGUAGES)
@pytest.mark.parametrize("rows_lost", [0, 8])
def test_presented_code_is_large_and_whole_and_has_no_buttons(monkeypatch, code, rows_lost):
    ui, sizes, draw = Driver(code=code), [], Canvas.text

    def spy(canvas, text, at, style, *rest):
        sizes.append(style.size)
        assert "…" not in text
        return draw(canvas, text, at, style, *rest)

    ui.keys("right", times=3)
    frame = ui.app.frame()
    frame.stage = replace(frame.stage, is_presenting=True)
    width, height = code_panel.wanted_size(frame)
    monkeypatch.setattr(Canvas, "text", spy)
    code_panel.draw(frame, FRect(0, 0, width, height - 19 * rows_lost))
    assert min(sizes) >= 14
    assert {area.name for area in frame.hit_areas} == ({"code", "code-bar"} if rows_lost else set())


def test_the_command_line_chooses_what_a_picture_shows(cli, tmp_path, written):
    options = "--code", "pseudo", "--terms", "clrs", "--step", 3
    assert cli("export", "graph", "-o", tmp_path / "step.png", *options)[0] == 0
    assert "w.π ← v" in "".join(text.text for text in written)
    assert "--code changes nothing" in cli("solve", "graph", "--code", "cpp")[2]
