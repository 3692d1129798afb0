"""Matrix Market, which scipy reads. The entry in row i and column j is an edge from i to j."""

import re
from inspect import signature
from io import BytesIO
from typing import Any

from levels.errors import LevelError
from levels.formats.graphs import line_by_line
from levels.formats.graphs.building import Neighbor, lists_reading
from levels.formats.graphs.line_by_line import located, whole
from levels.formats.numbers import is_number
from levels.formats.reading import Fit, Reading
from levels.formats.source import Line, Source
from levels.limits import check_cells, check_graph
from levels.names import plain
from levels.options import Options

_HEADER = re.compile(r"\s*+%++\s*+MatrixMarket\b", re.I)
_COMMENT = re.compile(r"\s*+(?:%|$)")
_EXAMPLE = "%%MatrixMarket matrix coordinate real general"
_KINDS = re.compile(
    r"matrix (coordinate|array(?! pattern)) (pattern|integer|real|double) "
    r"(general|symmetric|skew-symmetric)"
)


def fit(source: Source) -> Fit:
    return Fit.CERTAIN if line_by_line.has_header(source, _HEADER, _COMMENT) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    title, (top, *lines) = line_by_line.from_header(source, _HEADER, _COMMENT, _EXAMPLE)
    lines = [line for line in lines if not _COMMENT.match(line.text)]
    if not (kinds := _KINDS.fullmatch(" ".join(_HEADER.sub("", top.text).lower().split()))):
        raise LevelError("matrix-kind", top.number, 1)
    if not lines:
        raise LevelError("no-nodes", top.number)
    layout, field, symmetry = kinds.groups()
    is_sparse, is_pattern = layout == "coordinate", field == "pattern"
    size = _checked_size(lines, is_sparse, symmetry)
    # Files that say `pattern` often have values all the same, and `integer` ones have fractions.
    is_pattern &= len(lines[-1].text.split()) == 2
    _check_entries(lines[1:], size, is_sparse, is_pattern)
    banner = f"%%MatrixMarket matrix {layout} {'pattern' if is_pattern else 'real'} {symmetry}"
    matrix = _matrix(banner, lines)
    lists: dict[str, list[Neighbor]] = {str(node + 1): [] for node in range(size)}
    entries = zip(matrix.row.tolist(), matrix.col.tolist(), matrix.data.tolist(), strict=True)
    for row, column, value in sorted(entries):
        lists[str(row + 1)].append((str(column + 1), str(value)))
    return lists_reading("matrix-market", lists, options.directed, title)


def _checked_size(lines: list[Line], is_sparse: bool, symmetry: str) -> int:
    with located(lines[0]):
        sizes = list(map(whole, lines[0].text.split()))
        if len(sizes) != 2 + is_sparse:
            raise LevelError("bad-header", expected="N N M" if is_sparse else "N N")
        size, cols = sizes[:2]
        if size != cols:
            raise LevelError("not-square", rows=size, cols=cols)
        if not size:
            raise LevelError("no-nodes")
        if is_sparse:
            check_graph(size, count := sizes[2])
        else:
            check_cells(size, size)
            half = size * (size + 1) // 2 - size * (symmetry == "skew-symmetric")
            count = size * size if symmetry == "general" else half
        if count != len(lines) - 1:
            raise LevelError("row-count", expected=count, found=len(lines) - 1)
    return size


def _check_entries(lines: list[Line], size: int, is_sparse: bool, is_pattern: bool) -> None:
    """scipy passes over whatever follows the numbers that it expects."""
    expected = 2 * is_sparse + (not is_pattern)
    for line in lines:
        with located(line):
            if len(words := line.text.split()) != expected:
                raise LevelError("not-an-edge", expected=expected, found=len(words))
            for node in map(whole, words[:2] if is_sparse else []):
                if not 0 < node <= size:
                    raise LevelError("node-range", name=node, first=1, last=size)
            if not (is_number(words[-1]) and words[-1].isascii()):
                raise LevelError("bad-entry")


def _matrix(banner: str, lines: list[Line]) -> Any:
    from scipy.io import mmread
    from scipy.sparse import coo_array

    rows = (" ".join(word.removeprefix("+") for word in line.text.split()) for line in lines)
    # A new scipy warns unless it is told which type to give, and an old one cannot be told.
    as_array = {"spmatrix": False} if "spmatrix" in signature(mmread).parameters else {}
    try:
        return coo_array(mmread(BytesIO("\n".join([banner, *rows, ""]).encode()), **as_array))
    except (ValueError, OverflowError) as error:
        said = re.match(r"(?:Line (\d+): )?(.*)", str(error))
        assert said
        line = lines[min(max(int(said[1] or 2) - 2, 0), len(lines) - 1)].number
        cause = plain(said[2]).rstrip(".")
        raise LevelError("bad-syntax", line, syntax="Matrix Market", cause=cause) from None
