"""Slides for PowerPoint. The picture is one group of shapes, and the words are the title."""

from io import BytesIO
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu, Inches

from engine.progress import Report
from visualizer.features.export import ExportResult
from visualizer.features.export.pages import pages_of
from visualizer.features.export.requests import RunExport
from visualizer.features.export.slides import Slide, slides_of
from visualizer.features.export.vector import drawing_ml
from visualizer.features.export.vector.shapes import Picture, Text

HEIGHT = Inches(7.5)
NARROWEST, WIDEST = Inches(1), Inches(56)
"""PowerPoint's own limits."""
TITLE_ONLY = 5
FIRST_NUMBER = 10
"""Of our shapes. The slide, its title and the group have the numbers before it."""
SHRINK = 0.94
"""The reader's font may be wider than ours."""
LANGUAGES = {"en": MSO_LANGUAGE_ID.ENGLISH_UK, "ko": MSO_LANGUAGE_ID.KOREAN}


def deck(request: RunExport, report: Report) -> ExportResult:
    slides, file = Presentation(), BytesIO()
    width = min(max(round(HEIGHT * request.size[0] / request.size[1]), NARROWEST), WIDEST)
    slides.slide_width, slides.slide_height = Emu(width), HEIGHT
    about = slides.core_properties
    about.title, about.last_modified_by, about.comments = request.title[:255], "", ""
    for slide in slides_of(request, pages_of(request, report)):
        page = slides.slides.add_slide(slides.slide_layouts[TITLE_ONLY])
        unit = min(width / slide.picture.width, HEIGHT / slide.picture.height)
        _add_picture(page, slide, unit)
        _add_words(page, slide, unit, request.language)
    slides.save(file)
    return ExportResult(file.getvalue(), request.say("made.slides", count=len(slides.slides)))


def _add_picture(page: Any, slide: Slide, unit: float) -> None:
    group = page.shapes.add_group_shape()
    group.name = slide.name
    for number, shape in enumerate(slide.picture.shapes, FIRST_NUMBER):
        if isinstance(shape, Picture):
            added = group.shapes.add_picture(
                BytesIO(shape.png), *(round(n * unit) for n in shape[:4])
            )
            added.element.nvPicPr.cNvPr.id = number
        else:
            markup = drawing_ml.element(shape, number, unit)
            group.element.append(parse_xml(markup.replace("<p:sp>", f"<p:sp {nsdecls('a', 'p')}>")))
    group.element.recalculate_extents()


def _add_words(page: Any, slide: Slide, unit: float, language: str) -> None:
    title = page.shapes.title
    page.shapes.element.remove(title.element)
    lines = [line for line in slide.lines if isinstance(line, Text)]
    if not lines:
        return
    page.shapes.element.append(title.element)  # in front of the picture
    title.left, title.top, title.width, title.height = (round(n * unit) for n in slide.room)
    frame = title.text_frame
    frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
    frame.vertical_anchor = MSO_ANCHOR.MIDDLE
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    for number, (text, color) in enumerate(slide.words):
        paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
        paragraph.alignment = PP_ALIGN.LEFT
        run = paragraph.add_run()
        run.text, run.font.name, run.font.bold = text, drawing_ml.FONT, True
        run.font.size, run.font.color.rgb = (
            Emu(round(lines[0].size * unit * SHRINK)),
            RGBColor(*color),
        )
        run.font.language_id = LANGUAGES[language]
