"""What to say of a run that did not come to its end."""

from collections.abc import Iterator
from dataclasses import replace

from levels.names import plain
from visualizer.features.check.analysis.findings import Finding, Severity, doubt
from visualizer.features.check.running.compiled import MISREADING
from visualizer.features.check.running.run import Run
from visualizer.features.check.script import Script

READING_ERRORS = (
    *("ValueError", "EOFError", "StopIteration", "JSONDecodeError", "IndexError", "KeyError"),
    *MISREADING,
)
SETTING_ERRORS = (
    *("FileNotFoundError", "ModuleNotFoundError", "ImportError", "RecursionError"),
    *("UnicodeDecodeError", "FileNotFoundException", "StackOverflowError"),
)


def beginning(text: str) -> str:
    return plain(" / ".join(text[:60].splitlines()[:3]))


def ending(
    script: Script, run: Run, text: str, has_begun: bool, is_small: bool
) -> Iterator[Finding]:
    """Until a search has begun, the input may be in another format than the script expects."""
    name, message = run.error
    line = "".join(script.lines[run.line - 1 : run.line])
    if run.ending == "crash":
        values = {"error": plain(f"{name}: {message}" if message else name).rstrip(".")}
        is_own_fault = has_begun or "raise " in line
        misreads = name in READING_ERRORS and run.has_read_input and not is_own_fault
        if name in SETTING_ERRORS or misreads or "argv" in line:
            kind = "input" if misreads else "cannot-run"
            found = doubt(kind, run.line, given=beginning(text), **values)
            yield replace(found, wording="no-input") if misreads and not text else found
        else:
            wording = "bad-index" if "Index" in name else ""
            yield Finding("crash", Severity.ERROR, run.line, values, wording=wording)
    elif run.ending == "uncompiled":
        yield Finding("compile-error", Severity.ERROR, run.line, {"error": plain(message)})
    elif run.ending == "blocked":
        yield Finding("endless", Severity.ERROR, run.line, wording="blocked")
    elif run.ending != "done" and run.stuck_at and is_small:
        yield Finding("endless", Severity.ERROR, run.stuck_at)
    elif run.ending != "done":
        yield doubt(f"cap-{run.ending}", error=plain(message))
    elif not run.is_whole:
        yield doubt("cap-events")
