"""Changes the document: at once, or through a gesture that can still be cancelled."""

from levels.level import Level
from visualizer.model.camera import Viewport
from visualizer.model.document import Document
from visualizer.model.editing import Editing, Tool, tools_for
from visualizer.model.shell import Shell


class Editor:
    def __init__(self, document: Document, shell: Shell, viewport: Viewport) -> None:
        self.document, self.shell, self.viewport = document, shell, viewport
        self.start_afresh()

    @property
    def level(self) -> Level:
        return self.document.level

    def start_afresh(self) -> None:
        self.editing = Editing(tools_for(self.level)[0])

    def preview(self, level: Level) -> None:
        """Show the level as a gesture has it so far."""
        self.document.level = level
        self.shell.drop_task()
        if self.editing.tool not in (*tools_for(level), Tool.LIGHT):
            self.editing.tool = tools_for(level)[0]
        cursor = self.editing.cursor
        if cursor and cursor.node is not None and not level.has_place(cursor.node):
            self.editing.cursor = None

    def edit(self, level: Level) -> None:
        self.preview(level)
        self.document.commit()

    def finish_gesture(self) -> None:
        gesture, self.editing.gesture = self.editing.gesture, None
        if gesture:
            gesture.end()
            self.document.commit()

    def cancel_gesture(self) -> None:
        if self.editing.gesture:
            self.editing.gesture = None
            self.document.travel(0)
            self.preview(self.level)
