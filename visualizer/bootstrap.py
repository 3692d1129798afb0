"""Lets a fresh checkout run: sets up a private .venv when the libraries are missing.

This runs before anything is installed, so it uses the standard library alone, and it must
still load on a Python that is too old, in order to say so.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NoReturn

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "breadthcrumbs-installed.txt"
"""Written last, so a set-up that was cut short leaves none."""
OLDEST_PYTHON = (3, 11)


def ensure_libraries(arguments: list[str], extra: str | None = None) -> None:
    """Return if this Python has what it needs; otherwise run `arguments` in .venv and exit."""
    if sys.version_info < OLDEST_PYTHON:
        _give_up(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
    needed = _requirements(extra)
    lack = _lack(needed)
    if lack is None:
        return
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    if inside and os.environ.get("BREADTHCRUMBS_SET_UP"):
        _give_up(f"{lack} even after setting up {VENV}. Delete that folder and try again.")
    if inside or not (set(needed) <= _receipt() and _runs("-c", "")):
        _tell(f"{lack}, so a private environment is being set up in {VENV} ...")
        _set_up(needed)
        os.environ["BREADTHCRUMBS_SET_UP"] = "1"
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:  # Windows has no exec that keeps the console and the exit status
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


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
        _give_up(f"{VENV} cannot be changed ({error.strerror}). {_by_hand(needed)}")
    if not _runs("-m", "pip", "--version"):
        earlier = set()
        _step([sys.executable, "-m", "venv", "--clear", str(VENV)], "could not be made", needed)
    if _runs("-c", "from importlib.metadata import version; version('pygame')"):
        earlier = set()
        _runs("-m", "pip", "uninstall", "--yes", "pygame", "pygame-ce")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--retries", "1", *again, *needed]
    _step(pip, "could not be filled; is this machine offline?", needed)
    RECEIPT.write_text("\n".join(sorted(earlier | set(needed))), "utf-8")


def _run(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    # Standard input may hold a level, and standard output is kept for JSON.
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _runs(*arguments: str) -> bool:
    try:
        return _run([str(PYTHON), *arguments]).returncode == 0
    except OSError:
        return False


def _step(command: list[str], failure: str, needed: list[str]) -> None:
    try:
        done = _run(command)
    except KeyboardInterrupt:
        _give_up("The set-up was interrupted. It starts again on the next run.")
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip().splitlines()
        _give_up("\n".join([f"{VENV} {failure}", *said[-1:], _by_hand(needed)]))


def _by_hand(needed: list[str]) -> str:
    quoted = " ".join(f'"{requirement}"' for requirement in needed)
    return f"Install these where plain pygame is not installed: python -m pip install {quoted}"


def _tell(message: str) -> None:
    print(f"breadthcrumbs: {message}", file=sys.stderr, flush=True)


def _give_up(message: str) -> NoReturn:
    _tell(message)
    sys.exit(2)
