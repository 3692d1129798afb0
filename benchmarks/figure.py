"""A measurement, with what it is compared with."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    unit: str
    ours: float
    baseline: float
    most: float
    """The target: ours may be this many times the baseline."""

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        values = (f"{value:.3g} {self.unit}" for value in (self.ours, self.baseline))
        verdict = "met" if ratio <= self.most else "MISSED"
        return f"| {self.name} | {' | '.join(values)} | {ratio:.2f} | {self.most:g} | {verdict} |"
