"""The report in the window: a folder is read in the background, and a sheet shows the outcome."""

from functools import partial
from pathlib import Path

from levels.errors import LevelError
from levels.names import plain
from levels.writing import write_atomically
from visualizer.features.results import review, telling
from visualizer.features.results.class_report import ClassReport
from visualizer.features.results.gathering import gather
from visualizer.features.results.sheet import PAGES, Bookmark, Sheet
from visualizer.model import dialogs
from visualizer.model.file_choice import choose_folder
from visualizer.model.job import PATIENCE, Job
from visualizer.model.popups import Action, Dialog, Overlay
from visualizer.model.saving import choose_target
from visualizer.model.workspace import Workspace


def ask_and_open(workspace: Workspace) -> None:
    choose_folder(workspace.shell, "dialog.results-folder", partial(open_folder, workspace))


def open_folder(workspace: Workspace, folder: Path) -> None:
    """The progress is in a dialog, because an activity's card would hide the usual bar."""
    shell, job = workspace.shell, Job(lambda report: ClassReport(folder, gather(folder, report)))

    def build() -> Dialog:
        return Dialog(shell.say("busy.replaying"), [dialogs.button(shell.say, "cancel")])

    def poll() -> None:
        overlay.progress = round(job.progress, 2)
        if job.is_done():
            overlay.close()
            try:
                show(workspace, job.result())
            except LevelError as error:
                dialogs.complain(shell, "no-report", error, str(folder))

    shell.show(overlay := Overlay(build, poll=poll, on_close=job.cancel))
    job.is_done(within=PATIENCE)
    poll()


def show(workspace: Workspace, report: ClassReport) -> None:
    if not report.replays:
        workspace.shell.show(Overlay(partial(_nothing_found, workspace, report)))
        return
    bookmark = Bookmark()

    def build() -> Sheet:
        say, left_out = workspace.say, telling.left_out(report.pile, workspace.say)
        counts = {"learners": report.learners, "files": len(left_out)}
        tabs = [
            Action(
                page,
                say(f"results.page-{page}", count=counts.get(page)),
                partial(bookmark.turn_to, page),
                selected=page == bookmark.page,
                closes=False,
                takes_focus=False,
            )
            for page in PAGES
            if counts.get(page) != 0
        ]
        step = "open-step" if report.hardest and report.hardest.is_shared else "open-example"
        buttons = [
            dialogs.button(say, step, partial(open_step, workspace, report)),
            dialogs.button(say, "save-csv", partial(_save, workspace, report)),
            dialogs.button(say, "close"),
        ]
        return Sheet(report, bookmark, tabs, buttons if report.hardest else buttons[1:])

    workspace.shell.show(Overlay(build))


def open_step(workspace: Workspace, report: ClassReport) -> None:
    """If nobody went wrong, there is only the report to show."""
    back = partial(show, workspace, report)
    if report.hardest:
        review.begin(workspace, report.hardest, back)
    else:
        back()


def _nothing_found(workspace: Workspace, report: ClassReport) -> Dialog:
    say = workspace.say
    text = [say.error(LevelError("no-results"), report.name), say("advice.no-results")]
    text += telling.left_out(report.pile, say)[:8]
    return Dialog(say("dialog.no-report"), [dialogs.button(say, "ok")], text, is_spaced=True)


def _save(workspace: Workspace, report: ClassReport) -> None:
    def write(path: Path) -> None:
        try:
            write_atomically(path, telling.as_csv(report, workspace.say))
        except LevelError as error:
            again = {"save-elsewhere": partial(_save, workspace, report)}
            dialogs.complain(workspace.shell, "report-not-saved", error, str(path), **again)
        else:
            workspace.shell.notice = workspace.say("notice.saved", name=plain(path.name))

    choose_target(workspace, ".csv", write, report.name)
    # Finished work waits for the dialogs to close, so the sheet returns even after Cancel.
    workspace.shell.begin("replaying", lambda _: report, partial(show, workspace), lambda _: None)
