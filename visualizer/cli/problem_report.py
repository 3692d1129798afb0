"""What the commands print about the judges' problems, which are loaded only if one is named."""

import json
from typing import TYPE_CHECKING

from engine import solve
from engine.answer import Answer
from levels.errors import LevelError
from levels.formats.reading import Reading
from visualizer.locale import Words

if TYPE_CHECKING:
    from levels.problems.posed import Posed


def answer_of(reading: Reading, algorithm: str) -> Answer:
    """A problem's own search is run only once, for this and for its output."""
    posed = reading.posed
    is_own = posed and posed.algorithm == algorithm and posed.describes(reading.level)
    known = posed.run.answer if posed and is_own else None
    return known or solve(reading.level.problem_for(algorithm))


def as_json(posed: "Posed | None") -> dict[str, object]:
    if not posed:
        return {}
    return {
        "problem": posed.problem.name,
        "case": posed.case,
        "cases": posed.case_count,
        "output": posed.output.rstrip("\n"),
    }


def as_text(posed: "Posed | None", say: Words) -> list[str]:
    return ["", f"{say('problem.output')}:", *posed.output.splitlines()] if posed else []


def without_search(error: LevelError, is_json: bool, say: Words) -> list[str]:
    """The output of a case that has nothing to search. Any other error has no lines."""
    from levels.problems.posed import NothingToSearchError

    if not isinstance(error, NothingToSearchError):
        return []
    if is_json:
        return [json.dumps({"format": "problem", "outcome": "finished", **as_json(error.posed)})]
    return [say("error.nothing-to-search", **error.details), *as_text(error.posed, say)]


def listing(is_json: bool, say: Words) -> list[str]:
    from levels.problems import PROBLEMS

    rows = [
        {
            "name": name,
            "title": format(problem.title, say.language),
            "about": format(problem.about, say.language),
        }
        for name, problem in PROBLEMS.items()
    ]
    width = max(map(len, PROBLEMS))
    lines = [f"{row['name']:{width}}  {row['title']} - {row['about']}" for row in rows]
    return [json.dumps(rows)] if is_json else lines
