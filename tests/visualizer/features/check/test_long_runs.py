"""Runs that are skimmed, or too long to follow. Only --thorough has the judges' real sizes."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from levels.options import Options
from levels.problems import named
from tests import sampling
from tests.sampling import effort
from tests.visualizer.features.check.corpus import CORRECT, FAULTY, FULL_SIZE, program_input
from tests.visualizer.features.check.test_compiled import needs_cpp, needs_java
from tests.visualizer.features.check.test_programs import BFS
from visualizer.features.check import checking
from visualizer.features.check.analysis.study import Given, study
from visualizer.features.check.judging import allowances
from visualizer.features.check.program_input import of_problem, read
from visualizer.features.check.running.process import run_script
from visualizer.features.check.script import Script
from visualizer.locale import LANGUAGES, words

LATE = "8 8\n" + "11111111\n" * 5 + "11110111\n" + "11111111\n" * 2
"""Its only wall comes after the part that is logged."""


@pytest.fixture(autouse=True)
def small_logs(monkeypatch):
    monkeypatch.setattr(checking, "with_causes", lambda findings, *_: findings)
    monkeypatch.setattr(allowances, "LEAST_POPS", 300)
    monkeypatch.setattr(allowances, "BEFORE_SKIMMING", 6)


@pytest.fixture
def cut_short(monkeypatch):
    monkeypatch.setattr(allowances, "HUGE", 40)
    monkeypatch.setattr(allowances, "HUGE_EVENTS", 41)


def checked(source, given, suffix="py", **options):
    return checking.check(
        Script(Path(f"Main.{suffix}").absolute(), source.encode()), given, **options
    )


def gist(result):
    findings = [(f.kind, f.line, dict(f.values)) for f in result.findings]
    return result.verdict, result.answer, result.dequeued, findings


def test_a_plain_search_is_acquitted_from_its_trail():
    result = checked(BFS, program_input(LATE), may_skim=True)
    assert gist(result) == ("correct", "right", 63, []) and len(result.run.events) < 30


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (' and maze[a][b] == "1"', "", "through-wall"),
        ("not in far:", "not in far and (a, b) != (7, 0):", "neighbor-missed"),
        ("not in far:", "not in far and (r, c, b) != (0, 6, 7):", "neighbor-missed"),
        ("(a, b) not in far", "((a, b) not in far or (r, c, a) == (2, 3, 3))", "repeats"),
        ("q.append((a, b))", "(q.appendleft if (a, b) == (6, 0) else q.append)((a, b))", None),
        ("q.append((a, b))", "q.extend([(a, b)] + [(9, 9)] * (a == b == 6))", "skipped-later"),
        ("print(far[n - 1, m - 1])", "print(far[n - 1, m - 1] + 1)", "off-by-one"),
        ("print(far[n - 1, m - 1])", "print(far[n, m])", "crash"),
    ],
)
@pytest.mark.slow
def test_skimming_hides_nothing_that_comes_late(old, new, kind):
    source, given = BFS.replace(old, new), program_input(LATE)
    skimmed = checked(source, given, may_skim=True)
    assert not skimmed.run.trail and gist(skimmed) == gist(checked(source, given))
    assert kind is None or skimmed.findings[0].kind == kind


SKIMMABLE = {
    name: program
    for name, program in (CORRECT | FAULTY).items()
    if "popleft" in program["source"] and program.get("kind") != "endless"
}


@pytest.mark.sampled(most=3)
@pytest.mark.parametrize("name", SKIMMABLE)
def test_skimming_changes_no_verdict(name):
    source, given = SKIMMABLE[name]["source"], program_input(SKIMMABLE[name]["level"])
    assert gist(checked(source, given, may_skim=True)) == gist(checked(source, given))


PARALLEL = (
    BFS.replace("q = deque([(0, 0)])", "q, p = deque([0]), deque([0])")
    .replace("q.popleft()", "q.popleft(), p.popleft()")
    .replace("q.append((a, b))", "q.append(a); p.append(b)")
)


@pytest.mark.parametrize("source", [BFS, PARALLEL], ids=["one queue", "two queues"])
def test_wherever_a_log_ends_a_right_program_is_not_accused(source):
    given = program_input("5 5\n11111\n00001\n11111\n11110\n11111\n")
    script = Script(Path("mine.py").absolute(), source.encode())
    run = run_script(script, given.text.encode(), 1000, 20)
    for end in range(20, len(run.events)):
        cut = replace(run, events=run.events[:end], is_whole=False)
        found = study(script, cut, Given(given.text, given.level))
        assert found.is_confirmed and not found.findings, end


@pytest.mark.usefixtures("cut_short")
@pytest.mark.parametrize(
    ("printed", "verdict", "kind"),
    [
        (15, "correct", "followed-in-part"),
        (14, "faulty", "off-by-one"),
        (17, "faulty", "wrong-answer"),
        (11, "unknown", "other-answer"),
    ],
)
def test_a_cut_run_is_held_to_the_levels_answer_unless_it_may_know_a_short_cut(
    printed, verdict, kind
):
    result = checked(BFS.replace("far[n - 1, m - 1]", str(printed)), read(LATE.encode(), Options()))
    assert (result.verdict, result.findings[0].kind) == (verdict, kind)


def _board(symbols, gap):
    """Every second row is clear, so that all can be reached."""
    side, dice = effort(12, 1000), random.Random(1)
    rows = [dice.choices(symbols, (4, row % 2), k=side) for row in range(side)]
    rows[0][0], rows[-1][-1] = "1" if gap else "0", "0"
    return "\n".join([f"{side} {side}", *map(gap.join, rows), ""])


def _edges():
    size, dice, edges = effort(60, 100_000), random.Random(1), {}
    while len(edges) < 2 * size:
        ends = dice.sample(range(1, size + 1), 2)
        edges[frozenset(ends)] = "{} {}".format(*ends)
    return "\n".join([f"{size} {len(edges)} 1", *edges.values(), ""])


INPUTS = {
    "boj-7576": lambda: _board(["0", "-1"], " "),
    "boj-2206": lambda: _board("01", ""),
    "boj-1697": lambda: effort("1000 0\n", "100000 0\n"),
    "boj-24444": _edges,
}


@pytest.mark.sampled(most=2)
@pytest.mark.parametrize(
    "suffix", ["py", pytest.param("cpp", marks=needs_cpp), pytest.param("java", marks=needs_java)]
)
@pytest.mark.parametrize("name", FULL_SIZE)
@pytest.mark.slow
def test_at_full_size_the_answer_is_judged(name, suffix, request, monkeypatch):
    if sampling.is_thorough:
        monkeypatch.undo()
    else:
        request.getfixturevalue("cut_short")
    source, given = FULL_SIZE[name][suffix], of_problem(named(name), INPUTS[name]())
    right = checked(source, given, suffix)
    assert (right.verdict, right.answer, right.study.is_followed) == ("correct", "right", True)
    notes = [finding for finding in right.findings if finding.kind == "followed-in-part"]
    assert bool(notes) != right.run.is_whole and (sampling.is_thorough or notes)
    for note, language in zip(notes * 2, LANGUAGES, strict=False):
        assert f"{right.dequeued:,}" in note.what(words(language))
    wrong = checked(source.replace(*FULL_SIZE[name]["slip"]), given, suffix)
    assert (wrong.verdict, wrong.answer) == ("faulty", "wrong")
    assert wrong.findings[0].kind in ("wrong-answer", "off-by-one")


@pytest.mark.usefixtures("cut_short")
def test_a_log_that_is_full_before_the_search_begins_is_owned_up_to():
    filling = "cells = []\nfor n in range(70_000):\n    cells.append(n)\n"
    given = of_problem(named("boj-7576"), INPUTS["boj-7576"]())
    result = checked(filling + FULL_SIZE["boj-7576"]["py"], given)
    assert (result.verdict, result.answer, result.dequeued) == ("correct", "right", 0)
    (note,) = result.findings
    assert "no search was seen" in note.what(words("en"))


@pytest.mark.usefixtures("cut_short")
def test_a_huge_level_gives_more_time_unless_a_limit_is_set():
    given = program_input(LATE)
    assert [allowances.request_for(given, limit).seconds for limit in (None, 5)] == [30, 5]


def test_the_output_may_be_as_long_as_the_level_needs(monkeypatch):
    monkeypatch.setattr(allowances, "MOST_OUTPUT", 2)
    assert checked(f"{BFS}print(' ' * 600)", program_input(LATE)).verdict == "correct"
    assert checked(f"{BFS}print(' ' * 700)", program_input(LATE)).run.ending == "output"
