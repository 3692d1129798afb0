"""How long a program may run on an input, and how far it is followed."""

from dataclasses import replace

from engine.graph import Graph
from engine.grid import Grid
from visualizer.features.check import SECONDS
from visualizer.features.check.program_input import ProgramInput
from visualizer.features.check.running.run import MOST_EVENTS, MOST_OUTPUT, Request

LEAST_POPS, POPS_PER_NODE = 10_000, 12
OUTPUT_PER_NODE = 10
BEFORE_SKIMMING = 1000
"""So many takes are logged in full."""
HUGE = MOST_EVENTS // 2
"""A search of more nodes would not fit in the log, so only its beginning is followed.
So many nodes or characters also earn more time."""
HUGE_EVENTS, HUGE_SECONDS = 60_000, 30.0


def request_for(given: ProgramInput, seconds: float | None, may_skim: bool = False) -> Request:
    level = given.level
    nodes = level.space.open_count if level and level.kind.is_listed else 0
    request = Request(
        most_pops=max(LEAST_POPS, POPS_PER_NODE * nodes),
        seconds=seconds or (HUGE_SECONDS if max(nodes, len(given.text)) > HUGE else SECONDS),
        most_output=max(MOST_OUTPUT, OUTPUT_PER_NODE * nodes),
        runs_on=not nodes,
    )
    if nodes > HUGE:
        return replace(request, most_events=HUGE_EVENTS, runs_on=True)
    if may_skim and nodes > 2 * BEFORE_SKIMMING and _asks_for_one_plain_bfs(given):
        return replace(request, skimmed=range(BEFORE_SKIMMING, BEFORE_SKIMMING + nodes))
    return request


def _asks_for_one_plain_bfs(given: ProgramInput) -> bool:
    level = given.level
    is_plain = level and isinstance(level.space, Grid | Graph) and not level.problem.is_tour
    has_cases = given.posed and given.posed.case_count > 1
    return bool(is_plain) and given.algorithm == "bfs" and not has_cases
