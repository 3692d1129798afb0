"""Shapes as SVG. Text stays text, in the reader's own fonts if ours are not installed."""

from base64 import b64encode
from html import escape

from visualizer.features.export.vector.shapes import (
    Box,
    Drawing,
    Line,
    Picture,
    Points,
    Polygon,
    Shape,
    Text,
)
from visualizer.ui.canvas import CENTRE, LEFT, RIGHT
from visualizer.ui.fonts import Face
from visualizer.ui.theme import Color

FONTS = "Pretendard,'Apple SD Gothic Neo',Arial,'Malgun Gothic','Noto Sans KR',sans-serif"
CODE_FONTS = "'JetBrains Mono',Menlo,Consolas,monospace"
ROOT = f'font-family="{FONTS}" text-anchor="middle" stroke-linejoin="round"'
"""The attributes that the elements count on inheriting."""
FITTED_FROM = 4
"""A text of this many characters is held to its width, whichever font draws it."""
_ANCHORS = {LEFT: "start", CENTRE: None, RIGHT: "end"}


def document(drawing: Drawing, size: tuple[int, int], title: str, description: str) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
            f' viewBox="0 0 {drawing.width:g} {drawing.height:g}" role="img" {ROOT}>',
            f"<title>{escape(title)}</title>",
            f"<desc>{escape(description)}</desc>",
            *map(element, drawing.shapes),
            "</svg>\n",
        ]
    )


def element(shape: Shape) -> str:
    match shape:
        case Box(x, y, w, h, radius, fill, outline, width):
            stroke = {"stroke": hex_of(outline), "stroke_width": width} if outline else {}
            paint = hex_of(fill) if fill else "none"
            return _tag(
                "rect", x=x, y=y, width=w, height=h, rx=radius or None, fill=paint, **stroke
            )
        case Line(points, color, width, has_round_ends):
            cap = "round" if has_round_ends else None
            stroke = {"stroke": hex_of(color), "stroke_width": width}
            return _tag("path", d=_path(points), fill="none", stroke_linecap=cap, **stroke)
        case Polygon(points, fill):
            return _tag("path", d=_path(points), fill=hex_of(fill))
        case Picture(x, y, w, h, png):
            source = f"data:image/png;base64,{b64encode(png).decode()}"
            return _tag("image", x=x, y=y, width=w, height=h, href=source)
        case Text():
            return _text(shape)


def hex_of(color: Color) -> str:
    return f"#{bytes(color).hex()}"


def _text(text: Text) -> str:
    is_fitted = len(text.text) >= FITTED_FROM
    return _tag(
        "text",
        escape(text.text, quote=False).replace(" ", "\xa0" if _has_gaps(text.text) else " "),
        x=text.x,
        y=text.y,
        font_size=text.size,
        font_weight="600" if text.face in (Face.BOLD, Face.MONO_BOLD) else None,
        font_family=CODE_FONTS if text.face in (Face.MONO, Face.MONO_BOLD) else None,
        text_anchor=_ANCHORS[text.align],
        textLength=text.width if is_fitted else None,
        lengthAdjust="spacingAndGlyphs" if is_fitted else None,
        fill=hex_of(text.color),
    )


def _has_gaps(text: str) -> bool:
    """SVG would drop these spaces."""
    return text != " ".join(text.split())


def _path(points: Points) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points)


def _tag(name: str, /, *content: str, **attributes: object) -> str:
    listed = "".join(
        f' {key.replace("_", "-")}="{format(value, "g") if isinstance(value, float) else value}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{listed}>{content[0]}</{name}>" if content else f"<{name}{listed}/>"
