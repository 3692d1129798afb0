"""The panel round the board."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from levels.lessons.lesson import Panel, Shape
from visualizer.boards import faces, minimap, step_marks
from visualizer.boards.table import board_for
from visualizer.panels import legend, notices, toolbar, tour_strip, work_strip
from visualizer.ui.areas import take_bottom, take_top
from visualizer.ui.frame import Frame

LEGEND_FROM = 260
"""A lower panel gives all its room to the board."""


def draw(frame: Frame, area: FRect) -> None:
    inside, stage = frame.panel(area), frame.stage
    take_top(inside, 6)
    if stage.is_presenting:
        inside = area.copy()
    if (controls := toolbar.shown_controls(frame)) and not stage.is_locked:
        tools = partial(toolbar.draw, controls=controls)
        frame.draw_once("tools", take_top(inside, toolbar.HEIGHT, 2), tools)
    if frame.parts.board_bar:
        frame.parts.board_bar(frame, take_top(inside, notices.BAR_HEIGHT, 2))
    if Panel.CODE not in stage.panels_for(frame.scene.level) and frame.scene.timeline.name != "bfs":
        notices.algorithm_bar(frame, take_top(inside, notices.BAR_HEIGHT, 2))
    if inside.h > LEGEND_FROM and not stage.is_presenting:
        frame.draw_once("legend", take_bottom(inside, legend.HEIGHT, 3), legend.draw)
    if faces.is_tour(frame.scene):
        tour_strip.draw(frame, take_bottom(inside, tour_strip.HEIGHT, 4))
    draw_board(frame, inside)


def draw_board(frame: Frame, area: FRect) -> None:
    area = area.copy()
    if frame.stage.has_counts and work_strip.applies(frame.scene):
        work_strip.draw(frame, take_bottom(area, work_strip.height(area), 4))
    if frame.hover is None:
        frame.ring(frame.parts.node_to_ring(frame.scene))
    frame = frame.forwards()
    story = frame.story
    fading = replace(
        frame, before=story.board_from, scene=story.board_to, progress=story.board_share
    )
    board = board_for(fading, area)
    board.draw()
    step_marks.draw(frame, board, story)
    frame.places[frame.prefix] = board.place_of, area
    if frame.controls:
        frame.hit_areas.append(frame.controls.board_area(board))
    if frame.morph.new is not Shape.TREE:
        minimap.draw(board)
