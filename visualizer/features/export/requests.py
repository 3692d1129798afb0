"""What is to be exported. An order that cannot work is refused as it is made."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from engine.algorithms import ALGORITHMS
from engine.algorithms.links import is_directed
from engine.analysis.comparison import Comparison
from engine.recording.search_log import Unit
from engine.recording.sorted_times import SortedTimes
from levels.errors import LevelError
from levels.lessons.revising import flagged
from levels.level import Level
from visualizer.code.listing import language_for
from visualizer.features.export.web import limits as web_limits
from visualizer.features.lessons.stop_pictures import Page
from visualizer.locale import Words, words
from visualizer.model.camera import Camera
from visualizer.model.document import Origin, Version
from visualizer.model.scene import Scene
from visualizer.model.settings import CODE_LANGUAGES, TERMS
from visualizer.model.stage import Stage

RUN_KINDS = ("png", "svg", "gif", "pdf", "pptx", "html", "md", "csv")
STILLS, DECKS, TABLES = ("png", "svg"), ("pdf", "pptx"), ("md", "csv")
LESSON_KINDS = (*DECKS, "html")
PROGRAM_SUFFIXES = {"python": ".py", "cpp": ".cpp", "java": ".java"}
PAPERS = ("a4", "letter")
USUAL_SIZE = 1024, 768
ASPECTS = {"16:9": (1920, 1080), "4:3": (1600, 1200)}
SIZES = {
    "png": USUAL_SIZE,
    "svg": USUAL_SIZE,
    "gif": (800, 600),
    "pdf": ASPECTS["4:3"],
    "pptx": ASPECTS["16:9"],
}
USUAL_FRAMES = 400

LEAST_SIDE, MOST_SIDE = 16, 8192
MOST_PIXELS = 2 * 10**9
"""In all the frames or pages together, which is some minutes' work."""
MOST_FRAMES, MOST_SLIDES, MOST_ROWS = 3000, 1000, 200_000
MOST_SLIDE_NODES, NODES_ON_VIEW = 100_000, 3000
"""In all the slides of a PowerPoint file, where each is a shape or two, and on one of them."""
MOST_COPIES, MOST_SHEET_SIDE, MOST_SHEET_NODES = 200, 32, 60
MOST_ITEMS = {"python": 200_000, "cpp": 5000, "java": 5000}
"""In the lists that hold a program's level. Java compiles them into a method of at most 64 KB."""


@dataclass(frozen=True)
class RunExport:
    """A picture, an animation, slides, a web page or a table of a recorded run."""

    kind: str
    level: Level
    comparison: Comparison
    language: str
    theme: str
    time: int
    """Of the picture. An animation and slides end there."""
    unit: Unit = Unit.STEP
    size: tuple[int, int] = USUAL_SIZE
    board_only: bool = False
    most_frames: int | None = None
    """Of a GIF. With None, it is also kept small enough to send."""
    stage: Stage = field(default_factory=Stage)
    camera: Camera | None = None
    code: str = CODE_LANGUAGES[0]
    terms: str = TERMS[0]
    is_lesson: bool = False
    """Whether it holds the stops of the level's lesson, in place of the run."""
    on_show: Page | None = None
    """What a still picture shows, when that is more than the step at `time`."""

    def __post_init__(self) -> None:
        if self.kind in TABLES:
            if (rows := len(self.comparison.runs[0].dequeues)) > MOST_ROWS:
                raise LevelError("too-many-table-rows", found=rows, limit=MOST_ROWS)
            return
        if not all(LEAST_SIDE <= side <= MOST_SIDE for side in self.size):
            raise LevelError("bad-picture-size", least=LEAST_SIDE, most=MOST_SIDE)
        if self.most_frames is not None and not 2 <= self.most_frames <= MOST_FRAMES:
            raise LevelError("bad-frames", limit=MOST_FRAMES)
        if self.kind in DECKS and not self.is_lesson and self.steps > self._most_slides:
            raise LevelError("too-many-slides", found=self.steps, limit=self._most_slides)
        if self.kind == "html" and not self.is_lesson:
            shape = self.stage.shape_for(self.level)
            web_limits.check(self.level, self.comparison, shape, self.steps)
        pictures = self.most_frames or USUAL_FRAMES
        if self.kind == "gif" and pictures * self.size[0] * self.size[1] > MOST_PIXELS:
            raise LevelError("too-many-pictures", count=pictures)

    @property
    def _most_slides(self) -> int:
        nodes = min(self.level.space.open_count * len(self.comparison.runs), NODES_ON_VIEW)
        return (
            min(MOST_SLIDE_NODES // max(nodes, 250), MOST_SLIDES)
            if self.kind == "pptx"
            else MOST_SLIDES
        )

    @property
    def say(self) -> Words:
        return words(self.language, self.terms)

    @property
    def title(self) -> str:
        return Version(self.level, Origin(self.level)).title(self.say)

    @property
    def still(self) -> Page:
        return self.on_show or self.page_at(self.time)

    @property
    def step_remark(self) -> str:
        return self.say("made.step", step=self.steps, count=len(self.pauses))

    def page_at(self, time: int) -> Page:
        stage = replace(self.stage, has_controls=False, is_presenting=False)
        scene = Scene(self.level, self.comparison.leader, time, self.unit)
        return Page(scene, self.comparison, stage)

    @property
    def pauses(self) -> SortedTimes:
        return self.comparison.leader.pauses(self.unit)

    @property
    def steps(self) -> int:
        """Up to and with the one at `time`."""
        return max(self.pauses.count(self.time), 1)

    @property
    def suffix(self) -> str:
        return f".{self.kind}"


@dataclass(frozen=True)
class WorksheetExport:
    """Worksheets and their answer keys."""

    level: Level
    language: str
    seed: int | None = None
    """Given one, each copy is a new exercise like the level."""
    copies: int = 1
    algorithm: str = "bfs"
    paper: str = PAPERS[0]
    suffix = ".pdf"

    def __post_init__(self) -> None:
        if not 1 <= self.copies <= MOST_COPIES:
            raise LevelError("bad-copies", limit=MOST_COPIES)
        description = ALGORITHMS.get(self.algorithm)
        if description and (description.waves > 1 or not description.finds_path):
            raise LevelError("no-worksheet")
        if self.seed is not None:
            return
        if not self.level.kind.is_listed:
            raise LevelError("not-listed")
        if self.level.is_maze and (self.level.grid.colors or self.level.grid.has_soft_walls):
            raise LevelError("not-on-paper")
        sizes = self.level.kind.sizes(self.level)
        if (
            sizes.pop("count", 0) > MOST_SHEET_NODES
            or max(sizes.values(), default=0) > MOST_SHEET_SIDE
        ):
            raise LevelError("too-big-for-paper", side=MOST_SHEET_SIDE, nodes=MOST_SHEET_NODES)


@dataclass(frozen=True)
class ProgramExport:
    """A program that holds the level and runs the listing of an algorithm."""

    level: Level
    algorithm: str
    code: str
    language: str

    def __post_init__(self) -> None:
        level, space = self.level, self.level.space
        if not level.kind.is_listed:
            raise LevelError("no-program-of-states")
        if self.algorithm not in ALGORITHMS:
            raise LevelError("no-program-of-script")
        if language_for(self.code, self.algorithm) != self.code:
            raise LevelError("python-only")
        items = 2 * (len(level.starts) + len(level.goals))
        if level.is_maze:
            items += level.grid.rows + level.grid.cols // 4 + len(level.grid.colors)
            if level.grid.sides:
                items += 2 * level.grid.rows + level.grid.cols // 2
        else:
            items += 2 * space.size + sum(map(len, level.graph.adjacency.values()))
        description = level.problem_for(self.algorithm).description
        if description.has_roots and is_directed(space):  # each edge is listed at both its ends
            items += sum(map(len, level.graph.adjacency.values()))
        if description.reads_drawing:
            items += space.open_count * max(len(level.stops), 1)
        if items > MOST_ITEMS[self.code]:
            raise LevelError("too-big-for-program")

    @property
    def suffix(self) -> str:
        return PROGRAM_SUFFIXES[self.code]


ExportRequest: TypeAlias = RunExport | WorksheetExport | ProgramExport


def flag_remark(level: Level, say: Words) -> str:
    """An edit may have made a stop's words untrue, and the exported file does not show that."""
    stops = flagged(level)
    return say("made.flagged", count=len(stops), first=stops[0] + 1) if stops else ""
