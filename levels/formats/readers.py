"""The formats, which of them a file fits, and what every reading goes through."""

import re
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from levels.errors import LevelError
from levels.formats.mazes import lost_ends
from levels.formats.reading import Ambiguity, Choice, Doubt, Fit, Format, Reading
from levels.formats.source import OWN_FORMAT, Source
from levels.limits import MAX_BYTES, MAX_SAVED_BYTES
from levels.names import plain
from levels.options import Options

FORMATS = {
    "image": "mazes.image",
    "gexf": "graphs.gexf",
    "graphml": "graphs.graphml",
    "dot": "graphs.dot",
    "gml": "graphs.gml",
    "toml": "native.reader",
    "pajek": "graphs.pajek",
    "matrix-market": "graphs.matrix_market",
    "dimacs": "graphs.dimacs",
    "mermaid": "graphs.mermaid",
    "calls": "graphs.calls",
    "table": "tables.ruled",
    "literal": "literals.literal",
    "movingai": "mazes.movingai",
    "cheese": "mazes.cheese",
    "pacman": "mazes.pacman",
    "tgf": "graphs.tgf",
    "rooms": "rooms.reader",
    "characters": "mazes.characters",
    "adjacency": "graphs.adjacency",
    "binary": "mazes.binary",
    "tomato": "mazes.tomato",
    "symbols": "mazes.symbols",
    "matrix": "graphs.matrix",
    "edges": "tables.edges",
    "pairs": "tables.edges",
}
"""Each format's module, loaded when it is needed. Those with the clearest signs come first."""
_CLUES = {
    "gexf": "<",
    "graphml": "<",
    "dot": "graph",
    "gml": "graph",
    "pajek": r"\*",
    "matrix-market": "matrixmarket",
    "dimacs": r"p\s",
    "mermaid": "graph|flowchart",
    "calls": r"\(",
    "table": r"\|",
    "literal": r"[\[{(]",
}
"""What every file of the format has near its top. Without it, the module is not even loaded."""
TEXT_MAZES = ("characters", "binary", "tomato", "cheese", "pacman", "movingai", "symbols")
LISTS = ("edges", "pairs", "adjacency", "literal")
"""The formats in which the rows of a grid would pass for a graph."""
_NO_CODE = (
    "image",
    "gexf",
    "graphml",
    "dot",
    "gml",
    "toml",
    "pajek",
    "matrix-market",
    "dimacs",
    "mermaid",
)
"""In these, an equals sign sets no variable."""


def format_named(name: str) -> Format:
    module = import_module(f"{__package__}.{FORMATS[name]}")
    if name == "pairs":
        return Format(module.fit_pairs, module.read_pairs)
    return Format(module.fit, module.read)


def _top(source: Source) -> str:
    return source.text.lstrip()[:100_000].lower()


def _fit(name: str, source: Source) -> Fit:
    if name in _CLUES and not re.search(_CLUES[name], source.once(_top)):
        return Fit.NO
    return format_named(name).fit(source)


def _may_hold_code(source: Source) -> bool:
    """A literal has a bracket, and a string is assigned with an equals sign."""
    return bool(source.code) or any(sign in source.once(_top) for sign in "[{(=")


def most_bytes(data: bytes) -> int:
    beginning = data[:100_000].decode(errors="ignore")
    return MAX_SAVED_BYTES if OWN_FORMAT.search(beginning) else MAX_BYTES


def source_of(data: bytes) -> Source:
    if len(data) > MAX_BYTES and len(data) > (limit := most_bytes(data)):
        raise LevelError("too-many-bytes", limit=limit // 2**20)
    source = Source(data)
    if not _fit("image", source) and not source.text.strip(" \t\n,;"):
        raise LevelError("empty-file", 1)
    if any(_fit(name, source) for name in _NO_CODE) or not _may_hold_code(source):
        return source
    from levels.formats.literals.quoted import unquoted

    return unquoted(source)


def may_be_symbols(source: Source, options: Options) -> bool:
    if options.format:
        return options.format in TEXT_MAZES
    return not any(_fit(name, source) for name in _NO_CODE)


def fits_of(source: Source) -> dict[str, Fit]:
    fits = {}
    for name in FORMATS:
        fits[name] = _fit(name, source)
        if fits[name] is Fit.CERTAIN:
            return {name: Fit.CERTAIN}
    return fits


def likeliest(source: Source, options: Options) -> list[str]:
    names = [name for name, fit in fits_of(source).items() if fit >= Fit.LIKELY]
    if not names:
        number, text, _ = source.lines[0]
        raise LevelError("unknown-format", number, 1, text=plain(text.strip()[:40]))
    if "binary" in names and options.wall is not None:
        return ["binary"]
    return ["matrix"] if "matrix" in names and options.directed is not None else names


def read_as(name: str, source: Source, options: Options) -> Reading:
    if name not in FORMATS:
        raise LevelError("bad-value", key="--format", expected=", ".join(FORMATS))
    try:
        return finished(format_named(name).read(source, options), source, options)
    except Ambiguity as doubt:
        usable = []
        for asked, reading in doubt.choices:
            with suppress(LevelError):
                usable.append(Choice(asked, finished(reading, source, asked)))
        if not usable:  # then the options are at fault, and this says how
            finished(doubt.choices[0].reading, source, options)
        doubt.choices = tuple(usable)
        raise


def finished(reading: Reading, source: Source, options: Options) -> Reading:
    if reading.format not in _NO_CODE and _may_hold_code(source):
        from levels.formats.literals.stated_ends import with_stated_ends

        reading = with_stated_ends(reading, source, options)
    if source.code:
        reading = replace(reading, notes={"quoted": True, **reading.notes})
    level = replace(reading.level, title=plain(reading.level.title))
    given = {"start": options.start, "goal": options.goal}
    notes = {code: note for code, note in reading.notes.items() if given.get(code) is None}
    if level.title and reading.format != "toml":
        notes["title"] = level.title
    reading = replace(reading, level=options.applied_to(level), notes=notes)
    return replace(reading, doubts=_doubts(reading, source) + lost_ends.doubts(reading, options))


def _doubts(reading: Reading, source: Source) -> tuple[Doubt, ...]:
    if reading.format in _NO_CODE:
        return reading.doubts
    from levels.formats import remarks

    doubts = (*reading.doubts, *remarks.doubts(source, reading))
    if reading.format not in LISTS:
        return doubts
    from levels.formats import prose
    from levels.formats.graphs import calls
    from levels.formats.mazes import fallback

    graver = (*prose.doubts(source, reading), *fallback.doubts(source, reading))
    return (*graver, *doubts, *calls.doubts_beside(source))
