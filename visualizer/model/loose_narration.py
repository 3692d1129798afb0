"""Sentences for the searching part of a run that is not BFS."""

from engine import events
from engine.algorithms import Discipline
from engine.leg import Unit
from engine.loose_moment import LooseMoment
from visualizer.locale import Words
from visualizer.model.scene import Scene, number_text


def searching_loosely(scene: Scene, moment: LooseMoment, say: Words) -> str:
    level, node = scene.level, moment.event.node
    summed_up = scene.sums_up and not isinstance(moment.event, events.Found)
    key = "node" if summed_up else _key(scene, moment)
    number = moment.distance(node)
    entry = moment.pushed - 1 if isinstance(moment.event, events.Enqueue) else moment.last_popped
    return say(
        key if "." in key else f"loose.{key}",
        node=level.label(moment.current if summed_up else node),
        parent=level.label(moment.parent(node)),
        key=number_text(float(moment.log.keys[entry])),
        copy=int(moment.log.copies[entry]),
        number=number_text(None if number is None else number + scene.number_shift),
        estimate=number_text(round(float(moment.log.keys[entry]) - (number or 0), 6)),
        earlier=number_text(_earlier_number(moment)),
        count=moment.newly_queued,
        waiting=len(moment.queue),
    )


def _key(scene: Scene, moment: LooseMoment) -> str:
    log, node, algorithm = moment.log, moment.event.node, scene.timeline.problem.algorithm
    by_cost = log.discipline is Discipline.LEAST
    match moment.event:
        case events.Dequeue():
            earlier = moment.leg.queue.nodes[log.popped_rows[: moment.popped - 1]]
            if scene.level.space.id_of(node) not in earlier:
                return f"dequeue-{log.discipline}"
            return "skip" if algorithm == "dfs" else "stale" if by_cost else "again"
        case events.Check() if by_cost:
            return "cheaper" if scene.check_passes else "no-cheaper"
        case events.Check():
            return "check-new" if scene.check_passes else "check-old"
        case events.Mark() if by_cost:
            return "cost"
        case events.Mark():
            is_rewrite = moment.time in log.rewritten_at
            if scene.neighbor is None:
                return "mark-again" if is_rewrite else "mark-out"
            return (
                "overwrite" if is_rewrite else "mark-start" if node in _starts(moment) else "mark"
            )
        case events.Enqueue() if by_cost:
            kind = "put-estimate" if algorithm == "astar" else "put"
            return kind if _earlier_number(moment) is None else f"{kind}-better"
        case events.Enqueue():
            if log.copies[moment.pushed - 1] > 1:
                is_fresh = moment.time - 1 in moment.leg.marks.written_at
                return "start-again" if is_fresh else "enqueue-again"
            if moment.mark_row(node) is None:
                return f"enqueue-{log.discipline}-unmarked"
            return f"enqueue-{log.discipline}" + "-only" * (scene.unit is Unit.LINE)
        case events.GoalTest():
            goals = moment.leg.goals
            return "line.is-goal" if node in goals else "line.not-goal" if goals else "line.no-goal"
    return "found"


def _earlier_number(moment: LooseMoment) -> float | None:
    """At an enqueue: the node's number before the mark that came with it."""
    if not isinstance(moment.event, events.Enqueue):
        return None
    return LooseMoment(moment.leg, moment.leg_number, moment.time - 2).distance(moment.event.node)


def _starts(moment: LooseMoment) -> list[events.Node]:
    return [moment.entry(row) for row in range(moment.leg.start_count)]
