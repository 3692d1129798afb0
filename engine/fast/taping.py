"""Compiles a search's own source again, so that it writes on a tape and makes no events.

Making an event and finding its line take longer than the search itself. So `yield Mark(w, v)`
becomes `yield nodes.append(w) or parents.append(v) or 7`, where 7 is the number of its site.
"""

import ast
from collections.abc import Callable, Iterator
from inspect import getsource, isgeneratorfunction, signature
from typing import Any

from engine.events import Depart, Event, Node, Stopped, Trace
from engine.fast.numbered_maze import can_be_numbered, numbered
from engine.problem import Problem
from engine.recording.tape import Tape
from engine.tour import tour


def taped_search(problem: Problem) -> tuple[Tape, Iterator[int]]:
    """The tape, and the search that writes on it and yields the sites. It must not run away."""
    tape = Tape(has_ids=can_be_numbered(problem))
    search = _taping(tape, problem.description.search)
    starts, stops = problem.starts, list(map(problem.goals, range(len(problem.stops) or 1)))
    if tape.has_ids:
        id_of = problem.space.id_of
        starts, stops = list(map(id_of, starts)), [dict.fromkeys(map(id_of, s)) for s in stops]
    graph = numbered(problem.space) if tape.has_ids else problem.graph()
    if problem.is_tour:
        sites = _taping(tape, tour)(graph, starts, stops, search)
    else:
        sites = search(graph, starts, stops[0])
    return tape, _until_a_cycle(tape, sites) if problem.description.is_mistake else sites


def _taping(tape: Tape, generator: Callable[..., Any]) -> Callable[..., Any]:
    """The generators that it calls by name, such as `path_to`, write on the tape too."""
    code, names = generator.__code__, dict(generator.__globals__)
    for name in code.co_names:
        if isgeneratorfunction(names.get(name)):
            names[name] = _taping(tape, names[name])

    def append(values: list[Any], value: object) -> ast.expr:
        names[name := f"append_{id(values)}"] = values.append
        argument = (
            value if isinstance(value, ast.expr) else ast.parse(repr(value), mode="eval").body
        )
        return ast.Call(ast.Name(name, ast.Load()), [argument], [])

    class Rewriter(ast.NodeTransformer):
        def visit_Call(self, call: ast.Call) -> ast.AST:
            kind = names.get(ast.unparse(call.func))
            if not (isinstance(kind, type) and issubclass(kind, Event)):
                return self.generic_visit(call)
            given = signature(kind).bind(*call.args, **{str(k.arg): k.value for k in call.keywords})
            given.apply_defaults()
            lists = {"node": tape.nodes, **tape.details.get(kind, {})}
            appends = [append(lists[name], value) for name, value in given.arguments.items()]
            return ast.BoolOp(
                ast.Or(), [*appends, ast.Constant(tape.site(kind, code, call.lineno))]
            )

    tree = ast.increment_lineno(ast.parse(getsource(generator)), code.co_firstlineno - 1)
    exec(
        compile(ast.fix_missing_locations(Rewriter().visit(tree)), code.co_filename, "exec"), names
    )
    rewritten: Callable[..., Any] = names[code.co_name]
    return rewritten


def _until_a_cycle(tape: Tape, sites: Iterator[int]) -> Iterator[int]:
    """Stops a back-trace that comes to a node again, as the recorder's guard does."""
    traced, kinds = set[Node](), [site.kind for site in tape.sites]
    for number in sites:
        kind, node = kinds[number], tape.nodes[-1]
        yield number
        if kind is Trace:
            if node in traced:
                yield tape.note(Stopped(node, "cycle"), *tape.sites[number][1:])
                return
            traced.add(node)
        elif kind is Depart:
            traced.clear()
