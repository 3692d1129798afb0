"""Files made from a run or a level, with no display. Each is built whole before it is written."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.progress import Report
from levels.writing import check_writable, write_atomically
from visualizer.locale import words

if TYPE_CHECKING:
    from visualizer.features.export.requests import ExportRequest


class ExportResult(NamedTuple):
    data: bytes
    remark: str = ""
    """What the user should know, such as how many frames there are."""


def save(request: "ExportRequest", path: Path, report: Report) -> str:
    """Gives the remark."""
    from visualizer.features.export.requests import RunExport, flag_remark

    check_writable(path)
    made = _make(request, path, report)
    report(1)  # the last chance to be cancelled
    write_atomically(path, made.data)
    if isinstance(request, RunExport) and request.is_lesson:
        return f"{made.remark} {flag_remark(request.level, words(request.language))}".strip()
    return made.remark


def _make(request: "ExportRequest", path: Path, report: Report) -> ExportResult:
    """The makers are imported on use: pygame and reportlab are slow to load."""
    from visualizer.features.export.requests import ProgramExport, WorksheetExport

    if isinstance(request, WorksheetExport):
        from visualizer.features.export.worksheets.booklet import worksheets

        return worksheets(request, report)
    if isinstance(request, ProgramExport):
        from visualizer.features.export.programs import program

        return program(request, path.stem)
    match request.kind:
        case "png":
            from visualizer.features.export.renderer import still as make
        case "gif":
            from visualizer.features.export.animation import animation as make
        case "pdf":
            from visualizer.features.export.slides import pdf_slides as make
        case "pptx":
            from visualizer.features.export.deck import deck as make
        case "svg":
            from visualizer.features.export.slides import svg_picture as make
        case "html":
            from visualizer.features.export.web.page import web_page as make
        case _:
            from visualizer.features.export.tables import table as make
    return make(request, report)
