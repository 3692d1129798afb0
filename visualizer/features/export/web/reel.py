"""Pictures stored as differences. Each distinct piece of HTML is kept once, under a number."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeAlias

from visualizer.features.export.web.markup import Picture

Splice: TypeAlias = list[int]
"""A place in a list, how many pieces go from there, and then the pieces that come."""
Step: TypeAlias = dict[str, list[Splice]]
"""By panel."""


class Reel:
    def __init__(self) -> None:
        self._numbers = defaultdict[str, int](count().__next__)
        self.panels = set[str]()

    @property
    def pieces(self) -> list[str]:
        return list(self._numbers)

    def track(self, pictures: Iterable[Picture]) -> list[Step]:
        """The first step builds its picture from nothing."""
        steps, shown, number = [], dict[str, list[int]](), self._numbers.__getitem__
        for picture in pictures:
            self.panels.update(picture)
            now = {name: list(map(number, block.pieces)) for name, block in picture.items()}
            pairs = ((name, shown.get(name, []), now.get(name, [])) for name in shown | now)
            steps.append({name: list(splices(old, new)) for name, old, new in pairs if old != new})
            shown = now
        return steps


def splices(old: Sequence[int], new: Sequence[int]) -> Iterator[Splice]:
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
        yield [come_from, was - gone_from, *new[come_from:now]]
