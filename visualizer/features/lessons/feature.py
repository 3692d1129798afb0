"""What lessons bring to the window."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from visualizer.features.feature import Feature
from visualizer.features.lessons import gallery, gallery_view, lesson_walk
from visualizer.model.command import Command, in_group
from visualizer.model.popups import Action
from visualizer.model.saving import once_finished
from visualizer.model.workspace import Workspace
from visualizer.panels import card_panel
from visualizer.ui.frame import Frame


def _switch_lesson(workspace: Workspace) -> None:
    if isinstance(workspace.lesson, lesson_walk.LessonWalk):
        workspace.lesson.switch()
    elif workspace.document.committed.level.lesson:
        once_finished(workspace, partial(lesson_walk.begin, workspace))
    else:
        gallery.show_gallery(workspace)


def _state(workspace: Workspace) -> str:
    if workspace.lesson:
        return "running" if workspace.activity is workspace.lesson else "waiting"
    return "unbegun" if workspace.document.committed.level.lesson else ""


def _add_views(frame: Frame, workspace: Workspace | None) -> None:
    frame.parts.popups[gallery.Gallery] = gallery_view.draw
    if workspace and workspace.lesson:
        frame.parts.footer_bar = partial(_draw_waiting, workspace)


def _draw_waiting(workspace: Workspace, frame: Frame, area: FRect) -> None:
    say = frame.say
    frame.canvas.box(area.inflate(12, -2), frame.theme.done, 7)
    back = replace(workspace.commands["lesson"].action(workspace), label=say("lesson.return"))
    end = Action("end-lesson", say("lesson.end"), workspace.end_lesson)
    card_panel.button_row(frame, area.inflate(0, -12), say("lesson.aside"), [back, end])


FEATURE = Feature(
    in_group(
        "class",
        Command("lessons", "shift+y", gallery.show_gallery, menu="class"),
        Command(
            "lessons-by-clicker",
            " ".join(gallery.BLANK_KEYS),
            partial(gallery.show_gallery, on_close=True),
            applies=lambda w: w.viewport.stage.is_presenting,
            listed=False,
        ),
        Command(
            "lesson",
            "y",
            _switch_lesson,
            applies=lambda w: not w.shows_strip,
            menu="class",
            is_timely=lambda w: bool(_state(w)),
            state=_state,
        ),
    ),
    button="lessons",
    add_views=_add_views,
)
