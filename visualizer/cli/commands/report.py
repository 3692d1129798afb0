"""`report` sums up a folder of By hand results."""

from argparse import Namespace
from functools import partial

from levels import files
from levels.errors import LevelError
from levels.names import plain
from levels.writing import write_atomically
from visualizer.cli import arguments, idle_options, results_report, streams
from visualizer.cli.blame import blamed_on, check_output
from visualizer.cli.progress_line import progress_line
from visualizer.cli.status import SUCCESS
from visualizer.features.results import telling
from visualizer.features.results.class_report import ClassReport
from visualizer.features.results.gathering import gather
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    if given.output:
        check_output(given.output)
    with blamed_on(given.folder), progress_line(say("busy.replaying")) as progress:
        report = ClassReport(given.folder, gather(given.folder, progress))
        if not report.replays:
            streams.remark([*results_report.left_out(report.pile, say)][1:])
            raise LevelError("no-results")
    idle_options.warn(given, say)
    if given.output:
        with blamed_on(given.output):
            write_atomically(given.output, telling.as_csv(report, say))
    show = streams.remark if given.output or given.show else streams.write
    show(results_report.as_text(report, say))
    if given.output:
        streams.remark(["", say("cli.saved", name=plain(str(given.output)))])
    if not given.show:
        return SUCCESS
    from visualizer.cli.commands.window import open_window
    from visualizer.features.results.reporting import open_step

    level, given = files.BUNDLED[0], arguments.without_level_options(given)
    then = partial(open_step, report=report)
    return open_window(given, level, files.bundled_data(level), settings, then)
