"""Pictures stored as differences. Each distinct piece of HTML is kept once, under a number."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from visualizer.features.export.web.markup import Picture

Step: TypeAlias = dict[str, list[list[int | None]]]
"""The splices of each panel, with numbers for pieces. None is the next piece not used yet."""


class Splice(NamedTuple):
    at: int
    gone: int
    come: Sequence[str]


class Reel:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self.panels = set[str]()

    @property
    def pieces(self) -> list[str]:
        return list(self._numbers)

    def track(self, pictures: Iterable[Picture]) -> list[Step]:
        """The first step builds its picture from nothing."""
        steps, shown = [], dict[str, list[str]]()
        for picture in pictures:
            self.panels.update(picture)
            now, step = {name: block.pieces for name, block in picture.items()}, Step()
            for name in shown | now:
                for at, gone, come in splices(shown.get(name, []), now.get(name, [])):
                    step.setdefault(name, []).append([at, gone, *map(self._number, come)])
            steps.append(step)
            shown = now
        return steps

    def _number(self, piece: str) -> int | None:
        if (number := self._numbers.get(piece)) is None:
            self._numbers[piece] = len(self._numbers)
        return number


def splices(old: Sequence[str], new: Sequence[str]) -> Iterator[Splice]:
    """Applied in order, they turn the one list into the other. difflib would be too slow."""
    olds, news, was, now = set(old), set(new), 0, 0
    while True:
        while was < len(old) and now < len(new) and old[was] == new[now]:
            was, now = was + 1, now + 1
        gone_from, come_from = was, now
        while was < len(old) and (now == len(new) or old[was] != new[now]):
            if now < len(new) and old[was] in news and new[now] not in olds:
                now += 1
            else:
                olds.discard(old[was])  # if it has only moved, it comes again as a new one
                was += 1
        if was == len(old):
            now = len(new)
        if (was, now) == (gone_from, come_from):
            return
        yield Splice(come_from, was - gone_from, new[come_from:now])
