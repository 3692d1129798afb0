"""What the room sees: which panels, and the board in which shape."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from levels.lessons.lesson import Panel, Shape
from levels.level import Level

COMPARED_PANELS = frozenset({Panel.QUEUE, Panel.CODE})
"""Those that Compare can show below its boards."""
SIDES = Panel.PARENTS, Panel.CODE, Panel.ADJACENCY


@dataclass(frozen=True)
class Stage:
    panels: frozenset[Panel] = frozenset(Panel)
    has_controls: bool = True
    """The tools and the playing buttons. Their keys work without them."""
    has_caption: bool = True
    has_counts: bool = False
    """Of the dequeues and the neighbour checks, against the size of the graph."""
    shape: Shape = Shape.LEVEL
    has_strip: bool = False
    """Whether room is kept for the stops of a lesson that is being made."""
    is_presenting: bool = False
    """The class view: large, bare, and giving nothing away."""
    fills_screen: bool = False
    is_unlocked: bool = False
    is_on_paper: bool = False
    """A worksheet: every cell keeps room for a number, and the ends are those of one leg."""
    side: Panel | None = Panel.PARENTS
    """The one list that the class view prefers beside the board, if it wants any."""

    @property
    def is_locked(self) -> bool:
        """Whether clicks and keys must leave the level alone."""
        return self.is_presenting and not self.is_unlocked

    def panels_for(self, level: Level) -> frozenset[Panel]:
        """Something is always on show."""
        shown = self.panels & level.kind.panels or frozenset({Panel.BOARD})
        if self.is_presenting:
            side = next((panel for panel in (self.side, *SIDES) if panel in shown), None)
            others = set(SIDES) - {side} if self.side else set(SIDES)
            return shown - others or frozenset({Panel.BOARD})
        return shown

    def shape_for(self, level: Level) -> Shape:
        """The chosen one, if this level has such a shape."""
        return (
            self.shape
            if self.shape in level.kind.shapes and has_room_for(self.shape, level)
            else Shape.LEVEL
        )

    def showing(self, *panels: Panel) -> Self:
        side = next((panel for panel in panels if panel in SIDES), self.side)
        return replace(self, panels=self.panels.union(panels), side=side)

    def presented(self) -> Self:
        return replace(self, is_presenting=True, is_unlocked=False)

    def with_neighbors(self) -> Self:
        """For a quiz. The tree would not show what lies next to what."""
        shape = Shape.LEVEL if self.shape is Shape.TREE else self.shape
        return replace(self.showing(Panel.BOARD), shape=shape)

    def toggled(self, panel: Panel) -> Self:
        if self.is_presenting and panel in SIDES:
            is_shown = panel is self.side and panel in self.panels
            return replace(self, side=None) if is_shown else self.showing(panel)
        return replace(self, panels=self.panels ^ {panel})


class Morph(NamedTuple):
    """The board on its way from one shape to another."""

    old: Shape = Shape.LEVEL
    new: Shape = Shape.LEVEL
    share: float = 1.0

    @property
    def is_plain(self) -> bool:
        return self.new is Shape.LEVEL and self.share == 1


MOST_NODES = 2500


def can_morph(level: Level) -> bool:
    return level.space.open_count <= MOST_NODES


def has_room_for(shape: Shape, level: Level) -> bool:
    """A graph and a tree are drawn node by node."""
    return shape not in (Shape.GRAPH, Shape.TREE) or can_morph(level)
