"""Other correct searches, in the shape of `bfs` and with its names, so that they compare well."""

from collections import deque
from collections.abc import Collection, Container, Sequence
from math import inf

from engine.bfs import path_to
from engine.estimates import Guided
from engine.events import Check, Dequeue, Enqueue, Exhausted, Found, GoalTest, Mark, Node, Search
from engine.priority_queue import PriorityQueue
from engine.space import HasCosts, HasNeighbors


def bfs_early(graph: HasNeighbors, starts: Sequence[Node], goals: Container[Node]) -> Search:
    """Also correct: tests for the goal on discovery, which saves up to a layer of dequeues."""
    parent = dict.fromkeys(starts)
    yield from (Mark(start, None) for start in starts)
    queue = deque(starts)
    yield from (Enqueue(start) for start in starts)
    for v in starts:
        yield GoalTest(v)
        if v in goals:
            yield Found(v)
            return (yield from path_to(v, parent))
    while queue:
        v = queue.popleft()
        yield Dequeue(v)
        for w in graph.neighbors(v):
            yield Check(w)
            if w not in parent:
                parent[w] = v
                yield Mark(w, v)
                yield GoalTest(w)
                if w in goals:
                    yield Found(w)
                    return (yield from path_to(w, parent))
                queue.append(w)
                yield Enqueue(w)
    yield Exhausted()
    return None


def dfs(graph: HasCosts, starts: Sequence[Node], goals: Container[Node]) -> Search:
    """Depth-first search: marks on the way out, and so visits as the recursive one does."""
    parent: dict[Node, Node]
    parent, via = {}, dict.fromkeys(starts)
    queue = deque(starts[::-1])
    yield from (Enqueue(start) for start in starts[::-1])
    while queue:
        v = queue.pop()
        yield Dequeue(v)
        if v in parent:
            continue
        parent[v] = via[v]
        yield Mark(v, via[v])
        yield GoalTest(v)
        if v in goals:
            yield Found(v)
            return (yield from path_to(v, parent))
        for w in graph.neighbors(v)[::-1]:
            yield Check(w)
            if w not in parent:
                via[w] = v
                queue.append(w)
                yield Enqueue(w)
    yield Exhausted()
    return None


def dijkstra(graph: HasCosts, starts: Sequence[Node], goals: Container[Node]) -> Search:
    """Finds the cheapest path: the queue gives out the cheapest entry, not the oldest."""
    parent = dict.fromkeys(starts)
    yield from (Mark(start, None) for start in starts)
    cost = dict.fromkeys(starts, 0.0)
    queue = PriorityQueue(starts)
    yield from (Enqueue(start, 0) for start in starts)
    while queue:
        v = queue.pop_least()
        yield Dequeue(v)
        yield GoalTest(v)
        if v in goals:
            yield Found(v)
            return (yield from path_to(v, parent))
        for w in graph.neighbors(v):
            c = cost[v] + graph.cost(v, w)
            yield Check(w)
            if c < cost.get(w, inf):
                parent[w], cost[w] = v, c
                yield Mark(w, v)
                queue.put(w, c)
                yield Enqueue(w, c)
    yield Exhausted()
    return None


def astar(graph: Guided, starts: Sequence[Node], goals: Collection[Node]) -> Search:
    """Dijkstra, steered by `h`: an estimate of the cost still to come that is never too high."""
    parent = dict.fromkeys(starts)
    yield from (Mark(start, None) for start in starts)
    h = graph.estimate(goals)
    cost = dict.fromkeys(starts, 0.0)
    queue = PriorityQueue(starts, h)
    yield from (Enqueue(start, h(start)) for start in starts)
    while queue:
        v = queue.pop_least()
        yield Dequeue(v)
        yield GoalTest(v)
        if v in goals:
            yield Found(v)
            return (yield from path_to(v, parent))
        for w in graph.neighbors(v):
            c = cost[v] + graph.cost(v, w)
            yield Check(w)
            if c < cost.get(w, inf):
                parent[w], cost[w] = v, c
                yield Mark(w, v)
                queue.put(w, c + h(w))
                yield Enqueue(w, c + h(w))
    yield Exhausted()
    return None
