"""The Export dialog."""

from dataclasses import replace
from random import randrange

from engine.algorithms import SCRIPT
from engine.leg import Unit
from levels.errors import LevelError
from levels.exercises import usual
from visualizer.locale import Words
from visualizer.model import dialogs, orders
from visualizer.model.comparing import is_comparing
from visualizer.model.exporting import export
from visualizer.model.orders import Order, RunOrder, SheetOrder
from visualizer.model.sheets import Row
from visualizer.model.workspace import Workspace

OPTIONS = {
    "what": (*orders.RUN_KINDS, "sheet"),
    "part": ("screen", "board"),
    "unit": tuple(Unit),
    "exercises": ("this", "like", "mazes", "graphs"),
    "paper": orders.PAPERS,
}


class ExportForm:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._chosen = {name: options[0] for name, options in OPTIONS.items()}
        self._chosen["unit"] = workspace.playback.unit
        self._copies = dialogs.number_field("copies", 1)
        self._seed = dialogs.number_field("seed", randrange(1000))
        self._sizes = {
            kind: (dialogs.number_field("width", width), dialogs.number_field("height", height))
            for kind, (width, height) in orders.SIZES.items()
        }

    def show(self) -> None:
        workspace = self._workspace
        dialogs.show_form(workspace, "export", self._rows, lambda: export(workspace, self._order()))

    def _rows(self, say: Words) -> list[Row]:
        what = self._chosen["what"]

        def choice(name: str) -> Row:
            labels = {option: say(f"export.{option}") for option in OPTIONS[name]}
            return dialogs.choice_row(say(f"field.{name}"), name, labels, self._chosen)

        rows = [choice("what")]
        if what == "sheet":
            rows += [choice("exercises"), dialogs.stepper(say, self._copies, least=1)]
            rows += [dialogs.stepper(say, self._seed, least=0)] * self._is_varied
            return [*rows, choice("paper")]
        if what in self._sizes:
            rows += [choice("part"), Row(say("field.pixels"), self._sizes[what])]
        if what in ("gif", "pdf") and not is_comparing(self._workspace):
            rows.append(choice("unit"))
        return rows

    @property
    def _is_varied(self) -> bool:
        return self._chosen["exercises"] != "this"

    def _order(self) -> Order:
        return self._sheet_order() if self._chosen["what"] == "sheet" else self._run_order()

    def _run_order(self) -> RunOrder:
        workspace, chosen = self._workspace, self._chosen
        width, height = self._sizes.get(chosen["what"], self._sizes["png"])
        playback, is_still = workspace.playback, chosen["what"] == "png"
        if not playback.timeline.is_whole:
            raise LevelError("not-recorded")
        return RunOrder(
            chosen["what"],
            workspace.level,
            workspace.solver.race,
            workspace.settings.language,
            workspace.settings.theme,
            time=playback.destination if is_still else len(playback.timeline) - 1,
            unit=playback.unit if is_still else Unit(chosen["unit"]),
            size=(width.number, height.number),
            board_only=chosen["part"] == "board",
            stage=workspace.stage,
            camera=workspace.camera,
        )

    def _sheet_order(self) -> SheetOrder:
        workspace, exercises = self._workspace, self._chosen["exercises"]
        level = replace(workspace.level, title=workspace.title)
        return SheetOrder(
            level if exercises in ("this", "like") else usual(is_maze=exercises == "mazes"),
            workspace.settings.language,
            self._seed.number if self._is_varied else None,
            self._copies.number,
            workspace.solver.algorithms[0].replace(SCRIPT, "bfs"),
            self._chosen["paper"],
        )
