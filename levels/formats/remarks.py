"""Doubts a reading that passed over a line such as `start: 3`, and took some other start."""

import re
from collections.abc import Iterator

from levels.formats.literals import nested
from levels.formats.literals.nested import GOAL_NAME, START_NAME
from levels.formats.reading import Doubt, Reading
from levels.formats.source import MAX_TITLE_LINES, Source
from levels.names import plain

_REMARK = re.compile(
    rf"\W*+(?P<word>(?P<start>{START_NAME})|{GOAL_NAME})(?: (?:node|vertex|point|position))?"
    r"[\s:=,(\[]++(?P<name>\w++)(?P<column>[\s,]++[0-9]++)?\W*+",
    re.I,
)


def doubts(source: Source, reading: Reading) -> Iterator[Doubt]:
    if source.once(nested.opening):
        return  # in code, assignments set the ends
    level = reading.level
    for line in (*source.lines[:MAX_TITLE_LINES], *source.lines[-MAX_TITLE_LINES:]):
        if not (remark := _REMARK.fullmatch(line.text[:200])):
            continue
        end = "start" if remark["start"] else "goal"
        if level.is_maze:
            is_marked = end not in reading.notes and reading.format != "binary"
            is_unread = remark["column"] and remark["name"].isdigit() and not is_marked
        else:
            # An edge may leave a node that is called start, but hardly one that is called goal.
            is_edge = remark["word"] in level.graph and (remark["start"] or ":" in line.text)
            is_known = end not in reading.notes if remark["start"] else level.goals
            is_unread = remark["name"] in level.graph and not (is_edge or is_known)
        if is_unread and f"stated-{end}" not in reading.notes:
            text = plain(line.text.strip()[:40])
            yield Doubt("unread-end", line.number, 1, {"text": text}, settled_by=(end,))
