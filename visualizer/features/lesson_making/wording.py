"""The form for a stop's caption, question and answer."""

from collections.abc import Callable
from dataclasses import dataclass

from levels.errors import LevelError
from levels.lessons.lesson import LessonStop, text_in
from levels.lessons.revising import reworded
from levels.limits import MAX_CAPTION
from visualizer.model import dialogs
from visualizer.model.popups import Action, Dialog, Overlay, Row
from visualizer.model.text_field import TextField
from visualizer.model.workspace import Workspace

MOST_TYPED = 3 * MAX_CAPTION
"""A paste that is too long is taken in and refused, so that it can be cut down by hand."""


@dataclass(frozen=True)
class WordsForm(Dialog):
    """It stands at the foot of the window, and leaves the picture on view."""


def ask_for_words(
    workspace: Workspace,
    stop: LessonStop,
    number: int,
    keep: Callable[[LessonStop], object],
    focus: str = "text",
) -> None:
    language = workspace.say.language
    texts = {"text": stop.text, "question": stop.question, "answer": stop.answer}
    fields = [
        TextField(name, text_in(text, language), all_selected=False, limit=MOST_TYPED)
        for name, text in texts.items()
    ]
    has_other = any(text.keys() - {language, ""} for text in texts.values())
    refusals: list[tuple[LevelError, dict[str, str]]] = []

    def typed() -> dict[str, str]:
        return {field.name: field.value for field in fields}

    def confirm() -> None:
        try:
            keep(reworded(stop, language, typed()))
        except LevelError as error:
            refusals[:] = [(error, typed())]
            too_long = (name for name, words in typed().items() if len(words) > MAX_CAPTION)
            overlay.focus = next(too_long, "question" if typed()["answer"] else focus)
        else:
            overlay.close()

    def build() -> WordsForm:
        say = workspace.say
        ok = Action("ok", say("button.ok"), confirm, closes=False)
        return WordsForm(
            say("making.words-of", number=number + 1),
            [ok, dialogs.button(say, "cancel")],
            [say("making.other-language" if has_other else "making.how-to-word")],
            rows=[Row(say(f"making.{field.name}"), [field]) for field in fields],
            warning="".join(dialogs.cause_of(e, say) for e, words in refusals if words == typed()),
        )

    overlay = Overlay(build, focus)
    workspace.shell.show(overlay)
