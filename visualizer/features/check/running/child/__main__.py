"""Runs a script under a Watch, and reports. Arguments: a folder and the script's path.

The folder holds the `source`, the `input` and the pickled `request`. A file named `stop` there,
with a reason in it, ends the run.
"""

import ast
import atexit
import builtins
import gc
import io
import marshal
import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic, process_time, sleep
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

from visualizer.features.check.running.child import calling, job
from visualizer.features.check.running.child.files import Files
from visualizer.features.check.running.child.log import Log
from visualizer.features.check.running.run import Request

if TYPE_CHECKING:
    from visualizer.features.check.running.child.own_level import Tables

MOST_BYTES = 4 * 2**30
"""The parent stops a script long before this. It guards against one huge request."""
BUSY = 0.15
"""A script that uses less of the processor than this is waiting, not looping."""


class Runner:
    def __init__(self, folder: Path, script: Path, request: Request) -> None:
        self._folder, self._script, self._request, self._exit = folder, script, request, os._exit
        self._began, self._finishing, self._own = monotonic(), threading.Lock(), os.getpid()
        self._set_up, self._parent = process_time(), _parent()
        self._log = Log(request, self.finish)
        self._is_called, self._conditions = False, list[list[Any]]()
        self._files: Files | None = None
        self._tables: Tables | None = None

    def run(self) -> NoReturn:
        source, name = (self._folder / "source").read_bytes(), str(self._script)
        try:
            compile(source, name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.finish("crash", getattr(error, "lineno", 0) or 0, error)
        call, tree = self._request.call, ast.parse(source)
        entry = call and calling.entry_for(call, tree)
        if call and not entry:
            self.finish("uncalled", 0)
        try:
            files = self._files = Files(tree, name, self._folder)
            if call or calling.has_solution_class(tree):
                calling.supply_names(tree)
            tree = calling.without_trials(tree, entry) if entry else tree
            tree = self._hooked(tree, files) if self._request.is_observed else tree
            code = compile(tree, name, "exec", dont_inherit=True)
        except (SyntaxError, RecursionError):  # the hooks nest it deeper than Python allows
            self.finish("tangled", 0)
        module = sys.modules["__main__"] = ModuleType("solution" if call else "__main__")
        sys.modules[module.__name__] = module
        module.__file__, sys.argv, sys.path[0] = name, [name], str(self._script.parent)
        os.chdir(self._script.parent)
        files.install()
        sys.dont_write_bytecode = True  # not into the script's folder
        queue.SimpleQueue = queue.Queue  # type: ignore[assignment, misc]  # one can see into it
        os._exit = lambda status: self.finish("done", 0)
        threading.excepthook = lambda failure: self._crashed(failure.exc_value)
        try:
            self._log.is_open = self._request.is_observed and not call
            exec(code, vars(module))
            if call and entry:
                self._log.is_open, self._is_called = self._request.is_observed, True
                calling.print_result(call, entry, vars(module))
        except BaseException as error:
            self._crashed(error)
        for thread in threading.enumerate():  # a script may search in one, for its deeper stack
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        _do_as_python_does_at_exit()
        self.finish("done", 0)

    def guard(self, seconds: float) -> NoReturn:
        """It also ends the run by itself, in case the parent has died."""
        stop = self._folder / "stop"
        while not stop.exists() and monotonic() - self._began < seconds:
            sleep(0.02)
        self.finish(stop.read_text() if stop.exists() else "time", 0)

    def finish(self, ending: str, line: int, error: BaseException | None = None) -> NoReturn:
        if os.getpid() != self._own:  # a fork of the script has nothing to report
            self._exit(0)
        self._finishing.acquire()
        try:
            report = {
                "ending": ending,
                "line": line,
                "stuck_at": self._stuck_at(ending),
                "error": (type(error).__name__, _own_words(error)) if error else ("", ""),
                "is_whole": self._log.is_open,
                "is_called": self._is_called,
                "sites": list(self._log.sites.values()),
                "events": self._log.events,
                "conditions": self._conditions,
                "own_level": self._tables and self._tables.found,
                "trail": self._log.trail(),
            }
            (self._folder / "report").write_bytes(marshal.dumps(report))
            for stream in (sys.stdout, sys.__stdout__):
                with suppress(Exception):
                    stream.flush()  # type: ignore[union-attr]
            if self._files:
                self._files.hand_in()
        finally:
            if sys.platform != "win32" and _parent() != self._parent:
                os.killpg(0, signal.SIGKILL)  # nobody else is left to end what the script started
            self._exit(0)

    def _hooked(self, tree: ast.Module, files: Files) -> ast.Module:
        """A hunt makes a hundred runs that need none of these modules."""
        from visualizer.features.check.running.child.conditions import PROBE, Probe, ProbeHooks
        from visualizer.features.check.running.child.own_level import TABLES, Tables
        from visualizer.features.check.running.child.rewrite import HOOKS, with_hooks
        from visualizer.features.check.running.child.watch import Watch

        probe = Probe(self._log)
        self._conditions = probe.conditions
        probing = ProbeHooks(tree) if self._request.probe else None
        tables = self._tables = Tables(
            tree, str(self._script), lambda: self._is_called or files.has_read_input
        )
        self._log.on_new_taker = tables.look
        vars(builtins).update({HOOKS: Watch(self._log), PROBE: probe, TABLES: tables})
        gc.set_threshold(100_000)  # the log is no garbage
        tree = tables.added_to(with_hooks(tree))
        return probing.added_to(tree) if probing else tree

    def _stuck_at(self, ending: str) -> int:
        """The line of a `while` that has spun, with nothing taken, for most of the run."""
        now, log = monotonic(), self._log
        since = max((self._began + now) / 2, log.last_take)
        is_idle = ending == "time" and process_time() - self._set_up < BUSY * (now - self._began)
        if is_idle or log.last_take >= since:
            return 0
        spinning = (loop for loop in reversed(log.loops) if loop.began < since)
        return next((loop.while_line for loop in spinning if loop.while_line), 0)

    def _crashed(self, error: BaseException | None) -> None:
        if error and not isinstance(error, SystemExit):
            line, step = 0, error.__traceback__
            while step:
                if step.tb_frame.f_code.co_filename == str(self._script):
                    line = step.tb_lineno or 0
                step = step.tb_next
            ending = "memory" if isinstance(error, MemoryError) else "crash"
            self.finish(ending, line, error)


def _parent() -> int | None:
    """It changes when the parent dies, but never on Windows."""
    return None if sys.platform == "win32" else os.getppid()


def _do_as_python_does_at_exit() -> None:
    """Fast programs leave their output to an exit handler, or in a file object of their own."""
    atexit._run_exitfuncs()
    for file in gc.get_objects():
        if type(file) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                file.flush()


def _own_words(error: BaseException) -> str:
    """The script's author wrote a plain method where we put a WatchedMethod."""
    return str(error)[:300].replace("WatchedMethod", "builtin_function_or_method")


def main(folder: str, script: str) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limits
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    job.join()
    request = pickle.loads(Path(folder, "request").read_bytes())
    runner = Runner(Path(folder), Path(script), request)
    threading.Thread(target=runner.guard, args=[request.seconds + 1], daemon=True).start()
    runner.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
