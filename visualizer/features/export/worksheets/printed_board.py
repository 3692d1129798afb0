"""The window's board on paper, in black, white and grey."""

from dataclasses import replace

from reportlab.platypus import Flowable

from engine.analysis.comparison import Comparison
from levels.level import Level
from visualizer.boards.maze.board import LABEL_HEIGHT
from visualizer.boards.table import board_for
from visualizer.features.export.vector import pdf
from visualizer.features.export.vector.canvas import VectorCanvas
from visualizer.locale import Words
from visualizer.model.camera import Camera
from visualizer.model.scene import Scene
from visualizer.model.stage import Stage
from visualizer.ui.frame import Frame
from visualizer.ui.theme import THEMES, rgb

LOW, HIGH = 180.0, 520.0
"""In points: the height of a board beside its task, and of one that has the page's width."""
LARGEST_CELL = 38
POINTS_TO_A_UNIT = 0.6
"""The largest maze that is printed then still has its arrows."""
RIM = 6

BLACK, DARK, GREY, PALE, WHITE = map(rgb, (0, 0x404040, 0x5C5C5C, 0x909090, 0xFFFFFF))
PAPER = replace(
    THEMES["light"],
    ink=BLACK,
    arrow=BLACK,
    accent=BLACK,
    done=WHITE,
    far=WHITE,
    queued=WHITE,
    mud=WHITE,
    wall=DARK,
    edge=DARK,
    mud_ink=PALE,
    seam=0.7,
    path=GREY,
    current=GREY,
)
"""A learner writes in the cells, so they stay white."""


def is_wide(level: Level) -> bool:
    if level.is_maze:
        return level.grid.rows > 9 or level.grid.cols > 12
    return level.space.size > 12 or max(map(len, level.graph.names)) > 6


class PrintedBoard(Flowable):  # type: ignore[misc]
    def __init__(self, scene: Scene, say: Words, width: float) -> None:
        super().__init__()
        level = scene.level
        self.width, self.height = _size(level, width, HIGH if is_wide(level) else LOW)
        size = self.width / POINTS_TO_A_UNIT, self.height / POINTS_TO_A_UNIT
        canvas, alone = VectorCanvas(size, PAPER), Comparison([scene.timeline])
        stage = Stage(is_on_paper=True)
        frame = Frame(canvas, say, scene, scene, Camera.fitting(level), alone, stage=stage)
        board_for(frame, canvas.area.inflate(-2 * RIM, -2 * RIM)).draw()
        self._drawing = canvas.take()

    def draw(self) -> None:
        self.canv.scale(POINTS_TO_A_UNIT, POINTS_TO_A_UNIT)
        pdf.draw(self.canv, self._drawing, in_grey=True)


def _size(level: Level, width: float, height: float) -> tuple[float, float]:
    if not level.is_maze:
        return width, min(height, width * 0.72)
    rows, cols, labels = (
        level.grid.rows,
        level.grid.cols,
        (LABEL_HEIGHT + 3 * RIM) * POINTS_TO_A_UNIT,
    )
    cell = min((width - labels) / cols, (height - labels) / rows, LARGEST_CELL)
    return cols * cell + labels, rows * cell + labels
