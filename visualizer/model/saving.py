"""Saving and copying, and the question that keeps unsaved work from being dropped."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.graph import Graph
from engine.progress import Report
from levels.errors import LevelError
from levels.files import file_data
from levels.formats.judge_writer import judge_text
from levels.formats.native.writer import toml_text
from levels.formats.source import decode
from levels.names import plain
from levels.writing import write_atomically
from visualizer.model import dialogs
from visualizer.model.document import Version, digest_of
from visualizer.model.file_choice import choose_file
from visualizer.model.job import Job, Task
from visualizer.model.right_of_way import give_way
from visualizer.model.workspace import Workspace

Then = Callable[[], object]

SAVED_AT_ONCE = 10_000
"""Nodes and edges. A bigger graph is saved in the background."""


def _nothing() -> None:
    pass


def once_finished(workspace: Workspace, then: Then) -> None:
    """Runs `then` when no exercise is half done, or the learner gives it up."""
    if not (workspace.activity and workspace.activity.has_progress):
        then()
        return

    def stop() -> None:
        workspace.activity = None
        then()

    answers = {"go-on": _nothing, **workspace.activity.ways_to_keep(stop), "stop": stop}
    dialogs.ask(workspace.shell, "unfinished", answers)


def once_safe(workspace: Workspace, then: Then) -> None:
    """Runs `then` when there is no unsaved work, or it has been saved, or the user gives it up."""
    workspace.editor.finish_gesture()
    once_finished(workspace, partial(_once_saved, workspace, then))


def _once_saved(workspace: Workspace, then: Then) -> None:
    document, again = workspace.document, partial(_once_saved, workspace, then)
    if _must_wait(workspace, again):
        workspace.shell.dismiss()
        return
    workspace.editor.finish_gesture()  # one may have begun during the wait
    if not document.unsaved:
        then()
        return
    keep = save
    if document.unsaved[0] is not document.committed:
        # Work that was set aside is shown, and gets a file of its own.
        workspace.open(document.unsaved[0], in_lesson=True)
        keep = save_as

    def discard() -> None:
        document.settle()
        again()

    answers = {"save": lambda: keep(workspace, again), "discard": discard, "cancel": _nothing}
    dialogs.ask(workspace.shell, "unsaved", answers, title=workspace.title)


def quit_safely(workspace: Workspace) -> None:
    once_safe(workspace, lambda: setattr(workspace.shell, "closed", True))


def save(workspace: Workspace, then: Then = _nothing) -> None:
    if _must_wait(workspace, partial(save, workspace, then)):
        return
    version = workspace.document.committed
    if (path := version.origin.path) is None:
        save_as(workspace, then)
    else:
        _write(workspace, version, path, then, expected=version.origin.digest)


def save_as(workspace: Workspace, then: Then = _nothing) -> None:
    def write(path: Path) -> None:
        if _is_same_file(path, workspace.document.origin.path):
            save(workspace, then)
        else:
            _write(workspace, workspace.document.committed, path, then)

    choose_target(workspace, ".toml", write)


def choose_target(
    workspace: Workspace, suffix: str, write: Callable[[Path], object], stem: str = ""
) -> None:
    """Asks for a file to write. Another is replaced only by consent, and an imported one never."""
    origin = workspace.document.origin
    imported = origin.source.path if origin.source else None

    def chosen(path: Path, confirmed: bool) -> None:
        if path.suffix.lower() != suffix:
            path, confirmed = Path(f"{path}{suffix}"), False
        if _is_same_file(path, imported):
            dialogs.complain(workspace.shell, "not-saved", LevelError("imported-file"), path.name)
        elif confirmed or _is_same_file(path, origin.path) or not os.path.lexists(path):
            write(path)
        else:
            answers = {"cancel": _nothing, "replace": lambda: write(path)}
            dialogs.ask(workspace.shell, "exists", answers, name=plain(path.name))

    stem = stem or (
        plain(origin.path.stem)
        if origin.path
        else re.sub(r"\W+", "-", workspace.title).strip("-")[:60]
    )
    choose_file(workspace.shell, chosen, save_as=f"{stem or 'level'}{suffix}")


def copy(workspace: Workspace) -> None:
    try:
        workspace.shell.desktop.set_clipboard(judge_text(workspace.level))
        workspace.shell.notice = workspace.say("notice.copied")
    except LevelError as error:
        dialogs.complain(workspace.shell, "not-copied", error, workspace.title)


def _write(
    workspace: Workspace, version: Version, path: Path, then: Then, expected: str | None = None
) -> None:
    """`expected` is the digest of the file, if that was ours and its comments are to stay."""
    shell, (level, origin), name = workspace.shell, version, plain(path.name)
    if _must_wait(workspace, partial(_write, workspace, version, path, then, expected)):
        return

    def work(_: Report) -> str | None:
        """The new digest, or None if another program has changed the file."""
        on_disk = None if expected is None else _contents(path)
        if on_disk is not None and digest_of(on_disk) != expected:
            return None
        write_atomically(path, toml_text(level, decode(on_disk or b""), pause))
        return digest_of(_contents(path) or b"")

    def done(digest: str | None) -> None:
        if digest is None:
            answers = {
                "save-as": lambda: save_as(workspace, then),
                "replace": lambda: _write(workspace, version, path, then),
                "cancel": _nothing,
            }
            shell.notice = ""
            dialogs.ask(shell, "changed", answers, name=name)
        else:
            origin.saved, origin.path, origin.digest = level, path, digest
            shell.settings.note_recent(path)
            shell.notice = shell.say("notice.saved", name=name)
            then()

    def refused(error: LevelError) -> None:
        shell.notice = ""
        dialogs.complain(shell, "not-saved", error, str(path))

    space = level.space
    is_long = isinstance(space, Graph) and space.size + space.edge_count > SAVED_AT_ONCE
    pause = give_way if is_long else _nothing
    task = Task("saving", Job(work), done, refused)
    if is_long:
        shell.saving, shell.notice = task, shell.say("notice.saving", name=name)
    else:
        task.finish()


def _must_wait(workspace: Workspace, then: Then) -> bool:
    """Whether a save is under way. If it is, `then` runs once that has succeeded."""
    if not (task := workspace.shell.saving):
        return False

    def done(digest: str | None) -> None:
        task.then(digest)
        if digest:
            then()

    workspace.shell.saving = replace(task, then=done)
    return True


def _contents(path: Path) -> bytes | None:
    try:
        return file_data(path)
    except LevelError:
        return None


def _is_same_file(path: Path, other: Path | None) -> bool:
    try:
        return other is not None and path.samefile(other)
    except (OSError, ValueError):
        return False
