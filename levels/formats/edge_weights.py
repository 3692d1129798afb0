"""Where an edge list keeps its weights."""

import re
from collections.abc import Collection, Sequence

from levels.formats.edge_headings import NO_WEIGHT, Record
from levels.formats.source import SAMPLE, Source
from levels.formats.weights import NAMES, could_be_weight, named_weight

_ATTRIBUTE = re.compile(r"""['"](\w+)['"]: *(?:np\.\w+\()?['"]?([^,'")}]*)""")


def weight_column(
    headings: Sequence[str], body: Sequence[Record], width: int, ends: Collection[int]
) -> int | None:
    """The one that is named so, as in `Distance (km)`, or else a third one that holds numbers."""
    others = [column for column in range(width) if column not in ends]
    for name in NAMES:
        for column in others if headings else []:
            if name in re.split(r"[\W_]+", headings[column].lower()):
                return column
    if not headings and 0 in others:  # it counts the rows
        return None
    if width != 3 or (headings and NO_WEIGHT.fullmatch(headings[others[0]])):
        return None
    words = list(filter(None, cells_in(others[0], body[:SAMPLE])))
    return others[0] if 2 * sum(map(could_be_weight, words)) > len(words) else None


def cells_in(column: int, body: Sequence[Record]) -> list[str]:
    return [cells[column] if column < len(cells) else "" for _, cells in body]


def attribute_weights(source: Source, body: Sequence[Record]) -> list[str]:
    """networkx writes `1 2 {'weight': 3}`, and the records have lost that as a remark."""
    if " {" not in source.text and "\t{" not in source.text:
        return [""] * len(body)
    remarks = {line.number: line.text.partition("{")[2] for line in source.lines}
    found = (_ATTRIBUTE.findall(remarks.get(line.number, "")) for line, _ in body)
    return [named_weight(dict(attributes)).strip() for attributes in found]
