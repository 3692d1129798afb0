"""The rows of a table with their cells, to be read one by one or a whole column at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

import numpy as np

from engine.arrays import Ints
from levels.formats.even_rows import EvenRows
from levels.formats.on_demand import joined
from levels.formats.source import Line


class Record(NamedTuple):
    line: Line
    cells: list[str]


class Coded(NamedTuple):
    words: list[str]
    """Each once, in the order in which they appear."""
    codes: Ints
    """For each row and column, the place of its word in `words`."""


def coded(column: list[str]) -> Coded:
    places: dict[str, int] = {}
    codes = np.array([places.setdefault(word, len(places)) for word in column], np.int32)
    return Coded(list(places), codes.reshape(-1, 1))


class Records(Sequence[Record]):
    """`even` has the cells of the records in `rest`, which then need not be made."""

    def __init__(
        self, top: list[Record], rest: Sequence[Record] = (), even: EvenRows | None = None
    ) -> None:
        self._top, self._rest, self._even = top, rest, even
        self._all = joined(top, rest)

    @overload
    def __getitem__(self, place: int) -> Record: ...

    @overload
    def __getitem__(self, place: slice) -> Sequence[Record]: ...

    def __getitem__(self, place: int | slice) -> Record | Sequence[Record]:
        return self._all[place]

    def __iter__(self) -> Iterator[Record]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def below(self, count: int) -> "Records":
        """All but the first few."""
        if count > len(self._top):
            return Records(list(self[count:]))
        return Records(self._top[count:], self._rest, self._even)

    def widths(self) -> Ints:
        top = np.array([len(cells) for _, cells in self._top], np.int32)
        rest = np.full(len(self._rest), self._even.codes.shape[1] if self._even else 0, np.int32)
        return np.append(top, rest)

    def words_in(self, columns: slice) -> set[str]:
        words = {cell for _, cells in self._top for cell in cells[columns]}
        if even := self._even:
            is_used = np.zeros(len(even.words), bool)
            is_used[even.codes[:, columns]] = True
            words.update(map(even.words.__getitem__, np.flatnonzero(is_used).tolist()))
        return words

    def coded(self, *columns: int) -> Coded:
        """A missing cell counts as an empty one."""
        even = self._even if self._even and max(columns) < self._even.codes.shape[1] else None
        places: dict[str, int] = {}
        top = [
            places.setdefault(cells[n] if n < len(cells) else "", len(places))
            for _, cells in (self._top if even else self)
            for n in columns
        ]
        codes = np.array(top, np.int32)
        if even:
            old = even.codes.take(columns, axis=1).ravel()
            used, new = _as_they_appear(old), np.zeros(len(even.words), np.int32)
            new[used] = [places.setdefault(even.words[n], len(places)) for n in used.tolist()]
            codes = np.append(codes, new.take(old))
        return Coded(list(places), codes.reshape(-1, len(columns)))


def _as_they_appear(codes: Ints) -> Ints:
    """Each once."""
    firsts = np.full(codes.max() + 1, len(codes), np.int32)
    np.minimum.at(firsts, codes, np.arange(len(codes), dtype=np.int32))
    return codes.take(np.sort(firsts[firsts < len(codes)]))
