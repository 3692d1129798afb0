"""The commands that choose the language of the code and the textbook's terms."""

from levels.lessons.lesson import Panel
from visualizer.features.feature import Feature
from visualizer.locale import words
from visualizer.model.command import Command, folded, in_group, in_menu
from visualizer.model.settings import CODE_LANGUAGES, TERMS
from visualizer.model.workspace import Workspace
from visualizer.ui.frame import Frame


def _language(name: str) -> Command:
    def choose(workspace: Workspace) -> None:
        workspace.shell.settings.code = name
        workspace.viewport.stage = workspace.viewport.stage.showing(Panel.CODE)

    return Command(
        f"code-{name}", "", choose, selected=lambda w: w.shell.settings.code == name, listed=False
    )


def _terms(name: str) -> Command:
    def choose(workspace: Workspace) -> None:
        workspace.shell.settings.terms = name

    return Command(
        f"terms-{name}", "", choose, selected=lambda w: w.shell.settings.terms == name, listed=False
    )


def _add_words_for_bfs(frame: Frame, _: Workspace | None) -> None:
    """A node in the queue is gray, or marked, only in a search that keeps BFS's rules."""
    if all(run.description.is_bfs for run in frame.comparison.runs):
        terms = frame.say.overlays
        frame.say = words(frame.say.language, *terms, *(f"{name}-bfs" for name in terms))


FEATURE = Feature(
    in_group(
        "stage",
        *in_menu("code", *map(_language, CODE_LANGUAGES)),
        *in_menu("code", *folded("terms", *map(_terms, TERMS))),
    ),
    add_views=_add_words_for_bfs,
)
