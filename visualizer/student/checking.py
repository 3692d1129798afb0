"""From a script and a level to a verdict.

run it (running, child/) → find its queue (streams) → read the items (meanings, searches)
→ apply BFS's rules (rules, accounts) → weigh it all (judging) → record it for the window (replay)
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.progress import Report, part_of, unwatched
from visualizer.student import SECONDS
from visualizer.student.accounts import Account, best_account
from visualizer.student.answers import expected_number
from visualizer.student.findings import Finding, Severity, Verdict, verdict_of
from visualizer.student.judges import Paper
from visualizer.student.judging import Judge
from visualizer.student.run import Run
from visualizer.student.samples import EACH, SIZES, samples
from visualizer.student.script import Script

LEAST_POPS, POPS_PER_NODE = 10_000, 12
SQUARES = [(4, 4)]


@dataclass(frozen=True, eq=False)
class Check:
    script: Script
    paper: Paper
    run: Run
    account: Account | None
    findings: list[Finding]

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    @property
    def dequeued(self) -> int:
        return (
            sum(len(review.search.turns) for review in self.account.reviews) if self.account else 0
        )

    @property
    def can_hunt(self) -> bool:
        """Whether the script can be tried on other levels."""
        return self.verdict is not Verdict.UNKNOWN and _takes_other_levels(self)


def check(
    script: Script, paper: Paper, seconds: float = SECONDS, report: Report = unwatched
) -> Check:
    result = _check(script, paper, seconds, report)
    if _may_be_swapped(result):
        squares = (_check(script, other, seconds, report) for other in _papers(paper, SQUARES))
        if all(square.verdict is Verdict.CORRECT for square in squares):
            crash = next(f for f in result.findings if f.kind in ("crash", "input"))
            swapped = replace(crash, kind="swapped", severity=Severity.ERROR, wording="oblong")
            return replace(result, findings=[swapped])
    return result


def hunt(known: Check, seconds: float = SECONDS, report: Report = unwatched) -> Check | None:
    """The script's run on the smallest level found on which it is faulty."""
    share = 1 / (len(SIZES) * EACH)
    for number, paper in enumerate(_papers(known.paper, SIZES)):
        report(number * share)
        result = check(known.script, paper, seconds, part_of(report, number * share, share))
        if result.verdict is Verdict.FAULTY:
            return result
    return None


def _check(script: Script, paper: Paper, seconds: float, report: Report) -> Check:
    from visualizer.student.running import run_script  # psutil would slow every window's start

    level = paper.level
    most_pops = max(LEAST_POPS, POPS_PER_NODE * level.space.open_count)
    run = run_script(script, paper.text.encode(errors="replace"), most_pops, seconds, report)
    account = best_account(level, run, report)
    if run.error[0] == "EOFError" and account and account.expected:
        run = replace(run, ending="done", error=("", ""))  # as at input("Press Enter")
    judge = Judge(script, level, paper.text, run, account, expected_number(level, paper.is_tomato))
    return Check(script, paper, run, account, judge.findings())


def _takes_other_levels(result: Check) -> bool:
    paper = result.paper
    return bool(result.run.has_read_input and paper.writer and any(samples(paper.level)))


def _may_be_swapped(result: Check) -> bool:
    """It ran out of rows or columns on an oblong maze. On squares, that mistake does no harm."""
    level, first = result.paper.level, result.findings[:1]
    return (
        result.run.error[0] in ("IndexError", "EOFError")
        and any(finding.kind in ("crash", "input", "neighbor-missed") for finding in first)
        and level.is_maze
        and level.grid.rows != level.grid.cols
        and _takes_other_levels(result)
        and any(samples(level, SQUARES))
    )


def _papers(like: Paper, sizes: list[tuple[int, int]]) -> Iterator[Paper]:
    for level in samples(like.level, sizes):
        if like.writer:
            yield like._replace(level=level, text=like.writer(level))
