"""Copies of a dictionary that know where they may differ, and so are quick to compare."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

V = TypeVar("V")


class Edited(dict[str, V]):
    """Outside `touched`, it has the entries of `original`, in the same order."""

    original: Mapping[str, V]
    touched: frozenset[str]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, dict) or (keys := touched_in(self, other)) is None:
            return super().__eq__(other)
        return all(self.get(key) == other.get(key) for key in keys)

    def __ne__(self, other: object) -> bool:
        return not self == other


def edited(old: Mapping[str, V], changes: Mapping[str, V], gone: Collection[str] = ()) -> Edited[V]:
    new = descended(old, old, [*changes, *gone])
    for key in gone:
        new.pop(key, None)
    new.update(changes)
    return new


def descended(
    old: Mapping[str, V], entries: Mapping[str, V] | Iterable[tuple[str, V]], touched: Iterable[str]
) -> Edited[V]:
    """Of entries that are those of `old` except for these keys."""
    new = Edited(entries)
    new.original, earlier = _history(old)
    new.touched = earlier.union(touched)
    return new


def touched_in(one: Mapping[str, V], other: Mapping[str, V]) -> frozenset[str] | None:
    """The only keys at which they can differ. None unless both come from the same original."""
    (original, touched), (other_original, others) = _history(one), _history(other)
    return touched | others if original is other_original else None


def _history(entries: Mapping[str, V]) -> tuple[Mapping[str, V], frozenset[str]]:
    if isinstance(entries, Edited):
        return entries.original, entries.touched
    return entries, frozenset()
