"""What a view is given to draw from."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, TypeVar

import numpy as np
from pygame import FRect

from engine.analysis.comparison import Comparison
from engine.arrays import Ints
from engine.events import Node
from engine.thin_walls import Side
from visualizer.locale import Words
from visualizer.model.activity import Card
from visualizer.model.camera import Camera
from visualizer.model.editing import Editing, Tool
from visualizer.model.popups import Overlay
from visualizer.model.scene import Scene
from visualizer.model.stage import Morph, Stage
from visualizer.model.story import Story, story_of
from visualizer.narration.steps import narrate
from visualizer.ui import styles
from visualizer.ui.areas import take_top
from visualizer.ui.canvas import Canvas
from visualizer.ui.controls import Controls
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.theme import Theme

T = TypeVar("T")

GAP = 8
PADDING = 12
HEADING_HEIGHT = 32
LOW_PANEL, LOW_HEADING = 90, 23


View: TypeAlias = Callable[["Frame", FRect], object]


@dataclass
class Parts:
    """The places on the screen that a feature can fill or take over."""

    banner: View | None = None
    main: View | None = None
    """In place of all the panels."""
    board_bar: View | None = None
    over_cells: View | None = None
    """Covers a maze's cells and walls, given the area of the whole grid, but not its marks."""
    footer_bar: View | None = None
    footer: View | None = None
    """In place of the whole footer."""
    code: dict[str, Callable[["Frame", FRect, FRect], object]] = field(default_factory=dict)
    """By the name of a run: draws its source, given the panel and the room inside it."""
    popups: dict[type, Callable[["Frame", Any, Overlay], object]] = field(default_factory=dict)
    sentence: Callable[["Frame"], str] = lambda frame: narrate(frame.scene, frame.say)
    hint: str | None = None
    """Under the first step's sentence, in place of the usual one."""
    node_to_ring: Callable[[Scene], Node] = lambda _: None


@dataclass
class Frame:
    """A picture is a function of this, and of nothing else."""

    canvas: Canvas
    say: Words
    scene: Scene
    before: Scene
    """What the picture is moving from; the scene itself when at rest."""
    camera: Camera
    comparison: Comparison
    """The run of the scene, and the one beside it if there is one."""
    progress: float = 1.0
    morph: Morph = field(default_factory=Morph)
    stage: Stage = field(default_factory=Stage)
    title: str = ""
    notice: str = ""
    card: Card | None = None
    veils_queue: bool = False
    code_language: str = "python"
    editing: Editing = field(default_factory=lambda: Editing(Tool.TRACE))
    controls: Controls | None = None
    """None in an exported picture."""
    parts: Parts = field(default_factory=Parts)

    pointed: str = ""
    """The name of the hit area under the pointer."""
    hover: Node = None
    aimed_side: Side | None = None
    """Where a click would add or remove a thin wall."""
    lit: list[Node] = field(default_factory=list)
    """Nodes that a lesson's words name."""
    chain: Ints = field(default_factory=lambda: np.zeros(0, np.int32))
    """The ids from a start to the hovered node, when it is marked."""

    caches: dict[str, Any] = field(default_factory=dict)
    prefix: str = ""
    """Keeps the caches of two boards apart."""
    used: set[str] = field(default_factory=set)
    """The names of the caches that this frame needed."""
    at_rest: dict[str, Any] | None = None
    """What the step's first frame worked out, for the frames in which only the motion goes on."""
    hit_areas: list[HitArea] = field(default_factory=list)
    places: dict[str, tuple[Callable[[Node], FRect | None], FRect]] = field(default_factory=dict)
    """By prefix, for chips to fly to: where the board has a node, and the board's own area."""

    def forwards(self) -> "Frame":
        """A step back is drawn as the step forward, with its motion run in reverse."""
        if self.progress == 1 or self.before.time <= self.scene.time:
            return self
        share = min(1 - self.progress, math.nextafter(1, 0))
        return replace(self, scene=self.before, before=self.scene, progress=share)

    @property
    def story(self) -> Story:
        return story_of(self.before, self.scene, self.progress)

    def sides(self) -> list["Frame"]:
        """A frame for each run of the comparison."""
        pairs = zip(
            *(scene.sides(self.comparison) for scene in (self.scene, self.before)), strict=True
        )
        return [
            replace(self, scene=scene, before=before, prefix=f"{side}:")
            for side, (scene, before) in enumerate(pairs)
        ]

    @property
    def theme(self) -> Theme:
        return self.canvas.theme

    @property
    def ringed(self) -> list[Node]:
        return self.lit if self.hover is None else [*self.lit, self.hover]

    def cached(self, name: str, key: object, make: Callable[[], T]) -> T:
        """What `make` gave last time, for as long as the key and the look stay the same."""
        name = self.prefix + name
        key = (key, self.canvas.scale, self.canvas.least, self.theme, self.say)
        if name not in self.caches or self.caches[name][0] != key:
            self.caches[name] = key, make()
        self.used.add(name)
        value: T = self.caches[name][1]
        return value

    def once(self, name: str, make: Callable[[], T]) -> T:
        """For what the motion does not change."""
        if self.at_rest is None:
            return make()
        if (name := self.prefix + name) not in self.at_rest:
            self.at_rest[name] = make()
        value: T = self.at_rest[name]
        return value

    def draw_once(self, name: str, area: FRect, draw: View) -> None:
        """While the motion goes on, a picture of the area stands in for drawing it again."""
        if self.at_rest is None:
            draw(self, area)
        elif (name := self.prefix + name) in self.at_rest:
            self.canvas.paste(*self.at_rest[name])
        else:
            around = area.inflate(4, 4)
            draw(self, area)
            self.at_rest[name] = self.canvas.photograph(around)

    def ring(self, node: Node) -> None:
        self.hover = node if self.scene.level.has_place(node) else None

    def point_at(self, node: Node) -> None:
        """Rings the node, and lights its chain of parents."""
        self.ring(node)
        snapshot = self.scene.snapshot
        if self.hover is not None and snapshot.leg.description.keeps_parents:
            when = snapshot.mark_row(node), snapshot.rewrites
            self.chain = self.cached(
                "chain", (snapshot.leg, node, when), lambda: snapshot.path_to(node)
            )

    def panel(self, area: FRect, heading: str = "") -> FRect:
        """Draws an empty panel and returns the room inside it."""
        self.canvas.box(area, self.theme.panel, 10)
        inside = area.inflate(-2 * PADDING, 0)
        inside.h -= GAP
        if heading:
            strip = take_top(inside, LOW_HEADING if area.h < LOW_PANEL else HEADING_HEIGHT)
            heading = self.canvas.shortened(heading, styles.HEADING, strip.w)
            self.canvas.text(
                heading, (strip.x, strip.centery + 1), styles.HEADING, self.theme.muted
            )
        return inside
