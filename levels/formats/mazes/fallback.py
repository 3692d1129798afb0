"""Reads as a plain rectangle of symbols what another reader refused, or took for a graph."""

import re
from contextlib import suppress
from dataclasses import replace

from levels.errors import LevelError
from levels.formats.mazes import rectangle, symbols
from levels.formats.mazes.rectangle import Rectangle
from levels.formats.numbers import header_numbers
from levels.formats.reading import Ambiguity, Doubt, Reading
from levels.formats.source import SAMPLE, Source
from levels.options import Options

_ABOUT_SIZE = ("bad-header", "no-cells", "row-count", "row-length")
_ABOUT_EDGES = ("not-an-edge", "ragged-lines", "not-a-number", "edge-count")
_LONGEST_DOUBTED_GRAPH = 100_000
"""In bytes."""


def is_about_text(refusal: LevelError) -> bool:
    """Rather than about a limit, or about a start or a goal that was named."""
    return not (
        refusal.line is None or refusal.code.startswith("too-") or "option" in refusal.details
    )


def instead_of(refusal: LevelError, source: Source, options: Options) -> Reading | None:
    """None if the refusal is the better answer, as when a row is missing."""
    if isinstance(refusal, Ambiguity) and not any(
        doubt.code == "rather-a-grid" for _, each in refusal.choices for doubt in each.doubts
    ):
        return None
    if not is_about_text(refusal) or not (found := _grid_in(source)):
        return None
    try:
        reading = symbols.read(source, options)
    except LevelError:
        return None
    if refusal.code == "unknown-symbol" and _is_slip(
        str(refusal.details["symbol"]), reading, found
    ):
        doubt = Doubt(refusal.code, refusal.line, refusal.column, refusal.details)
        return replace(reading, doubts=(doubt, *reading.doubts))
    numbers = {number for line in found.strays for number in header_numbers(line.text)}
    if refusal.code in _ABOUT_SIZE and numbers:
        return reading if numbers.isdisjoint(found.tiles.codes.shape) else None
    is_unspaced = refusal.code in _ABOUT_EDGES and not (found.separator or found.notes)
    is_about_symbols = refusal.code in ("unknown-format", "unknown-symbol")
    return reading if is_about_symbols or is_unspaced or _is_puzzling(reading, found) else None


def _is_slip(symbol: str, reading: Reading, found: Rectangle) -> bool:
    """A single stranger in a maze that is otherwise clear. Its place is then worth pointing at."""
    is_an_end = reading.legend and reading.legend.roles.get(symbol) in ("start", "goal")
    return found.tiles.counts.get(symbol, 0) <= 1 and not (is_an_end and not reading.doubts)


def _is_puzzling(reading: Reading, found: Rectangle) -> bool:
    """A clean rectangle, in which more than a slip is unexplained."""
    unsure = reading.legend.unsure if reading.legend else ()
    is_clean = not (found.strays or found.notes) and (not found.separator or _repeats(found))
    return is_clean and sum(found.tiles.counts[symbol] for symbol in unsure) > 1


def doubts(source: Source, reading: Reading) -> tuple[Doubt, ...]:
    is_list = reading.format in ("edges", "adjacency", "literal")
    if not is_list or len(source.data) > _LONGEST_DOUBTED_GRAPH:
        return ()
    if not ((found := _grid_in(source)) and found.separator and _repeats(found)):
        return ()
    return (Doubt("rather-a-grid", found.rows[0].number, 1, settled_by=("format",)),)


def _repeats(found: Rectangle) -> bool:
    """Whether most rows would name a node twice. A number after the two ends may be a weight."""
    if {symbol.lower() for symbol in found.tiles.symbols} == {"true", "false"}:
        return True
    rows = found.tiles.codes[:SAMPLE].tolist()
    has_weights = len(rows[0]) <= 4 and any(map(str.isdigit, found.tiles.symbols))
    repeating = sum(row[0] == row[1] if has_weights else len(set(row)) < len(row) for row in rows)
    is_plain = all(re.fullmatch(r"\S|-?\w+", symbol) for symbol in found.tiles.symbols)
    has_signs = len({row[1] for row in rows}) == 1 and not found.tiles.at(0, 1).isalnum()
    return (
        is_plain
        and not has_signs
        and min(len(rows), len(rows[0])) > 2
        and 2 * repeating > len(rows)
    )


def _grid_in(source: Source) -> Rectangle | None:
    """Lines of equal length are no grid unless their symbols recur."""
    with suppress(LevelError):
        found = rectangle.of(source, Options())
        codes, symbol_count = found.tiles.codes, len(found.tiles.counts)
        is_mostly_rows = len(found.rows) > max(1, len(found.strays))
        if is_mostly_rows and codes.shape[1] > 1 and 3 * symbol_count <= 2 * codes.size:
            return found
    return None
