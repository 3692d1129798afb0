"""What Compare brings to the window."""

from functools import partial

from engine.algorithms import ALGORITHMS
from visualizer.features.compare import comparing
from visualizer.features.feature import Feature
from visualizer.model.command import Command, in_group, in_menu, unless_blind
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _is_comparing(workspace: Workspace) -> bool:
    return workspace.solver.is_comparing


def _compares_our_own(workspace: Workspace) -> bool:
    return _is_comparing(workspace) and set(workspace.solver.algorithms) <= ALGORITHMS.keys()


def _add_views(frame: Frame, _: Workspace | None) -> None:
    if len(frame.comparison.runs) == 2:
        from visualizer.features.compare import view

        frame.parts.main, frame.parts.sentence = view.draw, _commentary
        frame.parts.hint = frame.say("compare.hint")


def _commentary(frame: Frame) -> str:
    from visualizer.features.compare.commentary import commentary

    return commentary(frame.comparison, frame.scene.sides(frame.comparison), frame.say)


FEATURE = Feature(
    in_group(
        "compare",
        *in_menu(
            "search",
            *unless_blind(
                Command("algorithm", "k", partial(comparing.show_algorithms, side=0)),
                Command("compare", "v", comparing.switch_mode, selected=_is_comparing),
                Command(
                    "rival",
                    "shift+k",
                    partial(comparing.show_algorithms, side=1),
                    applies=_is_comparing,
                ),
                Command("parting", "j", comparing.jump_to_parting, applies=_compares_our_own),
                Command("breach", "j", comparing.jump_to_breach, applies=comparing.has_mistake),
            ),
        ),
    ),
    button="compare",
    add_views=_add_views,
)
