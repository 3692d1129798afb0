"""Mazes drawn in characters, under optional lines for the size, the start and the goal."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.grid import Cell, Grid
from levels.errors import LevelError
from levels.formats.literals import nested
from levels.formats.mazes import character_rows, entrances, picture
from levels.formats.mazes.conventions import FLOORS, MARKS, WALLS
from levels.formats.numbers import header_numbers
from levels.formats.reading import Doubt, Fit, Reading
from levels.formats.rooms import reader as rooms
from levels.formats.source import SAMPLE, Line, Source, split_title
from levels.level import Level
from levels.limits import check_cells
from levels.names import plain
from levels.options import Options

_TERRAIN = "".join(WALLS + FLOORS).replace("-", "")
_KNOWN = _TERRAIN + "".join(MARKS)
_PAIR = re.compile(r"(?!.*XX)\s*[^\W_]+([\s,;|]|, | ?- ?)[^\W_]+([\s,;]+[\d.]+)?\s*")


def fit(source: Source) -> Fit:
    _, header, body = _parts(source)
    rows = [row.text[:400].upper() for row in body[:SAMPLE]]
    symbols = re.sub(r"[\s,;'\"-]", "", "".join(rows))
    if not rows or 10 * sum(map(_is_row, rows)) < 7 * len(rows):
        return Fit.NO
    terrain = sum(symbol in _TERRAIN for symbol in symbols)
    # The letters alone could be the names in an edge list.
    is_pairs = all(_PAIR.fullmatch(row) for row in rows[1:] or rows)
    is_tiny = len(symbols) <= 9 and (terrain or (header and "".join(rows).isalpha()))
    return Fit.CERTAIN if (4 * terrain >= len(symbols) or is_tiny) and not is_pairs else Fit.NO


def read(source: Source, options: Options) -> Reading:
    title, header, body = _parts(source)
    size, places = _header(header)
    if not body:
        raise LevelError("no-cells", source.lines[0].number, 1)
    if size:
        check_cells(*size, header[0].number)
    check_cells(len(body), max(len(row.text) for row in body) // 6, body[0].number)
    text = "".join(row.text for row in body).upper()
    walls, floors, marks = (
        _commonest(WALLS, text),
        _commonest(FLOORS, text),
        _commonest(MARKS, text),
    )
    separator = character_rows.separator_of(list(body), floors)
    is_nested = bool(source.once(nested.opening))
    lines = body if is_nested else character_rows.with_blank_rows(list(body), source, separator)
    rows = [character_rows.unseparated(line, separator) for line in lines]
    rows = [row._replace(text=row.text.upper()) for row in rows]
    rows, filler = character_rows.trimmed(rows, floors, walls, size)
    height, width = size or (len(rows), max((len(row.text) for row in rows), default=0))
    filled = character_rows.padded(rows, width, filler)
    cheeses = picture.CHEESES if "S" in text and marks[1] not in text else ""
    gaps = " " + (separator and separator + "\t\n'\"")
    drawn = [row._replace(text=row.text.rstrip()) for row in body]
    picture.check_symbols(drawn, walls + floors + marks + cheeses, gaps)
    # Only spaces go missing by themselves, when an editor trims the lines.
    is_strict = filler != " " and (size or separator)
    picture.check_shape(rows if is_strict else filled, height, width, (header or body)[0])

    grid = picture.grid_of(filled, walls)
    level, notes = placed(grid, places, header) if places else _marked(grid, filled, marks, options)
    notes |= character_rows.notes_on(rows, width, filler) if not size else {}
    doubts = [] if size else [*_doubts_about_stubs(rows, walls), *character_rows.doubts_on(rows)]
    if "start" in notes and "goal" not in notes and options.lacks_start:
        doubts.append(Doubt("gap-is-start", rows[0].number, 1, {"start": notes["start"]}))
    if not size and options.format is None and rooms.resembles(source):
        doubts.append(Doubt("rather-rooms", rows[0].number, 1))
    return Reading("characters", replace(level, title=title), notes, tuple(doubts))


def _doubts_about_stubs(rows: list[Line], walls: str) -> tuple[Doubt, ...]:
    """A short line outside the outer wall would become a way round the maze."""
    for stub, wall in (rows[:2], rows[:-3:-1]) if len(rows) > 3 else ():
        if 2 * len(stub.text) <= len(wall.text) and character_rows.is_outer_wall(wall.text, walls):
            return (Doubt("stray-line", stub.number, 1, {"text": plain(stub.text)}),)
    return ()


def _parts(source: Source) -> tuple[str, list[Line], Sequence[Line]]:
    """The title, the lines of numbers, and the rows."""
    if source.once(nested.opening):
        return "", [], source.once(nested.rows)
    title, lines = split_title(source.lines, lambda text: header_numbers(text) or _is_row(text))
    header = list(takewhile(lambda line: header_numbers(line.text), lines[:4]))
    return title, header, lines[len(header) :]


def _is_row(text: str) -> bool:
    text = text[:400].upper()
    words = re.findall(r"[^\W\d_]{2,}", text)
    if any(len(set(word) - set(_KNOWN)) > 1 for word in words):
        return False
    symbols = re.sub(r"[\s,;'\"]", "", text)
    known = sum(symbol in _KNOWN or (symbol == "-" and "+" in text) for symbol in symbols)
    return 2 * known >= len(symbols) and not re.fullmatch(r"\W*[\d.]*\d[\s,;]+\d.*", text)


def _commonest(families: Sequence[str], text: str) -> str:
    return max(families, key=lambda family: sum(map(text.count, family)))


def _header(header: list[Line]) -> tuple[tuple[int, int] | None, list[int]]:
    """The size, which is one number for a square, and the four numbers of the start and goal."""
    if not header:
        return None, []
    numbers = [number for line in header for number in header_numbers(line.text)]
    if len(numbers) not in (1, 2, 5, 6):
        raise LevelError("bad-header", header[-1].number, 1, expected="ROWS COLUMNS")
    size, places = (numbers[:-4], numbers[-4:]) if len(numbers) > 2 else (numbers, [])
    return (size[0], size[-1]), places


def placed(grid: Grid, places: list[int], header: list[Line]) -> tuple[Level, dict[str, object]]:
    """Judges count from 1, unless a 0 shows otherwise."""
    base = int(0 not in places)
    cells: list[Cell] = []
    for (row, col), line in ((places[:2], header[-2:][0]), (places[2:], header[-1])):
        cells.append((row - base, col - base))
        if cells[-1] not in grid:
            raise LevelError("not-floor", line.number, 1, row=row, col=col, base=base)
    return Level(grid, (cells[0],), ((cells[1],),), labels_from=base), {"counted-from": base}


def _marked(
    grid: Grid, rows: list[Line], marks: str, options: Options
) -> tuple[Level, dict[str, object]]:
    starts, goals = (picture.cells_of(rows, mark) for mark in marks)
    if cheeses := picture.cheese_stops(rows, None, rows[0].number):
        return Level(grid, starts, cheeses, cheese=True), {}
    if starts:
        return Level(grid, starts, (goals,) if goals else ()), {}
    gap = entrances.only_exit(grid, goals)
    if goals and options.lacks_start and not gap:
        raise LevelError("no-start", rows[0].number, 1, symbol=marks[0])
    start, goal = entrances.ends_of(grid)
    start = gap or start
    level = Level(grid, (start,), (goals or (goal,),))
    return level, {"start": level.label(start)} | ({} if goals else {"goal": level.label(goal)})
