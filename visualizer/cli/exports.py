"""The orders that `export` and `worksheet` stand for, and a line that shows their progress."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from time import monotonic

from engine.leg import Unit
from engine.progress import Report
from engine.race import Race
from engine.recorder import record
from levels.errors import LevelError
from levels.layout import laid_out
from levels.lesson import Shape
from levels.level import Level
from visualizer.model import orders
from visualizer.model.orders import RunOrder, SheetOrder
from visualizer.model.settings import Settings
from visualizer.model.stage import Stage


def run_order(level: Level, given: Namespace, settings: Settings) -> RunOrder:
    kind = given.output.suffix.lower()[1:]
    if given.algorithm == "astar":  # it needs the drawing to search; the others only to be seen
        level = laid_out(level)
    run, unit = record(level.problem_for(given.algorithm)), Unit(given.unit)
    pauses = run.pauses(unit)
    if given.step is not None and given.step > len(pauses):
        raise LevelError("no-such-step", count=len(pauses))
    order = RunOrder(
        kind,
        level,
        Race([run]),
        settings.language,
        settings.theme,
        time=len(run) - 1 if given.step is None else pauses[max(given.step - 1, 0)],
        unit=unit,
        size=given.size or orders.SIZES.get(kind, orders.USUAL_SIZE),
        board_only=given.board,
        most_frames=given.frames,
        stage=Stage(shape=Shape(given.shape)),
    )
    return order if kind in ("md", "csv") else replace(order, level=laid_out(level))


def sheet_order(level: Level, given: Namespace, settings: Settings) -> SheetOrder:
    seed = random.randrange(1000) if given.seed is None else given.seed
    is_varied = given.vary or given.level is None
    order = SheetOrder(
        level,
        settings.language,
        seed if is_varied else None,
        given.copies,
        given.algorithm,
        given.paper,
    )
    return order if is_varied else replace(order, level=laid_out(level))


@contextmanager
def progress_line(label: str) -> Iterator[Report]:
    """A terminal gets one line that is rewritten; a log gets a line now and then."""
    is_terminal = sys.stderr.isatty()
    interval, shown_at = 0.2 if is_terminal else 5, monotonic()

    def report(share: float) -> None:
        nonlocal shown_at
        if monotonic() - shown_at > interval:
            print(f"{label} {share:4.0%}", end="\r" if is_terminal else "\n", file=sys.stderr)
            shown_at = monotonic()

    try:
        yield report
    finally:
        if is_terminal:
            print(" " * (2 * len(label) + 5), end="\r", file=sys.stderr)
