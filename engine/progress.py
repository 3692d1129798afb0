"""How long work tells how far it has come."""

from collections.abc import Callable
from typing import TypeAlias

Report: TypeAlias = Callable[[float], None]
"""Takes the share that is done. It may raise, which is how the work is cancelled."""


def unwatched(share: float) -> None:
    pass


def part_of(report: Report, begun: float, length: float) -> Report:
    return lambda share: report(begun + share * length)
