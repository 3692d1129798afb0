"""Writes the settings and the recovery copy while the window runs."""

from dataclasses import replace

from levels.writing import LONGEST_SAVE
from visualizer.features.files.recovery import Recovery
from visualizer.model.workspace import Workspace

SETTINGS_INTERVAL = 0.5
"""Dragging the window's edge changes its size in every frame."""


class Autosaver:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._stored = workspace, replace(workspace.shell.settings)
        self._waited, self._warned = 0.0, False
        self.recovery = Recovery()

    def advance(self, seconds: float) -> None:
        workspace = self._workspace
        self.recovery.keep(workspace.document.unsaved)
        if self.recovery.failed and not self._warned:
            workspace.shell.notice, self._warned = workspace.say("notice.no-recovery"), True
        self._waited += seconds
        if self._waited >= SETTINGS_INTERVAL:
            self._store_settings()

    def close(self) -> None:
        """Unless the user quit, having been asked about it, the unsaved work stays on disk."""
        if saving := self._workspace.shell.saving:
            saving.job.is_done(within=LONGEST_SAVE)
        self._workspace.document.commit()
        self.recovery.keep(self._workspace.document.unsaved)
        self.recovery.close(discard=self._workspace.shell.closed)
        self._store_settings()

    def _store_settings(self) -> None:
        settings, self._waited = self._workspace.shell.settings, 0
        if settings != self._stored:
            settings.save(since=self._stored)
            self._stored = replace(settings)
