"""What is said about the last move of a search by hand, and about the whole of it."""

from engine import events
from engine.analysis.by_hand import Slip
from engine.analysis.practice import Place, Practice
from levels.level import Level
from visualizer.locale import Words

_NAMES = {events.Dequeue: "dequeue", events.Enqueue: "enqueue", events.Trace: "traced"}


def on_last_move(practice: Practice, level: Level, say: Words) -> str:
    return (_correction if practice.slip else _confirmation)(practice, level, say)


def _confirmation(practice: Practice, level: Level, say: Words) -> str:
    if not (made := practice.made):
        return ""
    snapshot, label = practice.attempt.snapshot, level.label
    key = ("shown-" if practice.log[-1].place is Place.SHOW else "") + _NAMES[type(made)]
    if isinstance(made, events.Trace) and not snapshot.traced:
        key = "leg"
    parent = label(snapshot.parent(made.node))
    return say(f"hand.{key}", node=label(made.node), parent=parent, leg=snapshot.leg_number + 1)


def _correction(practice: Practice, level: Level, say: Words) -> str:
    snapshot, slip, node = practice.attempt.snapshot, practice.slip, practice.log[-1].node
    last, key = practice.attempt.last, str(slip)
    if slip is Slip.ALREADY_MARKED and snapshot.parent(node) is None:
        key = "start"
    elif slip is Slip.ALREADY_MARKED and practice.is_waiting(node):
        key = "waiting"
    elif slip is Slip.NO_NEIGHBOR and last in level.space.neighbors(node):
        key = "one-way"
    elif slip is Slip.NOT_THE_PARENT and snapshot.parent(node) == last:
        key = "child"
    parent = level.label(snapshot.parent(node))
    return say(f"slip.{key}", node=level.label(node), last=level.label(last), parent=parent)


def summary(practice: Practice, say: Words) -> str:
    counts = [(say(f"slips.{slip}"), count) for slip, count in practice.slips.most_common()]
    if practice.shown:
        counts.append((say("slips.shown"), practice.shown))
    kinds = ", ".join(f"{name} ×{count}" for name, count in counts)
    return say("hand.summary", kinds=kinds) if counts else say("hand.flawless")
