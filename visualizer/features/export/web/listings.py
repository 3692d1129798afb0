"""The code: our own listing, two of them merged, or a learner's program."""

from collections.abc import Iterator

from levels.names import plain
from visualizer.code import listing
from visualizer.code.coloring import Ink, spans
from visualizer.features.check import script_narration, script_panel
from visualizer.features.check.replay import ScriptRun
from visualizer.features.compare import colors, listing_panel
from visualizer.features.export.web.markup import Block, Html, holder, spoken, tag
from visualizer.ui.frame import Frame

_LINES = holder("ol", "lines", translate="no")


def blocks(frame: Frame, sides: list[Frame]) -> Iterator[tuple[str, Block]]:
    for side in sides:
        if isinstance(run := side.scene.timeline, ScriptRun):
            yield "code", _program(side, run)
            if run.has_variables:
                yield "variables", _variables(side, run)
            return
    yield "code", _merged(frame) if len(sides) > 1 else _listing(frame)


def _heading(frame: Frame, language: str) -> str:
    name = frame.say(f"algorithm.{frame.scene.timeline.name}")
    return f"{frame.say('panel.code')} · {name} · {language}"


def _listing(frame: Frame) -> Block:
    language = listing.language_for(frame.code_language, listing.running(frame.scene))
    known = frame.cached("web-code", language, dict[listing.Row, Html])
    rows = listing.rows(frame.scene, language, frame.say)
    known |= {row: _row(frame, row, language) for row in rows if row not in known}
    return Block(
        _heading(frame, frame.say(f"listing.{language}")), _LINES, [known[r] for r in rows]
    )


def _row(frame: Frame, row: listing.Row, language: str) -> Html:
    parts = [_code(row.text, language), *[tag("var", row.value)] * bool(row.value)]
    if row.is_current:
        return tag("li", *parts, spoken(frame.say("web.this-line")), kind="ran now focus")
    if row.just_ran:
        kind = "ran minor" if row.is_minor else "ran"
        return tag("li", *parts, spoken(frame.say("web.just-ran")), kind=kind)
    return tag("li", *parts)


def _code(text: str, language: str | None = None) -> Html:
    """The indent is a margin, so that a folded line keeps it."""
    words = text.lstrip()
    parts = [
        part if ink is Ink.PLAIN else tag("span", part, kind=ink.name.lower())
        for part, ink in (spans(words, language) if language else [(words, Ink.PLAIN)])
    ]
    indent = len(text) - len(words)
    return tag("code", *parts, style=f"margin-left:{indent}ch" if indent else "")


def _merged(frame: Frame) -> Block:
    merged, language, rows = listing_panel.merged_of(frame), listing_panel.language_of(frame), []
    for number, (text, side) in enumerate(merged.lines):
        if side is None:
            rows.append(tag("li", _code(text, language)))
            continue
        owner = frame.say("web.only-in", name=colors.name_of(frame, side))
        begins = not number or merged.lines[number - 1].side != side
        kind = f"only side-{side}" + " stressed" * merged.is_stressed(number)
        rows.append(
            tag("li", tag("small", owner) if begins else spoken(owner), _code(text), kind=kind)
        )
    is_same = all(line.side is None for line in merged.lines)
    return Block(frame.say("panel.same-code" if is_same else "panel.code"), _LINES, rows)


def _program(frame: Frame, run: ScriptRun) -> Block:
    faulty, suspects = (
        run.mistake.line if run.mistake else 0,
        script_panel.suspect_lines(frame, run),
    )
    is_at_fault = script_narration.mistake_on_show(frame.scene) is not None
    current = faulty if is_at_fault else frame.scene.snapshot.located.line

    def row(number: int, text: str) -> Html:
        parts, kind = [tag("span", str(number), kind="number"), _code(text)], ""
        if number == faulty or number in suspects:
            kind = "faulty" if number == faulty else "suspect"
            parts.append(tag("small", frame.say(f"web.{kind}")))
        if number == current:
            parts.append(spoken(frame.say("web.this-line")))
        return tag("li", *parts, kind=(kind + " ran now focus" * (number == current)).strip())

    lines = frame.cached("web-source", run, lambda: list(enumerate(script_panel.narrowed(run), 1)))
    rows = frame.cached("web-program", (run, current), lambda: [row(*line) for line in lines])
    return Block(f"{frame.say('panel.code')} · {frame.say(f'algorithm.{run.name}')}", _LINES, rows)


def _variables(frame: Frame, run: ScriptRun) -> Block:
    values = run.variables_at(frame.scene.time).items()
    items = [tag("li", plain(f"{name} = {value}")) for name, value in values]
    return Block(frame.say("web.variables"), holder("ul", "row"), items)
