"""The level being edited, and its history."""

from levels.level import Level


class Document:
    def __init__(self, level: Level) -> None:
        self._history = [level]
        self._index = 0
        self.level = level
        """During a gesture this runs ahead of the history, until `commit`."""

    def commit(self) -> None:
        """Make whatever changed since the last commit one step of undo."""
        if self.level != self._history[self._index]:
            self._index += 1
            self._history[self._index :] = [self.level]

    def can_travel(self, steps: int) -> bool:
        return 0 <= self._index + steps < len(self._history)

    def travel(self, steps: int) -> None:
        """Undo with -1 and redo with 1."""
        if self.can_travel(steps):
            self._index += steps
            self.level = self._history[self._index]
