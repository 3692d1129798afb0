"""The orders that `export` and `worksheet` stand for."""

import random
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from engine.analysis.comparison import Comparison
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.layout.placing import laid_out
from levels.lessons.lesson import Shape
from levels.level import Level
from levels.names import plain
from visualizer.cli import streams
from visualizer.cli.blame import blamed_on
from visualizer.cli.progress_line import progress_line
from visualizer.features import export
from visualizer.features.export import requests
from visualizer.features.export.requests import (
    ExportRequest,
    ProgramExport,
    RunExport,
    WorksheetExport,
)
from visualizer.locale import Words
from visualizer.model.settings import Settings
from visualizer.model.stage import Stage


def file_export(level: Level, given: Namespace, settings: Settings) -> RunExport | ProgramExport:
    for code, suffix in requests.PROGRAM_SUFFIXES.items():
        if suffix == given.output.suffix.lower():
            return ProgramExport(level, given.algorithm, code, settings.language)
    return _run_export(level, given, settings)


def holds_lesson(level: Level, given: Namespace) -> bool:
    """An option that picks something from a run asks for the run."""
    is_picked = {"--unit", "--step", "--algorithm", "--shape"}.intersection(given.typed)
    can_hold = given.output.suffix.lower()[1:] in requests.LESSON_KINDS
    return bool(level.lesson) and can_hold and not is_picked


def _run_export(level: Level, given: Namespace, settings: Settings) -> RunExport:
    kind = given.output.suffix.lower()[1:]
    run, unit = record(level.problem_for(given.algorithm)), Unit(given.unit)
    pauses = run.pauses(unit)
    if given.step is not None and given.step > len(pauses):
        raise LevelError("no-such-step", count=len(pauses))
    usual = requests.SIZES.get(kind, requests.USUAL_SIZE)
    request = RunExport(
        kind,
        level,
        Comparison([run]),
        settings.language,
        settings.theme,
        time=len(run) - 1 if given.step is None else pauses[max(given.step - 1, 0)],
        unit=unit,
        size=given.size or requests.ASPECTS.get(given.aspect, usual),
        board_only=given.board,
        most_frames=given.frames,
        stage=Stage(shape=Shape(given.shape)),
        code=settings.code,
        terms=settings.terms,
        is_lesson=holds_lesson(level, given),
    )
    return request if kind in requests.TABLES else replace(request, level=laid_out(level))


def worksheet_export(level: Level, given: Namespace, settings: Settings) -> WorksheetExport:
    seed = random.randrange(1000) if given.seed is None else given.seed
    is_varied = given.vary or given.level is None
    request = WorksheetExport(
        level,
        settings.language,
        seed if is_varied else None,
        given.copies,
        given.algorithm,
        given.paper,
    )
    return request if is_varied else replace(request, level=laid_out(level))


def fulfil(request: ExportRequest, path: Path, say: Words) -> None:
    name = plain(str(path))
    with blamed_on(path), progress_line(say("made.writing", name=name)) as report:
        remark = export.save(request, path, report)
    streams.remark([say("cli.saved", name=name), remark])
