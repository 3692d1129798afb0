"""What the window shows now, as something to export or to copy."""

from levels.errors import LevelError
from levels.level import Level
from visualizer.features.export.requests import RunExport
from visualizer.features.lessons.lesson_walk import LessonWalk
from visualizer.features.lessons.stop_pictures import Page
from visualizer.model.workspace import Workspace

COPIED_SIZE = 2048, 1536


def picture_on_show(workspace: Workspace) -> RunExport:
    playback, settings, viewport = workspace.playback, workspace.shell.settings, workspace.viewport
    if not playback.timeline.is_whole:
        raise LevelError("not-recorded")
    return RunExport(
        "png",
        workspace.level,
        workspace.solver.comparison,
        settings.language,
        settings.theme,
        playback.destination,
        playback.unit,
        COPIED_SIZE,
        stage=viewport.stage,
        camera=viewport.camera,
        code=settings.code,
        terms=settings.terms,
        on_show=_page_of_activity(workspace),
    )


def _page_of_activity(workspace: Workspace) -> Page | None:
    if not (activity := workspace.activity):
        return None
    stage, lit = workspace.viewport.stage, tuple(activity.lit)
    return Page(workspace.scene, workspace.solver.comparison, stage, lit, activity.card())


def lesson_level(workspace: Workspace) -> Level | None:
    """The level that holds the open lesson, even while one of its further boards is on show."""
    if (whole := workspace.document.committed.level).lesson:
        return whole
    return workspace.lesson.home if isinstance(workspace.lesson, LessonWalk) else None


def copy_picture(workspace: Workspace) -> None:
    from visualizer.features.export.renderer import picture_of  # Pillow is slow to load

    shell = workspace.shell
    if not workspace.playback.timeline.is_whole:
        shell.notice = workspace.say("error.not-recorded")
        return
    is_copied = shell.desktop.copy_picture(picture_of(picture_on_show(workspace)))
    shell.notice = workspace.say("made.copied" if is_copied else "made.not-copied")
