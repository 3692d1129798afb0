"""Carrying out an order from the window: where to, and a bar to watch or cancel."""

from functools import partial
from pathlib import Path

from levels.errors import LevelError
from levels.names import plain
from visualizer.model import dialogs
from visualizer.model.job import PATIENCE, Job
from visualizer.model.orders import Order
from visualizer.model.saving import choose_target
from visualizer.model.sheets import Dialog, Overlay
from visualizer.model.workspace import Workspace


def export(workspace: Workspace, order: Order) -> None:
    choose_target(workspace, order.suffix, partial(_write, workspace, order))


def _write(workspace: Workspace, order: Order, path: Path) -> None:
    job, name = Job(partial(workspace.desktop.export, order, path)), plain(path.name)

    def build() -> Dialog:
        say = workspace.say
        return Dialog(say("made.writing", name=name), [dialogs.button(say, "cancel")])

    def poll() -> None:
        overlay.progress = round(job.progress, 2)
        if job.is_done():
            overlay.close()
            try:
                workspace.notice = f"{workspace.say('notice.saved', name=name)}  ·  {job.result()}"
            except LevelError as error:
                dialogs.complain(workspace, "not-exported", error, str(path))

    overlay = Overlay(build, poll=poll, on_close=job.cancel)
    workspace.show(overlay)
    job.is_done(within=PATIENCE)
    poll()
