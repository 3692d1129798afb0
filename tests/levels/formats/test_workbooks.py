"""Excel's workbooks."""

import random
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, Color, PatternFill, Side

from engine import Grid
from levels import LevelError, formats, limits, parse
from levels.options import Options
from tests.levels.formats.test_detection import read
from tests.levels.formats.test_faults import refusal
from tests.levels.formats.test_grammars import edges

EDGES = [["from", "to", "cost"], ["서울", "b, c", 2.0], ["b, c", 7, 0.5]]
MAZE = ["#####", "#S.G#", "#.#.#", "#...#", "#####"]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    """Each sheet's rows begin at C2. A cell is a value, a colour or a border."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row, values in enumerate(rows, 2):
            for col, value in enumerate(values, 3):
                cell = sheet.cell(row, col)
                if isinstance(value, Color):
                    cell.fill = PatternFill("solid", value)
                elif isinstance(value, Border):
                    cell.border = value
                else:
                    cell.value = value
    book.save(file := BytesIO())
    return file.getvalue()


def drawn(**looks):
    looks = {"#": looks.pop("wall", "#"), ".": looks.pop("floor", None), **looks}
    return workbook(maze=[[looks.get(symbol, symbol) for symbol in row] for row in MAZE])


def changed(data, name, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


def test_a_table_of_edges_and_a_matrix():
    assert edges(workbook(a=EDGES, empty=[], hidden=EDGES)) == "b, c-7:0.5 서울-b, c:2"
    assert edges(workbook(a=[[None, "a", "b"], ["a", 0, 3], ["b", 0, 0]])) == "a>b:3"


@pytest.mark.parametrize(
    "looks",
    [
        {},
        {"wall": Color("FF000000")},
        {"wall": Color(theme=1), "floor": Color(theme=0)},
        {"wall": Color(theme=0, tint=-0.75), "floor": "."},
        {"wall": Color(indexed=8), "floor": Color(indexed=9)},
        {"wall": Color(theme=3), "S": Color("FF00B050"), "G": Color("FFFF0000")},
    ],
)
def test_a_maze_typed_or_filled(looks):
    level = parse(drawn(**looks))
    assert level.space == Grid.from_rows([row.replace("S.G", "...") for row in MAZE])
    assert (level.starts, level.goals) == (((1, 1),), ((1, 3),))


def test_a_further_colour_is_a_question():
    data = drawn(wall=Color(theme=1), G=Color("FF8040FF"))
    choice = refusal(data).choices[-1]
    assert formats.read(data, choice.options).level == choice.reading.level
    assert parse(data, symbols="goal=#8040ff").goals == ((1, 3),)


def test_several_sheets_are_a_question():
    data = workbook(roads=EDGES, town=MAZE)
    error = refusal(data)
    assert [choice.options for choice in error.choices] == [
        Options(sheet=name) for name in ("roads", "town")
    ]
    assert read(data, sheet="2") == read(data, sheet="Town") == error.choices[1].reading
    assert formats.other_readings(data, Options(sheet="roads"))[-1] == error.choices[1]
    assert refusal(data, sheet="3").code == "no-such-sheet"


def test_a_fault_is_reported_with_its_row():
    error = refusal(workbook(a=[*EDGES, ["alone"]]))
    assert (error.code, error.line, error.column) == ("not-an-edge", 5, None)


def with_sheet(change):
    return changed(workbook(a=EDGES), SHEET, change)


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("old-workbook", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)),
        ("bad-workbook", lambda: workbook(a=EDGES)[:900]),
        ("bad-workbook", lambda: with_sheet(lambda xml: xml[:-200])),
        ("no-workbook", lambda: workbook(a=EDGES).replace(b"xl/workbook.xml", b"xl/document.xml")),
        ("empty-sheet", lambda: workbook(a=[])),
        ("lost-formula", lambda: workbook(a=[*EDGES, ["a", "b", "=1+1"]])),
        ("outlined-sheet", lambda: drawn(wall=Border(top=Side("thin")))),
        ("too-big-unpacked", lambda: with_sheet(lambda xml: xml + b" " * limits.MAX_BYTES)),
        ("xml-entity", lambda: with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml)),
        ("too-deep", lambda: with_sheet(lambda xml: b"<a>" * 50 + xml)),
        (
            "too-many-cells",
            lambda: with_sheet(
                lambda xml: xml.replace(b'r="4"', b'r="9000"').replace(b'"E4"', b'"XFD9000"')
            ),
        ),
    ],
)
def test_what_cannot_be_read_says_why(code, make):
    assert refusal(make()).code == code


def test_a_damaged_workbook_is_read_rightly_or_refused():
    data, dice = workbook(a=EDGES), random.Random(1)
    for _ in range(60):
        place = dice.randrange(4, len(data))
        try:
            assert parse(data[:place] + b"\xff" + data[place + 1 :]) == parse(data)
        except LevelError as error:
            assert error.code.endswith(("-workbook", "-unpacked"))  # a size may be what is damaged


def test_the_libraries_are_imported_only_for_their_own_formats():
    script = (
        "import sys, levels, visualizer.cli, visualizer.app.app; levels.parse('a<1 b');"
        "print(*sys.modules)"
    )
    root = Path(__file__).parents[3]
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "levels.formats.graphs.gexf" in modules
    assert {"openpyxl", "networkx", "scipy.io"}.isdisjoint(modules)
