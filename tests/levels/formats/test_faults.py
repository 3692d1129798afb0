"""A file that is nearly right gets a message with its place. No file gets anything worse."""

import random
import re
import struct
import zlib

import pytest

from engine import solve
from levels import LevelError, formats, limits, parse
from levels.options import Options
from tests.levels.formats.examples import GML, GRAPHML, MATRIX, TEXTS, picture
from tests.sampling import effort
from visualizer.locale import LANGUAGES, words


def refusal(data, **options):
    with pytest.raises(LevelError) as caught:
        parse(data, **options)
    assert all(words(language).error(caught.value, "file") for language in LANGUAGES)
    return caught.value


@pytest.mark.parametrize(
    ("name", "right", "wrong", "code", "line", "column"),
    [
        ("dots", "#...", "#.?.", "unknown-symbol", 2, 3),
        ("dots", "#...", "#.o.", "unknown-symbol", 2, 3),
        ("dots", "#...", "#.5.", "unknown-symbol", 2, 3),
        ("dots", "S", ".", "no-start", 1, 1),
        ("size line", "3 4", "4 4", "row-count", 1, 1),
        ("size line", "#...", "#..", "row-length", 3, 4),
        ("spaces, trimmed", "S #", "S # #", "row-length", 2, 5),
        ("spaced", "# . . .", "# . ? .", "unknown-symbol", 2, 5),
        ("spaced", "# . . .", "# . .", "row-length", 2, 4),
        ("strings", "#...", "#.?.", "unknown-symbol", 3, 6),
        ("start and goal lines", "1 1", "1 3", "not-floor", 2, 1),
        ("packed, no header", "0111", "01l1", "unknown-symbol", 2, 3),
        ("packed, no header", "1101\n0", "110\n0", "row-length", 1, 4),
        ("packed", "3 4", "4 3", "row-length", 2, 4),
        ("spaced digits", "0 1 1 1", "0 2 1 1", "unknown-symbol", 3, 3),
        ("csv", "0,0,1,0", "NaN,0,1,0", "unknown-symbol", 1, 1),
        ("csv", "1,0,0,0", "#N/A,0,0,0", "unknown-symbol", 2, 1),
        ("csv edges", "1,2", "-,-", "not-a-number", 2, 1),
        ("json", "[2, 3]", "[2, null]", "not-neighbours", 1, 11),
        ("csv", "1,0,0,0", "1,0,,0", "row-length", 2, 4),
        ("nested", "[0,1,1,1]", "[0,1,7,1]", "unknown-symbol", 1, 17),
        ("nested", "]]", "]", "unclosed", 1, 31),
        ("nested", "1],[0", "1]],[0", "unexpected", 1, 13),
        ("tomato", "-1 1", "-2 1", "unknown-symbol", 4, 5),
        ("tomato", "4 3", "4 4", "row-count", 1, 1),
        ("pacman", "G", "?", "unknown-symbol", 3, 5),
        ("pacman", "P  .", "P .", "row-length", 2, 6),
        ("movingai", "height 2", "height 3", "row-count", 1, 1),
        ("movingai", "map\n", "", "bad-map-header", 4, 1),
        ("matrix", "1 0 0 1", "1 0 0", "row-length", 2, 4),
        ("matrix", "0 1 0 0\n", "0 1 0 0\n0 0 0 0\n", "row-count", 5, 1),
        ("labelled", "4,0,1", "9,0,1", "row-name", 5, 1),
        ("bare edges", "2 4", "2", "not-an-edge", 3, 1),
        ("bare edges", "2 4", "2 4 4", "not-an-edge", 3, 1),
        ("bare edges", "2 4", "2 l", "not-a-number", 3, 3),
        ("names", "대전 부산", "대전 부 산", "not-an-edge", 2, 1),
        ("N M", "5 5", "5 6", "header-or-edge", 1, 1),
        ("N M", "4 5", "4 55", "node-range", 6, 3),
        ("N M", "5 5", "4 5", "node-range", 6, 3),
        ("N M", "2 4", "2 o", "not-a-number", 4, 3),
        ("N M V", "5 5 1", "5 4 1", "edge-count", 6, 1),
        ("N M V", "5 5 1", "5 5 8", "no-such-start", 1, 1),
        ("N above M", "5\n5", "5\n9", "edge-count", 1, 1),
        ("csv edges", "2,4", "2,", "not-an-edge", 4, 1),
        ("csv edges", "2,4", '"2,4', "unclosed", 4, 1),
        ("colons", "2: 1 4", "2 1 4", "not-an-entry", 2, 1),
        ("arrows", "2, 3\n", "2 -> 3\n", "unexpected", 1, 8),
        ("sets", "{2, 3}", "2, 3}", "unexpected", 1, 9),
        ("json", "[2, 3]", "[2 3]", "unexpected", 1, 10),
        ("json", '"3"', '"2"', "doubled-node", 1, 28),
        ("json", "[4]}", "[4]", "unclosed", 1, 65),
        ("lists", "[4]", "[9]", "node-range", 1, 49),
        ("dot", "4 -- 5", "4 -> 5", "unexpected", 3, 16),
        ("dot", "\n}", "", "unclosed", 3, 20),
        ("gml", "target 5", "target 6", "undeclared-node", 11, None),
        ("gml", "id 2", "idd 2", "missing-key", 3, 3),
        ("gml", "id 2 ]", "id 2", "unexpected", 4, 3),
        ("graphml", 'target="5"', 'target="6"', "undeclared-node", 13, None),
        ("graphml", 'id="2"', 'id="1"', "doubled-node", 5, None),
        ("graphml", "</graph>", "", "bad-syntax", 15, 3),
        ("toml maze", "version = 1", "version = 5", "newer-version", 1, None),
        ("toml maze", "moves", "move", "unknown-key", 3, None),
        ("toml maze", "..G", ".?G", "unknown-symbol", 6, 2),
        ("toml maze", "..G", "1.G", "goals-or-cheese", 5, None),
        ("toml graph", 'goals = ["b"]', 'goals = ["c"]', "no-such-node", 3, None),
        ("toml mud", "[[0, 0]]", "[[0, 2]]", "bad-value", 3, None),
        ("toml mud", "[[0, 0]]", "[[5, 0]]", "bad-value", 3, None),
        ("toml weights", "2.5", "-2.5", "bad-weight", 7, None),
        ("toml weights", "2.5", "inf", "bad-weight", 7, None),
        ("toml weights", "2.5", "nan", "bad-weight", 7, None),
        ("toml weights", "2.5", "true", "bad-weight", 7, None),
        ("toml weights", "2.5", '"2.5"', "bad-weight", 7, None),
        ("toml weights", "{c = 0}", "{d = 0}", "no-such-edge", 8, None),
        ("toml weights", "b = {c", "z = {c", "no-such-edge", 8, None),
        ("toml weights", "{c = 0}", "{a = 4}", "two-weights", 8, None),
        ("toml weights", "{c = 0}", "4", "bad-value", 8, None),
        ("toml weights", "b = {c = 0}", "c.b = 0\nb.a = 2.5\nb.d = 1", "no-such-edge", 10, None),
        ("toml weights", "b = {c = 0}", "[graph.weights.b]\n\nc = -1", "bad-weight", 10, None),
    ],
)
def test_a_slip_is_pointed_at(name, right, wrong, code, line, column):
    text = TEXTS[name][1]
    assert right in text
    error = refusal(text.replace(right, wrong, 1))
    assert (error.code, error.line, error.column) == (code, line, column)


def png_claiming(width, height):
    data = bytearray(picture())
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def spread(name, count):
    return " ".join(f"{name}{n}" for n in range(count))


TOO_MUCH = {
    "too-many-bytes": [lambda: b"." * (limits.MAX_BYTES + 1)],
    "too-many-lines": [lambda: "1 2\n" * (limits.MAX_LINES + 1)],
    "too-many-pixels": [lambda: png_claiming(7000, 7000), lambda: png_claiming(10**6, 10**6)],
    "too-many-cells": [
        lambda: "90000 90000\n101\n111\n",
        lambda: "90000 90000\nS.#\n..G\n",
        lambda: "type octile\nheight 90000\nwidth 90000\nmap\n..\n",
        lambda: "#" * 3000 + "\n# S\n" * 2000,
        lambda: "90000\n" + MATRIX,
        lambda: picture(["#." * 1200, ".#" * 1200] * 1200),
    ],
    "too-many-nodes": [
        lambda: "999999999 1\n1 2\n",
        lambda: "graph [ " + "node [ id 1 ]" * 200_001,
    ],
    "too-many-edges": [
        lambda: "5 999999999 1\n1 2\n",
        lambda: f"graph {{ {{{spread('a', 1001)}}} -- {{{spread('b', 1001)}}} }}",
    ],
    "too-deep": [
        lambda: "[" * 5000,
        lambda: "{1: " * 5000,
        lambda: "graph " + "{" * 5000,
        lambda: "graph [ " + "a [ " * 5000,
        lambda: "<graphml>" + "<a>" * 5000,
        lambda: "version = 1\nx = " + "[" * 5000,
    ],
    "long-name": [lambda: "a b\nb " + "c" * 201],
    "bad-image": [lambda: picture()[:50]],
    "not-two-colours": [lambda: picture(["###"])],
    "xml-entity": [
        lambda: GRAPHML.replace("<graphml>", '<!DOCTYPE graphml [<!ENTITY a "aaaa">]><graphml>')
    ],
}


@pytest.mark.parametrize(
    ("code", "make"), [(code, make) for code, makers in TOO_MUCH.items() for make in makers]
)
def test_limits(code, make):
    assert refusal(make()).code == code


def test_xml_reads_no_other_file(tmp_path):
    (outside := tmp_path / "outside.dtd").write_text('<!ENTITY name "from outside">')
    doctype = f'<!DOCTYPE graphml SYSTEM "{outside.as_uri()}"><graphml>'
    text = GRAPHML.replace("<graphml>", doctype).replace('"5"', '"5&name;"')
    assert parse(text).graph.names[-1] == "5"


def test_a_label_cannot_carry_terminal_escapes():
    text = GML.replace("id 1", 'id "\x1b[2J"').replace("source 1", 'source "\x1b[2J"')
    assert parse(text).graph.names[0] == "\\x1b[2J"


CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
PIECES = [
    *(bytes([byte]) for byte in b"0129 \n\n\t,;:#.SGP%[]{}()<>\"'=-\\/\0\xff"),
    *(
        word.encode()
        for word in ("-1", "->", "--", "9" * 30, "가", "²", "٣", "\x0c", "\u2028", "nan")
    ),
]


def mutated(data, dice):
    for _ in range(dice.choice([1, 1, 2, 5])):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice([0, 1, 1, 3, 12, 999])
        piece = dice.choice([b"", dice.choice(PIECES), dice.choice(PIECES), data[start:end] * 2])
        data = data[:start] + piece + data[end:]
    return data


def check_level_or_located_error(data, options):
    try:
        reading = formats.read(data, options)
    except LevelError as error:
        assert (
            error.line
            or error.code == "not-text"
            or options.format == "image"
            or data[:4] == b"\x89PNG"
        )
        assert not CONTROL.search(words("ko").error(error, "file"))
    else:
        solve(reading.level.problem)
        assert not CONTROL.search("".join(words("ko").reading_notes(reading)))


@pytest.mark.parametrize("format", formats.FORMATS)
@pytest.mark.slow
def test_fuzzing(format):
    dice = random.Random(format)
    files = [(kind, text.encode()) for kind, text in TEXTS.values()] + [("image", picture())]
    own = [data for kind, data in files if kind == format.replace("pairs", "edges")]
    own = own or [data for _, data in files]
    for _ in range(effort(40, 500)):
        check_level_or_located_error(mutated(dice.choice(own), dice), Options())
        data = mutated(dice.choice(dice.choice([own, [data for _, data in files]])), dice)
        check_level_or_located_error(data, Options(format))


@pytest.mark.parametrize(
    ("heading", "row"), [("", "a{0} b{0} 3"), ("id,source,target\n", "{0},a{0},b{0}")]
)
def test_too_many_nodes_in_wide_rows_are_refused_where_the_limit_is_passed(heading, row):
    text = heading + "\n".join(map(row.format, range(150_000)))
    with pytest.raises(LevelError) as caught:
        parse(text)
    assert caught.value.code == "too-many-nodes" and caught.value.line < 110_000
