"""What a script's process is asked to do, and what it reports."""

import gc
import marshal
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from visualizer.features.check import SECONDS

MOST_EVENTS, MOST_OUTPUT = 500_000, 2**20


class Call(NamedTuple):
    """The judge calls this function, and its result as JSON is the output."""

    function: str
    """Empty for whichever function takes the arguments."""
    arguments: dict[str, Any]
    """JSON values, in order."""


@dataclass(frozen=True)
class Request:
    text: bytes = b""
    """The standard input."""
    most_pops: int = 10_000
    seconds: float = SECONDS
    call: Call | None = None
    is_observed: bool = True
    """Otherwise it runs at its own speed, and nothing is logged."""
    runs_on: bool = False
    """Whether it goes on unobserved after `most_pops` takes. Otherwise it is stopped there."""
    probe: range = range(0)
    """Conditions are logged while the number of events so far is in this range."""
    most_output: int = MOST_OUTPUT
    most_events: int = MOST_EVENTS
    """After so many, it goes on unobserved."""
    skimmed: range = range(0)
    """In Python, the log ends where this range of `popleft`s begins, and only a Trail is kept.
    At the range's end the program is stopped."""


class Operation(NamedTuple):
    what: str
    """put, take, end (of the loop round a take), clear, or lost (the shadow disagreed)."""
    site: int
    container: int
    entry: int
    item: Any
    """Of a put: a number, a text, None, or a list of such. Different items are never equal."""
    variables: Mapping[str, str] = MappingProxyType({})
    """The script's small variables. Only the earlier puts and takes of a long run have them."""


class Site(NamedTuple):
    line: int
    how: str
    """A put is at the back or the front, or made with its container. A take is a pop or a read."""
    end: str = ""
    """Of a pop: the front or the back, if it is either."""


class Clause(NamedTuple):
    """A part of a condition, between `and`, `or` and `not`."""

    line: int
    text: str
    outcome: bool | None
    """None if it raised an exception."""


class Condition(NamedTuple):
    """One evaluation of the test of an `if` or a `while`."""

    after: int
    """How many events had been logged when it began."""
    line: int
    text: str
    outcome: bool | None
    """None if it raised an exception."""
    values: dict[str, str]
    """Of the names, subscripts and attributes that were evaluated."""
    clauses: list[Clause]
    """Those that were evaluated. The last one decided."""


class OwnLevel(NamedTuple):
    """The graph or maze that is written in a script's source, as it was before the search."""

    name: str
    line: int
    value: Any
    """A dict or a list, as JSON has it: keys are texts, and tuples and sets are lists."""


class Trail(NamedTuple):
    """The least from which the life of a first-in, first-out queue can be told."""

    items: list[Any]
    """Those that were taken, and then those that were left."""
    sizes: list[int]
    """Of the queue, after each take."""


@dataclass(frozen=True)
class Run:
    output: str
    has_read_input: bool
    ending: str
    """done, crash, blocked, vanished, unstarted, tangled, uncompiled, uncalled (no function fits
    the call); or a cap, such as time or events.
    """
    line: int = 0
    stuck_at: int = 0
    error: tuple[str, str] = ("", "")
    """The exception's name and message."""
    is_whole: bool = False
    """Whether every event was logged."""
    sites: dict[int, Site] = field(default_factory=dict)
    events: list[Operation] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    own_level: OwnLevel | None = None
    trail: Trail | None = None
    """If it was skimmed."""

    @property
    def shows_crash(self) -> bool:
        """Whether it crashed just after its last event."""
        return self.ending == "crash" and self.is_whole


def reported_run(report: bytes, output: str, has_read_input: bool) -> Run:
    """Of a Python script. A broken report raises ValueError, TypeError or KeyError."""
    gc.disable()  # it would go through all the events again and again as they are made
    try:
        said = marshal.loads(report)
        said["events"] = [Operation(*event) for event in said["events"]]
    except EOFError as error:
        raise ValueError from error
    finally:
        gc.enable()
    said["sites"] = {number: Site(*site) for number, *site in said["sites"]}
    said["conditions"] = [
        Condition(*fields)._replace(clauses=[Clause(*clause) for clause in fields[-1]])
        for fields in said["conditions"]
    ]
    said["own_level"] = said["own_level"] and OwnLevel(*said["own_level"])
    said["trail"] = said["trail"] and Trail(*said["trail"])
    return Run(output, said.pop("is_called") or has_read_input, **said)
