"""Draws the whole screen."""

from pygame import FRect

from levels.lessons.lesson import Panel
from visualizer.model.popups import Dialog, Finder, KeyList, Menu, Overlay
from visualizer.model.stage import SIDES
from visualizer.panels import (
    adjacency_panel,
    board_panel,
    code_panel,
    footer,
    notices,
    parent_panel,
    path_panel,
    queue_panel,
    result_panel,
    top_bar,
)
from visualizer.panels.layout import TOP_BAR, Layout, layout
from visualizer.ui.areas import take_right, take_top
from visualizer.ui.controls import Controls
from visualizer.ui.frame import GAP, Frame, View
from visualizer.ui.hit_areas import HitArea
from visualizer.ui.theme import Color
from visualizer.ui.widgets import dialog_view, finder_view, help_view, menu_view

CORNER = 10
"""The ground shows this far into a panel's area."""


def draw(frame: Frame, controls: Controls) -> None:
    frame.canvas.surface.fill(_ground(frame))
    if not frame.stage.is_presenting:
        top_bar.draw(frame, take_top(frame.canvas.area, TOP_BAR), controls)
    foot = draw_panels(frame).footer
    if frame.parts.footer:
        frame.parts.footer(frame, foot)
    else:
        footer.draw(frame, foot, controls)
    if controls.overlay:
        _overlay(frame, controls.overlay)


def draw_panels(frame: Frame) -> Layout:
    places = layout(frame)
    if frame.parts.banner:
        frame.parts.banner(frame, places.banner)
    if frame.parts.main:
        frame.parts.main(frame, places.main)
    else:
        for panel, area in places.panels.items():
            _draw_panel(frame, panel, area)
        _notice(frame, places)
    return places


def draw_moving_parts(frame: Frame) -> None:
    """Enough for a frame in which only the motion has gone on: wherever a chip may fly."""
    places = frame.once("layout", lambda: layout(frame))
    moving = [Panel.BOARD, Panel.QUEUE]
    if frame.stage.is_presenting:
        moving += SIDES
    elif frame.forwards().scene.snapshot.traced:
        moving.append(Panel.PARENTS)
    areas = {panel: area for panel, area in places.panels.items() if panel in moving}
    margin = 4 if frame.stage.is_presenting else GAP
    for panel, area in areas.items():
        around = area.inflate(margin + 4, margin)
        if panel is Panel.BOARD:
            frame.canvas.border(around, _ground(frame), margin + CORNER)
        else:
            frame.canvas.box(around, _ground(frame), 0)
    for panel, area in areas.items():
        _draw_panel(frame, panel, area)
    _notice(frame, places)


def _ground(frame: Frame) -> Color:
    return frame.theme.panel if frame.stage.is_presenting else frame.theme.background


def _draw_panel(frame: Frame, panel: Panel, area: FRect) -> None:
    _PANELS[panel](frame, area)
    if frame.stage.is_presenting and panel in SIDES:
        frame.canvas.box(area, None, 10, frame.theme.line)


def _queue_and_path(frame: Frame, area: FRect) -> None:
    if frame.veils_queue:
        queue_panel.draw_veiled(frame, area)
        return
    area, snapshot = area.copy(), frame.forwards().scene.snapshot
    if snapshot.traced and snapshot.leg.description.waves > 1:  # two queues would be too narrow
        path_panel.draw(frame, area)
        return
    if snapshot.traced:  # the queue makes room for the path list
        path_panel.draw(frame, take_right(area, area.w * 0.68, GAP))
    elif not snapshot.leg.description.finds_path:
        result_panel.draw(frame, take_right(area, area.w * 0.48, GAP))
    queue_panel.draw(frame, area)


_PANELS: dict[Panel, View] = {
    Panel.BOARD: board_panel.draw,
    Panel.QUEUE: _queue_and_path,
    Panel.CODE: code_panel.draw,
    Panel.PARENTS: parent_panel.draw,
    Panel.ADJACENCY: adjacency_panel.draw,
}


def _notice(frame: Frame, places: Layout) -> None:
    if frame.notice:
        notices.toast(frame, places.panels.get(Panel.BOARD, places.main), frame.notice)


def _overlay(frame: Frame, overlay: Overlay) -> None:
    popup = overlay.build()
    # A stray click must not throw away what was typed into a dialog.
    press = None if isinstance(popup, Dialog) else lambda _: overlay.close()
    frame.hit_areas.append(HitArea("outside", frame.canvas.area, press))
    match popup:
        case _ if type(popup) in frame.parts.popups:
            frame.parts.popups[type(popup)](frame, popup, overlay)
        case Menu():
            menu_view.draw(frame, popup, overlay)
        case Dialog():
            dialog_view.draw(frame, popup, overlay)
        case Finder():
            finder_view.draw(frame, popup, overlay)
        case KeyList():
            help_view.draw(frame, popup, overlay)
