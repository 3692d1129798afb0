"""What slides and worksheets share: the fonts, and reportlab's settings."""

from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from visualizer.ui.fonts import Face, file_of, files_with

rl_config.useA85 = 0  # it would make every picture a quarter larger
rl_config.invariant = 1  # no dates, so the same order gives the same file


@cache
def font(face: Face) -> str:
    """Its name in reportlab. The characters that are used get embedded."""
    pdfmetrics.registerFont(TTFont(face.value, file_of(face)))
    return face.value


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """The text in stretches, each with the name of the font that has its characters."""
    return [(name, "".join(chars)) for name, chars in groupby(text, lambda c: _font_for(c, face))]


@cache
def _font_for(char: str, face: Face) -> str:
    bundled = {file_of(each): each for each in Face}
    names = (font(bundled[f]) if f in bundled else _embedded(f) for f in files_with(char, face))
    return next(filter(None, names), font(face))


@cache
def _embedded(file: Path) -> str | None:
    """None for a font that has PostScript outlines, or whose maker forbids embedding."""
    name = f"system-{len(pdfmetrics.getRegisteredFontNames())}"
    try:
        pdfmetrics.registerFont(TTFont(name, file))
    except (TTFError, LookupError, ValueError):  # reportlab is stricter than the window is
        return None
    return name
