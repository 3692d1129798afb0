"""Judges what a script printed, where that is plainly meant as the answer."""

import ast
import re
from contextlib import suppress

from engine import solve
from engine.answer import Outcome
from levels.level import Level
from visualizer.student.findings import Finding, Severity
from visualizer.student.script import Script

_NUMBER = re.compile(r"-?[0-9]{1,18}(?:\.[0-9]+)?")


def printed_number(output: str) -> int | None:
    """Among several numbers, as in a path or a table, none is taken for the answer."""
    numbers = _NUMBER.findall(output)
    return int(float(numbers[0])) if len(numbers) == 1 else None


def expected_number(level: Level, is_tomato: bool) -> int | None:
    """None where judges differ, as they do on what to print when there is no path."""
    answer = solve(level.problem)
    if is_tomato and answer.outcome is Outcome.FLOODED:
        return -1 if answer.unreached else int(answer.legs[0].depth)
    return None if answer.moves is None else level.counted(answer.moves)


def judge_answer(script: Script, level: Level, output: str, expected: int | None) -> list[Finding]:
    printed = printed_number(output)
    if printed is None or expected is None or printed == expected:
        return []
    other_count = expected + (-1 if level.count == "cells" else 1)
    is_labelled = not _NUMBER.fullmatch(output.strip())
    if is_labelled and printed == other_count:  # its words may say which it counts
        return []
    values = {"printed": printed, "expected": expected}
    line = _last_print(script)
    reached = solve(Level(level.space, level.starts).problem).legs[0].reached
    is_yes_or_count = printed in (1, reached, reached - 1) and not level.problem.is_tour
    if is_yes_or_count and abs(printed - expected) > 1:
        return [Finding("other-answer", Severity.DOUBT, line, values)]
    if abs(printed - expected) == 1 and min(printed, expected) >= 0:
        wording = f"counts-{level.count}" * (printed == other_count and bool(level.stops))
        return [Finding("off-by-one", Severity.ERROR, line, values, wording=wording)]
    return [Finding("wrong-answer", Severity.ERROR, line, values)]


def _last_print(script: Script) -> int:
    """0 unless there is only one place that can have printed it."""
    with suppress(SyntaxError, ValueError):
        calls = (node for node in ast.walk(ast.parse(script.source)) if isinstance(node, ast.Call))
        lines = {
            call.lineno for call in calls if ast.unparse(call.func).endswith(("print", "write"))
        }
        return lines.pop() if len(lines) == 1 else 0
    return 0
