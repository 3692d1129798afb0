"""What stands on one worksheet. Its answer key is the same sheet with the blanks filled in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import black, grey
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, KeepTogether, PageBreak, Paragraph, Spacer, Table

from engine.algorithms.description import Frontier, Measure
from engine.algorithms.estimates import Guided
from engine.grid import MUD_COST
from engine.recording.search_log import SearchLog, Unit
from engine.recording.timeline import Timeline
from levels.level import Level
from visualizer.code.listing import listing_of
from visualizer.features.export.vector.pdf_fonts import font, runs
from visualizer.features.export.worksheets import printed_board
from visualizer.locale import Words
from visualizer.locale.cells import in_sentence, unbreakable_words
from visualizer.model.scene import Scene, number_text
from visualizer.narration import trace_table
from visualizer.narration.conclusions import conclusion
from visualizer.ui.fonts import Face

LOWEST_ROW, HIGHEST_ROW, TABLE_HEIGHT = 13.5, 22, 410
"""Rows grow while the sheet still fits on one page."""
GUTTER, SPARE_ROWS = 14, 3
COLUMNS = 0.045, 0.125, 0.455, 0.025, 0.12, 0.12, 0.11
"""As shares of the width: the trace, a gap, and the parent map."""


def _text(words: str, size: float = 10, face: Face = Face.REGULAR, after: float = 0) -> Paragraph:
    style = ParagraphStyle("", fontName=font(face), fontSize=size, leading=size * 1.3)
    style.spaceAfter = after
    text = " ".join(piece.replace(" ", "\xa0") for piece in unbreakable_words(words))
    parts = (f'<font name="{name}">{escape(part)}</font>' for name, part in runs(text, face))
    return Paragraph("".join(parts), style)


def _table(rows: Sequence[list[Any]], widths: Sequence[float], *rules: Any) -> Table:
    plain: list[Any] = [
        ("FONTNAME", (0, 0), (-1, -1), font(Face.REGULAR)),
        *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ]
    return Table(rows, widths, style=[*plain, *rules], splitInRow=1)


@dataclass(frozen=True)
class Worksheet:
    name: str
    note: str
    level: Level
    run: Timeline
    say: Words
    width: float

    @property
    def row_count(self) -> int:
        return sum(map(self._rows_for, self.run.legs))

    def flowables(self, is_key: bool) -> Iterator[Flowable]:
        """Each leg has pages of its own."""
        for leg, start in zip(self.run.legs, self.run.leg_starts, strict=True):
            end = Scene(self.level, self.run, start + len(leg.event_log) - 1)
            yield self._heading(is_key)
            yield Spacer(0, 12)
            yield self._board_and_task(end, is_key)
            yield from self._rules(end)
            yield Spacer(0, 10)
            yield self._tables(end, is_key)
            yield Spacer(0, 12)
            yield KeepTogether(list(self._result(end, is_key)))
            yield PageBreak()

    def _heading(self, is_key: bool) -> Table:
        say = self.say
        kind = say("sheet.key" if is_key else "sheet.title")
        algorithm = say(f"algorithm.{self.run.name}")
        title = [
            _text(": ".join(filter(None, (kind, self.name))), 16, Face.BOLD),
            _text(" · ".join(filter(None, (algorithm, self.note))), 9),
        ]
        signature = "" if is_key else _text(f"{say('sheet.name')} {'_' * 28}")
        widths = self.width * 0.64, self.width * 0.36
        return _table([[title, signature]], widths, ("VALIGN", (1, 0), (1, 0), "MIDDLE"))

    def _board_and_task(self, end: Scene, is_key: bool) -> Flowable:
        """Side by side if the board is small enough."""
        task = [_text(words, after=4) for words in self._task(end)]
        is_wide = printed_board.is_wide(self.level)
        shown = end if is_key else self._outset(end)
        board = printed_board.PrintedBoard(shown, self.say, self.width * (1 if is_wide else 0.55))
        if is_wide:
            return KeepTogether([*task, Spacer(0, 6), board])
        widths = board.width + GUTTER, self.width - board.width - GUTTER
        return KeepTogether([_table([[board, task]], widths)])

    def _outset(self, end: Scene) -> Scene:
        """The first step of that leg."""
        pauses, start = self.run.pauses(Unit.STEP), self.run.leg_starts[end.snapshot.leg_number]
        return replace(end, time=pauses[pauses.count(start - 1)])

    def _task(self, end: Scene) -> Iterator[str]:
        say, level, snapshot = self.say, self.level, end.snapshot
        first = map(snapshot.entry, range(snapshot.leg.start_count))
        last = level.stops[snapshot.leg_number] if level.stops else ()
        starts = ", ".join(in_sentence(level.label(node)) for node in first)
        goals = " / ".join(in_sentence(level.label(node)) for node in last)
        number = say("cli.leg", leg=snapshot.leg_number + 1) + ": " if level.problem.is_tour else ""
        yield number + say("sheet.search" if goals else "sheet.flood", starts=starts, goals=goals)
        if goals:
            yield say.first_of([f"sheet.stop-{self.run.name}", "sheet.stop"])
        yield say(f"sheet.fill-{level.kind.name}", first=end.number_shift)
        if order := level.kind.neighbor_order(level):
            yield say("sheet.order", order=order.replace(" ", "\xa0"))
            if level.space.has_costs:
                yield say("sheet.mud", cost=MUD_COST)
        else:
            yield say("sheet.order-listed")
            lists = (
                f"{v} → {', '.join(level.space.neighbors(v)) or '–'}"
                for v in level.kind.nodes(level)
            )
            yield ("\xa0" * 5 + " ").join(line.replace(" ", "\xa0") for line in lists)

    def _rows_for(self, leg: SearchLog) -> int:
        """With a few to spare, so that the blanks do not tell where the search ends."""
        needed = max(len(leg.marks.nodes), len(leg.queue.popped_at))
        return max(min(needed + SPARE_ROWS, self.level.space.open_count), needed) + 1

    def _rules(self, end: Scene) -> Iterator[Flowable]:
        """Books differ on every search but BFS, so the key's own is spelled out."""
        problem, say, leg = self.run.problem, self.say, end.snapshot.leg
        if problem.description.is_bfs:
            return
        notes = [say("sheet.code")]
        if leg.frontier is Frontier.PRIORITY:
            notes.append(say("sheet.ties"))
        if problem.description.guide is Guided:
            estimate = Guided(problem.space, problem.positions).estimate(leg.goals)
            nodes = filter(leg.space.__contains__, map(leg.space.node_at, range(leg.space.size)))
            values = (f"{self.level.label(v)}:{number_text(estimate(v))}" for v in nodes)
            notes.append(say("sheet.estimates", estimates="\xa0 ".join(values)))
        yield Spacer(0, 6)
        yield _text(" ".join(notes), after=2)
        for line in listing_of(problem.algorithm, first_number=end.number_shift):
            yield _text(line.text.replace(" ", "\xa0"), 8, Face.MONO)

    def _tables(self, end: Scene, is_key: bool) -> Table:
        say, snapshot, label = self.say, end.snapshot, self.level.label
        leg = snapshot.leg
        events = (leg.event_log[time].event for time in range(len(leg.event_log)))
        gap = "\xa0\xa0 " if self.level.kind.has_cells else " "  # or the cells would run together
        trace = [
            (str(n), row.dequeued if n else "–", row.queue.replace(" ", gap))
            for n, row in enumerate(trace_table.rows(self.level, events, leg.description, say))
        ]
        marks = [
            (
                label(node),
                "–" if parent is None else label(parent),
                number_text((snapshot.distance(node) or 0) + end.number_shift),
            )
            for node, parent in map(snapshot.mark, range(snapshot.marked))
        ]
        if not is_key:
            trace[1:] = [(str(n), "", "") for n in range(1, self._rows_for(leg))]
            del marks[leg.start_count :]
        names = trace_table.headings(leg.description, say)
        measure = "cell-number" if end.number_shift else end.measure.replace("recorded", "distance")
        head = ["", names.dequeued, say("sheet.after", queue=names.queue), ""]
        head += [say(f"sheet.{key}") for key in ("marked", "parent", measure)]
        body = ([*a, "", *b] for a, b in zip_longest(trace, marks, fillvalue=("", "", "")))
        rows = [
            [_text(cell or "\xa0", 9, Face.REGULAR if n else Face.BOLD) for cell in row]
            for n, row in enumerate(chain([head], body))
        ]
        height = min(max(TABLE_HEIGHT / (self._rows_for(leg) + 1), LOWEST_ROW), HIGHEST_ROW)
        padding = (height - 9 * 1.3) / 2
        table = _table(
            rows,
            [share * self.width for share in COLUMNS],
            ("LEFTPADDING", (0, 0), (-1, -1), 4),
            *((f"{side}PADDING", (0, 0), (-1, -1), padding) for side in ("TOP", "BOTTOM")),
            *(("GRID", (a, 0), (b, -1), 0.5, grey) for a, b in ((0, 2), (4, 6))),
            *(("LINEBELOW", (a, 0), (b, 0), 1.2, black) for a, b in ((0, 2), (4, 6))),
        )
        table.repeatRows = 1
        return table

    def _result(self, end: Scene, is_key: bool) -> Iterator[Flowable]:
        say, leg = self.say, end.snapshot.leg
        if is_key:
            if path := leg.answer.path:
                yield _text(say("cli.path", path=" → ".join(map(self.level.label, path))), after=3)
            if end.is_last:
                yield _text(conclusion(self.level, self.run.answer, say), face=Face.BOLD)
            return
        measure = "cost" if end.measure is Measure.COST else self.level.count
        keys = ["path", measure] if self.level.stops else ["farthest"]
        for key in keys:
            blank = ("LINEBELOW", (1, 0), (1, 0), 0.6, black), ("TOPPADDING", (0, 0), (-1, -1), 6)
            label = _text(say(f"sheet.ask-{key}"), face=Face.BOLD)
            yield _table([[label, ""]], (120, self.width - 120), *blank)
