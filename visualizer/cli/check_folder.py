"""The `check` command on a folder: a row for each program, and a tally."""

import json
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from levels.errors import LevelError
from levels.names import plain
from visualizer.cli import check_command
from visualizer.cli.check_command import Outcome
from visualizer.cli.columns import aligned
from visualizer.features.check.analysis.findings import Verdict
from visualizer.features.check.script import Script
from visualizer.features.export.tables import csv_line
from visualizer.locale import Words

SUFFIXES = ".py", ".cpp", ".cc", ".cxx", ".java"
LIBRARIES = "venv", "site-packages", "node_modules", "__pycache__", "__MACOSX"
BRIEF = "file", "verdict", "answer", "mistake", "line"


class Row(NamedTuple):
    file: str
    said: dict[str, Any]
    """What `check --json` says of the program."""

    @property
    def last(self) -> dict[str, Any]:
        return self.said.get("failing") or self.said

    @property
    def finding(self) -> dict[str, Any]:
        """The mistake, or the reason why there is no verdict."""
        return {} if self.last["verdict"] == Verdict.CORRECT else self.last["findings"][0]


def programs_in(folder: Path) -> list[Path]:
    found = []
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in LIBRARIES]
        found += [Path(place, name) for name in names if name[0] != "."]
    if not (programs := sorted(path for path in found if path.suffix.lower() in SUFFIXES)):
        raise LevelError("no-programs")
    return programs


def row_of(path: Path, checked: Callable[[Script], Outcome], given: Namespace, say: Words) -> Row:
    name = plain(path.relative_to(given.script).as_posix())
    try:
        return Row(name, check_command.as_json(checked(Script.read(path)), given, say))
    except Exception as error:  # even a fault of ours must not cost the class its results
        cause = say.error(error, name) if isinstance(error, LevelError) else plain(repr(error))
    finding = {"kind": "not-checked", "severity": "doubt", "line": None, "step": None}
    findings = [finding | {"message": cause, "suspects": []}]
    nothing = {"output": "", "dequeued": 0, "followed": False, "answer": None}
    return Row(name, {"verdict": Verdict.UNKNOWN, "findings": findings, **nothing})


def worst(rows: list[Row]) -> Verdict:
    verdicts = {row.last["verdict"] for row in rows}
    return next((v for v in (Verdict.FAULTY, Verdict.UNKNOWN) if v in verdicts), Verdict.CORRECT)


def as_json(rows: list[Row]) -> str:
    programs = [{"file": row.file} | row.said for row in rows]
    return json.dumps({"programs": programs, "verdicts": _verdicts(rows), "kinds": _kinds(rows)})


def as_text(rows: list[Row], say: Words) -> Iterator[str]:
    table = [[say(f"folder.{name}") for name in BRIEF]]
    table += [[cells[name] for name in BRIEF] for cells in (_cells(row, say) for row in rows)]
    yield from aligned(table)
    yield from ["", say("folder.total", count=len(rows), **_verdicts(rows))]
    yield from (f"{count:5}  {say(f'fault.{kind}')}" for kind, count in _kinds(rows).items())


def as_csv(rows: list[Row], say: Words) -> str:
    """Without the byte order mark, Excel garbles Hangul."""
    table = [_cells(row, say) for row in rows]
    headings = [say(f"folder.{name}") for name in table[0]]
    return "\ufeff" + "".join(map(csv_line, [headings, *(cells.values() for cells in table)]))


def _cells(row: Row, say: Words) -> dict[str, str]:
    last, finding = row.last, row.finding
    return {
        "file": row.file,
        "language": last.get("language", ""),
        "problem": last.get("problem") or "",
        "verdict": say(f"folder.{last['verdict']}"),
        "answer": say(f"folder.{last['answer'] or 'unjudged'}"),
        "mistake": say(f"fault.{finding['kind']}") if finding else "",
        "line": str(finding.get("line") or ""),
        "suspects": "; ".join(map(str, finding.get("suspects", ()))),
        "message": finding.get("message", ""),
        "failing": last.get("input", ""),
    }


def _verdicts(rows: list[Row]) -> dict[str, int]:
    return {str(v): sum(row.last["verdict"] == v for row in rows) for v in Verdict}


def _kinds(rows: list[Row]) -> dict[str, int]:
    return dict(Counter(row.finding["kind"] for row in rows if row.finding).most_common())
