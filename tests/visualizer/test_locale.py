import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from pygame import Surface

from levels import parse
from levels.names import CellLabel
from visualizer.bootstrap import CHECKOUT
from visualizer.locale import system_language, words
from visualizer.locale.catalogue import catalogues
from visualizer.locale.korean import with_particle
from visualizer.ui import fonts, styles
from visualizer.ui.canvas import Canvas
from visualizer.ui.theme import THEMES


def fields(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


def test_both_languages_have_the_same_keys_and_values():
    english, korean = words("en").templates, words("ko").templates
    assert {key: fields(text) for key, text in english.items()} == {
        key: fields(text) for key, text in korean.items()
    }


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_key_is_in_two_catalogues(language):
    files = catalogues(language)
    sections = [section for f in files for section in tomllib.loads(f.read_text("utf-8")).items()]
    keys = Counter((name, key) for name, entries in sections for key in entries)
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_error_code_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(CHECKOUT, "levels").rglob("*.py"))
    codes = set(re.findall(r'(?:LevelError|Ambiguity|Doubt)\(\s*"([\w-]+)"', source))
    assert len(codes) > 20
    assert not {f"error.{code}" for code in codes} - words("en").templates.keys()


def test_the_font_has_every_character():
    text = "".join({*"".join([*words("en").templates.values(), *words("ko").templates.values()])})
    bundled = set(map(fonts.file_of, fonts.Face))
    drawn_by = {char: next(fonts.files_with(char, fonts.Face.REGULAR), None) for char in text}
    assert [char for char, file in drawn_by.items() if file not in bundled] == []


@pytest.mark.parametrize(
    "expected",
    ["0을", "1을", "2를", "3,4를", "4,6을", "10을", "9를", "A를", "M을", "JFK를", "부산을"],
)
def test_the_object_particle(expected):
    assert with_particle(expected[:-1], "을") == expected


def test_the_particle_after_a_cell_goes_by_its_column():
    cells = [CellLabel(text) for text in ("2,8", "8,2", "2,10")]
    said = [words("ko")("slip.wall", node=cell).split(" 벽")[0] for cell in cells]
    assert said == ["(2, 8)은", "(8, 2)는", "(2, 10)은"]


def test_only_a_cell_in_a_sentence_for_people_is_bracketed():
    say, cell = words("en"), parse("S.\n.G").label((0, 1))
    assert say("slip.wall", node=cell) == "(0, 1) is a wall."
    assert say.for_json("slip.wall", node=cell) == "0,1 is a wall."
    named_like_a_cell = parse('{"0,1": ["a"], "a": []}').label("0,1")
    assert say("slip.wall", node=named_like_a_cell) == "0,1 is a wall."


def test_no_line_ends_inside_a_cell():
    canvas = Canvas(Surface((10, 10)), 1, THEMES["light"])
    text = "The parent of (10, 8) is (-1, 8): add (9, 8)."
    for room in range(80, 300, 5):
        lines = canvas.wrapped(text, styles.BODY, room)
        assert " ".join(lines) == text
        assert all(line.count("(") == line.count(")") for line in lines)


def test_ro_follows_rieul_as_it_follows_a_vowel():
    assert [with_particle(word, "으로") for word in "1237"] == ["1로", "2로", "3으로", "7로"]


@pytest.mark.parametrize(
    ("name", "language"), [("ko_KR.UTF-8", "ko"), ("Korean_Korea.949", "ko"), ("kok_IN", "en")]
)
def test_the_systems_language(monkeypatch, name, language):
    monkeypatch.setenv("LC_ALL", name)
    assert system_language() == language


BANNED = {
    "레벨": "also means depth: write 맵, or 예제 for a bundled level",
    "표시": "reads as 'display': marking is 방문 처리",
}
DISPLAYING = re.compile(r"(?:화면에|화면|창에|메뉴에) 표시|표시줄")


@pytest.mark.parametrize("word", BANNED)
def test_korean_keeps_to_the_textbooks_words(word):
    files = [*catalogues("ko"), *Path(CHECKOUT, "levels", "bundled").glob("*.toml")]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    assert [line for line in lines if word in DISPLAYING.sub("", line)] == [], BANNED[word]
