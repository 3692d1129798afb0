"""Characters that the usual fonts lack. The system's fonts are stood in for by a folder."""

import shutil

import pygame
import pytest
from pypdf import PdfReader

from tests.visualizer.driver import Driver
from visualizer.features.export.vector import pdf_fonts
from visualizer.ui import fonts, system_fonts
from visualizer.ui.fonts import Face, file_of

CACHES = (
    system_fonts.files,
    fonts._file_for,
    fonts.width,
    fonts._labels,
    fonts._sentences,
    pdf_fonts._font_for,
)


@pytest.fixture
def system(monkeypatch, tmp_path):
    """An empty folder of system fonts."""
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path, tmp_path / "missing"])
    for cache in CACHES:
        cache.cache_clear()
    yield tmp_path
    for cache in CACHES:
        cache.cache_clear()


@pytest.fixture
def only_the_system_has_signs(monkeypatch, system):
    monkeypatch.setattr(fonts, "_STAND_IN", {})
    (system / "글꼴").mkdir()
    whole = file_of(Face.MONO).read_bytes()
    for number, broken in enumerate((b"", b"ttcf" * 9, whole[:300], whole[: len(whole) // 3])):
        (system / f"{number}.ttf").write_bytes(broken)
    return shutil.copy(file_of(Face.MONO), system / "글꼴" / "Signs.TTF")


def is_a_box(char, face=Face.REGULAR):
    def pixels(text):
        return pygame.image.tobytes(fonts.render(text, face, 20, (0, 0, 0)), "RGBA")

    return pixels(char) == pixels("\U0010fffd")


@pytest.mark.parametrize("face", Face)
def test_the_signs_of_mathematics_need_no_system_font(system, face):
    assert not any(is_a_box(char, face) for char in "∀∈⟨⟩π")
    assert is_a_box("漢", face)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_font_is_looked_for_until_one_is_needed(system, language):
    Driver("graph", language=language).keys("end f1 shift+f1 escape f9")
    assert system_fonts.files.cache_info().currsize == 0


def test_a_system_font_is_found_among_broken_ones(only_the_system_has_signs):
    assert list(fonts.files_with("∀", Face.BOLD)) == [only_the_system_has_signs]
    assert not is_a_box("∀") and is_a_box("漢")
    parts = [fonts.width(part, Face.BOLD, 20) for part in ("for ", "∀", " 노드")]
    assert fonts.render("for ∀ 노드", Face.BOLD, 20, (0, 0, 0)).width == sum(parts)


@pytest.mark.parametrize("command", ["worksheet", "export"])
def test_a_pdf_embeds_the_font_that_has_the_character(only_the_system_has_signs, cli, command):
    level = only_the_system_has_signs.with_name("level.toml")
    level.write_text('version = 1\n[graph.neighbors]\n"∀x" = ["<b>"]', "utf-8")
    made = level.with_suffix(".pdf")
    assert cli(command, level, "-o", made)[0] == 0
    used = set()

    def note(text, _matrix, _place, font, _size):
        if "∀" in text:
            used.add(font["/BaseFont"].partition("+")[2])

    PdfReader(made).pages[0].extract_text(visitor_text=note)
    assert used == {"JetBrainsMono-Regular"}
