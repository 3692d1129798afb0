"""The bundled fonts, and text rendered with them. Sizes here are in pixels."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

import pygame

from visualizer.ui.theme import Color

CAPITAL_HEIGHT = 0.72
"""Of both families, as a share of the size. Text is centred on its capitals."""


class Face(Enum):
    REGULAR = "Pretendard-Regular"
    BOLD = "Pretendard-SemiBold"
    MONO = "JetBrainsMono-Regular"
    MONO_BOLD = "JetBrainsMono-Bold"


_FALLBACK = {Face.MONO: Face.REGULAR, Face.MONO_BOLD: Face.BOLD}


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(Path(__file__).parent.parent / "fonts" / f"{face.value}.ttf", size)


def _runs(text: str, face: Face, size: int) -> list[tuple[str, pygame.font.Font]]:
    """Code goes a character at a time: that stops ligatures, and lets Hangul use the other font."""
    if face not in _FALLBACK:
        return [(text, _font(face, size))]
    return [(char, _font(face if char.isascii() else _FALLBACK[face], size)) for char in text]


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    if face in _FALLBACK and text.isascii() and text != "0":
        return len(text) * width("0", face, size)
    return sum(font.size(run)[0] for run, font in _runs(text, face, size))


@lru_cache(maxsize=2048)
def render(text: str, face: Face, size: int, color: Color) -> pygame.Surface:
    """A picture of the text, with its capitals halfway down."""
    height = 2 * round(size * 0.75)
    picture = pygame.Surface((width(text, face, size), height), pygame.SRCALPHA)
    baseline, x = round((height + size * CAPITAL_HEIGHT) / 2), 0
    for run, font in _runs(text, face, size):
        if font.size(run)[0]:  # pygame refuses text without width
            picture.blit(font.render(run, True, color), (x, baseline - font.get_ascent()))
        x += width(run, face, size)
    return picture
