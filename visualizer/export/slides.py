"""PDF slides: a picture of each step, with its sentence as real text."""

from io import BytesIO

from pygame import FRect
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas as Pdf

from engine.progress import Report
from visualizer.export import Made
from visualizer.export.pdf import font
from visualizer.export.studio import Studio
from visualizer.model.orders import RunOrder
from visualizer.ui.canvas import LEFT, XY, Canvas, Style
from visualizer.ui.fonts import CAPITAL_HEIGHT, Face
from visualizer.ui.theme import Color


class _Lettering(Canvas):
    """Measures as the picture does, but writes on the page. A design unit is a point there."""

    def __init__(self, picture: Canvas, pdf: Pdf) -> None:
        super().__init__(picture.surface, picture.scale, picture.theme)
        self._lines = pdf.beginText()
        self._pdf = pdf

    def text(self, text: str, at: XY, style: Style, color: Color, align: float = LEFT) -> FRect:
        self._lines.setFont(font(style.face), style.size)
        self._lines.setFillColorRGB(color[0] / 255, color[1] / 255, color[2] / 255)
        self._lines.setTextOrigin(at[0], self.area.h - at[1] - style.size * CAPITAL_HEIGHT / 2)
        self._lines.textOut(text)
        return FRect(at, (self.width(text, style), style.size))

    def lay_on_page(self) -> None:
        self._pdf.drawText(self._lines)


def slides(order: RunOrder, report: Report) -> Made:
    studio, file = Studio(order), BytesIO()
    page = studio.canvas.area.size
    pdf = Pdf(file, page, initialFontName=font(Face.BOLD), lang=order.language)
    pdf.setTitle(studio.workspace.title)
    for step in range(order.steps):
        report(step / order.steps)
        studio.go_to(order.pauses[step])
        lettering = _Lettering(studio.canvas, pdf)
        pdf.drawImage(ImageReader(studio.picture(lettering=lettering)), 0, 0, *page)
        lettering.lay_on_page()
        pdf.showPage()
    pdf.save()
    return Made(file.getvalue(), studio.workspace.say("made.pages", count=order.steps))
