from itertools import islice

import pytest

from levels import formats
from levels.formats.source import Source
from levels.options import Options
from levels.problems import PROBLEMS, fitting
from tests.levels.problems.naive import NAIVE
from tests.sampling import effort

every_problem = pytest.mark.parametrize("name", PROBLEMS)
SEEDS = range(effort(12, 24))
LONG_SEARCHES = {"boj-1525": (0, 1, 3, 5, 8, 12), "boj-1697": (*range(6), *range(8, 20))}


@every_problem
@pytest.mark.slow
def test_the_output_agrees_with_a_naive_solution(name):
    problem, outputs = PROBLEMS[name], set()
    for seed in LONG_SEARCHES.get(name, SEEDS):
        text = problem.make(seed, 5)
        assert problem.is_valid(text) and text == problem.make(seed, 5)
        output = str(NAIVE[name](text))
        assert problem.accepts(text, output), text
        outputs.add(output)
    assert len(outputs) > 1
    assert not problem.accepts(text, f"{output} 1") and not problem.accepts(text, "")


@every_problem
def test_shrinking_ends_at_a_valid_input_that_the_naive_solution_agrees_on(name):
    problem = PROBLEMS[name]
    text = first = problem.make(13, 5)
    for _ in range(200):
        if not (less := list(islice(problem.smaller(text), 2))):
            break
        assert all(map(problem.is_valid, less))
        text = less[0]
    assert not less and problem.accepts(text, str(NAIVE[name](text)))
    assert text != first or name == "boj-1525"


@every_problem
def test_a_made_input_fits_its_problem_and_opens_with_its_search(name):
    data = PROBLEMS[name].make(11).encode()
    reading = formats.read(data, Options(problem=name))
    assert name in fitting(Source(data))
    assert reading.level.problem_for(reading.posed.algorithm).starts
    assert reading.posed.describes(reading.level) and "broken-promise" not in reading.notes


@pytest.mark.parametrize("name", ["boj-1697", "boj-13549"])
def test_the_corner_cases_start_and_end_on_both_ends_of_the_number_line(name):
    trips = [PROBLEMS[name].make(seed).split() for seed in range(12)]
    starts, goals = zip(*(trip for trip in trips if trip[0] != trip[1]), strict=True)
    assert {"0", "100000"} <= set(starts) & set(goals)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_winding_input_is_valid(name):
    assert PROBLEMS[name].is_valid(PROBLEMS[name].make_winding(1, 9))
