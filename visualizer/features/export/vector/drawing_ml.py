"""Shapes in DrawingML, the markup of PowerPoint's own shapes.

The markup is written here because python-pptx takes longer for each shape that a slide already has.
"""

from html import escape

from visualizer.features.export.vector.shapes import Box, Line, Points, Polygon, Text
from visualizer.ui.canvas import CENTRE, LEFT, RIGHT
from visualizer.ui.fonts import CAPITAL_HEIGHT, Face
from visualizer.ui.theme import Color

EMU_PER_POINT = 12700
FONT, CODE_FONT, HANGUL_FONT = "Arial", "Courier New", "Malgun Gothic"
"""A deck cannot bring its fonts. These come with Office, and are about as wide as ours."""
_ALIGNMENTS = {LEFT: "l", CENTRE: "ctr", RIGHT: "r"}


def element(shape: Box | Line | Polygon | Text, number: int, unit: float) -> str:
    """`number` is the shape's own on its slide, and `unit` is a design unit in EMU."""
    kind, body = "", ""
    match shape:
        case Box(x, y, w, h, radius, fill, outline, width):
            look = _frame(x, y, w, h, unit) + _rectangle(radius / min(w, h) if radius else 0)
            look += _fill(fill) + _stroke(outline, width * unit)
        case Line(points, color, width, has_round_ends):
            look = _path(points, unit, is_closed=False) + _fill(None)
            look += _stroke(color, width * unit, has_round_ends)
        case Polygon(points, fill):
            look = _path(points, unit, is_closed=True) + _fill(fill) + _stroke(None)
        case Text(_, x, y, width, align, _, size):
            room, middle = width * 1.2 + size, y - size * CAPITAL_HEIGHT / 2
            look = _frame(x - align * room, middle - size * 0.6, room, size * 1.2, unit)
            look += _rectangle(0) + _fill(None)
            kind, body = ' txBox="1"', _text(shape, unit)
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name=""/><p:cNvSpPr{kind}/><p:nvPr/></p:nvSpPr>'
        f"<p:spPr>{look}</p:spPr>{body}</p:sp>"
    )


def _frame(x: float, y: float, w: float, h: float, unit: float) -> str:
    x, y, w, h = (round(n * unit) for n in (x, y, w, h))
    return f'<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{w}" cy="{h}"/></a:xfrm>'


def _rectangle(roundness: float) -> str:
    if not roundness:
        return '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
    corner = f'<a:gd name="adj" fmla="val {min(round(roundness * 100_000), 50_000)}"/>'
    return f'<a:prstGeom prst="roundRect"><a:avLst>{corner}</a:avLst></a:prstGeom>'


def _path(points: Points, unit: float, is_closed: bool) -> str:
    xs, ys = ([round(n * unit) for n in axis] for axis in zip(*points, strict=True))
    left, top = min(xs), min(ys)
    w, h = max(max(xs) - left, 1), max(max(ys) - top, 1)
    first, *rest = (f'<a:pt x="{x - left}" y="{y - top}"/>' for x, y in zip(xs, ys, strict=True))
    moves = f"<a:moveTo>{first}</a:moveTo>" + "".join(f"<a:lnTo>{pt}</a:lnTo>" for pt in rest)
    path = f'<a:path w="{w}" h="{h}">{moves}{"<a:close/>" * is_closed}</a:path>'
    return f"{_frame(left, top, w, h, 1)}<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"


def _fill(color: Color | None) -> str:
    if color is None:
        return "<a:noFill/>"
    return f'<a:solidFill><a:srgbClr val="{bytes(color).hex().upper()}"/></a:solidFill>'


def _stroke(color: Color | None, width: float = 0, has_round_ends: bool = False) -> str:
    cap = "rnd" if has_round_ends else "flat"
    return f'<a:ln w="{round(width)}" cap="{cap}">{_fill(color)}<a:round/></a:ln>'


def _text(text: Text, unit: float) -> str:
    is_code = text.face in (Face.MONO, Face.MONO_BOLD)
    is_bold = is_code or text.face is Face.BOLD  # Courier New is too thin for a projector
    size = max(round(text.size * unit / EMU_PER_POINT * 100), 100)
    return (
        '<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>'
        f'<a:p><a:pPr algn="{_ALIGNMENTS[text.align]}"/><a:r>'
        f'<a:rPr sz="{size}" b="{int(is_bold)}" noProof="1">{_fill(text.color)}'
        f'<a:latin typeface="{CODE_FONT if is_code else FONT}"/><a:ea typeface="{HANGUL_FONT}"/>'
        f"</a:rPr><a:t>{escape(text.text)}</a:t></a:r></a:p></p:txBody>"
    )
