"""The trace table as Markdown or CSV, in which every name stays plain text."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from engine.progress import Report
from visualizer.export import Made
from visualizer.locale import words
from visualizer.model import trace_table
from visualizer.model.orders import RunOrder
from visualizer.model.trace_table import Row

LONGEST_QUEUE = 200


def table(order: RunOrder, report: Report) -> Made:
    run, say = order.race.runs[0], words(order.language)
    discipline = run.legs[0].discipline
    rows = [trace_table.headings(discipline, say)]
    for row in trace_table.rows(order.level, run.events(), discipline, say, LONGEST_QUEUE):
        report(len(rows) / (len(run.dequeues) + len(run.legs)))
        rows.append(row)
    data = _csv(rows) if order.kind == "csv" else _markdown(rows)
    return Made(data, say("made.rows", count=len(rows) - 1))


def _markdown(rows: Iterable[Row]) -> bytes:
    escaped = ([re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", cell) for cell in row] for row in rows)
    head, *body = (f"| {' | '.join(row)} |\n" for row in escaped)
    return "".join([head, "|---|---|---|\n", *body]).encode(errors="replace")


def _csv(rows: Iterable[Row]) -> bytes:
    """An apostrophe disarms a formula. Without the byte order mark, Excel garbles Hangul."""
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [re.sub(r"^(?=\s*[=+\-@＝＋－＠])", "'", cell) for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")
