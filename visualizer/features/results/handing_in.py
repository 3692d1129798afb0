"""Saving a result: the learner is asked for a name, and then for a place."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from levels.errors import LevelError
from levels.names import plain
from levels.writing import write_atomically
from visualizer.features.results import result_file
from visualizer.features.results.result_file import Result
from visualizer.model import dialogs
from visualizer.model.popups import Row
from visualizer.model.saving import choose_target
from visualizer.model.text_field import TextField
from visualizer.model.workspace import Workspace


def save(workspace: Workspace, result: Result, then: Callable[[], object]) -> None:
    shell, field = workspace.shell, TextField("name", result.name)

    def write(text: str, path: Path) -> None:
        try:
            write_atomically(path, text)
        except LevelError as error:
            again = {"save-elsewhere": submit}
            dialogs.complain(shell, "result-not-saved", error, str(path), **again)
        else:
            shell.notice = shell.say("results.saved", name=plain(path.name))
            then()

    def submit() -> None:
        if not (name := plain(field.value)):
            raise LevelError("no-learner")
        text = result_file.text_of(replace(result, name=name))
        shell.settings.learner = name
        stem = _stem(name, result.seed)
        choose_target(workspace, result_file.SUFFIX, lambda path: write(text, path), stem)

    dialogs.show_form(
        shell, "save-result", lambda say: [Row(say("field.learner"), [field])], submit, "name"
    )


def _stem(name: str, seed: int | None) -> str:
    """A class's files then differ, and can share a folder."""
    words = [result_file.PREFIX, *re.findall(r"\w+", name[:40])]
    return "-".join(words if seed is None else [*words, str(seed)])
