"""A script's own source, and the bar that gives its verdict."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import TypeAlias

from pygame import FRect

from levels.names import plain
from visualizer.features.check import script_narration
from visualizer.features.check.analysis.findings import Verdict
from visualizer.features.check.replay import ScriptRun
from visualizer.ui import styles
from visualizer.ui.areas import take_bottom, take_right
from visualizer.ui.canvas import RIGHT, Style
from visualizer.ui.frame import Frame
from visualizer.ui.theme import mix
from visualizer.ui.widgets import buttons, scrolling

LINE_HEIGHT = 20
GUTTER = 40
VARIABLE_LINES, MOST_SUSPECTS = 2, 3

Row: TypeAlias = tuple[int, int, str]
"""A line's number, which part of that line it is, and the text."""


def source(frame: Frame, area: FRect, inside: FRect, run: ScriptRun) -> None:
    if not run.check:
        return
    canvas, theme = frame.canvas, frame.theme
    style, room = styles.CODE._replace(size=14), area.w - 16 - GUTTER
    bold = style._replace(face=styles.CODE_BOLD.face)
    rows = frame.cached("source", (run, room), lambda: list(_wrapped(frame, run, style, room)))
    faulty = run.mistake.line if run.mistake else 0
    is_at_fault = script_narration.mistake_on_show(frame.scene) is not None
    current = faulty if is_at_fault else frame.scene.snapshot.located.line
    inside = _variables(frame, inside, run, style)
    suspects = suspect_lines(frame, run)
    on_view = max(int(inside.h / LINE_HEIGHT), 1)
    focus = bisect_left(rows, (current or faulty or _last_line_run(run),))
    top = scrolling.top_row(frame, "code", area, inside, on_view, len(rows), focus)
    for place, (number, part, text) in enumerate(rows[top : top + on_view]):
        band = FRect(area.x + 5, inside.y + place * LINE_HEIGHT, area.w - 14, LINE_HEIGHT)
        if number == current:
            canvas.box(band, theme.highlight, 5)
        if number == faulty:
            canvas.box(band, None, 5, theme.current, 2)
        elif number in suspects:
            canvas.box(band, None, 5, theme.current, 1)
        is_lit = number in (current, faulty)
        ink = theme.ink if is_lit else theme.muted
        if not part:
            canvas.text(str(number), (band.x + GUTTER - 14, band.centery), style, ink, RIGHT)
        if number in suspects and not part:
            canvas.text("?", (band.x + GUTTER - 12, band.centery), bold, theme.current)
        look = bold if is_lit else style
        canvas.text(text, (band.x + GUTTER, band.centery), look, ink)


def suspect_lines(frame: Frame, run: ScriptRun) -> tuple[int, ...]:
    """A class is not told before the mistake has happened."""
    mistake = run.mistake
    if not mistake or (frame.stage.is_presenting and frame.scene.time < run.time_of(mistake)):
        return ()
    return mistake.suspects[:MOST_SUSPECTS]


def _variables(frame: Frame, inside: FRect, run: ScriptRun, style: Style) -> FRect:
    """Draws them at the foot of the panel, and returns the room that is left for the source."""
    if not run.has_variables or inside.h < 4 * VARIABLE_LINES * LINE_HEIGHT:
        return inside
    canvas, theme, left = frame.canvas, frame.theme, inside.copy()
    foot = take_bottom(left, VARIABLE_LINES * LINE_HEIGHT + 6, 3).inflate(-10, 0)
    canvas.box(foot, theme.background, 5)
    variables = run.variables_at(frame.scene.time).items()
    pairs = (plain(f"{name}={value}").replace(", ", ",") for name, value in variables)
    lines = canvas.wrapped(" ".join(pairs), style, foot.w - 12)
    for place, line in enumerate(lines[:VARIABLE_LINES]):
        is_cut = place == VARIABLE_LINES - 1 < len(lines) - 1
        text = canvas.shortened(f"{line} …" if is_cut else line, style, foot.w - 12)
        canvas.text(text, (foot.x + 6, foot.y + 3 + (place + 0.5) * LINE_HEIGHT), style, theme.ink)
    return left


def _wrapped(frame: Frame, run: ScriptRun, style: Style, room: float) -> Iterator[Row]:
    """The long line is often the faulty one, so it is folded and not cut."""
    for number, line in enumerate(narrowed(run), 1):
        indent = " " * min(len(line) - len(line.lstrip()), 20)
        left = max(room - frame.canvas.width(indent + "  ", style), 60)
        for part, text in enumerate(frame.canvas.wrapped(line.strip(), style, left)):
            yield number, part, indent + ("  " if part else "") + text


def narrowed(run: ScriptRun) -> list[str]:
    """With an indent of two at most, since the panel is narrow."""
    lines = run.check.script.lines if run.check else []
    indents = [len(line) - len(line.lstrip(" ")) for line in lines]
    halves = 1 + all(
        n % 4 == 0 or n > 12 for n, line in zip(indents, lines, strict=True) if line.strip()
    )
    shown = ("".join(c if c.isprintable() else " " for c in line.strip()[:200]) for line in lines)
    return [" " * (n // halves) + text for n, text in zip(indents, shown, strict=True)]


def _last_line_run(run: ScriptRun) -> int:
    dequeues = run.dequeues
    doubted = next((finding.line for finding in run.findings), 0)
    return run[dequeues[len(dequeues) - 1]].located.line if len(dequeues) else max(doubted, 1)


def verdict_bar(frame: Frame, area: FRect, run: ScriptRun) -> None:
    canvas, theme = frame.canvas, frame.theme
    tints = {Verdict.CORRECT: theme.path, Verdict.FAULTY: theme.current}
    tint = tints.get(run.check.verdict, theme.muted) if run.check else theme.muted
    canvas.box(area, mix(theme.panel, tint, 0.08), 10, tint, 2)
    row = area.inflate(-12, -10)
    if frame.controls:
        more = ["own-search"] * frame.controls.offers("own-search") or ["mistake"] * bool(
            run.mistake
        )
        for name in ("report", *more):
            button = frame.controls.action(name)
            buttons.text_button(frame, take_right(row, buttons.width_of(frame, button), 5), button)
    style = styles.HEADING._replace(size=17)
    text = canvas.shortened(script_narration.headline(run, frame.say), style, row.w - 10)
    canvas.text(text, (row.x + 8, row.centery), style, theme.ink)


def own_level_bar(frame: Frame, area: FRect) -> None:
    """The board is not the input's map, and says so."""
    canvas, key = frame.canvas, "own-cells" if frame.scene.level.is_maze else "own-states"
    canvas.box(area, frame.theme.done, 7)
    text = canvas.shortened(frame.say(f"script.{key}"), styles.HEADING, area.w - 20)
    canvas.text(text, (area.x + 10, area.centery), styles.HEADING, frame.theme.ink)
