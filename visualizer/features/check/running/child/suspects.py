"""Finds in a script's syntax tree the places where a queue may be read."""

import ast
import builtins
from collections.abc import Iterator
from itertools import product

from visualizer.features.check.running.child.shadows import PUTTING

_COPIERS = ("list", "set", "sorted", "deque")
_LOOPS = ast.While, ast.For


def name_of(node: ast.AST) -> str:
    """Of the variable that an expression shows or copies: q for q, q[-1] and sorted(q)."""
    match node:
        case ast.Name() | ast.Attribute(ast.Name()):
            return ast.unparse(node)
        case ast.Subscript(inner):
            return name_of(inner)
        case ast.Call(ast.Name(function), [inner, *_]) if function in (*_COPIERS, "enumerate"):
            return name_of(inner)
        case ast.Call(ast.Attribute(inner, "copy"), []):
            return name_of(inner)
    return ""


def assignments(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from zip(targets, values, strict=False)
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, value=ast.expr() as value):
                yield target, value


def receivers(tree: ast.AST, methods: frozenset[str]) -> set[str]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return {name_of(call.value) for call in calls if call.attr in methods}


def handed_over(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each container and what is added to it whole: q.extend(more), q += more, q = q + more."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(to, "extend"), [more]) | ast.AugAssign(to, ast.Add(), more):
                yield to, more
            case ast.Assign([to], ast.BinOp(right=more) as value) if carried_over(to, value):
                yield to, more


def is_quiet(loop: ast.For) -> bool:
    """Whether it holds no loop and no call that might take, as that over the directions does."""
    for node in ast.walk(loop):
        match node:
            case ast.Call(ast.Name(name)) if hasattr(builtins, name) and name != "next":
                pass
            case ast.Call(ast.Attribute(attr=name)) if name in PUTTING:
                pass
            case ast.Call() | ast.For() | ast.While() if node is not loop:
                return False
    return True


def _grown(tree: ast.AST) -> set[str]:
    """The variables that get new items or a new value."""
    added = {name_of(node.target) for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
    assigned = {name_of(to) for to, _ in assignments(tree) if not isinstance(to, ast.Subscript)}
    return (receivers(tree, PUTTING) | added | assigned) - {""}


def readings(tree: ast.Module) -> set[ast.AST]:
    """The `for`s and subscripts that may be walking through a queue: one that grows meanwhile."""
    found = set[ast.AST]()
    for loop in (node for node in ast.walk(tree) if isinstance(node, _LOOPS)):
        grown = _grown(loop)
        for node in ast.walk(loop):
            match node:
                case ast.For(iter=source) | ast.comprehension(iter=source) if (
                    name_of(source) in grown
                ):
                    found.add(node)
                case ast.Subscript(source, ast.Name() | ast.Attribute() | ast.Constant(0)) if (
                    ast.unparse(source) in grown and _is_filled(source, loop)
                ):
                    found.add(node)
    return found


def arrays(tree: ast.Module) -> set[str]:
    """Those that are written at one counter and read at another: q[tail] = w, v = q[head]."""
    counters = {name_of(node.target) for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
    uses = {
        (name_of(node), ast.unparse(node.slice), type(node.ctx))
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) == name_of(node)
    }
    counted = [(name, index, use) for name, index, use in uses if index in counters]
    return {
        name
        for (name, _, writes), (other, head, reads) in product(counted, repeat=2)
        if (name, writes, reads) == (other, ast.Store, ast.Load)
        and (name, head, writes) not in uses
    }


def _is_filled(source: ast.expr, loop: ast.AST) -> bool:
    """Not merely assigned, as the `v` of `v[0]` is, nor a table of counts or of rows."""
    name = name_of(source)
    nodes = list(ast.walk(loop))
    changed: list[ast.expr] = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    changed += [n.value for n in nodes if isinstance(n, ast.Attribute) and n.attr in PUTTING]
    changed += [to for to, value in assignments(loop) if carried_over(to, value)]
    return any(name_of(to) == name for to in changed if not isinstance(to, ast.Subscript))


def carried_over(target: ast.expr, value: ast.expr) -> bool:
    """Whether it is q = q + more, or q = q[1:]."""
    match value:
        case ast.BinOp(old, ast.Add()) | ast.Subscript(old, ast.Slice()):
            return ast.unparse(old) == ast.unparse(target) == name_of(target)
    return False
