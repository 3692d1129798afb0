"""Worksheets: a page or more for each exercise, and then their answer keys."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from engine.progress import Report, part_of
from engine.recording.recorder import record
from levels.errors import LevelError
from levels.generators.exercises import different_exercises
from visualizer.features.export import ExportResult
from visualizer.features.export.requests import WorksheetExport
from visualizer.features.export.vector.pdf_fonts import font
from visualizer.features.export.worksheets.sheet import Worksheet
from visualizer.locale import Words, words
from visualizer.narration.rooms import worded_for
from visualizer.ui.fonts import Face

MARGIN = 40
MOST_ROWS, MOST_REPEATS = 20_000, 200
"""Rows in all the copies' tables, and dequeues of one leg beyond one for each node."""
SEEDS_APART = 1000
"""Seed 7 makes the exercises 7001, 7002 and so on, so no two seeds share one."""


def worksheets(request: WorksheetExport, report: Report) -> ExportResult:
    say, file = words(request.language), BytesIO()
    width, height = paper = {"a4": A4, "letter": LETTER}[request.paper]
    room = width - 2 * MARGIN, height - 2 * MARGIN
    sheets = list(_sheets(request, say, room[0], part_of(report, 0, 0.3)))
    copies = sheets if request.seed is not None else sheets * request.copies
    pages = [(sheet, False) for sheet in copies] + [(sheet, True) for sheet in sheets]
    story: list[Flowable] = []
    for number, (sheet, is_key) in enumerate(pages):
        report(0.3 + 0.2 * number / len(pages))
        story += sheet.flowables(is_key)

    def built(kind: str, done: Any, count: int = len(story)) -> None:
        if kind == "PROGRESS":
            report(0.5 + 0.5 * max(done, 0) / count)

    template = PageTemplate(frames=[Frame(MARGIN, MARGIN, *room, 0, 0, 0, 0)])
    document = BaseDocTemplate(file, pagesize=paper, pageTemplates=[template], lang=say.language)
    document.title, document.initialFontName = say("sheet.title"), font(Face.REGULAR)
    document.setProgressCallBack(built)
    document.build(story)
    remark = say("made.sheets", sheets=len(copies), keys=len(sheets), pages=document.page)
    return ExportResult(file.getvalue(), remark)


def _sheets(
    request: WorksheetExport, say: Words, width: float, report: Report
) -> Iterator[Worksheet]:
    """One for each exercise that differs."""
    named = [(request.level.title_in(say.language), "", request.level)]
    if request.seed is not None:
        made = different_exercises(
            request.level, request.seed * SEEDS_APART + 1, request.copies, report
        )
        named = [
            (say("sheet.number", number=number), say("sheet.seed", seed=seed), level)
            for number, (seed, level) in enumerate(made, 1)
        ]
    for name, note, level in named:
        sheet = Worksheet(
            name,
            note,
            level,
            record(level.problem_for(request.algorithm)),
            worded_for(level, say),
            width,
        )
        repeats = max(leg.dequeued for leg in sheet.run.answer.legs) - level.space.open_count
        if repeats > MOST_REPEATS or sheet.row_count * request.copies > MOST_ROWS:
            raise LevelError("too-long-for-paper", found=sheet.row_count * request.copies)
        yield sheet
