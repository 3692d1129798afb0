"""What the window shows of one page, as panels of HTML."""

from collections.abc import Iterator
from typing import Any

from levels.lessons.lesson import Panel
from visualizer.boards import faces
from visualizer.features.check import script_narration
from visualizer.features.check.replay import script_run
from visualizer.features.compare import colors
from visualizer.features.export.exhibit import place_of
from visualizer.features.export.pages import frame_of
from visualizer.features.export.requests import RunExport
from visualizer.features.export.vector.canvas import VectorCanvas
from visualizer.features.export.web import boards, chip_lists, listings, node_lists
from visualizer.features.export.web.markup import Block, Picture, holder, tag
from visualizer.features.lessons.stop_pictures import Page
from visualizer.model.activity import Tone
from visualizer.ui.canvas import DESIGN_SIZE
from visualizer.ui.frame import Frame
from visualizer.ui.theme import THEMES


def picture_of(request: RunExport, page: Page, caches: dict[str, Any]) -> Picture:
    frame = frame_of(request, page, VectorCanvas(DESIGN_SIZE, THEMES[request.theme]), caches)
    sides = frame.sides() if len(page.comparison.runs) > 1 else [frame]
    is_cut_here = page.scene.time == request.pauses[request.steps - 1] and not page.scene.is_last
    picture = {
        "counter": _counter(frame),
        "words": _words(frame, is_cut_here),
        **dict(_shared(frame, sides)),
    }
    for side, own in enumerate(sides):
        picture |= {f"{name}-{side}": block for name, block in _own(own, side)}
    return picture


def _counter(frame: Frame) -> Block:
    """A search that is not BFS must say so, even when its code is out of sight."""
    scene, say, text = frame.scene, frame.say, place_of(frame)
    if len(frame.comparison.runs) == 1 and scene.timeline.name != "bfs":
        text += f" · {say(f'algorithm.{scene.timeline.name}')}"
    return Block("", holder("div"), [tag("span", text)])


def _words(frame: Frame, is_cut_here: bool) -> Block:
    if card := frame.card:
        parts = [
            (card.text, ""),
            (card.prompt, "answer" if card.tone is Tone.RIGHT else "question"),
        ]
    else:
        parts = [
            (frame.parts.sentence(frame), ""),
            (frame.say("web.ends-here") * is_cut_here, "aside"),
        ]
    items = [tag("p", text, kind=kind) for text, kind in parts if text]
    return Block("", holder("div", "words"), items)


def _shared(frame: Frame, sides: list[Frame]) -> Iterator[tuple[str, Block]]:
    shown, level = frame.stage.panels_for(frame.scene.level), frame.scene.level
    if run := script_run(frame.comparison):
        notes = [script_narration.headline(run, frame.say)]
        if run.is_own:
            notes.append(frame.say("script.own-cells" if level.is_maze else "script.own-states"))
        yield "verdict", Block("", holder("div"), [tag("p", note) for note in notes])
    if Panel.BOARD in shown:
        yield "legend", boards.key(frame)
    if Panel.CODE in shown:
        yield from listings.blocks(frame, sides)
    if Panel.PARENTS in shown and len(sides) == 1:
        yield "parents", node_lists.parents(frame)
    if Panel.ADJACENCY in shown and len(sides) == 1:
        yield "adjacency", node_lists.adjacency(frame)


def _own(frame: Frame, side: int) -> Iterator[tuple[str, Block]]:
    """What each side of a comparison has to itself."""
    shown, is_compared = frame.stage.panels_for(frame.scene.level), len(frame.comparison.runs) > 1
    if Panel.BOARD in shown or is_compared:
        whose = f" · {colors.name_of(frame, side)}" * is_compared
        yield "board", boards.board(frame, side)
        yield "text", node_lists.board_as_text(frame, frame.say("web.as-text") + whose)
        if faces.is_tour(frame.scene) and not is_compared:
            yield "tour", boards.tour(frame)
    if Panel.QUEUE in shown:
        yield from chip_lists.blocks(frame)
