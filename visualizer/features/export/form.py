"""The Export dialog, and the bar to watch or cancel while the file is made."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import randrange

from engine.recording.search_log import Unit
from levels.errors import LevelError
from levels.generators.exercises import usual
from levels.level import Level
from levels.names import plain
from visualizer.features.export import requests, save
from visualizer.features.export.on_show import lesson_level, picture_on_show
from visualizer.features.export.requests import (
    ExportRequest,
    ProgramExport,
    RunExport,
    WorksheetExport,
)
from visualizer.locale import Words
from visualizer.model import dialogs
from visualizer.model.job import PATIENCE, Job
from visualizer.model.popups import Dialog, Overlay, Row
from visualizer.model.saving import choose_target
from visualizer.model.workspace import Workspace

FORMATS = {
    "picture": requests.STILLS,
    "gif": ("gif",),
    "slides": requests.DECKS,
    "html": ("html",),
    "table": requests.TABLES,
}
"""The kinds of file that each choice under "what" can be."""
OPTIONS = {
    "what": (*FORMATS, "sheet", "program"),
    **FORMATS,
    "holds": ("lesson", "run"),
    "code": tuple(requests.PROGRAM_SUFFIXES),
    "part": ("screen", "board"),
    "aspect": tuple(requests.ASPECTS),
    "unit": tuple(Unit),
    "exercises": ("this", "like", "mazes", "graphs"),
    "paper": requests.PAPERS,
}


class ExportForm:
    def __init__(self, workspace: Workspace, what: str) -> None:
        self._workspace = workspace
        self._chosen = {name: options[0] for name, options in OPTIONS.items()}
        self._chosen |= {"what": what, "unit": workspace.playback.unit}
        if not workspace.level.kind.is_listed:  # its states cannot be put on paper
            self._chosen["exercises"] = "mazes"
        if workspace.shell.settings.code in OPTIONS["code"]:
            self._chosen["code"] = workspace.shell.settings.code
        self._copies = dialogs.number_field("copies", 1)
        self._seed = dialogs.number_field("seed", randrange(1000))
        self._sizes = {
            kind: (dialogs.number_field("width", width), dialogs.number_field("height", height))
            for kind, (width, height) in requests.SIZES.items()
            if kind in ("png", "gif")
        }

    def show(self) -> None:
        workspace = self._workspace
        dialogs.show_form(
            workspace.shell,
            "export",
            self._rows,
            lambda: export(workspace, self._request()),
            focus=f"what-{self._chosen['what']}",
            text=lambda say: [say(f"export-use.{self._chosen['what']}")],
            caution=self._caution,
        )

    def _caution(self, say: Words) -> str:
        lesson = self._lesson if self._chosen["what"] in FORMATS else None
        return requests.flag_remark(lesson, say) if lesson else ""

    def _rows(self, say: Words) -> list[Row]:
        what = self._chosen["what"]

        def choice(name: str) -> Row:
            labels = {option: say(f"export.{option}") for option in OPTIONS[name]}
            label = say("field.file-kind" if name in FORMATS else f"field.{name}")
            return dialogs.choice_row(label, name, labels, self._chosen)

        rows = [choice("what")]
        if what == "program":
            return [*rows, choice("code")]
        if what == "sheet":
            rows += [choice("exercises"), dialogs.stepper(say, self._copies, least=1)]
            if self._is_varied:
                rows.append(dialogs.stepper(say, self._seed, least=0))
            return [*rows, choice("paper")]
        kind, is_comparing = self._kind, self._workspace.solver.is_comparing
        asked = {
            what: len(FORMATS[what]) > 1,
            "holds": kind in requests.LESSON_KINDS and lesson_level(self._workspace) is not None,
            "part": kind in requests.SIZES,
            "aspect": kind in (*requests.DECKS, "svg"),
            "unit": kind in ("gif", *requests.LESSON_KINDS) and not (is_comparing or self._lesson),
        }
        rows += [choice(name) for name, is_asked in asked.items() if is_asked]
        if kind in self._sizes:
            rows.append(Row(say("field.pixels"), self._sizes[kind]))
        return rows

    @property
    def _kind(self) -> str:
        return self._chosen[self._chosen["what"]]

    @property
    def _lesson(self) -> Level | None:
        """The level whose lesson is to be exported, if one is."""
        is_wanted = self._kind in requests.LESSON_KINDS and self._chosen["holds"] == "lesson"
        return lesson_level(self._workspace) if is_wanted else None

    @property
    def _is_varied(self) -> bool:
        return self._chosen["exercises"] != "this"

    def _request(self) -> ExportRequest:
        if self._chosen["what"] == "program":
            workspace, code = self._workspace, self._chosen["code"]
            algorithm = workspace.solver.comparison.runs[0].name
            return ProgramExport(workspace.level, algorithm, code, workspace.say.language)
        return self._worksheet_export() if self._chosen["what"] == "sheet" else self._run_export()

    def _run_export(self) -> RunExport:
        kind, chosen, playback = self._kind, self._chosen, self._workspace.playback
        fields = [field.number for field in self._sizes.get(kind, ())]
        width, height = fields or requests.ASPECTS[chosen["aspect"]]
        still = picture_on_show(self._workspace)
        request = partial(
            replace, still, kind=kind, size=(width, height), board_only=chosen["part"] == "board"
        )
        if kind in requests.STILLS:
            return request()
        if self._lesson:
            return request(level=self._lesson, is_lesson=True)
        return request(time=len(playback.timeline) - 1, unit=Unit(chosen["unit"]))

    def _worksheet_export(self) -> WorksheetExport:
        workspace, exercises = self._workspace, self._chosen["exercises"]
        level = replace(workspace.level, title=workspace.title)
        return WorksheetExport(
            level if exercises in ("this", "like") else usual(exercises.removesuffix("s")),
            workspace.shell.settings.language,
            self._seed.number if self._is_varied else None,
            self._copies.number,
            workspace.solver.comparison.runs[0].problem.algorithm,
            self._chosen["paper"],
        )


def export(workspace: Workspace, request: ExportRequest) -> None:
    stem = "Demo" if isinstance(request, ProgramExport) else ""  # a title is no name for a class
    choose_target(workspace, request.suffix, partial(_write, workspace, request), stem)


def _write(workspace: Workspace, request: ExportRequest, path: Path) -> None:
    job, name = Job(partial(save, request, path)), plain(path.name)

    def build() -> Dialog:
        say = workspace.say
        return Dialog(say("made.writing", name=name), [dialogs.button(say, "cancel")])

    def poll() -> None:
        overlay.progress = round(job.progress, 2)
        if job.is_done():
            overlay.close()
            try:
                workspace.shell.notice = (
                    f"{workspace.say('notice.saved', name=name)}  ·  {job.result()}"
                )
            except LevelError as error:
                dialogs.complain(workspace.shell, "not-exported", error, str(path))

    overlay = Overlay(build, poll=poll, on_close=job.cancel)
    workspace.shell.show(overlay)
    job.is_done(within=PATIENCE)
    poll()
