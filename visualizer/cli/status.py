"""The statuses with which a command ends."""

from engine.answer import Answer, Outcome
from visualizer.cli import streams

SUCCESS, NO_PATH, BAD_INPUT, UNKNOWN, INTERRUPTED = 0, 1, 2, 3, 130


def status_of(answer: Answer) -> int:
    has_failed = answer.outcome in (Outcome.UNREACHABLE, Outcome.STOPPED) or answer.cycle
    return NO_PATH if has_failed else SUCCESS


def fail(message: str) -> int:
    streams.complain(message)
    return BAD_INPUT
