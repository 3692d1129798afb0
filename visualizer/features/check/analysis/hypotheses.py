"""An account is one guess at which container is the queue and what its items mean.

Every guess is tried. Any that shows a sound BFS acquits the script, and only one that fits well
may accuse it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product, takewhile
from typing import Any, NamedTuple

from engine.events import Node
from engine.graph import Graph
from engine.progress import Report
from levels.level import Level
from visualizer.features.check.analysis.decoders import ItemDecoder, addresses, decoders, part_at
from visualizer.features.check.analysis.findings import Finding
from visualizer.features.check.analysis.rules import Review
from visualizer.features.check.analysis.searches import searches
from visualizer.features.check.analysis.streams import Logged, Stream
from visualizer.features.check.analysis.terrain import Terrain
from visualizer.features.check.running.run import Run

GLANCE = 300
"""Meanings are first tried on so many events, and only the best on all."""
FINALISTS = 3
MOST_JUMPS = 0.4
"""As a share of the moves on a maze. A mistyped direction makes about a quarter."""


def legs_of(level: Level) -> list[tuple[frozenset[Node], frozenset[Node]]]:
    """The starts and the goals of each."""
    stops = [frozenset(stop) for stop in level.stops] or [frozenset()]
    return list(zip([frozenset(level.starts), *stops], stops, strict=False))


class Rank(NamedTuple):
    """Of two accounts the better is the one that wins the first of these."""

    acquits: bool
    is_a_sound_part: bool
    can_accuse: bool
    is_a_true_queue: bool
    """Beside a DFS, it is the BFS that is to be judged."""
    starts_as_expected: bool
    fit: int


@dataclass(frozen=True, eq=False)
class QueueHypothesis:
    level: Level
    stream: Stream
    decoder: ItemDecoder
    reviews: list[Review]

    @cached_property
    def expected(self) -> list[Review]:
        """The searches from where the level says, or back from its goal. Of several from one
        place, as when a script shows DFS beside BFS, the best stands for all.
        """
        ends = {end for leg in legs_of(self.level) for end in leg}
        best: dict[frozenset[Node], Review] = {}
        for review in (review for review in self.reviews if review.search.starts in ends):
            rival = best.setdefault(review.search.starts, review)
            if (bool(review.errors), not review.moves) < (bool(rival.errors), not rival.moves):
                best[review.search.starts] = review
        return list(best.values())

    @property
    def judged(self) -> list[Review]:
        return self.expected or self.reviews[:1]

    @property
    def shown(self) -> list[Review]:
        """One for each leg."""
        by_starts = {review.search.starts: review for review in self.judged}
        starts = takewhile(by_starts.__contains__, (starts for starts, _ in legs_of(self.level)))
        return [by_starts[one] for one in starts] or self.judged[:1]

    @property
    def errors(self) -> list[Finding]:
        return [error for review in self.judged for error in review.errors]

    @property
    def is_sound(self) -> bool:
        is_tangled = any(review.search.is_tangled for review in self.judged)
        return not (self.errors or self.stream.is_lost or is_tangled)

    @cached_property
    def is_complete(self) -> bool:
        """Whether every leg was searched to its end, in one direction or the other."""
        for starts, goals in legs_of(self.level):
            own = [review for review in self.expected if review.search.starts in (starts, goals)]
            ends = {starts: goals, goals: starts}
            if not any(_sights(review, ends[review.search.starts]) for review in own):
                return any(review.has_run_dry and not review.misses for review in own)
        return True

    def count(self, what: str) -> int:
        return sum(len(getattr(review, what)) for review in self.judged)

    @property
    def fits(self) -> bool:
        """Whether it is surely the script's queue, rightly understood."""
        jumps = [jump for review in self.judged for jump in review.jumps]
        if self.level.is_maze:
            is_near = len(jumps) <= MOST_JUMPS * self.count("moves") or self.judged[0].is_mirrored
        else:
            graph = self.level.graph
            is_near = all(
                jump.node in graph
                and jump.parent
                and jump.parent.node in graph.neighbors(jump.node)
                for jump in jumps
            )
        is_own = not (self.stream.is_lost or self.stream.is_shared)
        is_plain = all(not r.search.is_tangled and _is_legible(r) for r in self.judged)
        return bool(self.expected) and is_near and is_own and is_plain

    @cached_property
    def has_state(self) -> bool:
        """Whether items carry more than a node, its distance and its way. Then two entries for
        one node may be different things, and the rules for nodes do not hold.
        """
        pairs = [(m.parent.item, m.item) for r in self.judged for m in r.moves if m.parent]
        is_deep = any(move.depth > 1 for review in self.judged for move in review.moves)
        has_junk = self.count("junk") > 0
        # The flag of a broken wall may go up as a distance does, or happen to equal a coordinate.
        sides = (0,) if has_junk else (0, 1)
        copies = [
            [part_at(pair[side], place) for pair in pairs]
            for side, place in product(sides, self.decoder.addresses)
        ]
        for address in addresses(self.judged[0].search.roots[0].item, with_last=False):
            parts = [(part_at(old, address), part_at(new, address)) for old, new in pairs]
            is_node = address in self.decoder.addresses or [new for _, new in parts] in copies
            is_carried = _goes_evenly(parts) and (is_deep or not has_junk)
            if not (is_node or is_carried or _is_in_a_path(address, pairs)):
                return True
        return False

    @cached_property
    def rank(self) -> Rank:
        moves = self.count("moves")
        misfits = self.count("jumps") + self.count("trespasses") + self.count("misses")
        can_accuse = self.fits and not self.has_state
        is_stack = any(error.kind == "stack" for error in self.errors[:1])
        return Rank(
            acquits=self.is_sound and self.is_complete,
            is_a_sound_part=self.is_sound and not self.has_state and moves > 3,
            can_accuse=can_accuse and moves > 0,
            is_a_true_queue=can_accuse and not is_stack and not misfits,
            starts_as_expected=bool(self.expected),
            fit=moves - 2 * misfits,
        )


def best_account(
    level: Level, run: Run, streams: list[Stream], report: Report
) -> QueueHypothesis | None:
    terrains = [Terrain(level)]
    if not level.is_maze and level.graph.directed and level.stops:
        terrains.append(Terrain(_reversed(level)))  # for a search back from the goal
    best = None
    for stream, terrain in product(streams, terrains):
        for hypothesis in _finalists(terrain, run, stream):
            report(1)
            is_apt = terrain is terrains[0] or hypothesis.reviews[0].search.starts == set(
                level.goals
            )
            if is_apt and (best is None or hypothesis.rank > best.rank):
                best = hypothesis
    return best


def _finalists(terrain: Terrain, run: Run, stream: Stream) -> list[QueueHypothesis]:
    """The best at a glance, and a few more that are sound so far."""
    glance = stream.events[:GLANCE]
    items = [event.item for _, event in glance if event.what == "put"]
    different: dict[tuple[Node, ...], ItemDecoder] = {}
    for decoder in decoders(terrain.level, items) if items else ():
        if terrain.is_open(decoder.node(items[0])):
            different.setdefault(tuple(map(decoder.node, items)), decoder)
    tried = [a for m in different.values() if (a := _account(terrain, run, stream, m, glance))]
    if len(glance) == len(stream.events):
        return tried
    tried.sort(key=lambda hypothesis: hypothesis.rank, reverse=True)
    best = tried[:1] + [hypothesis for hypothesis in tried[1:FINALISTS] if hypothesis.is_sound]
    return [a for one in best if (a := _account(terrain, run, stream, one.decoder, stream.events))]


def _account(
    terrain: Terrain, run: Run, stream: Stream, decoder: ItemDecoder, events: Sequence[Logged]
) -> QueueHypothesis | None:
    level, found = terrain.level, searches(events, run.sites, terrain, decoder)
    goals_from = {goals: starts for starts, goals in legs_of(level)} | dict(legs_of(level))
    has_crashed = run.shows_crash and len(events) == len(stream.events)
    reviews = [
        Review(
            terrain,
            search,
            goals_from.get(search.starts, frozenset(level.goals)),
            has_crashed and search is found[-1],
        )
        for search in found
        if search.turns
    ]
    return QueueHypothesis(level, stream, decoder, reviews) if reviews else None


def _reversed(level: Level) -> Level:
    edges = ((head, tail) for tail, head in level.graph.edges())
    return replace(level, space=Graph.from_edges(edges, level.graph.names, directed=True))


def _sights(review: Review, goals: frozenset[Node]) -> bool:
    return replace(review, goals=goals).arrival is not None


def _is_legible(review: Review) -> bool:
    """An entry that is only put back was looked at, and has not had its turn."""
    put_back = (t for t in review.search.turns if [c.node for c in t.children] == [t.node])
    return all(move.node is not None for move in review.moves) and not any(put_back)


def _goes_evenly(parts: list[tuple[Any, Any]]) -> bool:
    """As a constant or a distance does, or a text that grows by the move."""
    if all(isinstance(old, int) and isinstance(new, int) for old, new in parts):
        return len({new - old for old, new in parts}) <= 1
    is_text = all(isinstance(old, str) and isinstance(new, str) for old, new in parts)
    return is_text and all(
        len(new) > max(len(old), 1) or not old or new == old for old, new in parts
    )


def _is_in_a_path(address: tuple[int, ...], pairs: list[tuple[Any, Any]]) -> bool:
    """Whether a list that holds it is longer in the first entry that was put than in the start."""
    for depth in range(len(address)):
        old, new = (part_at(item, address[:depth]) for item in pairs[0])
        if isinstance(old, list) and isinstance(new, list) and len(new) > len(old):
            return True
    return False


def carries_a_path(review: Review) -> bool:
    root, first = review.search.roots[0].item, review.moves[0].item
    return any(_is_in_a_path(address, [(root, first)]) for address in addresses(root))
