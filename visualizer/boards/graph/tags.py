"""Room beside a graph's nodes for the start and goal tags."""

import math

import numpy as np
from pygame import FRect, Vector2

from levels.editing.markers import Marker
from visualizer.boards.faces import markers
from visualizer.boards.graph.links import rim
from visualizer.boards.graph.places import GraphPlaces
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_top
from visualizer.ui.frame import Frame

LINE = 22
MOST_TAGS = 40
TURNS = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)
OWN_GAP, OTHERS_GAP = 8, 18
"""A tag stands nearer to its own node than to any other, so that it is plain whose it is."""


class Tags:
    def __init__(self, frame: Frame, places: GraphPlaces) -> None:
        self._places, graph = places, frame.scene.level.graph
        on_view = (m for m in markers(frame.scene) if graph.id_of(m.node) in places.visible)
        self.texts = {
            marker: frame.say("panel.start" if marker.stop is None else "panel.goal")
            for marker, _ in zip(on_view, range(MOST_TAGS), strict=False)
        }
        self._widths = {
            m: frame.canvas.width(text, styles.HEADING) + 18 for m, text in self.texts.items()
        }
        self._nodes = [] if places.is_crowded else graph.nodes_at(places.visible)
        shown = slice(0 if places.is_tangled else None)
        ends = np.column_stack([places.tails[shown], places.heads[shown]])
        self._edges = places.points[ends].view(np.float64).tolist()
        self.areas: dict[Marker, FRect] = {}
        for node in dict.fromkeys(marker.node for marker in self.texts):
            widths = {marker: w for marker, w in self._widths.items() if marker.node == node}
            size = max(widths.values()), LINE * len(widths)
            block = self._best_place(node, size, [*self.areas.values()])
            for marker, width in widths.items():
                self.areas[marker] = centred(take_top(block, LINE).center, width, LINE - 1)

    def _best_place(self, node: str, size: tuple[float, float], taken: list[FRect]) -> FRect:
        """The place beside the node that hides the least."""
        places, free = self._places, self._places.free_side(node)
        others = [places.box(n).inflate([2 * OTHERS_GAP] * 2) for n in self._nodes if n != node]
        others += [*taken, centred(places.box(node).topright, 20, 20)]  # the last is its badge
        is_whole = places.area.contains(places.box(node))

        def hidden(block: FRect) -> float:
            covered = sum(math.prod(block.clip(other).size) for other in others)
            crossed = sum(bool(block.inflate(0, -6).clipline(*ends)) for ends in self._edges)
            return covered + 40 * crossed + 9999 * (is_whole and not places.area.contains(block))

        return min((self._beside(node, free.rotate(turn), *size) for turn in TURNS), key=hidden)

    def _beside(self, node: str, side: Vector2, width: float, height: float) -> FRect:
        box = self._places.box(node)
        x, y = rim(box, box.center + side, OWN_GAP)
        side = side / max(abs(side.x), abs(side.y))
        return centred((x + side.x * width / 2, y + side.y * height / 2), width, height)
