"""The storm, kept to making a lesson."""

from collections import Counter
from dataclasses import replace

import levels
from levels.formats.native.writer import toml_text
from levels.lessons.lesson import Lesson, LessonStop
from levels.lessons.revising import flagged, stops_of
from tests.visualizer.app.test_storm import GRAPHS, MAZES, MODES, PUZZLE, TYPED, Storm
from tests.visualizer.driver import maze
from visualizer.features.table import COMMANDS

SEED, ROUNDS = 1, 60
MAKING = [command for command in COMMANDS if command.group == "making"]
ENDING = "new-lesson", "close-strip"


class MakingStorm(Storm):
    def __init__(self, seed, folder):
        super().__init__(seed, folder)
        self.ran = Counter()

    def begin(self):
        """With a flag, a further board and a board that no stop shows, which are rare by chance."""
        level, stop = self.ui.level, LessonStop({"": "a"}, board="old")
        stops = stop, replace(stop, earlier=maze("SG"))
        self.workspace.revise(replace(level, lesson=Lesson(stops, boards={"old": maze("S.G")})))
        self.run(COMMANDS["change-lesson"])

    def run(self, command):
        self.workspace.editor.finish_gesture()
        command.run(self.workspace)
        self.ui.keys("f12")  # it does nothing but redraw
        self.ran[command.name] += 1
        self.answer()
        self.choose(self.chance.choice(["old-board", "old-board", "new-board", "decide-later"]))
        self.ui.type(self.chance.choice(TYPED))
        self.choose("ok")

    def round(self):
        """A command of making, the rarest first, and then anything at all."""
        ui, chance, workspace = self.ui, self.chance, self.workspace
        self.leave(MODES[:4])
        if chance.random() < 0.03:
            self.paste([*MAZES, *GRAPHS, PUZZLE])
            self.leave(["dialog"])
        offered = [c for c in MAKING if c.applies(workspace) and c.enabled(workspace)]
        rarest = min(offered[::-1], key=lambda c: self.ran[c.name] + 2 * (c.name in ENDING))
        is_adding = workspace.shows_strip and (
            not stops_of(workspace.document.committed.level) or chance.random() < 0.2
        )
        self.run(COMMANDS["add-stop"] if is_adding else rarest)
        cards = [h.name for h in ui.app.hit_areas if h.name.startswith(("stop:", "answer:"))]
        if cards and chance.random() < 0.2:
            ui.drag(chance.choice(cards), self.somewhere())
        self.gust(chance.choice(["stepping", "editing a maze"]))


def test_a_storm_reaches_every_command_and_leaves_lessons_that_open(tmp_path, low_cap):
    storm = MakingStorm(SEED, tmp_path)
    document, start, seen = storm.workspace.document, storm.ui.level, Counter()
    storm.begin()
    for _ in range(ROUNDS):
        storm.round()
        whole = document.committed.level
        assert stops_of(levels.parse(toml_text(whole))) == stops_of(whole)
        seen.update(flags=bool(flagged(whole)), further_board=bool(document.board))
    print(storm.ran, seen)

    assert [command.name for command in MAKING if not storm.ran[command.name]] == []
    assert seen["flags"] and seen["further_board"]
    while document.can_travel(-1):
        storm.workspace.travel(-1)
    assert storm.ui.level == start
