"""The gallery of lessons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from levels.files import CLASSES
from levels.lessons.lesson import text_in
from levels.level import Level
from visualizer.features.lessons import lesson_walk
from visualizer.model.dialogs import button
from visualizer.model.document import Origin, Version
from visualizer.model.popups import Action, Overlay
from visualizer.model.saving import once_safe
from visualizer.model.workspace import Workspace

BLANK_KEYS = "b", "."
"""What the third button of a clicker sends."""


@dataclass(frozen=True)
class Gallery:
    """The lessons of one class of the unit, with a picture of each."""

    levels: dict[str, Level]
    """Those on show, by the name of the action that opens it."""
    classes: Sequence[Action]
    controls: Sequence[Action]
    """All the lessons, so that forward and back go on into the next class, and then Close."""
    new: Action
    copies: dict[str, Action]
    """The ways to a lesson of one's own. A clicker passes them by."""
    columns: int = 3
    under: str = "lessons"
    choosing_keys: Sequence[str] = (*BLANK_KEYS, "f5", "shift+f5")
    """A clicker has no Enter."""


def _copy(workspace: Workspace, level: Level) -> None:
    def change() -> None:
        workspace.open(Version(level, Origin(level)))
        workspace.commands["change-lesson"].run(workspace)

    once_safe(workspace, change)


def show_gallery(workspace: Workspace, on_close: bool = False) -> None:
    """With the keys `on_close`, a second press of the same button changes nothing."""
    levels = {f"lesson:{name}": level for name, level in lesson_walk.course().items()}
    classes = {topic: [f"lesson:{name}" for name in names] for topic, names in CLASSES.items()}
    same = (name for name, level in levels.items() if level.title == workspace.level.title)
    current = next(same, next(iter(levels)))

    def build() -> Gallery:
        say, chosen = workspace.say, overlay.focus if overlay.focus in levels else current
        lessons = [
            Action(
                name,
                f"{number}. {level.title_in(say.language)}",
                partial(lesson_walk.open_lesson, workspace, level),
                detail=text_in(level.lesson.about, say.language) if level.lesson else "",
            )
            for number, (name, level) in enumerate(levels.items(), 1)
        ]
        tabs = [
            Action(
                f"class:{topic}",
                say("lesson.class", number=number),
                partial(overlay.focus_on, names[0]),
                detail=say(f"class-topic.{topic}"),
                selected=chosen in names,
                closes=False,
            )
            for number, (topic, names) in enumerate(classes.items(), 1)
        ]
        shown = next(names for names in classes.values() if chosen in names)
        close = replace(button(say, "close"), takes_focus=on_close)
        new = workspace.commands["new-lesson"].action(workspace)
        copies = {
            name: Action(
                f"copy:{name}", say("lesson.copy"), partial(_copy, workspace, levels[name])
            )
            for name in shown
        }
        return Gallery({name: levels[name] for name in shown}, tabs, [*lessons, close], new, copies)

    overlay = Overlay(build, "close" if on_close else current)
    workspace.shell.show(overlay)
