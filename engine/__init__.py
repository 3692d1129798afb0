"""Breadth-first search as a generator of events. The names in `__all__` are the public API.

>>> graph = Graph.from_edges([("a", "b"), ("b", "c"), ("a", "d")])
>>> solve(Problem(graph, starts=["a"], stops=[["c"]])).path
['a', 'b', 'c']
>>> [event.node for event in bfs(graph, ["a"], {"c"}) if isinstance(event, Dequeue)]
['a', 'b', 'd', 'c']
"""

from engine.answer import Answer
from engine.bfs import bfs
from engine.events import Dequeue, Enqueue, Event, Mark, Trace
from engine.graph import Graph
from engine.grid import Grid
from engine.problem import Problem
from engine.solving import solve

__all__ = [
    "Answer",
    "Dequeue",
    "Enqueue",
    "Event",
    "Graph",
    "Grid",
    "Mark",
    "Problem",
    "Trace",
    "bfs",
    "solve",
]
