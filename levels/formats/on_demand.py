"""A long sequence whose items are made only when someone looks at them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, overload

T = TypeVar("T")
U = TypeVar("U")


class OnDemand(Sequence[T]):
    def __init__(self, make: Callable[[int], T], places: range) -> None:
        self._make, self._places = make, places

    @overload
    def __getitem__(self, place: int) -> T: ...

    @overload
    def __getitem__(self, place: slice) -> Sequence[T]: ...

    def __getitem__(self, place: int | slice) -> T | Sequence[T]:
        if isinstance(place, slice):
            return OnDemand(self._make, self._places[place])
        return self._make(self._places[place])

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self._places)

    def __len__(self) -> int:
        return len(self._places)


def joined(top: list[T], rest: Sequence[T]) -> Sequence[T]:
    if not rest:
        return top
    count = len(top)
    return OnDemand(lambda n: top[n] if n < count else rest[n - count], range(count + len(rest)))


def mapped(change: Callable[[T], U], items: Sequence[T]) -> Sequence[U]:
    if isinstance(items, OnDemand):
        return OnDemand(lambda n: change(items[n]), range(len(items)))
    return list(map(change, items))
