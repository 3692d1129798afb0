"""The cheese tour: one fresh search for each leg."""

from collections.abc import Callable, Container, Generator, Iterable, Sequence

from engine.events import Depart, Eat, Event, Node, Search, Walk
from engine.space import HasNeighbors


def tour(
    graph: HasNeighbors,
    starts: Sequence[Node],
    stops: Iterable[Container[Node]],
    search: Callable[..., Search],
) -> Generator[Event, None, int | None]:
    """Visit the stops in order and count the moves. Each leg sets out where the last one ended."""
    total = 0
    for goals in stops:
        yield Depart(starts[0])
        path = yield from search(graph, starts, goals)
        if path is None:
            return None
        for mouse in path[1:]:
            total += 1
            yield Walk(mouse)
        starts = [path[-1]]
        yield Eat(path[-1])
    return total
