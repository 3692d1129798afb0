"""Long work that ends in a change of level: loading, generating, laying out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from levels.errors import LevelError
from visualizer.model.job import Job


@dataclass(frozen=True)
class Task:
    name: str
    job: Job[Any]
    then: Callable[[Any], object]
    refused: Callable[[LevelError], object]

    def finish(self) -> None:
        try:
            result = self.job.result()
        except LevelError as error:
            self.refused(error)
        else:
            self.then(result)
