"""Runs the command line as a process of its own, tuned to start and end quickly."""

import ctypes
import gc
import os
import signal
import sys
from types import FrameType
from typing import NoReturn

M_ARENA_MAX = -8


def tune() -> None:
    """Must come before numpy is imported."""
    # numpy and scipy would each start a pool of threads that nothing here has work for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # On Linux, huge pages would add 30 MB to a big level.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    # glibc would give each thread a heap of its own, and what they leave unused adds up to 40 MB.
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(M_ARENA_MAX, 1)
    # Importing makes many objects and no garbage, so the collector can look less often.
    gc.set_threshold(200_000)


def _interrupt(_: int, frame: FrameType | None) -> None:
    """A library that is still loading may swallow a KeyboardInterrupt, or call itself broken."""
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            os._exit(130)
        frame = frame.f_back
    raise KeyboardInterrupt


def start() -> NoReturn:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    if sys.stderr is None:
        from visualizer import fault_log

        fault_log.keep()
    tune()
    from visualizer.cli import main
    from visualizer.postponing import postpone_unused

    postpone_unused()
    status = main()
    gc.freeze()  # there is no need to sweep up at exit
    sys.exit(status)
