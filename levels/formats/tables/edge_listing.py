"""The body of an edge list, checked against what stands above it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import filterfalse, islice

import numpy as np

from engine.arrays import Ints
from engine.graph import Edge, Graph
from levels.errors import LevelError
from levels.formats.graphs.building import graph_reading
from levels.formats.graphs.odd_numbers import count_as_node, one_way, scattered
from levels.formats.graphs.unexplained import MOST_ROWS, could_be_lists, doubted, tag_column
from levels.formats.graphs.weights import NAMES, costs_of, could_be_weight, named_weight
from levels.formats.numbers import are_whole, is_whole
from levels.formats.on_demand import mapped
from levels.formats.reading import Doubt, Reading
from levels.formats.source import MAX_TITLE_LINES, SAMPLE, WORD, Line, Source, title_of
from levels.formats.tables.cell_rows import BLANKS, cell_rows_of
from levels.formats.tables.edge_counts import Counts, check_counts, first_number
from levels.formats.tables.edge_headings import (
    NO_WEIGHT,
    TITLE_WORD,
    Columns,
    is_indexed,
    named_columns,
)
from levels.formats.tables.records import Coded, Record, Records, coded
from levels.limits import MAX_NAME, MAX_NODES, check_graph
from levels.names import are_node_names, node_name, plain
from levels.options import Options

_DIRECTION = re.compile(
    r"(\b(?:un|non-?|not )directed|\bdirected\W{1,5}(?:false|no)\b|[무양]방향)"
    r"|\bdirected|digraph|방향",
    re.I,
)


def records_of(source: Source) -> Records:
    cell_rows = source.once(cell_rows_of)
    if not (rows := cell_rows.rows):
        raise LevelError("no-nodes", 1)
    check_graph(edges=len(rows) - MAX_TITLE_LINES - 2, line=rows[-1].number)

    def record(row: Line) -> Record:
        return Record(row, cell_rows.cells(row))

    records, nodes = list(map(record, rows[: 20 * SAMPLE])), set[str]()
    tail, head = _likely_ends(records)
    if even := cell_rows.even_cells():
        top, rest = rows[: -len(even.codes)], rows[-len(even.codes) :]
        quick = Records(list(map(record, top)), mapped(record, rest), even)
        most = len(even.words) + 2 * len(top)
        if most <= MAX_NODES or len(quick.coded(tail, head).words) <= MAX_NODES:
            return quick
    for row in rows[len(records) :]:
        records.append(Record(row, cells := cell_rows.cells(row)))
        if len(cells) > max(tail, head):  # so that too many nodes are refused before the slow part
            nodes.update((cells[tail], cells[head]))
            check_graph(len(nodes), line=row.number)
    return Records(records)


def _likely_ends(first: list[Record]) -> tuple[int, int]:
    if columns := named_columns(first):
        return columns.tail, columns.head
    return (1, 2) if any(is_indexed(first[top:]) for top in range(MAX_TITLE_LINES + 3)) else (0, 1)


class Listing:
    """The records under a title of so many lines, and under counts or the names of columns."""

    def __init__(
        self,
        source: Source,
        titles: int,
        counts: Counts | None = None,
        columns: Columns | None = None,
    ) -> None:
        self.cell_rows, records = source.once(cell_rows_of), source.once(records_of)
        self.source, self.counts, self.columns = source, counts, columns
        self.ends = (columns.tail, columns.head) if columns else (0, 1)
        self.titles = self.cell_rows.rows[:titles]
        self.body = records.below(titles + (counts.lines if counts else bool(columns)))
        self.widths = self.body.widths()
        self.width = len(records[titles].cells)
        if not columns:
            self.width = max(2, _commonest(self.widths))
            if self.cell_rows.is_rectangular:
                self.width = int(self.widths.max(initial=self.width))
            self.ends = (1, 2) if self.width > 2 and is_indexed(self.body) else self.ends

    def reading(self, format_name: str, options: Options) -> Reading:
        self.check_not_ragged()
        if self.counts:
            check_counts(self.counts, self.body)
        written, edges = ends = self.edges()
        check_graph(len(written), len(edges), self.cell_rows.rows[-1].number)
        if format_name == "edges":
            self.check_numbers(ends)
        names, ids, notes = self.nodes(written)
        directed = self.is_said_to_be_directed() if options.directed is None else options.directed
        edges = ids.take(edges)
        (words, codes), notes["columns"] = self.weights()
        codes = codes.ravel()
        if self.width > 2 and (self.headings() or self.ends != (0, 1)):
            headings = self.headings() or [str(n + 1) for n in range(self.width)]
            notes["ends"] = ", ".join(plain(headings[n][:MAX_NAME]) for n in self.ends)
        if directed and options.directed is None:
            two_way = [row for row, kind in enumerate(self.kinds) if kind == "undirected"]
            edges = np.concatenate([edges, edges[two_way, ::-1]])
            codes = np.append(codes, codes[two_way])
        if self.counts and self.counts.layout:
            notes[self.counts.layout] = self.counts.start
            is_unsaid = options.directed is None and not directed
            notes["two-way"] = is_unsaid and self.counts.goal is None
        costs, weights = costs_of(names, edges, words, codes)
        graph = Graph.from_ids(names, edges, directed, costs)
        if header := self.doubtful_header():
            notes["header"] = plain(header.text[:MAX_NAME])
        title = title_of([line for line in self.titles if line != header])
        notes["closing-line"] = self.cell_rows.decoration.closing
        reading = graph_reading(format_name, graph, title, weights, **notes)
        doubts = [*self.unexplained(reading)]
        if format_name == "edges" and not (self.columns or (self.counts and self.counts.nodes)):
            doubts += scattered(len(edges), graph.names, self.top)
        if format_name == "edges" and not (self.columns or self.counts or self.titles):
            doubts += count_as_node(edges, graph, self.top)
        if not directed and not self.kinds and not self.direction():
            doubts += islice(one_way(self.disputed(graph, edges, words, codes)), 1)
        shown = [(line, [cells[n] for n in self.ends]) for line, cells in self.body[:MOST_ROWS]]
        reading = doubted(reading, shown, *(tag_column(shown) if self.width > 2 else ()))
        reading = replace(reading, doubts=(*reading.doubts, *doubts))
        return self.started(reading) if self.counts and self.counts.start else reading

    def disputed(
        self, graph: Graph, edges: Ints, words: list[str], codes: Ints
    ) -> list[tuple[Line, Edge, str]]:
        """The rows of the edges that are given several weights, in one direction or the other."""
        if len(words) < 2:
            return []
        tails, heads = edges.T.astype(np.int64)
        pairs = np.minimum(tails, heads) * graph.size + np.maximum(tails, heads)
        order = pairs.argsort()
        groups = np.append([0], np.diff(pairs[order]) != 0).cumsum()
        is_disputed = np.zeros(len(groups), bool)
        is_disputed[groups[1:][(np.diff(groups) == 0) & (np.diff(codes[order]) != 0)]] = True
        return [
            (self.body[n].line, (graph.names[tails[n]], graph.names[heads[n]]), words[codes[n]])
            for n in np.sort(order[is_disputed[groups]]).tolist()
        ]

    @property
    def top(self) -> Line:
        return self.body[0].line if self.body else self.cell_rows.rows[0]

    def unexplained(self, reading: Reading) -> Iterator[Doubt]:
        """What the reading leaves out, although no heading says that it may."""
        if "columns" in reading.notes and not self.has_sure_ends():
            yield Doubt("unread-columns", self.top.number, 1, {"count": self.width})
        if self.counts and "unnamed" in reading.notes:
            sizes = {"expected": self.counts.nodes, "found": reading.level.graph.size}
            yield Doubt("node-count", self.counts.top.number, 1, sizes)
        word = str(reading.notes.get("odd-weight", 0))
        if not (could_be_weight(word) or self.headings()):
            line = next((line for line, _ in self.body if word in line.text), self.top)
            yield Doubt("word-as-weight", line.number, 1, {"text": word})
        for line in self.titles[: -1 if self.headings() else None]:
            if re.search(r"\w\W+\w", line.text[:400]) and not WORD.search(line.text):
                yield Doubt("wordless-title", line.number, 1)
        for line in self.titles[-1:] if self.counts and not self.direction() else ():
            is_close = self.counts and self.counts.top.number == line.number + 1
            if is_close and (word := line.text.strip()).isalpha() and not TITLE_WORD.search(word):
                yield Doubt("lone-word", line.number, 1, {"text": word[:40]}, ("directed",))

    def has_sure_ends(self) -> bool:
        """If no heading names them, they share nodes, and the rest has headings or has no node."""
        if self.columns or (self.ends != (0, 1) and self.width == 3):
            return True
        tails, heads = (set(self.body.coded(column).words) for column in self.ends)
        rest = self.body.words_in(slice(max(self.ends) + 1, None))
        return bool(tails & heads and (self.headings() or rest.isdisjoint(tails | heads)))

    def weights(self) -> tuple[Coded, bool]:
        """Each edge's weight as it is written, and whether any column is left unread."""
        column = weight_column(self.headings(), self.body, self.width, self.ends)
        if column is None:
            return attribute_weights(self.source, self.body), self.width > 2
        return self.body.coded(column), self.width > 3

    def headings(self) -> list[str]:
        """The names of the columns, also where those of the ends are unknown: `u v cost`."""
        above = [self.cell_rows.rows[self.columns.row]] if self.columns else self.titles[-1:]
        cells = [cell for line in above for cell in self.cell_rows.cells(line)]
        return cells if len(cells) == self.width and not self.counts else []

    def doubtful_header(self) -> Line | None:
        """A line that has the shape of an edge: two counts, or unknown names of columns."""
        if self.counts:
            return self.counts.top if self.counts.could_be_an_edge else None
        if self.columns or not self.titles or self.cell_rows.separator == BLANKS:
            return None
        return self.titles[-1] if len(self.cell_rows.cells(self.titles[-1])) == self.width else None

    @cached_property
    def misfits(self) -> Ints:
        """The places of the records with too few or too many values."""
        may_be_blank = self.columns or self.cell_rows.is_rectangular
        fewest = max(self.ends) + 1 if may_be_blank else self.width
        return np.flatnonzero((self.widths < fewest) | (self.widths > self.width))

    def check_not_ragged(self) -> None:
        """With this many faults it is no edge list, and its first line need be no header."""
        if len(self.misfits) > max(1, len(self.body) // 10):
            sizes = {"fewest": int(self.widths.min()), "most": int(self.widths.max())}
            place = self.body[self.misfits[0]].line.place(0)
            raise LevelError("ragged-lines", *place, advice=self.advice(), **sizes)

    def advice(self) -> str | None:
        counts, rows = self.counts, [record.cells for record in self.body]
        is_plain = not counts or (counts.nodes is None and counts.edges == len(rows))
        return "adjacency" if is_plain and not self.columns and could_be_lists(rows) else None

    def edges(self) -> Coded:
        if len(self.misfits):
            line, cells = self.body[self.misfits[0]]
            sizes = {"expected": self.width, "found": len(cells)}
            raise LevelError("not-an-edge", *line.place(0), advice=self.advice(), **sizes)
        return self.body.coded(*self.ends)

    def check_numbers(self, ends: Coded) -> None:
        """One word among many numbers is a slip, such as the letter O for a 0."""
        words = [] if are_whole(ends.words) else list(islice(filterfalse(is_whole, ends.words), 2))
        if len(words) != 1 or ends.codes.size < 6 or re.fullmatch(r"[-+]?[0-9][0-9.]*|", words[0]):
            return
        if (
            np.count_nonzero(ends.codes == ends.words.index(words[0])) == 1
            or not words[0].isalnum()
        ):
            raise LevelError(
                "not-a-number", *self.place_of(words[0]), text=plain(words[0][:MAX_NAME])
            )

    def nodes(self, written: list[str]) -> tuple[list[str], Ints, dict[str, object]]:
        """Their names, the place among those of each end as it is written, and the notes."""
        counts = self.counts
        if not counts or counts.nodes is None or not are_whole(written):
            if counts and counts.nodes is not None and counts.nodes < len(written):
                raise LevelError(
                    "node-count", counts.top.number, 1, expected=counts.nodes, found=len(written)
                )
            unnamed = counts.nodes - len(written) if counts and counts.nodes else 0
            notes: dict[str, object] = {"unnamed": unnamed or None}
            if are_node_names(written):
                return written, np.arange(len(written), dtype=np.int32), notes
            names, ids = coded([self.name(end) for end in written])
            return names, ids.ravel(), notes
        values = list(map(int, written))
        first = first_number(counts, {*map(str, values), counts.start or "", counts.goal or ""})
        numbers = range(first, first + counts.nodes)
        for end, value in zip(written, values, strict=True):
            if value not in numbers:
                last = first + counts.nodes - 1
                raise LevelError(
                    "node-range", *self.place_of(end), name=end, first=first, last=last
                )
        return list(map(str, numbers)), np.array(values, np.int32) - first, {"numbered": first}

    def name(self, end: str) -> str:
        try:
            return node_name(end)
        except LevelError as error:
            raise error.at(*self.place_of(end)) from None

    def place_of(self, end: str) -> tuple[int, int]:
        line = next(line for line, cells in self.body if end in (cells[n] for n in self.ends))
        found = re.search(rf"(?<!\w){re.escape(end[:MAX_NAME])}(?!\w)", line.text)
        return line.place(found.start() if found else 0)

    @cached_property
    def kinds(self) -> list[str]:
        kind = self.columns.kind if self.columns else None
        if kind is None:
            return []
        words, codes = self.body.coded(kind)
        return list(map([word.lower() for word in words].__getitem__, codes.ravel().tolist()))

    def is_said_to_be_directed(self) -> bool:
        """SNAP says so in a comment, and Gephi in a column."""
        said = self.direction()
        return bool(said and not said[1]) or "directed" in self.kinds

    def direction(self) -> re.Match[str] | None:
        above = [*self.cell_rows.comments[:20], *self.titles]
        return _DIRECTION.search(" ".join(line.text[:400] for line in above))

    def started(self, reading: Reading) -> Reading:
        assert self.counts is not None
        start = plain(str(self.counts.start))
        if start not in reading.level.graph:
            raise LevelError("no-such-start", self.counts.top.number, 1, name=start[:MAX_NAME])
        notes = {code: note for code, note in reading.notes.items() if code != "start"}
        level = replace(reading.level, starts=(start,))
        if goal := self.counts.goal:
            if goal not in level.graph:
                raise LevelError("no-such-goal", self.counts.top.number, 1, name=goal)
            level = replace(level, stops=((goal,),))
        return replace(reading, level=level, notes=notes)


_ATTRIBUTE = re.compile(r"""['"](\w+)['"]: *(?:np\.\w+\()?['"]?([^,'")}]*)""")


def weight_column(
    headings: Sequence[str], body: Sequence[Record], width: int, ends: Collection[int]
) -> int | None:
    """The one that is named so, as in `Distance (km)`, or else a third one that holds numbers."""
    others = [column for column in range(width) if column not in ends]
    for name in NAMES:
        for column in others if headings else []:
            if name in re.split(r"[\W_]+", headings[column].lower()):
                return column
    if not headings and 0 in others:  # it counts the rows
        return None
    if width != 3 or (headings and NO_WEIGHT.fullmatch(headings[others[0]])):
        return None
    words = [word for _, cells in body[:SAMPLE] for word in cells[others[0] :][:1] if word]
    return others[0] if 2 * sum(map(could_be_weight, words)) > len(words) else None


def _commonest(widths: Ints) -> int:
    """Of several that are equally common, the first."""
    return int(widths[np.bincount(widths)[widths].argmax()]) if len(widths) else 0


def attribute_weights(source: Source, body: Sequence[Record]) -> Coded:
    """networkx writes `1 2 {'weight': 3}`, and the records have lost that as a remark."""
    if "{" not in source.text or not re.search(r"[ \t]\{", source.text):
        return Coded([""], np.zeros((len(body), 1), np.int32))
    remarks = {line.number: line.text.partition("{")[2] for line in source.lines}
    found = (_ATTRIBUTE.findall(remarks.get(line.number, "")) for line, _ in body)
    return coded([named_weight(dict(attributes)).strip() for attributes in found])
