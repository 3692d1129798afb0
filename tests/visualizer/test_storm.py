"""Random input. STORM=100000 runs the long one."""

import os
import random

import pygame
from pygame import Vector2

from tests.visualizer.driver import Driver
from visualizer.model.commands import COMMANDS

CHORDS = [chord for command in COMMANDS.values() for chord in command.keys.split()]
TEXTS = [
    "2 3\n110\n011\n",
    "1 4 2\nS2.1",
    "a - {b, a}\n서울 - {}",
    "1 2\n2 3\n",
    "0 1\n1 0",
    "?",
    "",
]
TYPED = ["3", "0", "서울", "a|b", " ", "\x00", "a long, long name for a node", "🙂"]


def gust(ui, chance, folder):
    def somewhere():
        boards = [spot.area for spot in ui.app.spots if spot.name == "board"]
        area = chance.choice([chance.choice(ui.app.spots).area, *boards, ui.app.canvas.area])
        area = area.inflate(chance.choice([0, 0, 0, 80]), 0)
        point = Vector2(
            chance.uniform(area.left, area.right), chance.uniform(area.top, area.bottom)
        )
        nodes = ui.level.graph.names if boards and not ui.level.is_maze else ()
        return chance.choice(nodes) if nodes and chance.random() < 0.4 else point

    roll, pause = chance.random(), chance.choice([0, 0.05, 0.5])
    ui.desktop.text = chance.choice(TEXTS)
    ui.desktop.answer = chance.choice(["cancelled", folder / "a.toml", folder / "no" / "b"])
    if ui.workspace.overlay and roll < 0.25:
        ui.keys(chance.choice(["escape", "enter", "tab"]))
    elif roll < 0.4:
        ui.click(Vector2(ui.place(somewhere())) / ui.app.canvas.scale, pause=pause)
    elif roll < 0.55:
        points = [Vector2(ui.place(somewhere())) / ui.app.canvas.scale for _ in range(3)]
        ui.drag(*points, button=chance.choice([1, 1, 1, 2, 3]), pause=pause)
    elif roll < 0.58:
        ui.press(somewhere(), pause=pause)  # and keys follow while the button is down
    elif roll < 0.61:
        ui.wheel(somewhere(), chance.uniform(-5, 5))
    elif roll < 0.62:
        ui.resize((chance.randint(200, 900), chance.randint(150, 700)))
    elif roll < 0.65:
        ui.send(chance.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=chance.choice(TYPED))
    elif roll < 0.66:
        ui.send(chance.choice([pygame.QUIT, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
    else:
        ui.keys(chance.choice(CHORDS))


def test_a_storm_raises_nothing_and_undoes_back_to_its_start(tmp_path, low_cap):
    ui, chance = Driver("cheese", (640, 480)), random.Random(int(os.environ.get("SEED", 1)))
    random.seed(0)  # the generator's dialog suggests a seed
    start, kinds = ui.level, set()
    for _ in range(int(os.environ.get("STORM", 2000))):
        gust(ui, chance, tmp_path)
        problem = ui.playback.timeline.problem
        assert problem == ui.level.problem_for(problem.algorithm)
        kinds.add((ui.level.is_maze, ui.level.cheese))
    assert len(kinds) == 3
    ui.keys("escape escape")
    ui.workspace.activity = None
    assert ui.level != start
    while ui.workspace.document.can_travel(-1):
        ui.keys("ctrl+z")
    assert ui.level == start
