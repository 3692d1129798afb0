"""The usual run takes a fixed sample of each sweep, and `--thorough` tries all of it.

`effort` chooses a number of rounds. The mark `sampled` leaves a test only enough cases to meet
each value of each parameter, or with `most` only so many. A case marked `pinned` always runs.
Of a test marked `slow`, a quarter of those cases run, and with `CI=true` all of them.
"""

import math
import random

is_thorough = False
"""conftest.py sets this before any test is collected."""


def effort(usual, thorough):
    return thorough if is_thorough else usual


def sample(cases, seed, most=math.inf):
    """Of pytest's items, always takes the one with the most values that are not yet met."""
    values = {case: {(n, repr(v)) for n, v in case.callspec.params.items()} for case in cases}
    chosen = [case for case in cases if case.get_closest_marker("pinned")]
    unmet = set().union(*values.values()).difference(*map(values.get, chosen))
    shuffled = random.Random(seed).sample(cases, len(cases))
    while unmet and len(chosen) < most:
        chosen.append(max(shuffled, key=lambda case: len(values[case] & unmet)))
        unmet -= values[chosen[-1]]
    return chosen
