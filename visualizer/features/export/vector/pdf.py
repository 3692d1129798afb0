"""Shapes on a page of a PDF."""

from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas as Pdf

from visualizer.features.export.vector.pdf_fonts import runs
from visualizer.features.export.vector.shapes import (
    Box,
    Drawing,
    Line,
    Picture,
    Polygon,
    Shape,
    Text,
)
from visualizer.ui.theme import Color

ROUND = 1


def draw(pdf: Pdf, drawing: Drawing, in_grey: bool = False) -> None:
    """A unit is a point, and the drawing's bottom left is the origin."""
    pen = _Pen(pdf, in_grey)
    pdf.saveState()
    pdf.transform(1, 0, 0, -1, 0, drawing.height)
    pdf.setLineJoin(ROUND)
    for shape in drawing.shapes:
        pen.draw(shape)
    pdf.restoreState()


class _Pen:
    def __init__(self, pdf: Pdf, in_grey: bool) -> None:
        self._pdf, self._in_grey = pdf, in_grey

    def draw(self, shape: Shape) -> None:
        pdf = self._pdf
        match shape:
            case Box(x, y, w, h, radius, fill, outline, width):
                paint = self._use(fill, outline, width)
                if radius:
                    pdf.roundRect(x, y, w, h, radius, **paint)
                else:
                    pdf.rect(x, y, w, h, **paint)
            case Line() | Polygon():
                path = pdf.beginPath()
                path.moveTo(*shape.points[0])
                for point in shape.points[1:]:
                    path.lineTo(*point)
                if isinstance(shape, Line):
                    pdf.setLineCap(ROUND * shape.has_round_ends)
                    pdf.drawPath(path, **self._use(None, shape.color, shape.width))
                else:
                    pdf.drawPath(path, **self._use(shape.fill))
            case Picture(x, y, w, h, png):
                pdf.saveState()
                pdf.transform(w, 0, 0, -h, x, y + h)
                pdf.drawImage(ImageReader(BytesIO(png)), 0, 0, 1, 1, mask="auto")
                pdf.restoreState()
            case Text():
                self._write(shape)

    def _write(self, text: Text) -> None:
        parts = runs(text.text, text.face)
        natural = sum(stringWidth(part, name, text.size) for name, part in parts)
        self._use(text.color)
        line = self._pdf.beginText()
        # The window kerns, and reportlab does not.
        stretch = min(text.width / natural, 1) if natural else 1
        left = text.x - text.align * natural * stretch
        line.setTextTransform(stretch, 0, 0, -1, left, text.y)
        for name, part in parts:
            line.setFont(name, text.size)
            line.textOut(part)
        self._pdf.drawText(line)

    def _use(
        self, fill: Color | None, outline: Color | None = None, width: float = 0
    ) -> dict[str, bool]:
        if fill:
            self._pdf.setFillColorRGB(*self._shares(fill))
        if outline:
            self._pdf.setStrokeColorRGB(*self._shares(outline))
            self._pdf.setLineWidth(width)
        return {"fill": bool(fill), "stroke": bool(outline)}

    def _shares(self, color: Color) -> list[float]:
        red, green, blue = (part / 255 for part in color)
        grey = 0.3 * red + 0.59 * green + 0.11 * blue
        return [grey] * 3 if self._in_grey else [red, green, blue]
