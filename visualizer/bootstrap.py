"""Lets a fresh checkout run: sets up a private .venv when the libraries are missing.

This runs before anything is installed, so it uses the standard library alone, and it must
still load on a Python that is too old, in order to say so.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import NoReturn

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "breadthcrumbs-installed.txt"
"""Written last, so a set-up that was cut short leaves none."""
OLDEST_PYTHON = (3, 11)
IS_WINDOWLESS = Path(sys.executable).name.lower().startswith("pythonw")
"""Started with no console, so nothing that it starts may open one."""

_NO_CONNECTION = re.compile(
    r"connection broken|Failed to connect|Could not fetch URL|ConnectionPool|ConnectionError"
)
_NO_BUILD = re.compile(r"No matching distribution|subprocess-exited-with-error|Failed to build")


class _SetUpError(Exception):
    """Its words finish a sentence about the .venv folder."""


def ensure_libraries(arguments: list[str], extra: str | None = None) -> None:
    """Return if this Python has what it needs; otherwise run `arguments` in .venv and exit."""
    if sys.version_info < OLDEST_PYTHON:
        _give_up(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
    try:
        needed = _requirements(extra)
        lack = _lack(needed)
        if lack:
            _provide(needed, lack)
            _hand_over(arguments)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        _give_up(f"The set-up could not go on: {error}")


def tell(message: str) -> None:
    """Says it on standard error. Under pythonw there is none, so a message box waits for OK."""
    if sys.stderr is not None:
        with suppress(OSError, ValueError):
            print(f"breadthcrumbs: {message}", file=sys.stderr, flush=True)
    elif sys.platform == "win32":
        import ctypes

        with_icon, in_front = 0x40, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, "Breadthcrumbs", with_icon | in_front)


@contextmanager
def _telling(message: str) -> Iterator[None]:
    """Like `tell`, but the work goes on behind a message box, which then closes by itself."""
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes
        from threading import Thread

        box, wm_quit = Thread(target=tell, args=[message], daemon=True), 0x12
        box.start()
        try:
            yield
        finally:
            while box.is_alive():
                ctypes.windll.user32.PostThreadMessageW(box.native_id, wm_quit, 0, 0)
                box.join(0.1)
    else:
        tell(message)
        yield


def _provide(needed: list[str], lack: str) -> None:
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    if inside and os.environ.get("BREADTHCRUMBS_SET_UP"):
        _give_up(f"{lack} even after setting up {VENV}. Delete that folder and try again.")
    if not inside and set(needed) <= _receipt() and _runs("-c", ""):
        return
    if sysconfig.get_platform() == "win32":
        _give_up("This Python is 32-bit, and SciPy is not made for it. Install 64-bit Python.")
    try:
        with _telling(f"{lack}, so a private environment is being set up in {VENV} ..."):
            _set_up(needed)
    except _SetUpError as error:
        _give_up(f"{VENV} {error}\n{_by_hand(needed)}")
    except KeyboardInterrupt:
        tell("The set-up was interrupted. It starts again on the next run.")
        raise
    os.environ["BREADTHCRUMBS_SET_UP"] = "1"


def _hand_over(arguments: list[str]) -> NoReturn:
    if sys.platform != "win32":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    # Windows has no exec that keeps the console and the exit status. Ctrl+C reaches both
    # processes, and the other must be left to end in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    python = PYTHON.with_name("pythonw.exe") if IS_WINDOWLESS else PYTHON
    sys.exit(subprocess.call([str(python), *arguments]))


def _requirements(extra: str | None) -> list[str]:
    import tomllib

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"][extra] if extra else [])]


def _lack(needed: list[str]) -> str | None:
    """What is wrong with this environment, if anything."""
    if _installed("pygame"):
        return "plain pygame is installed where pygame-ce is needed"
    for requirement in needed:
        name, _, oldest = requirement.partition(">=")
        version = _installed(name)
        if not version or _numbers(version) < _numbers(oldest):
            return f"{requirement} is missing"
    return None


def _installed(name: str) -> str | None:
    """Its version, from the name of its folder: importlib.metadata is slow to start."""
    prefix = name.replace("-", "_") + "-"
    found = (folder for folder in _distribution_folders() if folder.startswith(prefix))
    return next((folder[len(prefix) :].partition("-")[0] for folder in found), None)


@lru_cache(maxsize=1)
def _distribution_folders() -> list[str]:
    folders: list[str] = []
    for entry in sys.path:
        with suppress(OSError):
            names = (path.name.lower() for path in Path(entry).iterdir())
            folders += (name for name in names if name.endswith((".dist-info", ".egg-info")))
    return folders


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def _receipt() -> set[str]:
    try:
        return set(RECEIPT.read_text("utf-8", errors="replace").split())
    except OSError:
        return set()


def _set_up(needed: list[str]) -> None:
    # Without a receipt, whatever is there may be half installed.
    earlier = _receipt()
    again = [] if earlier else ["--force-reinstall"]
    try:
        RECEIPT.unlink(missing_ok=True)
    except OSError as error:
        raise _SetUpError(f"cannot be changed ({error.strerror}).") from error
    if not _runs("-m", "pip", "--version"):
        earlier = set()
        _step([sys.executable, "-m", "venv", "--clear", str(VENV)], "could not be made.")
    if _runs("-c", "from importlib.metadata import version; version('pygame')"):
        earlier = set()
        _runs("-m", "pip", "uninstall", "--yes", "pygame", "pygame-ce")
    # Compiling takes half of pip's time, and Python compiles the few files that it needs anyway.
    options = ["--quiet", "--disable-pip-version-check", "--no-compile", "--retries", "1", *again]
    _step([str(PYTHON), "-m", "pip", "install", *options, *needed], "could not be filled.")
    RECEIPT.write_text("\n".join(sorted(earlier | set(needed))), "utf-8")


def _run(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    # Standard input may hold a level, and standard output is kept for JSON.
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) if IS_WINDOWLESS else 0,
    )


def _runs(*arguments: str) -> bool:
    try:
        return _run([str(PYTHON), *arguments]).returncode == 0
    except OSError:
        return False


def _step(command: list[str], failure: str) -> None:
    done = _run(command)
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise _SetUpError("\n".join(filter(None, [failure, _cause(said), _last_error(said)])))


def _cause(said: str) -> str:
    """Only what pip's own words bear out. When it is offline, it finds no build either."""
    if _NO_CONNECTION.search(said):
        return "pip could not connect. Is this machine offline, or behind a proxy?"
    if _NO_BUILD.search(said):
        python = f"Python {sys.version.split()[0]} on {sysconfig.get_platform()}"
        return f"pip found no ready-made build of a library for {python}."
    return ""


def _last_error(said: str) -> str:
    lines = said.splitlines() or [""]
    return next((line for line in reversed(lines) if line.lower().startswith("error")), lines[-1])


def _by_hand(needed: list[str]) -> str:
    quoted = " ".join(f'"{requirement}"' for requirement in needed)
    return f"Install these where plain pygame is not installed: python -m pip install {quoted}"


def _give_up(message: str) -> NoReturn:
    tell(message)
    sys.exit(2)
