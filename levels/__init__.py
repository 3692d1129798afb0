"""Mazes and graphs to search, and their files. The names in `__all__` are the public API.

>>> from engine import solve
>>> solve(load("graph").problem).path
['0', '2', '3']
"""

from levels.errors import LevelError
from levels.files import bundled, load, parse
from levels.level import Level

__all__ = ["Level", "LevelError", "bundled", "load", "parse"]
