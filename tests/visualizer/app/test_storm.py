"""Random input, steered so that every mode gets its share."""

import random
import time
from collections import Counter

import pygame
import pytest
from pygame import Vector2

from engine.recording import recorder
from engine.spaces.puzzles import puzzle
from levels.files import CLASSES
from levels.lessons.lesson import Shape
from tests.sampling import effort
from tests.visualizer.driver import Driver
from visualizer.bootstrap import CHECKOUT
from visualizer.features.back_trace.tracing import BackTrace
from visualizer.features.check.replay import script_run
from visualizer.features.export.form import FORMATS
from visualizer.features.export.requests import RUN_KINDS
from visualizer.features.quiz import by_hand, class_quiz
from visualizer.features.table import COMMANDS

CHORDS = [chord for command in COMMANDS for chord in command.keys.split()]
STEPPING = ["right"] * 5 + ["left", "pagedown", "end", "home", "space"]
TOOLS = [command.keys for command in COMMANDS if command.group == "tools"]
SHEETS = [
    "k",
    "o",
    "p",
    "f1",
    "f2",
    "f3",
    "f9",
    "f10",
    "ctrl+e",
    "ctrl+g",
    "ctrl+p",
    "ctrl+r",
    "shift+h",
]
JUDGE_MAZE = "2 3\n111\n111\n"
MAZES = [JUDGE_MAZE, "2 3\n110\n011\n", "1 4 2\nS2.1", "S.~.\n.#~G\n....\n"]
MAZES += [
    f'version = 3\n[maze]\n{rule}\npicture = """\n{rows}\n"""'
    for rule, rows in (("break_walls = 1", "Sa#\n.AG"), ("floors = 2", "S^*\n..G"))
]
PUZZLE = 'version = 3\n[puzzle]\nkind = "jugs"\nsizes = [3, 5]\ngoal = 4'
GRAPHS = ["a - {b, a}\n서울 - {}", "1 2\n2 3\n", "digraph { a -> b [weight=3]; b -> c; a -> c }"]
TEXTS = [*MAZES, *GRAPHS, PUZZLE, "0 1\n1 0", "?", ""]
TYPED = ["3", "0", "서울", "a|b", " ", "\x00", "a long, long name for a node", "🙂"]

MODES = (
    *("dialog", "hand", "room", "back-trace", "lesson", "script", "compare", "shape"),
    *("editing a maze", "editing a graph", "stepping"),
)
"""Where several hold at once, the first of them counts."""
ERRANDS = (*RUN_KINDS, "sheet", "save", "open")
GUSTS, GUSTS_AN_ERRAND = effort((550, 45), (5000, 90))
SPELL = effort(8, 20)
"""The most gusts in one visit to a mode."""


class Storm:
    def __init__(self, seed, folder):
        self.ui, self.chance = Driver("cheese", (640, 480)), random.Random(seed)
        self.workspace, self.folder = self.ui.workspace, folder
        self.gusts, self.errands, self.seen = Counter(), Counter(), Counter()

    @property
    def mode(self):
        """What is really going on, whatever was meant."""
        workspace = self.workspace
        holding = (
            workspace.shell.overlay,
            by_hand.is_practising(workspace),
            class_quiz.is_asking(workspace),
            isinstance(workspace.activity, BackTrace),
            workspace.activity,
            script_run(workspace.solver.comparison),
            workspace.solver.is_comparing,
            workspace.shape is not Shape.LEVEL,
            workspace.level.kind.has_cells,
            True,
        )
        return next(mode for mode, holds in zip(MODES, holding, strict=False) if holds)

    def blow(self, gusts):
        """Always goes where it has been least, and runs an errand every so often."""
        while self.gusts.total() < gusts:
            wanted = min(MODES, key=self.gusts.__getitem__)
            self.enter(wanted)
            for _ in range(SPELL):
                self.gust(wanted)
                if not self.mode.startswith("editing" if wanted == "stepping" else wanted):
                    break
            if self.errands.total() < self.gusts.total() / GUSTS_AN_ERRAND:
                self.run_errand(min(ERRANDS, key=self.errands.__getitem__))

    def choose(self, *names):
        """Presses those of a sheet's buttons that are there."""
        for name in names:
            if any(hit_area.name == f"popup:{name}" for hit_area in self.ui.app.hit_areas):
                self.ui.click(f"popup:{name}")

    def answer(self):
        """Gives up unsaved work or an exercise, if it is asked to."""
        self.choose("stop", "discard")

    def leave(self, modes):
        """Leaves only these, so that the others go on underneath."""
        ways_out = {"hand": "h", "room": "q", "lesson": "y", "compare": "v", "shape": "5"}
        for _ in MODES:
            if self.mode not in modes:
                return
            if self.mode == "script":
                self.ui.keys("v" if self.workspace.solver.is_comparing else "k")
                self.choose("algorithm:bfs")
            else:
                self.ui.keys(ways_out.get(self.mode, "escape"))
                self.answer()

    def paste(self, texts):
        self.ui.paste(self.chance.choice(texts))
        self.answer()

    def enter(self, mode):
        ui, chance = self.ui, self.chance
        self.leave(MODES[: min(MODES.index(mode), MODES.index("editing a maze"))])
        if mode == self.mode:
            return
        if mode.startswith("editing") or chance.random() < 0.15:
            self.paste({"editing a maze": MAZES, "editing a graph": GRAPHS}.get(mode, TEXTS))
            self.leave(["dialog"])
        if mode == "lesson":
            ui.keys("shift+y")
            topic = chance.choice(list(CLASSES))
            self.choose(f"class:{topic}", f"lesson:{chance.choice(CLASSES[topic])}")
            self.answer()
        elif mode == "script":
            self.paste([JUDGE_MAZE])
            ui.drop(CHECKOUT / "docs" / "late_mark.py")
            self.choose("run")
            run = script_run(self.workspace.solver.comparison)
            self.seen["a program's search"] += bool(run and run.dequeues)
            self.leave(["dialog"])
        elif mode == "back-trace":
            self.leave(["lesson", "compare"])
            ui.keys("end")
            if any(hit_area.name == "parents:node" for hit_area in ui.app.hit_areas):
                ui.click("parents:node")
            else:
                ui.keys("8")
        elif mode == "stepping":
            ui.keys(chance.choice("1234") + " home")
        elif not mode.startswith("editing"):
            keys = {"hand": "h", "room": "q", "compare": "v", "shape": "5"}
            ui.keys(keys.get(mode) or chance.choice(SHEETS))

    def run_errand(self, errand):
        """Only one that really wrote or read its file counts."""
        ui, suffix = self.ui, {"sheet": "pdf", "save": "toml", "open": "toml"}.get(errand, errand)
        self.leave(["dialog", "hand", "room"])
        ui.desktop.answer = path = self.folder / f"{errand}-{self.gusts.total()}.{suffix}"
        if errand == "open":
            ui.desktop.answer = path = max(self.folder.glob("save-*"), default=path)
            ui.keys("ctrl+o")
            self.answer()
        elif errand == "save":
            ui.keys("ctrl+shift+s")
        else:
            ui.keys("ctrl+p")
            what = next((what for what in FORMATS if errand in FORMATS[what]), errand)
            self.choose(f"what-{what}", f"{what}-{errand}", "unit-layer", "ok")
            self.await_export()
        is_done = path.exists() and path.stat().st_size > 0
        if suffix == "toml":
            is_done &= self.workspace.document.origin.path == path
        self.errands[errand] += is_done

    def await_export(self):
        while self.workspace.shell.overlay and self.workspace.shell.overlay.progress is not None:
            time.sleep(0.005)
            self.workspace.poll()
        self.ui.settle()

    def gust(self, wanted):
        """Half are the input that the mode is there for, and half are anything at all."""
        ui, chance, mode = self.ui, self.chance, self.mode
        level, time_before = ui.level, self.workspace.scene.time
        ui.desktop.text = chance.choice(TEXTS)
        ui.desktop.answer = chance.choice(
            ["cancelled", self.folder / "a.toml", self.folder / "no/b"]
        )
        is_editing = mode.startswith("editing")
        if chance.random() < 0.5:
            self.anything()
        elif mode == "dialog":
            buttons = [s.name for s in ui.app.hit_areas if s.name.startswith(("popup:", "field:"))]
            ui.click(chance.choice(buttons or ["outside"]))
        elif (is_editing and wanted != "stepping") or (mode == "hand" and chance.random() < 0.6):
            ui.keys(chance.choice(TOOLS) * (chance.random() < 0.3))
            ui.drag(*(self.somewhere(on_board=True) for _ in range(chance.randint(1, 2))))
        else:
            ui.keys(chance.choice(STEPPING))
            ui.wait(chance.choice([0, 0, 0.1]))
        self.await_export()
        self.gusts["stepping" if is_editing and wanted == "stepping" else mode] += 1
        self.seen[f"an edit of a {'maze' if level.is_maze else 'graph'}"] += ui.level != level
        self.seen["a step"] += ui.level == level and self.workspace.scene.time != time_before
        self.seen["a tour"] += ui.level.cheese
        problem = ui.playback.timeline.problem
        assert problem == ui.level.problem_for(problem.algorithm)

    def somewhere(self, on_board=False):
        ui, chance = self.ui, self.chance
        boards = [hit_area.area for hit_area in ui.app.hit_areas if hit_area.name == "board"]
        area = chance.choice([chance.choice(ui.app.hit_areas).area, *boards, ui.app.canvas.area])
        area = chance.choice(boards) if boards and on_board else area
        area = area.inflate(chance.choice([0, 0, 0, 80]), 0)
        if boards and ui.level.kind.name == "graph" and chance.random() < 0.4:
            return Vector2(ui.place(chance.choice(ui.level.graph.names))) / ui.app.canvas.scale
        return Vector2(chance.uniform(area.left, area.right), chance.uniform(area.top, area.bottom))

    def anything(self):
        ui, chance, somewhere = self.ui, self.chance, self.somewhere
        roll, pause = chance.random(), chance.choice([0, 0.05, 0.5])
        if self.workspace.shell.overlay and roll < 0.25:
            ui.keys(chance.choice(["escape", "enter", "tab"]))
        elif roll < 0.3:
            ui.click(somewhere(), pause=pause)
        elif roll < 0.42:
            points = [somewhere() for _ in range(3)]
            ui.drag(*points, button=chance.choice([1, 1, 1, 2, 3]), pause=pause)
        elif roll < 0.45:
            ui.press(somewhere(), pause=pause)  # and keys follow while the button is down
        elif roll < 0.49:
            ui.wheel(somewhere(), chance.uniform(-5, 5))
        elif roll < 0.5:
            ui.resize((chance.randint(200, 900), chance.randint(150, 700)))
        elif roll < 0.54:
            kind = chance.choice([pygame.TEXTINPUT, pygame.TEXTEDITING])
            ui.send(kind, text=chance.choice(TYPED))
        elif roll < 0.55:
            ui.send(chance.choice([pygame.QUIT, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
        else:
            ui.keys(chance.choice(CHORDS))


@pytest.fixture
def small_puzzles(monkeypatch):
    """Otherwise half of a short storm may go into recording one sliding puzzle."""
    monkeypatch.setattr(puzzle, "MOST_STATES", effort(3000, puzzle.MOST_STATES))
    monkeypatch.setattr(recorder, "MOST_DISCOVERED", effort(3000, recorder.MOST_DISCOVERED))


@pytest.mark.usefixtures("low_cap", "small_puzzles")
def test_a_storm_reaches_every_mode_raises_nothing_and_undoes_to_its_start(tmp_path):
    random.seed(0)  # the generator's dialog suggests a seed
    storm, gusts = Storm(1, tmp_path), GUSTS
    ui, start = storm.ui, storm.ui.level
    storm.blow(gusts)
    print(storm.gusts, storm.errands, storm.seen, sep="\n")

    assert not [mode for mode in MODES if not 0.06 < storm.gusts[mode] / gusts < 0.13]
    assert not [errand for errand in ERRANDS if not storm.errands[errand]]
    assert storm.seen["a step"] > 0.15 * gusts
    assert min(storm.seen["an edit of a maze"], storm.seen["an edit of a graph"]) > 0.01 * gusts
    assert storm.seen["a program's search"] and storm.seen["a tour"]

    storm.leave(MODES[: MODES.index("compare")])
    assert ui.level != start
    while ui.workspace.document.can_travel(-1):
        ui.keys("ctrl+z")
    assert ui.level == start
