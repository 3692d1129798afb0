"""The commands of a back-trace from any node."""

from functools import partial

from visualizer.features.back_trace import tracing
from visualizer.features.feature import Feature
from visualizer.model.command import Command, in_group
from visualizer.model.workspace import Workspace


def _jump(to: str, key: str) -> Command:
    def can_jump(workspace: Workspace) -> bool:
        return tracing.time_to_jump_to(workspace, to) is not None

    jump = partial(tracing.jump, to=to)
    return Command(to, key, jump, can_jump, listed=False, menu="search", is_timely=can_jump)


FEATURE = Feature(in_group("class", _jump("marked", "["), _jump("dequeued", "]")))
