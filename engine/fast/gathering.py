"""Looks up a million rows of a table, without the large copies that numpy would make."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints

PIECE = 2**15
"""`take` first widens the rows to 64 bits. This many of them stay in the processor's cache."""


def gather(table: NDArray[Any], rows: Ints, out: NDArray[Any] | None = None) -> NDArray[Any]:
    """The same as `table[rows]`. It may be written over the rows themselves."""
    out = np.empty(len(rows), table.dtype) if out is None else out
    for first in range(0, len(rows), PIECE):
        piece = slice(first, first + PIECE)
        out[piece] = table.take(rows[piece])
    return out
