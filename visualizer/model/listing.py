"""The running function's own source, without its yields, and the values to show beside it."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from functools import cache
from types import CodeType
from typing import NamedTuple

from engine import events
from engine.beats import Beat
from engine.leg import Unit
from visualizer.model.scene import Scene

INDENT = "  "


class CodeLine(NamedTuple):
    number: int
    """In the source file."""
    text: str
    assigns: str = ""
    """The variable that the line sets."""


class Row(NamedTuple):
    text: str
    value: str
    is_current: bool
    just_ran: bool
    """Whether it ran as part of the same step as the current line."""


def rows(scene: Scene) -> list[Row]:
    moment = scene.moment
    lines = listing(moment.beat.code)
    current = line_of(moment.beat)
    paired = scene.neighbor is not None and isinstance(moment.event, events.Enqueue)
    paired |= scene.looked_up is not None and isinstance(moment.event, events.Trace)
    is_pair = paired and scene.unit is not Unit.LINE
    earlier = line_of(moment.leg.beats[moment.time - 1]) if is_pair else None
    values = _values(scene)
    result = []
    for line in lines:
        value = f"{line.assigns} = {values[line.assigns]}" if line.assigns in values else ""
        if line is current:
            value = _test_result(scene) or value
        result.append(Row(line.text, value, line is current, line is earlier))
    return result


def line_of(beat: Beat) -> CodeLine:
    """A yield reports the line above it, except that tests are announced before they run."""
    lines = listing(beat.code)
    if isinstance(beat.event, events.GoalTest | events.Check | events.Found | events.Exhausted):
        return next(line for line in lines if line.number > beat.line)
    return next(line for line in reversed(lines) if line.number <= beat.line)


@cache
def listing(code: CodeType) -> list[CodeLine]:
    first = code.co_firstlineno  # inspect.getsourcelines would search every module for the file
    source = inspect.getblock(linecache.getlines(code.co_filename)[first - 1 :])
    function = ast.parse("\n" * (first - 1) + "".join(source)).body[0]
    assert isinstance(function, ast.FunctionDef)
    parameters = ", ".join(parameter.arg for parameter in function.args.args)
    body = _WithoutYields().visit(function).body[1:]  # the first statement is the docstring
    return [CodeLine(first, f"def {function.name}({parameters}):"), *_lines(body, depth=1)]


class _WithoutYields(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Yield | ast.YieldFrom) else node

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        return node.value


def _lines(statements: list[ast.stmt], depth: int) -> Iterator[CodeLine]:
    for statement in statements:
        heading = ast.unparse(statement).partition("\n")[0]
        match statement:
            case ast.Assign(targets=[ast.Name(name)]) | ast.For(target=ast.Name(name)):
                assigns = name
            case _:
                assigns = ""
        yield CodeLine(statement.lineno, INDENT * depth + heading, assigns)
        yield from _lines(getattr(statement, "body", []), depth + 1)


def _values(scene: Scene) -> dict[str, str]:
    moment, level = scene.moment, scene.level
    nodes = {"v": moment.current, "w": scene.neighbor}
    values = {}
    if isinstance(moment.event, events.LookUp | events.Trace | events.Reverse):
        shown = moment.path[-max(12 // (len(level.label(moment.event.node)) + 1), 1) :]
        labels = [level.label(level.space.node_at(node_id)) for node_id in shown]
        items = ["…"] * (len(moment.path) > len(shown)) + labels
        values["path"] = "[" + ", ".join(f"({x})" if "," in x else x for x in items) + "]"
        at_start = level.space.node_at(moment.leg.path[0])
        nodes["v"] = at_start if moment.reversed else moment.event.node
    if isinstance(moment.event, events.Depart | events.Walk | events.Eat):
        values["total"] = str(sum(scene.walked))
        nodes["mouse"] = scene.mouse if moment.walked else None
    return values | {name: level.label(node) for name, node in nodes.items() if node is not None}


def _test_result(scene: Scene) -> str:
    match scene.moment.event:
        case events.GoalTest(node):
            return str(node in scene.moment.leg.goals)
        case events.Check(node):
            return str(scene.moment.mark_row(node) is None)
    return ""
