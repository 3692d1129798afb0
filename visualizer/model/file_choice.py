"""Asking for a file: the system's dialog, or a browser of our own where there is none."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from levels.names import plain
from visualizer.model.desktop import FileDialog
from visualizer.model.dialogs import button
from visualizer.model.popups import Action, Dialog, Overlay, Row
from visualizer.model.shell import Shell
from visualizer.model.text_field import TextField

MOST_ENTRIES = 1000
_SAVING = {".toml": "dialog.save", ".txt": "dialog.save-result"}


def choose_file(
    shell: Shell, then: Callable[[Path, bool], object], save_as: str | None = None
) -> None:
    """`then` gets the path, and whether the user was already asked about replacing it."""
    title = "dialog.open" if save_as is None else _SAVING.get(Path(save_as).suffix, "dialog.export")
    folder = _first_folder(shell)
    dialog = shell.desktop.file_dialog(shell.say(title), folder, save_as)

    def browse() -> None:
        _Browser(shell, title, folder, save_as, lambda path: then(path, False)).show()

    _wait_for(shell, title, dialog, lambda path: then(path, True), browse)


def choose_folder(shell: Shell, title: str, then: Callable[[Path], object]) -> None:
    folder = _first_folder(shell)
    dialog = shell.desktop.folder_dialog(shell.say(title), folder)

    def browse() -> None:
        _Browser(shell, title, folder, None, then, takes_folder=True).show()

    _wait_for(shell, title, dialog, then, browse)


def _wait_for(
    shell: Shell,
    title: str,
    dialog: FileDialog,
    then: Callable[[Path], object],
    browse: Callable[[], object],
) -> None:
    def poll() -> None:
        result = dialog.poll()
        if result != "open":
            shell.dismiss()
        if isinstance(result, Path):
            then(result)
        elif result == "unavailable":
            browse()

    def build() -> Dialog:
        say = shell.say
        buttons = [button(say, "cancel"), button(say, "browse", browse)]
        return Dialog(say(title), buttons, [say("dialog.waiting")])

    shell.show(Overlay(build, poll=poll, on_close=dialog.close))
    poll()


def _first_folder(shell: Shell) -> Path:
    folders = (Path(name).parent for name in shell.settings.recent)
    return next(filter(os.path.isdir, folders), Path().absolute())


class _Browser:
    def __init__(
        self,
        shell: Shell,
        title: str,
        folder: Path,
        save_as: str | None,
        then: Callable[[Path], object],
        takes_folder: bool = False,
    ) -> None:
        """If it takes a folder, OK with no name chooses the one on show."""
        self._takes_folder = takes_folder
        self._shell, self._title, self._then = shell, title, then
        self._suggestion = save_as or ""
        self._name = TextField("file")
        self._overlay = Overlay(self._build)
        self._enter(folder)

    def show(self) -> None:
        self._shell.show(self._overlay)

    def _enter(self, folder: Path) -> None:
        self._folder, self._trouble = Path(os.path.normpath(folder)), ""
        self._name.set(self._suggestion)
        self._overlay.focus, self._overlay.scroll = self._name.name, 0
        try:
            names = [path.name for path in self._folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            names, self._trouble = [], str(error.strerror)
        entries = [(not os.path.isdir(self._folder / name), name) for name in names]  # noqa: PTH112
        entries.sort(key=lambda entry: (entry[0], entry[1].casefold()))
        self._entries = [(False, ".."), *entries[:MOST_ENTRIES]]

    def _choose(self, name: str) -> None:
        # Unlike Path's methods, these two do not raise on a name that cannot exist.
        path = self._folder / os.path.expanduser(name)  # noqa: PTH111
        if os.path.isdir(path) and (name or not self._takes_folder):  # noqa: PTH112
            self._enter(path)
        else:
            self._overlay.close()
            self._then(path)

    def _build(self) -> Dialog:
        say = self._shell.say
        choices = [
            Action(
                f"entry:{name}",
                plain(name) if is_file else f"{plain(name)}/",
                partial(self._choose, name),
                closes=False,
            )
            for is_file, name in self._entries
        ]
        ok = Action("ok", say("button.ok"), lambda: self._choose(self._name.value), closes=False)
        return Dialog(
            say(self._title),
            [ok, button(say, "cancel")],
            [plain(str(self._folder))],
            choices,
            [Row(say("field.file"), [self._name])],
            self._trouble,
        )
