"""The bundled fonts, and text rendered with them. Sizes here are in pixels."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import accumulate, groupby
from pathlib import Path

import pygame

from visualizer.ui import system_fonts
from visualizer.ui.theme import Color

CAPITAL_HEIGHT = 0.72
"""Of both families, as a share of the size. Text is centred on its capitals."""


class Face(StrEnum):
    REGULAR = "Pretendard-Regular"
    BOLD = "Pretendard-SemiBold"
    MONO = "JetBrainsMono-Regular"
    MONO_BOLD = "JetBrainsMono-Bold"


_FALLBACK = {Face.MONO: Face.REGULAR, Face.MONO_BOLD: Face.BOLD}
_STAND_IN = {Face.REGULAR: Face.MONO, Face.BOLD: Face.MONO_BOLD}
"""The code font has many of the signs of mathematics."""
_NO_CHARACTER = "\U0010ffff"
_PROBE_SIZE = 24
LONGEST_LABEL = 24


@cache
def file_of(face: Face) -> Path:
    return Path(__file__).parent.parent / "fonts" / f"{face.value}.ttf"


@lru_cache(maxsize=64)
def _font(file: Path, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(file, size)


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    if face in _FALLBACK and len(text) != 1:
        return sum(width(char, face, size) for char in text)
    if face in _FALLBACK and text.isascii() and text != "0":
        return width("0", face, size)  # a wide letter overhangs; it does not take more room
    return sum(_font(file, size).size(part)[0] for file, part in _runs(text, face))


def render(text: str, face: Face, size: int, color: Color) -> pygame.Surface:
    """A picture of the text, with its capitals halfway down."""
    return (_sentences if len(text) > LONGEST_LABEL else _labels)(text, face, size, color)


def _painted(text: str, face: Face, size: int, color: Color) -> pygame.Surface:
    height = 2 * round(size * 0.75)
    picture = pygame.Surface((width(text, face, size), height), pygame.SRCALPHA)
    if face in _FALLBACK and len(text) != 1:
        # Code goes a character at a time: that stops ligatures, and lets Hangul change font.
        glyphs = [render(char, face, size, color) for char in text]
        lefts = accumulate((glyph.width for glyph in glyphs), initial=0)
        picture.fblits((glyph, (left, 0)) for glyph, left in zip(glyphs, lefts, strict=False))
    else:
        left, baseline = 0, round((height + size * CAPITAL_HEIGHT) / 2)
        for file, part in _runs(text, face):
            font = _font(file, size)
            if advance := font.size(part)[0]:  # pygame refuses text without width
                picture.blit(font.render(part, True, color), (left, baseline - font.get_ascent()))
            left += advance
    return picture


# Every step has a sentence of its own, and a thousand of them would take 200 MB.
_labels, _sentences = lru_cache(maxsize=1024)(_painted), lru_cache(maxsize=16)(_painted)


def files_with(char: str, face: Face) -> Iterator[Path]:
    """The fonts that can draw the character: the bundled ones, and only then the system's."""
    face = face if char.isascii() else _FALLBACK.get(face, face)
    if char.isascii() or "가" <= char <= "힣" or _draws(file_of(face), char):
        yield file_of(face)
    if face in _STAND_IN and _draws(file_of(_STAND_IN[face]), char):
        yield file_of(_STAND_IN[face])
    yield from (file for file in system_fonts.claiming(char) if _draws(file, char))


def _runs(text: str, face: Face) -> list[tuple[Path, str]]:
    """The text in stretches, each with the font that draws it."""
    if text.isascii():
        return [(file_of(face), text)]
    return [(file, "".join(chars)) for file, chars in groupby(text, lambda c: _file_for(c, face))]


@cache
def _file_for(char: str, face: Face) -> Path:
    """Where no font has the character, ours draws its striped box."""
    return next(files_with(char, face), file_of(_FALLBACK.get(face, face)))


def _draws(file: Path, char: str) -> bool:
    """pygame does not tell, so this compares with what the font draws for no character at all."""

    def look(text: str) -> object:
        font = _font(file, _PROBE_SIZE)
        return font.size(text)[0] and pygame.image.tobytes(font.render(text, True, "black"), "RGBA")

    try:
        return look(char) != look(_NO_CHARACTER)
    except (OSError, pygame.error):
        return False
