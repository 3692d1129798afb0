"""Makes an error name the file that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from levels.errors import LevelError
from levels.writing import check_writable


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Otherwise an error is taken to be the level's."""
    try:
        yield
    except LevelError as error:
        error.add_note(str(path))
        raise


def check_output(path: Path) -> None:
    """This comes first, since even making an order may take a while."""
    with blamed_on(path):
        check_writable(path)
