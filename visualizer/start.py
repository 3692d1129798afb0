"""Runs the command line as a process of its own, tuned to start and end quickly."""

import gc
import os
import sys
from typing import NoReturn


def tune() -> None:
    """Must come before numpy is imported."""
    # numpy and scipy would each start a pool of threads that nothing here has work for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # On Linux, huge pages would add 30 MB to a big level.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    # Importing makes many objects and no garbage, so the collector can look less often.
    gc.set_threshold(200_000)


def start() -> NoReturn:
    tune()
    from visualizer.cli import main

    status = main()
    gc.freeze()  # there is no need to sweep up at exit
    sys.exit(status)
