"""A lesson: a few captioned stops that a level file may carry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, TypeAlias

from engine.recording.search_log import Unit
from levels.lessons.cues import counts_events, traces_back

if TYPE_CHECKING:
    from levels.level import Level

Text: TypeAlias = Mapping[str, str]
"""By language. Empty when there is nothing to say."""

_SEARCHES_OF_VERSION_2 = frozenset(
    {"bfs", "bfs-early", "dfs", "dijkstra", "astar"}
    | {"no-marks", "late-mark", "unmarked-start", "stack", "overwrite-parent"}
)


class Panel(StrEnum):
    BOARD = "board"
    QUEUE = "queue"
    CODE = "code"
    PARENTS = "parents"
    ADJACENCY = "adjacency"


class Shape(StrEnum):
    """How the board is drawn."""

    LEVEL = "level"
    GRAPH = "graph"
    TREE = "tree"
    FOLDED = "folded"
    """The copies of a maze with states, on top of each other."""


@dataclass(frozen=True)
class LessonStop:
    text: Text
    question: Text = field(default_factory=dict)
    answer: Text = field(default_factory=dict)
    board: str = ""
    """A name among the lesson's boards; empty for the file's own level."""
    algorithms: tuple[str, ...] = ("bfs",)
    """Two are compared."""
    at: str = "start"
    """Where in the run the stop stands: see cues.py."""
    then: str = ""
    """Where the run goes when the answer is shown; empty to stay."""
    unit: Unit = Unit.STEP
    panels: frozenset[Panel] = frozenset(Panel)
    shape: Shape = Shape.LEVEL
    light: tuple[str, ...] = ()
    then_light: tuple[str, ...] = ()
    """The labels of the nodes to ring with the caption, and of those to ring with the answer."""
    counts: bool = False
    """Whether the work done so far is counted on screen."""
    earlier: "Level | None" = None
    """Flags the stop: the board that its words were written for, which has been edited since."""

    @property
    def version(self) -> int:
        """Of the oldest file format that can hold it."""
        if self.earlier or counts_events(self.at) or counts_events(self.then):
            return 4
        has_new_search = not _SEARCHES_OF_VERSION_2.issuperset(self.algorithms)
        has_paths = traces_back(self.at) or traces_back(self.then)
        return (
            3 if self.light or self.then_light or self.counts or has_paths or has_new_search else 2
        )


@dataclass(frozen=True)
class Lesson:
    stops: tuple[LessonStop, ...]
    about: Text = field(default_factory=dict)
    """A line for the gallery."""
    boards: Mapping[str, "Level"] = field(default_factory=dict)


def text_in(text: Text, language: str) -> str:
    """A teacher may have written only one language."""
    return text.get(language) or next(iter(text.values()), "")
