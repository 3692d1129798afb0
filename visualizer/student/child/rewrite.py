"""Adds hooks to a script's syntax tree. Its meaning and its line numbers stay as they are."""

import ast
from collections.abc import Iterator

from visualizer.student.child.shadows import PUTTING, TAKING, WATCHED

HOOKS = "_breadthcrumbs_"
"""The built-in name under which the script finds the Watch."""
_COPIERS = ("list", "set", "sorted", "deque")
_LOOPS = ast.While, ast.For


def with_hooks(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(_Hooks(tree).visit(tree))  # type: ignore[no-any-return]


def _hook(name: str, *arguments: ast.expr, at: ast.AST) -> ast.Call:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), []), at)


def _name(node: ast.AST) -> str:
    """Of the variable that an expression shows or copies: q for q, q[-1] and sorted(q)."""
    match node:
        case ast.Name() | ast.Attribute(ast.Name()):
            return ast.unparse(node)
        case ast.Subscript(inner):
            return _name(inner)
        case ast.Call(ast.Name(function), [inner, *_]) if function in (*_COPIERS, "enumerate"):
            return _name(inner)
    return ""


def _assignments(tree: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from zip(targets, values, strict=False)
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, value=ast.expr() as value):
                yield target, value


def _receivers(tree: ast.AST, methods: frozenset[str]) -> set[str]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return {_name(call.value) for call in calls if call.attr in methods}


def _grown(tree: ast.AST) -> set[str]:
    """The variables that get new items or a new value."""
    added = {_name(node.target) for node in ast.walk(tree) if isinstance(node, ast.AugAssign)}
    assigned = {_name(to) for to, _ in _assignments(tree) if not isinstance(to, ast.Subscript)}
    return (_receivers(tree, PUTTING) | added | assigned) - {""}


def _readings(tree: ast.Module) -> set[ast.AST]:
    """The `for`s and subscripts that may be walking through a queue: one that grows meanwhile."""
    found = set[ast.AST]()
    for loop in (node for node in ast.walk(tree) if isinstance(node, _LOOPS)):
        grown = _grown(loop)
        for node in ast.walk(loop):
            match node:
                case ast.For(iter=source) | ast.comprehension(iter=source) if (
                    _name(source) in grown
                ):
                    found.add(node)
                case ast.Subscript(source, ast.Name() | ast.Attribute() | ast.Constant(0)) if (
                    ast.unparse(source) in grown and _is_filled(source, loop)
                ):
                    found.add(node)
    return found


def _is_filled(source: ast.expr, loop: ast.AST) -> bool:
    """Not merely assigned, as the `v` of `v[0]` is."""
    name = _name(source)
    added = (node.target for node in ast.walk(loop) if isinstance(node, ast.AugAssign))
    joined = (to for to, value in _assignments(loop) if _carried_over(to, value))
    return name in {*_receivers(loop, PUTTING), *map(_name, added), *map(_name, joined)}


def _carried_over(target: ast.expr, value: ast.expr) -> bool:
    """Whether it is q = q + more, or q = q[1:]."""
    match value:
        case ast.BinOp(old, ast.Add()) | ast.Subscript(old, ast.Slice()):
            return ast.unparse(old) == ast.unparse(target) == _name(target)
    return False


class _Hooks(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self._readings = _readings(tree)
        read = {_name(getattr(node, "iter", node)) for node in self._readings}
        self._queues = (read | _receivers(tree, TAKING)) - {""}
        """The names that a queue may go by."""
        self._feeders = self._queues | {
            _name(value) for target, value in _assignments(tree) if _name(target) in self._queues
        }

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in WATCHED and isinstance(node.ctx, ast.Load):
            node.value = _hook("receiver", node.value, at=node.value)
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node  # a pattern may hold no call

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_read = node in self._readings and isinstance(node.ctx, ast.Load)
        self.generic_visit(node)
        return _hook("read", node.value, node.slice, at=node) if is_read else node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        self._hook_iteration(node)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        self._hook_iteration(node)
        return self._announced(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        return self._announced(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        return self._assigning(node, node.targets[0])

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return self._assigning(node, node.target)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.AST]:
        return self._checked(node, node.target)

    def visit_Delete(self, node: ast.Delete) -> list[ast.AST]:
        first = node.targets[0]
        return self._checked(node, first.value) if isinstance(first, ast.Subscript) else [node]

    def _hook_iteration(self, node: ast.For | ast.comprehension) -> None:
        if node not in self._readings:
            return
        match node.iter:
            case ast.Call(ast.Name("enumerate"), [source, *_]) as counted:
                counted.args[0] = _hook("each", source, at=source)
            case source:
                node.iter = _hook("each", source, at=source)

    def _announced(self, loop: ast.While | ast.For) -> ast.AST:
        entry = _hook("loop", ast.Constant(loop.lineno * isinstance(loop, ast.While)), at=loop)
        return ast.copy_location(ast.With([ast.withitem(entry)], [loop]), loop)

    def _assigning(self, node: ast.Assign | ast.AnnAssign, target: ast.expr) -> ast.AST:
        name, value = ast.unparse(target), node.value
        is_carried = value and name in self._feeders and _carried_over(target, value)
        self.generic_visit(node)
        if node.value and is_carried:
            node.value = _hook("changed", _loaded(target), node.value, at=node)
        elif node.value and name in self._queues:
            node.value = _hook("made", node.value, at=node)
        return node

    def _checked(self, node: ast.stmt, changed: ast.expr) -> list[ast.AST]:
        """A statement that alters a queue in place, with a look before it and after."""
        if ast.unparse(changed) not in self._feeders:
            return [self.generic_visit(node)]
        before = _hook("receiver", _loaded(changed), at=node)
        after = _hook("changed", _loaded(changed), _loaded(changed), at=node)
        looks = [ast.copy_location(ast.Expr(look), node) for look in (before, after)]
        return [looks[0], self.generic_visit(node), looks[1]]


def _loaded(target: ast.expr) -> ast.expr:
    copy = ast.parse(ast.unparse(target), mode="eval").body
    for node in ast.walk(copy):
        ast.copy_location(node, target)
    return copy
