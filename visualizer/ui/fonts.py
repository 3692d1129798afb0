"""The bundled fonts, and text rendered with them. Sizes here are in pixels."""

from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import pygame

from visualizer.ui.theme import Color

CAPITAL_HEIGHT = 0.72
"""Of both families, as a share of the size. Text is centred on its capitals."""


class Face(StrEnum):
    REGULAR = "Pretendard-Regular"
    BOLD = "Pretendard-SemiBold"
    MONO = "JetBrainsMono-Regular"
    MONO_BOLD = "JetBrainsMono-Bold"


_FALLBACK = {Face.MONO: Face.REGULAR, Face.MONO_BOLD: Face.BOLD}


def file_of(face: Face) -> Path:
    return Path(__file__).parent.parent / "fonts" / f"{face.value}.ttf"


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(file_of(face), size)


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    if face in _FALLBACK and len(text) != 1:
        return sum(width(char, face, size) for char in text)
    if face in _FALLBACK and text.isascii() and text != "0":
        return width("0", face, size)  # a wide letter overhangs; it does not take more room
    return _font_for(text, face, size).size(text)[0]


@lru_cache(maxsize=1024)
def render(text: str, face: Face, size: int, color: Color) -> pygame.Surface:
    """A picture of the text, with its capitals halfway down."""
    height = 2 * round(size * 0.75)
    picture = pygame.Surface((width(text, face, size), height), pygame.SRCALPHA)
    if face in _FALLBACK and len(text) != 1:
        # Code goes a character at a time: that stops ligatures, and lets Hangul change font.
        glyphs = [render(char, face, size, color) for char in text]
        lefts = accumulate((glyph.width for glyph in glyphs), initial=0)
        picture.fblits((glyph, (left, 0)) for glyph, left in zip(glyphs, lefts, strict=False))
    elif picture.width:  # pygame refuses text without width
        font, baseline = _font_for(text, face, size), round((height + size * CAPITAL_HEIGHT) / 2)
        picture.blit(font.render(text, True, color), (0, baseline - font.get_ascent()))
    return picture


def _font_for(text: str, face: Face, size: int) -> pygame.font.Font:
    return _font(face if text.isascii() else _FALLBACK.get(face, face), size)
