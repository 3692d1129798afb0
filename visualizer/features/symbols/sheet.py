"""What the sheet holds while it is open, and what its keys and buttons do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from levels import formats
from levels.errors import LevelError
from levels.formats.mazes.legend import ROLES, Legend, spelled
from levels.formats.readers import TEXT_MAZES
from levels.formats.reading import Reading
from visualizer.features.symbols import memory
from visualizer.model import dialogs
from visualizer.model.document import Input
from visualizer.model.popups import Action, Overlay
from visualizer.model.shell import Shell

LIVE_BYTES = 100_000
"""A longer file is not read again after each change. Its board shows only the roles."""
_STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}

Answers = Mapping[str, Callable[[], object]]


@dataclass(eq=False)
class Sheet:
    shell: Shell
    source: Input
    legend: Legend
    open_input: Callable[[Input], object]
    answers: Answers
    """Further buttons, by name."""
    question: LevelError | None
    symbol: str = field(init=False)
    """The one whose role is being chosen."""
    outcome: Reading | LevelError | None = field(init=False)
    overlay: Overlay = field(init=False)

    def __post_init__(self) -> None:
        self.symbol = next(iter(self.legend.unsure or self.legend.roles))
        self.overlay = Overlay(lambda: self)
        self._reread()

    @property
    def controls(self) -> list[Action]:
        say, can_open = self.shell.say, not isinstance(self.outcome, LevelError)
        return [
            Action("open", say("button.open-maze"), self._open, enabled=can_open),
            *(dialogs.button(say, *answer) for answer in self.answers.items()),
            dialogs.button(say, "cancel"),
        ]

    @property
    def symbol_actions(self) -> list[Action]:
        return [
            self._option(f"symbol:{number}", symbol, self.choose, symbol == self.symbol)
            for number, symbol in enumerate(self.legend.roles)
        ]

    @property
    def role_actions(self) -> list[Action]:
        current = self.legend.roles[self.symbol]
        return [self._option(f"role:{role}", role, self.assign, role == current) for role in ROLES]

    @staticmethod
    def _option(name: str, value: str, run: Callable[[str], None], selected: bool) -> Action:
        pick = partial(run, value)
        return Action(name, value, pick, selected=selected, closes=False, takes_focus=False)

    def choose(self, symbol: str) -> None:
        self.symbol = symbol

    def assign(self, role: str) -> None:
        unsure = tuple(symbol for symbol in self.legend.unsure if symbol != self.symbol)
        self.legend = Legend(self.legend.tiles, {**self.legend.roles, self.symbol: role}, unsure)
        self._reread()

    def press(self, chord: str) -> bool:
        """Whether the key is the sheet's own. A clicker's keys must not answer it unread."""
        symbols = list(self.legend.roles)
        if chord in ("up", "down"):
            self.choose(symbols[(symbols.index(self.symbol) + _STEPS[chord]) % len(symbols)])
        elif chord in ("left", "right"):
            at = ROLES.index(self.legend.roles[self.symbol])
            self.assign(ROLES[(at + _STEPS[chord]) % len(ROLES)])
        is_stuck = chord == "enter" and not (self.controls[0].enabled or self.overlay.is_steered)
        return is_stuck or chord in (*_STEPS, "space", "pageup", "pagedown")

    def _told(self) -> Input:
        options = replace(self.source.options, symbols=spelled(self.legend.roles), anyway=True)
        return replace(self.source, options=options)

    def _reread(self) -> None:
        told = self._told()
        try:
            is_live = len(told.data) <= LIVE_BYTES
            self.outcome = formats.read(told.data, told.options) if is_live else None
        except LevelError as error:
            self.outcome = error

    def _open(self) -> None:
        memory.note(self.shell.settings, self.legend.roles)
        self.open_input(self._told())


def has_symbols(reading: Reading | None) -> bool:
    return reading is not None and (bool(reading.legend) or reading.format in TEXT_MAZES)


def show(
    shell: Shell,
    source: Input,
    reading: Reading,
    open_input: Callable[[Input], object],
    answers: Answers,
    question: LevelError | None,
) -> None:
    """The sheet begins with the roles that the symbols have in this reading."""
    named = reading.format if reading.format in TEXT_MAZES else source.options.format
    source = replace(source, options=replace(source.options, format=named, problem=None))

    def made(_: object) -> Sheet:
        if not (legend := formats.legend_behind(source.data, reading)):
            raise LevelError("no-cells")
        return Sheet(shell, source, legend, open_input, answers, question)

    def refused(error: LevelError) -> None:
        dialogs.complain(shell, "not-opened", error, source.name)

    shell.begin("loading", made, lambda sheet: shell.show(sheet.overlay), refused)
