"""What the strip shows of a stop: its small pictures, and what an edit did to it."""

from dataclasses import replace

from pygame import FRect

from levels.lessons.boards import bare
from levels.lessons.lesson import LessonStop
from levels.level import Level
from visualizer.features.lessons.stop_pictures import Page, StopPictures
from visualizer.features.lessons.thumbnail import thumbnail
from visualizer.ui import styles
from visualizer.ui.canvas import CENTRE
from visualizer.ui.frame import Frame


class Preview:
    def __init__(self, frame: Frame, whole: Level, number: int) -> None:
        assert whole.lesson
        stop = whole.lesson.stops[number]
        self._frame, self._name = frame, f"stop:{number}"
        self._board = board = bare(whole.lesson.boards.get(stop.board, whole))
        self._stop = replace(stop, board="", text={}, question={}, answer={})
        self._pictures = frame.cached(f"runs:{stop.board}", board, lambda: StopPictures(board))

    def draw(self, area: FRect, is_answered: bool) -> None:
        frame, size = self._frame, self._frame.canvas.pixel_rect(area).size
        if self._board.problem.is_big:  # its search would hold up the window
            words = frame.canvas.shortened(frame.say("making.big"), styles.SMALL, area.w)
            frame.canvas.text(words, area.center, styles.SMALL, frame.theme.muted, CENTRE)
        elif min(size) > 8:
            picture = frame.cached(
                f"{self._name}:{is_answered}",
                (self._board, self._stop, size),
                lambda: thumbnail(frame, self._pictures.page(self._stop, is_answered), size),
            )
            frame.canvas.stamp(picture, area.center)

    @property
    def change(self) -> str:
        """Of a flagged stop: "search" if that now stands differently, and otherwise "board"."""
        key = self._board, self._stop
        differs = self._frame.cached(f"{self._name}:change", key, self._search_differs)
        return "search" if differs else "board"

    def _search_differs(self) -> bool:
        earlier = self._stop.earlier
        if not earlier or earlier.problem.is_big or self._board.problem.is_big:
            return False
        return _facts(StopPictures(earlier), self._stop) != _facts(self._pictures, self._stop)


def _facts(pictures: StopPictures, stop: LessonStop) -> list[object]:
    return [_facts_of(pictures.page(stop, is_answered)) for is_answered in (False, True)]


def _facts_of(page: Page) -> list[object]:
    """All that the queue, the parent map and the path say."""
    facts: list[object] = [page.lit]
    is_compared = len(page.comparison.runs) > 1
    for scene in page.scene.sides(page.comparison) if is_compared else [page.scene]:
        snapshot, node_at = scene.snapshot, scene.snapshot.leg.space.node_at
        marks = [snapshot.mark(row) for row in range(snapshot.marked)]
        facts += [snapshot.current, scene.number_shift, marks]
        facts.append([snapshot.distance(node) for node, _ in marks])
        facts += [list(map(node_at, ids)) for ids in (snapshot.waiting_ids, snapshot.path)]
    return facts
