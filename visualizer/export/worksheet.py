"""Worksheets: a page or more for each exercise, and then their answer keys."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from engine.progress import Report, part_of
from engine.recorder import record
from levels.errors import LevelError
from levels.exercises import different_exercises
from visualizer.export import Made
from visualizer.export.pdf import font
from visualizer.export.sheet import Sheet
from visualizer.locale import Words, words
from visualizer.model.orders import SheetOrder
from visualizer.ui.fonts import Face

MARGIN = 40
MOST_ROWS, MOST_REPEATS = 20_000, 200
"""Rows in all the copies' tables, and dequeues of one leg beyond one for each node."""
SEEDS_APART = 1000
"""Seed 7 makes the exercises 7001, 7002 and so on, so no two seeds share one."""


def worksheets(order: SheetOrder, report: Report) -> Made:
    say, file = words(order.language), BytesIO()
    width, height = paper = {"a4": A4, "letter": LETTER}[order.paper]
    room = width - 2 * MARGIN, height - 2 * MARGIN
    sheets = list(_sheets(order, say, room[0], part_of(report, 0, 0.3)))
    copies = sheets if order.seed is not None else sheets * order.copies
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
    return Made(file.getvalue(), remark)


def _sheets(order: SheetOrder, say: Words, width: float, report: Report) -> Iterator[Sheet]:
    """One for each exercise that differs."""
    named = [(order.level.title_in(say.language), "", order.level)]
    if order.seed is not None:
        made = different_exercises(order.level, order.seed * SEEDS_APART + 1, order.copies, report)
        named = [
            (say("sheet.number", number=number), say("sheet.seed", seed=seed), level)
            for number, (seed, level) in enumerate(made, 1)
        ]
    for name, note, level in named:
        sheet = Sheet(name, note, level, record(level.problem_for(order.algorithm)), say, width)
        repeats = max(leg.dequeued for leg in sheet.run.answer.legs) - level.space.open_count
        if repeats > MOST_REPEATS or sheet.row_count * order.copies > MOST_ROWS:
            raise LevelError("too-long-for-paper", found=sheet.row_count * order.copies)
        yield sheet
