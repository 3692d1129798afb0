"""Random choices that are the same on every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises to keep only `random()` as it is, so all else is built on that."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())
