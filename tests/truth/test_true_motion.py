"""Follows single steps frame by frame: what moves goes from its cause to its effect."""

import pygame
import pytest
from pygame import Vector2

from tests.truth import boards, panels
from tests.truth.naive import NAIVE
from tests.truth.steps import Notebook, refused, rests
from tests.truth.worlds import world_of

CASES = [("bfs", "maze"), ("bfs", "graph"), ("dijkstra", "weighted"), ("late-mark", "maze")]
FRAMES = 12


def runs_straight(points, start, end):
    """From near the start to near the end, never turning back."""
    start, end = Vector2(start), Vector2(end)
    shares = [
        (Vector2(point) - start).dot(end - start) / (end - start).length_squared()
        for point in points
    ]
    is_on_line = all(
        start.lerp(end, share).distance_to(at) < 2 for share, at in zip(shares, points, strict=True)
    )
    return (
        len(shares) > 2
        and is_on_line
        and shares == sorted(shares)
        and shares[0] < 0.35
        and shares[-1] > 0.65
    )


def chips_of(frame, node, theme):
    """The middles of the queued chips of that node, wherever they are."""
    return [
        box.area.center
        for panel in frame
        for box, text in zip(panel.strokes, panel.strokes[1:], strict=False)
        if panel.heading
        and box.kind == "box"
        and box.fill == theme.queued
        and getattr(text, "text", "") == node
    ]


@pytest.mark.sampled(most=3)
@pytest.mark.parametrize("keys", ["", "f5"])
@pytest.mark.parametrize(("algorithm", "kind"), CASES)
def test_pulses_and_chips_run_from_cause_to_effect(window_on, algorithm, kind, keys):
    world = world_of(kind, 0)
    window = window_on(world, algorithm, keys)
    theme, area = window.theme, window.board_areas[0]
    places = boards.read(window, window.panels[0], area, world.is_maze).places
    seen = set()
    for step in rests(Notebook(world, NAIVE[algorithm]).steps, "step")[1:12]:
        before, frames = window.panels, window.film("right", FRAMES)
        if step.kind not in ("take", "put") or step.times[step.node] > 1:
            continue
        node = places[step.node].center
        flight = [
            chips[-1] for frame in frames[:-1] if (chips := chips_of(frame, step.node, theme))
        ]
        if step.kind == "take":
            assert runs_straight(flight, chips_of(before, step.node, theme)[0], node)
        else:
            assert runs_straight(flight, node, chips_of(frames[-1], step.node, theme)[0])
            pulses = [
                panels.strokes(frame[0], "disc", fill=theme.current, outline=theme.panel)
                for frame in frames
            ]
            assert runs_straight(
                [some[-1].centre for some in pulses if some], places[step.current].center, node
            )
            launch = next(n for n, frame in enumerate(frames) if chips_of(frame, step.node, theme))
            assert any(pulses[:launch]) and not any(pulses[launch:])
        crosses = [len(panels.strokes(frame[0], "icon", name="refused")) for frame in frames]
        assert crosses == sorted(crosses) and (crosses[0], crosses[-1]) == (
            0,
            len(refused(step, "step")),
        )
        seen |= {step.kind, *["refusal"] * crosses[-1]}
    assert seen == {"take", "put", "refusal"}


def test_the_back_trace_runs_along_the_table_and_the_board_together(window_on):
    world = world_of("maze", 0)
    window = window_on(world, "bfs", "end left left")
    step = rests(Notebook(world, NAIVE["bfs"]).steps, "step")[-2]
    frames, theme = window.film("right", FRAMES), window.theme
    tables = [panels.named(frame)["parents"][0] for frame in frames]
    own_row = panels.strokes(tables[-1], "text", text=step.child)[0].at
    hop = [panels.strokes(table, "text")[-1] for table in tables[:-1]]
    assert {text.text for text in hop} == {step.child}
    assert abs(hop[0].at[1] - own_row[1]) > abs(hop[-1].at[1] - own_row[1]) < 2
    lines = [panels.strokes(frame[0], "line", color=theme.path)[-1] for frame in frames]
    lengths = [Vector2(line.start).distance_to(line.end) for line in lines]
    assert lengths == sorted(lengths) and lengths[0] < lengths[-1] / 4


@pytest.mark.sampled
@pytest.mark.parametrize("keys", ["right", "right right", "3 right", "end left left", "5 right"])
@pytest.mark.parametrize("kind", ["maze", "graph"])
def test_a_step_back_is_the_step_forward_in_reverse(window_on, kind, keys):
    window = window_on(world_of(kind, 0), "bfs", keys)
    area = window.board_areas[0].union(panels.named(window.panels)["queue"][0].area)
    films = []
    for key in "right", "left":
        films.append([])
        window.film(
            key,
            4,
            lambda: films[-1].append(pygame.image.tobytes(window.pixels.subsurface(area), "RGB")),
        )
    forwards, backwards = (film[:-1] for film in films)
    assert len(set(forwards)) > 1 and forwards == backwards[::-1]


def test_input_never_waits_for_the_motion(window_on):
    world = world_of("maze", 0)
    window = window_on(world, "bfs", "right right right")
    third = window.sentence_in("en")
    window.press("home")
    assert window.hurry("right right right right left")
    assert window.sentence_in("en") == third
