"""A page drawn as vectors, and the PDF or the SVG that holds it."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, NamedTuple

from pygame import FRect
from reportlab.pdfgen.canvas import Canvas as Pdf

from engine.progress import Report
from visualizer.features.export import ExportResult, exhibit
from visualizer.features.export.pages import frame_of, pages_of
from visualizer.features.export.requests import DECKS, RunExport
from visualizer.features.export.vector import svg
from visualizer.features.export.vector.canvas import VectorCanvas
from visualizer.features.export.vector.pdf import draw
from visualizer.features.export.vector.pdf_fonts import font
from visualizer.features.export.vector.shapes import Drawing, Shape
from visualizer.features.lessons.stop_pictures import Page
from visualizer.ui.fonts import Face
from visualizer.ui.theme import THEMES, Color


class Slide(NamedTuple):
    picture: Drawing
    """All but the words."""
    name: str
    words: list[tuple[str, Color]]
    room: FRect
    lines: list[Shape]
    """The words as they are set in that room."""

    @property
    def whole(self) -> Drawing:
        return self.picture._replace(shapes=self.picture.shapes + self.lines)


def slides_of(request: RunExport, pages: Iterable[Page]) -> Iterator[Slide]:
    caches: dict[str, Any] = {}
    for page in pages:
        scale, least = exhibit.fit(request.size, request.board_only, page.stage.is_presenting)
        size = request.size[0] / scale, request.size[1] / scale
        canvas = VectorCanvas(size, THEMES[request.theme], least)
        frame = frame_of(request, page, canvas, caches)
        room = exhibit.draw(frame, request.board_only, needs_words=request.kind in DECKS)
        picture = canvas.take()
        exhibit.write(frame, room)
        name, words = exhibit.place_of(frame), exhibit.words_of(frame)
        yield Slide(picture, name, words, room, canvas.take().shapes)


def svg_picture(request: RunExport, report: Report) -> ExportResult:
    (slide,) = slides_of(request, [request.still])
    report(0.5)
    said = " ".join(text for text, _ in slide.words)
    text = svg.document(slide.whole, request.size, request.title, said)
    return ExportResult(text.encode(), request.step_remark)


def pdf_slides(request: RunExport, report: Report) -> ExportResult:
    file, count = BytesIO(), 0
    pdf = Pdf(file, initialFontName=font(Face.BOLD), lang=request.language, pageCompression=True)
    pdf.setTitle(request.title)
    for slide in slides_of(request, pages_of(request, report)):
        pdf.setPageSize((slide.picture.width, slide.picture.height))
        draw(pdf, slide.whole)
        pdf.showPage()
        count += 1
    pdf.save()
    return ExportResult(file.getvalue(), request.say("made.pages", count=count))
