"""Hands freed memory back to the system."""

import ctypes
import sys


def give_back() -> None:
    """glibc keeps outgrown dicts and temporary arrays: up to 60 MB on a million cells."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
