"""The state of editing: the tool in hand, the keyboard cursor and the gesture under way."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.events import Node
from engine.graph import Edge
from engine.grid import Cell
from levels.editing.markers import Marker
from levels.editing.plans import maze_of
from levels.level import Level, Point


class Tool(StrEnum):
    WALL = "wall"
    DRAW = "draw"
    MOVE = "move"
    RENAME = "rename"
    ERASE = "erase"
    START = "start"
    GOAL = "goal"
    CHEESE = "cheese"
    MUD = "mud"
    WEIGHT = "weight"
    TRACE = "trace"
    KEY = "key"
    DOOR = "door"
    STAIRS = "stairs"
    FIRE = "fire"
    COLOR = "color"
    LIGHT = "light"
    """Rings nodes for a lesson's stop. It belongs to no kind of level."""


def tools_for(level: Level) -> tuple[Tool, ...]:
    """All that can be used. The kind's usual ones come first."""
    tools = map(Tool, (*level.kind.tools, *level.kind.more_tools))
    has_no_mud = level.kind.has_cells and maze_of(level).plan.has_soft_walls
    return tuple(tool for tool in tools if not (tool is Tool.MUD and has_no_mud))


class Target(NamedTuple):
    """What the pointer or the cursor is on, in the level's own coordinates."""

    point: Point
    node: Node = None
    """The cell, even a wall, or the graph's node."""
    marker: Marker | None = None
    """A graph's start or goal tag."""
    edge: Edge | None = None
    on_board: bool = True

    @property
    def cell(self) -> Cell:
        """Even off the board."""
        return math.floor(self.point[1]), math.floor(self.point[0])


class Gesture:
    """A press, some moves and a release. Each is one step of undo."""

    carries = False
    """Whether the keyboard holds it from one Enter to the next."""
    band: tuple[str, Point] | None = None
    """An edge being drawn: its first node, and its loose end."""
    entry: Edge | None = None
    """A node, and the neighbour that is being dragged along its adjacency list."""

    def move(self, target: Target) -> None:
        pass

    def end(self) -> None:
        pass


@dataclass
class Editing:
    tool: Tool
    cursor: Target | None = None
    gesture: Gesture | None = None
