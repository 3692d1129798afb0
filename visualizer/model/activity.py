"""What a lesson, a quiz and the like have in common: a card, and the stepping keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.events import Node
from visualizer.model.popups import Action
from visualizer.model.scene import Scene

ALL_THE_WAY = 10**9
"""The steps that Home and End take."""


class Tone(Enum):
    ASKING = auto()
    RIGHT = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Card:
    """Stands where the sentence and the playing buttons otherwise do."""

    label: str
    text: str
    prompt: str = ""
    """A question, an answer or a correction, below the text."""
    tone: Tone = Tone.ASKING
    forward: str = ""
    """What the next step forward will do."""
    actions: Sequence[Action | str] = ()
    """A string names a command."""
    is_brief: bool = False
    """A brief card is no higher than the sentence, so that the board stays put. Esc closes it."""


class Activity(ABC):
    is_blind = False
    """Whether the rest of the search must stay hidden. Clicks on the board then edit nothing."""
    takes_clicks = False

    @abstractmethod
    def holds(self) -> bool:
        """False once the level or the search has been changed from under it."""

    @abstractmethod
    def card(self) -> Card: ...

    @abstractmethod
    def can_step(self, by: int) -> bool: ...

    @abstractmethod
    def step(self, by: int) -> None: ...

    @property
    def scene(self) -> Scene | None:
        """What to show, if not the playback's scene."""
        return None

    @property
    def ringed(self) -> Node:
        """A node that the card speaks of."""
        return None

    @property
    def lit(self) -> list[Node]:
        """Nodes that the card names, ringed wherever they stand."""
        return []

    @property
    def has_progress(self) -> bool:
        """Whether ending it now would throw a learner's work away."""
        return False

    def ways_to_keep(self, then: Callable[[], object]) -> dict[str, Callable[[], object]]:
        """By the name of a button: what saves that work, and then goes on."""
        return {}

    @property
    def veils_queue(self) -> bool:
        return False

    def pick(self, node: Node, in_queue: bool) -> None:  # noqa: B027
        """In a blind activity, a node was clicked."""

    def poll(self) -> None:  # noqa: B027
        """Once a frame."""

    def end(self) -> None:  # noqa: B027
        """Puts back whatever it changed."""
