"""The suite's own sampling, and its choice between one process and many."""

from argparse import Namespace
from itertools import product

import pytest

from tests import parallel
from tests.sampling import sample


class Case:
    def __init__(self, **params):
        self.callspec, self.params = self, params

    def get_closest_marker(self, name):
        return name == "pinned" and self.params == {"letter": "c", "number": 2}


CASES = [Case(letter=letter, number=number) for letter, number in product("abcde", range(3))]


def test_a_sample_is_fixed_and_small_and_meets_each_value():
    chosen = sample(CASES, "seed")
    assert sorted(case.params["letter"] for case in chosen) == [*"abcde"]
    assert {case.params["number"] for case in chosen} == {0, 1, 2}
    assert chosen == sample(CASES, "seed")


def test_a_pinned_case_is_in_even_the_smallest_sample():
    assert [case.params for case in sample(CASES, "seed", most=1)] == [{"letter": "c", "number": 2}]


@pytest.mark.parametrize(
    ("changes", "is_parallel"),
    [
        ({}, True),
        ({"file_or_dir": ["tests/engine"]}, True),
        ({"file_or_dir": [f"{__file__}::one", f"{__file__}::other"]}, False),
        ({"numprocesses": 0}, False),
        ({"usepdb": True}, False),
        ({"capture": "no"}, False),
    ],
    ids=range(6),
)
def test_every_core_is_used_unless_something_speaks_against_it(changes, is_parallel):
    usual = {"numprocesses": None, "tx": [], "capture": "fd", "file_or_dir": []}
    assert parallel.wants_every_core(Namespace(**usual | changes)) == is_parallel
