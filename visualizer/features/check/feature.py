"""What checking a script brings to the window. The checker itself is loaded on first use."""

from visualizer.features.check import scripting
from visualizer.features.check.replay import script_run
from visualizer.features.feature import Feature
from visualizer.features.files.opening import ask_and_open
from visualizer.model.command import Command, in_group, in_menu, unless_blind
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _has_a_script(workspace: Workspace) -> bool:
    return script_run(workspace.solver.comparison) is not None


def _add_views(frame: Frame, _: Workspace | None) -> None:
    if run := script_run(frame.comparison):
        from visualizer.features.check import script_views

        script_views.add(frame, run)


def _show_report(workspace: Workspace) -> None:
    from visualizer.features.check import script_report

    script_report.show(workspace)


def _stop_checking(workspace: Workspace) -> None:
    from visualizer.features.check import script_report

    script_report.close(workspace)


def _show_own_search(workspace: Workspace) -> None:
    from visualizer.features.check import own_picture

    own_picture.show(workspace)


FEATURE = Feature(
    in_menu(
        "code",
        Command("check", "ctrl+k", ask_and_open, group="level"),
        *in_group(
            "compare",
            *unless_blind(
                Command("mistake", "j", scripting.jump_to_mistake, applies=_has_a_script),
                Command("report", "shift+j", _show_report, applies=_has_a_script),
                Command("own-search", "", _show_own_search, applies=scripting.is_drawn_elsewhere),
                Command("end-script", "", _stop_checking, applies=_has_a_script),
            ),
        ),
    ),
    add_views=_add_views,
)
