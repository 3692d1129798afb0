"""Lays the panels out and draws them all."""

from dataclasses import dataclass

from pygame import FRect

from visualizer.model.comparing import is_comparing
from visualizer.model.conclusions import commentary
from visualizer.model.narration import narrate
from visualizer.model.sheets import Dialog, Menu
from visualizer.model.workspace import Workspace
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.spots import Spot
from visualizer.views import (
    adjacency_panel,
    board_panel,
    caption,
    code_panel,
    compare_screen,
    dialog_sheet,
    help_sheet,
    labels,
    menu_sheet,
    parent_panel,
    path_panel,
    queue_panel,
    top_bar,
    transport,
)
from visualizer.views.frame import GAP, Frame

TOP_BAR = 46
CAPTION = 54
CONTROLS = 48
STRIP = 96


@dataclass(frozen=True)
class Layout:
    top_bar: FRect
    board: FRect
    strip: FRect
    code: FRect
    lists: FRect
    footer: FRect


def layout(screen: FRect) -> Layout:
    rest = screen.copy()
    bar = take_top(rest, TOP_BAR)
    rest.inflate_ip(-2 * GAP, -2 * GAP)
    footer = take_bottom(rest, CAPTION + CONTROLS + 12, GAP)
    side = take_right(rest, min(max(rest.w * 0.32, code_panel.WIDTH), rest.w * 0.42, 520), GAP)
    code = take_top(side, min(code_panel.HEIGHT, side.h * 0.56), GAP)
    strip = take_bottom(rest, STRIP, GAP)
    return Layout(bar, rest, strip, code, side, footer)


def draw(frame: Frame, workspace: Workspace) -> None:
    places = layout(frame.canvas.area)
    frame.canvas.surface.fill(frame.theme.background)
    top_bar.draw(frame, places.top_bar, workspace)
    if is_comparing(workspace):
        compare_screen.draw(frame, places.board.union(places.lists), workspace)
        race = workspace.solver.race
        sentence, hint = commentary(race, frame.scene.sides(race), frame.say), "race.hint"
    else:
        _panels(frame, places, workspace)
        level, sentence = frame.scene.level, narrate(frame.scene, frame.say)
        hint = "step.hint" + ("-no-goal" if not level.stops else "" if level.is_maze else "-graph")
    footer = frame.panel(places.footer).inflate(-8, 0)
    take_top(footer, 5)
    caption.draw(
        frame, take_top(footer, CAPTION, 3), sentence, frame.say(hint) * workspace.playback.at_start
    )
    transport.draw(frame, take_top(footer, CONTROLS), workspace)
    _overlay(frame, workspace)


def _panels(frame: Frame, places: Layout, workspace: Workspace) -> None:
    board_panel.draw(frame, places.board, workspace)
    _strip(frame, places.strip)
    code_panel.draw(frame, places.code, workspace)
    lists = places.lists.copy()
    if not frame.scene.level.is_maze:
        if labels.are_long(frame) and lists.h > 200:
            adjacency_panel.draw(frame, take_top(lists, (lists.h - GAP) / 2, GAP))
        else:
            adjacency_panel.draw(frame, take_left(lists, (lists.w - GAP) / 2, GAP))
    parent_panel.draw(frame, lists)


def draw_moving_parts(frame: Frame, workspace: Workspace) -> None:
    """Enough for a frame in which only the motion has gone on."""
    places = layout(frame.canvas.area)
    for area in (places.board, places.strip):
        frame.canvas.box(area.inflate(GAP, GAP), frame.theme.background, 0)
    board_panel.draw(frame, places.board, workspace)
    _strip(frame, places.strip)


def _strip(frame: Frame, area: FRect) -> None:
    """The queue, which makes room for the path list once there is one."""
    area = area.copy()
    if frame.scene.moment.traced:
        path_panel.draw(frame, take_right(area, area.w * 0.68, GAP))
    queue_panel.draw(frame, area)


def _overlay(frame: Frame, workspace: Workspace) -> None:
    if not (overlay := workspace.overlay):
        return
    sheet = overlay.build()
    # A stray click must not throw away what was typed into a dialog.
    press = None if isinstance(sheet, Dialog) else lambda _: workspace.dismiss()
    frame.spots.append(Spot("outside", frame.canvas.area, press))
    if isinstance(sheet, Menu):
        menu_sheet.draw(frame, sheet, overlay)
    elif isinstance(sheet, Dialog):
        dialog_sheet.draw(frame, sheet, overlay)
    else:
        help_sheet.draw(frame, sheet, overlay)
