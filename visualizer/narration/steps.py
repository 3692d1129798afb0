"""One sentence for each step: what just happened, and why.

A step is first named as a situation, such as "dequeue-goal", with plainer names to fall back on.
Its sentence is then looked up by algorithm, measure and frontier, and last among those that are
true of any search. So a new algorithm brings only the sentences in which it differs.
"""

from engine import events
from engine.algorithms.description import Measure
from engine.recording.search_log import Unit
from visualizer.locale import Words
from visualizer.locale.cells import in_sentence
from visualizer.model.scene import Scene, number_text
from visualizer.narration import other_uses, states
from visualizer.narration.conclusions import conclusion


def narrate(scene: Scene, say: Words) -> str:
    snapshot = scene.snapshot
    if scene.is_last:
        return _ending(scene, say)
    if situations := other_uses.situations(scene):
        values = {"search": _full_name(scene, say), **other_uses.facts(scene, say)}
        return _sentence(scene, say, situations, **values)
    if snapshot.time <= snapshot.leg.ready_at:
        return _setting_out(scene, say)
    if not snapshot.searching:
        return _walking(scene, say) if snapshot.reversed else _tracing(scene, say)
    if scene.sums_up and not isinstance(snapshot.event, events.Found):
        return _summary(scene, say)
    return _searching(scene, say)


def _sentence(scene: Scene, say: Words, situations: list[str], **values: object) -> str:
    search = scene.snapshot.leg.description
    names = [search.name, "bfs"] if search.is_bfs else [search.name]
    if search.has_roots:
        names.append("roots")
    sections = [f"step-{name}" for name in (*names, search.measure, search.frontier)]
    situations = [*states.situations(scene), *situations]
    keys = (f"{section}.{name}" for section in (*sections, "step") for name in situations)
    node, leg = scene.level.label(scene.snapshot.event.node), scene.snapshot.leg_number + 1
    return say.first_of(keys, **{"node": node, "leg": leg, **states.facts(scene, say), **values})


def _setting_out(scene: Scene, say: Words) -> str:
    snapshot = scene.snapshot
    if isinstance(snapshot.event, events.Depart):
        situation = "depart-again" if snapshot.leg_number else "depart"
    elif isinstance(snapshot.event, events.Mark):
        situation = "mark-start" if snapshot.time else "mark-first"
    elif snapshot.time < snapshot.leg.ready_at:
        situation = "enqueue-start" if snapshot.time else "enqueue-first"
    elif not snapshot.marked:
        situation = "ready-unmarked"
    elif snapshot.pushed > 1:
        situation = "ready-many"
    else:
        situation = "ready-cells" if scene.number_shift else "ready"
    values = {"legs": len(scene.level.stops), "count": snapshot.pushed}
    return _sentence(scene, say, [situation], search=_full_name(scene, say), **values)


def _full_name(scene: Scene, say: Words) -> str:
    """A run's first sentence spells out what the buttons abbreviate."""
    search = scene.snapshot.leg.description
    family = "bfs" if search.is_bfs else "mistake" if search.is_mistake else "other"
    return say.first_of([f"full-name.{search.name}", f"full-name.{family}"])


def _searching(scene: Scene, say: Words) -> str:
    event = scene.snapshot.event
    match event:
        case events.Dequeue():
            situations = _dequeue(scene)
        case events.GoalTest() | events.Found():
            situations = [_goal_test(scene)]
        case events.Check():
            situations = ["check-new" if scene.check_passes else "check-old"]
        case events.Mark():
            situations = [_mark(scene), "mark"]
        case events.Enqueue():
            situations = _enqueue(scene)
            if event.at_front:
                situations = [*(f"{name}-front" for name in situations), *situations]
        case _:
            situations = [type(event).__name__.lower()]
    measure = "cells" if scene.number_shift else scene.measure
    called = say.first_of([f"number-name.{measure}", "number-name.other"])
    return _sentence(scene, say, situations, called=called, **_facts(scene))


def _dequeue(scene: Scene) -> list[str]:
    snapshot, node = scene.snapshot, scene.snapshot.event.node
    if snapshot.is_current_repeated:
        return ["dequeue-again"]
    if scene.unit is Unit.LINE:
        return ["dequeue"]
    if node in snapshot.leg.goals:
        return ["dequeue-cheese" if scene.level.cheese else "dequeue-goal", "dequeue"]
    neighbors = scene.level.space.neighbors(node)
    if any(snapshot.mark_row(w) is None for w in neighbors):
        return ["dequeue"]
    return ["dequeue-spent" if neighbors else "dequeue-lonely", "dequeue"]


def _goal_test(scene: Scene) -> str:
    snapshot, goals = scene.snapshot, scene.snapshot.leg.goals
    if snapshot.event.node not in goals:
        if snapshot.event.node != snapshot.current:
            return "not-goal-early" if goals else "no-goal-early"
        return "not-goal" if goals else "no-goal"
    if snapshot.neighbor is not None:
        return "found-early"
    return "found" if isinstance(snapshot.event, events.Found) else "is-goal"


def _mark(scene: Scene) -> str:
    snapshot = scene.snapshot
    is_rewrite = snapshot.earlier(1).mark_row(snapshot.event.node) is not None
    if scene.neighbor is None:
        return "mark-again" if is_rewrite else "mark-out"
    if is_rewrite:
        return "mark-overwrite"
    starts = snapshot.leg.queue.nodes[: snapshot.leg.start_count]
    return (
        "mark-unmarked-start" if scene.level.space.id_of(snapshot.event.node) in starts else "mark"
    )


def _enqueue(scene: Scene) -> list[str]:
    snapshot = scene.snapshot
    if scene.measure is Measure.COST:
        return ["enqueue" if _earlier_number(scene) is None else "enqueue-better"]
    if snapshot.copy_of(snapshot.pushed - 1) > 1:
        is_newly_marked = snapshot.time - 1 in snapshot.leg.marks.written_at
        return ["enqueue-start-again" if is_newly_marked else "enqueue-again"]
    if snapshot.mark_row(snapshot.event.node) is None:
        return ["enqueue-unmarked"]
    return ["enqueue-only", "enqueue"] if scene.unit is Unit.LINE else ["enqueue"]


def _facts(scene: Scene) -> dict[str, object]:
    """All that a sentence about the event's node may state."""
    snapshot, node = scene.snapshot, scene.snapshot.event.node
    is_joining = isinstance(snapshot.event, events.Enqueue) or not snapshot.popped
    entry = snapshot.pushed - 1 if is_joining else snapshot.last_popped
    key, number = snapshot.key_of(entry), snapshot.distance(node)
    return {
        "parent": scene.level.label(snapshot.parent(node)),
        "number": number_text(None if number is None else number + scene.number_shift),
        "inherited": number_text(None if number is None else number + scene.number_shift - 1),
        "earlier": number_text(_earlier_number(scene)),
        "key": number_text(key),
        "estimate": number_text(round((key or 0) - (number or 0), 6)),
        "copy": snapshot.copy_of(entry),
    }


def _earlier_number(scene: Scene) -> float | None:
    """At an enqueue: the node's number before the mark that came with it."""
    snapshot = scene.snapshot
    if not isinstance(snapshot.event, events.Enqueue):
        return None
    return snapshot.earlier(2).distance(snapshot.event.node)


def _summary(scene: Scene, say: Words) -> str:
    snapshot, level = scene.snapshot, scene.level
    situations = ["node"] if snapshot.newly_queued else ["node-spent", "node"]
    if scene.unit is Unit.LAYER:
        layer = "layer" if snapshot.queue else "last-layer"
        situations.insert(0, f"{layer}-cells" if level.count == "cells" else layer)
    distance = level.counted(int(snapshot.distance(snapshot.current) or 0))
    return _sentence(
        scene,
        say,
        situations,
        node=level.label(snapshot.current),
        count=snapshot.newly_queued,
        waiting=len(snapshot.queue),
        distance=distance,
        next=distance + 1,
    )


def _tracing(scene: Scene, say: Words) -> str:
    if scene.looked_up is None:
        situations = ["trace-goal"]
    elif isinstance(scene.snapshot.event, events.LookUp):
        situations = ["look-up"]
    elif scene.unit is Unit.LAYER and scene.sums_up:
        situations = ["traced"]
    else:
        situations = ["trace-only", "trace"] if scene.unit is Unit.LINE else ["trace"]
    return _sentence(scene, say, situations, child=scene.level.label(scene.looked_up))


def _walking(scene: Scene, say: Words) -> str:
    snapshot, stops = scene.snapshot, scene.level.stops
    leg, moves = snapshot.leg_number + 1, len(snapshot.leg.path) - 1
    if isinstance(snapshot.event, events.Reverse):
        return _sentence(scene, say, ["leg-path"], moves=moves, cells=moves + 1)
    if isinstance(snapshot.event, events.Eat):
        return _sentence(scene, say, ["eat"], strength=leg + 1, total=sum(scene.walked))
    for hardness, stop in enumerate(stops[leg:], leg + 1):
        if snapshot.event.node in stop:
            return _sentence(scene, say, ["walk-over"], cheese=hardness)
    return _sentence(scene, say, ["walk"], done=snapshot.walked, moves=moves)


def _ending(scene: Scene, say: Words) -> str:
    snapshot = scene.snapshot
    if snapshot.leg.stopped == "cycle":
        return say("answer.cycle", loop=_loop(scene))
    answer = conclusion(scene.level, scene.timeline.answer, say)
    is_plain = snapshot.leg.description.is_bfs and not scene.level.space.has_costs
    if is_plain and isinstance(snapshot.event, events.Reverse):
        return say("answer.reversed", answer=answer)
    return answer


def _loop(scene: Scene) -> str:
    traced: list[events.Node] = scene.level.space.nodes_at(scene.snapshot.path)
    loop = traced[traced.index(traced[-1]) :]
    names = [in_sentence(scene.level.label(node)) for node in loop]
    return " → ".join(names if len(names) < 6 else [*names[:3], "…", names[-1]])
