"""The commands that step and play."""

from functools import partial

from engine.recording.search_log import Unit
from visualizer.features.feature import Feature
from visualizer.model.activity import ALL_THE_WAY
from visualizer.model.command import Command, folded, in_group, in_menu
from visualizer.model.playback import SPEEDS, WHOLE_RUN
from visualizer.model.workspace import Workspace


def _unit(unit: Unit, key: str) -> Command:
    return Command(
        unit,
        key,
        lambda w: w.playback.use_unit(unit),
        selected=lambda w: w.playback.unit is unit,
        applies=lambda w: not w.solver.is_comparing,
    )


def _play(workspace: Workspace) -> None:
    if workspace.activity:
        _step(1, workspace)
    elif not (workspace.playback.timeline.is_whole or workspace.progress):
        workspace.solver.start()
    else:
        workspace.playback.toggle()


def _can_step(by: int, workspace: Workspace) -> bool:
    playback = workspace.playback
    if activity := workspace.activity:
        return activity.can_step(by)
    if by == ALL_THE_WAY:
        return not workspace.scene.is_last
    return not playback.at_end if by > 0 else playback.playing or not playback.at_start


def _step(by: int, workspace: Workspace) -> None:
    if not _can_step(by, workspace):
        return
    if activity := workspace.activity:
        activity.step(by)
    elif by == ALL_THE_WAY:
        workspace.playback.to_end()
    else:
        workspace.playback.step(by)


def _stepping(name: str, keys: str, by: int) -> Command:
    return Command(name, keys, partial(_step, by), partial(_can_step, by))


_SPEEDS = in_menu(
    "search",
    Command(
        "faster", "plus", lambda w: w.playback.faster(), lambda w: w.playback.speed < WHOLE_RUN
    ),
    Command(
        "slower", "minus", lambda w: w.playback.slower(), lambda w: w.playback.speed > SPEEDS[0]
    ),
)
_UNITS = in_menu("search", *(_unit(unit, str(key)) for key, unit in enumerate(Unit, 1)))
FEATURE = Feature(
    [
        # Clickers also send B, the full stop, F5 and Esc, so none of those may change anything.
        *in_group(
            "play",
            *in_menu(
                "search",
                _stepping("forward", "right pagedown down", 1),
                _stepping("back", "left pageup up", -1),
                Command("play", "space", _play),
                _stepping("first", "home", -ALL_THE_WAY),
                _stepping("last", "end", ALL_THE_WAY),
            ),
        ),
        *folded("pace", *in_group("play", *_SPEEDS), *in_group("unit", *_UNITS)),
    ]
)
