"""The playing controls: buttons, the scrubber, the size of a step and the speed."""

from pygame import FRect

from engine.leg import Unit
from visualizer.model.commands import action
from visualizer.model.comparing import is_comparing
from visualizer.model.playback import WHOLE_RUN
from visualizer.model.workspace import Workspace
from visualizer.ui import styles
from visualizer.ui.areas import centred, take_left, take_right
from visualizer.ui.canvas import CENTRE
from visualizer.ui.theme import mix
from visualizer.views import buttons, progress_bar, scrubber
from visualizer.views.frame import Frame

ROOMY = 940
"""Below this width, the four step sizes fold into a menu."""


def draw(frame: Frame, area: FRect, workspace: Workspace) -> None:
    row = area.copy()
    for name in ("first", "back", "play", "forward", "last"):
        size = 44 if name == "play" else 34
        place = centred(take_left(row, size, 5).center, size, size)
        if name == "play":
            _play_button(frame, place, workspace)
        else:
            buttons.icon_button(frame, place, action(workspace, name))
    row.inflate_ip(0, buttons.HEIGHT - row.h)
    if workspace.progress or not frame.scene.timeline.is_whole:
        take_left(row, 10)
        progress_bar.draw(frame, row, workspace)
        return
    _speed(frame, take_right(row, 152, 12), workspace)
    if not is_comparing(workspace):
        units = buttons.row_width(frame, [action(workspace, unit) for unit in Unit])
        place = take_right(row, units if area.w >= ROOMY else 80, 4)
        buttons.one_of(frame, place, workspace, "units", tuple(Unit))
    playback = workspace.playback
    total = f"{len(playback.pauses):,}"
    counter = take_right(row, frame.canvas.width(f"{total} / {total}", styles.TICK) + 14)
    count = f"{playback.step_number + 1:,} / {total}"
    frame.canvas.text(count, counter.center, styles.TICK, frame.theme.muted, CENTRE)
    scrubber.draw(frame, FRect(row.x + 4, area.y, row.w - 4, area.h), playback)


def _play_button(frame: Frame, area: FRect, workspace: Workspace) -> None:
    theme = frame.theme
    fill = mix(theme.accent, theme.ink, 0.2 if frame.pointed == "play" else 0)
    frame.canvas.disc(area.center, area.w / 2, fill)
    picture = "pause" if workspace.playback.playing else "play"
    frame.canvas.icon(picture, area.center, area.w / 2, theme.on_strong)
    buttons.offer(frame, area, action(workspace, "play"))


def _speed(frame: Frame, area: FRect, workspace: Workspace) -> None:
    speed = workspace.playback.speed
    if speed == WHOLE_RUN:
        label = frame.say("panel.speed-whole")
    elif speed < 1:
        label = frame.say("panel.speed-slow", seconds=round(1 / speed))
    else:
        label = frame.say("panel.speed", rate=int(speed))
    for name, take in (("slower", take_left), ("faster", take_right)):
        buttons.icon_button(frame, centred(take(area, 28).center, 28, 28), action(workspace, name))
    shrink = min(1, (area.w - 6) / frame.canvas.width(label, styles.SMALL))
    style = styles.SMALL._replace(size=styles.SMALL.size * shrink)
    frame.canvas.text(label, area.center, style, frame.theme.ink, CENTRE)
