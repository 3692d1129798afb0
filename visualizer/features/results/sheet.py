"""The report as a popup. Its first page names no learner, so it can be projected."""

from collections.abc import Sequence
from dataclasses import dataclass

from visualizer.features.results.class_report import ClassReport
from visualizer.model.popups import Action

PAGES = "errors", "learners", "files"
_SCROLLS = {"down": 1, "up": -1, "pagedown": 8, "pageup": -8, "end": 10**6, "home": -(10**6)}
_TURNS = {"right": 1, "left": -1}


@dataclass
class Bookmark:
    page: str = PAGES[0]
    row: int = 0
    jumps: int = 0
    """Each ends the scrolling that the mouse did."""

    def turn_to(self, page: str, row: int = 0) -> None:
        self.page, self.row, self.jumps = page, row, self.jumps + 1


@dataclass(frozen=True)
class Sheet:
    report: ClassReport
    bookmark: Bookmark
    tabs: Sequence[Action]
    controls: Sequence[Action]

    def press(self, chord: str) -> bool:
        """The arrows scroll and turn the pages. Tab goes through the buttons."""
        bookmark, pages = self.bookmark, [tab.name for tab in self.tabs]
        if chord in _SCROLLS:
            bookmark.turn_to(bookmark.page, max(bookmark.row + _SCROLLS[chord], 0))
        elif chord in _TURNS:
            bookmark.turn_to(pages[(pages.index(bookmark.page) + _TURNS[chord]) % len(pages)])
        return chord in _SCROLLS or chord in _TURNS
