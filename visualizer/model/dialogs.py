"""The plain dialogs: a message, a question and a form."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from levels.errors import LevelError
from visualizer.locale import Words
from visualizer.model.popups import Action, Dialog, Overlay, Row
from visualizer.model.shell import Shell
from visualizer.model.text_field import TextField


def button(say: Words, name: str, run: Callable[[], object] = lambda: None) -> Action:
    return Action(name, say(f"button.{name}"), run)


def cause_of(error: LevelError, say: Words) -> str:
    return say(f"error.{error.code}", **error.details)


def complain(
    shell: Shell, title: str, error: LevelError, name: str, **more: Callable[[], object]
) -> None:
    def build() -> Dialog:
        say = shell.say
        text = [say.error(error, name), say("dialog.nothing-lost")]
        return Dialog(
            say(f"dialog.{title}"),
            [button(say, "ok"), *(button(say, *item) for item in more.items())],
            text,
        )

    shell.show(Overlay(build))


def ask(
    shell: Shell,
    question: str,
    answers: Mapping[str, Callable[[], object]],
    **values: object,
) -> None:
    """The first answer has the focus. Esc runs none of them."""

    def build() -> Dialog:
        say = shell.say
        buttons = [button(say, name, run) for name, run in answers.items()]
        text = say(f"dialog.{question}-text", **values)
        return Dialog(say(f"dialog.{question}"), buttons, [text])

    shell.show(Overlay(build))


def show_form(
    shell: Shell,
    title: str,
    rows: Callable[[Words], Sequence[Row]],
    submit: Callable[[], object],
    focus: str = "",
    text: Callable[[Words], Sequence[str]] = lambda _: (),
    caution: Callable[[Words], str] = lambda _: "",
) -> None:
    """If `submit` raises a LevelError, the form stays open and shows the cause."""
    refusals: list[LevelError] = []

    def confirm() -> None:
        try:
            submit()
        except LevelError as error:
            refusals[:] = [error]
            overlay.focus = focus
        else:
            overlay.close()
            shell.poll()  # what `submit` began may have been waiting for the form to close

    def build() -> Dialog:
        say = shell.say
        buttons = [Action("ok", say("button.ok"), confirm, closes=False), button(say, "cancel")]
        warning = "".join(cause_of(error, say) for error in refusals) or caution(say)
        return Dialog(say(f"dialog.{title}"), buttons, text(say), rows=rows(say), warning=warning)

    overlay = Overlay(build, focus)
    shell.show(overlay)


def choice_row(label: str, name: str, labels: Mapping[str, str], chosen: dict[str, str]) -> Row:
    """Buttons of which one is selected: the one that `chosen` holds under the name."""
    choices = [
        Action(
            f"{name}-{option}",
            text,
            partial(chosen.update, {name: option}),
            selected=option == chosen[name],
            closes=False,
        )
        for option, text in labels.items()
    ]
    return Row(label, choices)


def number_field(name: str, number: int) -> TextField:
    return TextField(name, str(number), digits_only=True)


def stepper(say: Words, field: TextField, least: int, step: int = 1) -> Row:
    """A number to type, or to change with two buttons."""

    def change(name: str, label: str, by: int) -> Action:
        def run() -> None:
            field.set(str(max(field.number + by, least)))

        return Action(f"{field.name}-{name}", label, run, closes=False, takes_focus=False)

    controls = field, change("less", "−", -step), change("more", "+", step)
    return Row(say(f"field.{field.name}"), controls)
