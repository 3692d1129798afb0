"""Where each part of the screen goes. A panel takes what it needs, and the board has the rest."""

from typing import NamedTuple

from pygame import FRect

from levels.lessons.lesson import Panel
from visualizer.boards import labels
from visualizer.model.stage import SIDES
from visualizer.panels import code_panel, footer, parent_panel
from visualizer.ui.areas import take_bottom, take_left, take_right, take_top
from visualizer.ui.frame import GAP, Frame

TOP_BAR = 42
BANNER = 40
STOPS, LEAST_FOOTER = 220, 660
STRIP, CLASS_STRIP = 80, 77
LISTS = Panel.ADJACENCY, Panel.PARENTS
LEAST_LIST = 190


class Layout(NamedTuple):
    banner: FRect
    main: FRect
    """All the room of the panels."""
    panels: dict[Panel, FRect]
    """In the order in which they are drawn: the queue last, for its chips fly over the others."""
    footer: FRect
    stops: FRect
    """The strip of a lesson that is being made."""


def layout(frame: Frame) -> Layout:
    rest, is_presenting = frame.canvas.area, frame.stage.is_presenting
    gap = 2 if is_presenting else GAP
    take_top(rest, 0 if is_presenting else TOP_BAR)
    rest.inflate_ip(-8 if is_presenting else -2 * gap, -2 * gap)
    foot_height = footer.height(frame)
    foot = take_bottom(rest, foot_height, gap if foot_height else 0)
    stops = take_left(rest, min(STOPS, rest.w * 0.3), gap) if frame.stage.has_strip else FRect()
    if stops.w and rest.w >= LEAST_FOOTER:
        stops.union_ip(take_left(foot, stops.w, gap))
    banner = take_top(rest, BANNER, gap) if frame.parts.banner else FRect()
    shown = frame.stage.panels_for(frame.scene.level)
    places = (_for_class if is_presenting else _for_desk)(frame, rest.copy(), shown)
    order = Panel.BOARD, *SIDES, Panel.QUEUE
    panels = {panel: places[panel] for panel in order if panel in places}
    return Layout(banner, rest, panels, foot, stops)


def _for_class(frame: Frame, rest: FRect, shown: frozenset[Panel]) -> dict[Panel, FRect]:
    places = {}
    if Panel.QUEUE in shown:
        places[Panel.QUEUE] = rest if len(shown) == 1 else take_bottom(rest, CLASS_STRIP)
    for side in shown.intersection(SIDES):
        width = min(_width(frame, side), rest.w * 0.55)
        places[side] = take_right(rest, width, 6) if Panel.BOARD in shown else rest
    return places | {Panel.BOARD: rest} if Panel.BOARD in shown else places


def _for_desk(frame: Frame, rest: FRect, shown: frozenset[Panel]) -> dict[Panel, FRect]:
    places, lists = dict[Panel, FRect](), [panel for panel in LISTS if panel in shown]
    has_board, has_code, side = Panel.BOARD in shown, Panel.CODE in shown, rest
    is_script = has_code and bool(frame.parts.code)
    if has_board and (has_code or lists):
        wanted = max(_width(frame, panel) for panel in shown.intersection(SIDES))
        side = take_right(rest, rest.w * 0.47 if is_script else min(wanted, rest.w * 0.42), GAP)
    if Panel.QUEUE in shown:
        places[Panel.QUEUE] = rest if len(shown) == 1 else take_bottom(rest, STRIP, GAP)
    if has_board:
        places[Panel.BOARD] = rest
    if has_code and not lists:
        places[Panel.CODE] = side
    elif has_code and has_board:
        height = side.h * 0.7 if is_script else min(code_panel.wanted_size(frame)[1], side.h * 0.62)
        places[Panel.CODE] = take_top(side, height, GAP)
    elif has_code:
        places[Panel.CODE] = take_left(side, side.w * 0.58, GAP)
    if len(lists) == 2 and side.h > 200 and (labels.are_long(frame) or side.w < 300):
        places[lists.pop(0)] = take_top(side, (side.h - GAP) / 2, GAP)
    elif len(lists) == 2:
        width = min(side.w / 2, side.w - parent_panel.wanted_width(frame) - GAP)
        places[lists.pop(0)] = take_left(side, max(width, side.w * 0.4), GAP)
    return places | dict.fromkeys(lists, side)


def _width(frame: Frame, panel: Panel) -> float:
    if panel is Panel.CODE:
        return code_panel.wanted_size(frame)[0]
    width = parent_panel.wanted_width(frame)
    return width if frame.stage.is_presenting else max(width, LEAST_LIST)
