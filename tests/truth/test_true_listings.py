"""Walks through whole runs with the code on show in each language and in each book's terms."""

from itertools import product

import pytest

from tests.truth import listings, panels
from tests.truth.naive import NAIVE
from tests.truth.steps import UNITS, Notebook, rests
from tests.truth.test_true_pictures import walk
from tests.truth.worlds import world_of

KINDS = ("graph", "cells", "tour", "shut-graph", "directed")
WORDINGS = list(product(("en", "ko"), ("ours", "clrs", "sedgewick")))


def cases():
    """The kinds of level take turns."""
    for n, (algorithm, code) in enumerate(product(NAIVE, ("pseudo", "cpp", "java"))):
        kind = "free-moves" if algorithm == "zero-one" else KINDS[n % len(KINDS)]
        for (language, terms), unit in product(WORDINGS, UNITS):
            yield algorithm, code, kind, unit, language, terms


@pytest.mark.sampled
@pytest.mark.parametrize(("algorithm", "code", "kind", "unit", "language", "terms"), list(cases()))
def test_the_lit_lines_and_their_values(window_on, algorithm, code, kind, unit, language, terms):
    world, keys = world_of(kind, 0), f"{UNITS.index(unit) + 1} home shift+b"
    window = window_on(world, algorithm, keys, code=code, language=language, terms=terms)
    for step in walk(window, rests(Notebook(world, NAIVE[algorithm]).steps, unit)):
        print(step.kind, step.node)
        panel, _ = panels.named(window.panels)["code"]
        listings.compare(panels.code(panel, window.theme), step, unit, code)
