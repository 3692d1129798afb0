"""One line of text being typed."""

from dataclasses import dataclass

from levels.limits import MAX_NAME


@dataclass(eq=False)
class TextField:
    name: str
    text: str = ""
    digits_only: bool = False
    composing: str = ""
    """What an input method is still putting together, such as half a Hangul syllable."""
    all_selected: bool = True
    limit: int = MAX_NAME

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    @property
    def value(self) -> str:
        """As it is shown: pressing OK in the middle of a syllable must not lose it."""
        return self.text[: self.caret] + self.composing + self.text[self.caret :]

    @property
    def number(self) -> int:
        return int(self.text or 0)

    def set(self, text: str) -> None:
        self.text, self.caret, self.composing, self.all_selected = text, len(text), "", True

    def insert(self, typed: str) -> None:
        typed = self._allowed(typed)
        if typed:
            self._drop_selection()
        typed = typed[: max((9 if self.digits_only else self.limit) - len(self.text), 0)]
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret, self.composing = self.caret + len(typed), ""

    def compose(self, partial: str) -> None:
        self.composing = "" if self.digits_only else self._allowed(partial)
        if self.composing:
            self._drop_selection()

    def press(self, chord: str) -> bool:
        """Whether the key was one for editing text."""
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if chord not in (*places, "backspace", "delete", "ctrl+a"):
            return False
        if self.composing:  # the key belongs to the input method
            return True
        if chord == "ctrl+a":
            self.set(self.text)
        elif chord in places:
            self.caret, self.all_selected = min(max(places[chord], 0), len(self.text)), False
        elif self.all_selected:
            self._drop_selection()
        elif (place := self.caret - 1 if chord == "backspace" else self.caret) >= 0:
            self.text, self.caret = self.text[:place] + self.text[place + 1 :], place
        return True

    def _allowed(self, typed: str) -> str:
        spaced = (" " if char.isspace() else char for char in typed.strip("\r\n")[: self.limit])
        if self.digits_only:
            return "".join(char for char in spaced if char in "0123456789")
        return "".join(char for char in spaced if char.isprintable())

    def _drop_selection(self) -> None:
        if self.all_selected:
            self.text, self.caret, self.all_selected = "", 0, False
