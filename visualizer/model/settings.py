"""The user's choices about the window, and the folder in which they are remembered."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from levels.errors import LevelError
from levels.writing import write_atomically
from visualizer.locale import LANGUAGES, system_language

VERSION = 1
THEMES = ("light", "dark")
CODE_LANGUAGES = ("python", "pseudo", "cpp", "java")
TERMS = ("ours", "clrs", "sedgewick")
ZOOMS = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5)
RECENT_FILES = 6
SYMBOL_SETS = 20


def _list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(type(item) is kind for item in value)


_REMEMBERED: dict[str, Callable[[Any], bool]] = {
    "language": lambda value: value in LANGUAGES,
    "theme": lambda value: value in THEMES,
    "code": lambda value: value in CODE_LANGUAGES,
    "terms": lambda value: value in TERMS,
    "zoom": lambda value: value in ZOOMS,
    "reduced_motion": lambda value: type(value) is bool,
    "size": lambda value: _list_of(int, value) and len(value) == 2 and min(value) > 0,
    "recent": lambda value: _list_of(str, value) and len(value) <= RECENT_FILES,
    "symbols": lambda value: _list_of(str, value) and len(value) <= SYMBOL_SETS,
}


@dataclass
class Settings:
    language: str = field(default_factory=system_language)
    theme: str = THEMES[0]
    zoom: float = 1.0
    size: tuple[int, int] | None = None
    """Of the window; None lets the screen decide."""
    recent: tuple[str, ...] = ()
    fullscreen: bool = False
    reduced_motion: bool = False
    code: str = CODE_LANGUAGES[0]
    terms: str = TERMS[0]
    symbols: tuple[str, ...] = ()
    """The roles that were chosen for each set of symbols, as `--symbols` spells them."""
    learner: str = ""
    """The name on the last result. It is never stored: a school's computers are shared."""

    @classmethod
    def load(cls) -> Self:
        """Each value that is missing or damaged falls back to its default."""
        stored = _stored()
        good = {key: stored[key] for key, valid in _REMEMBERED.items() if valid(stored.get(key))}
        values: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in good.items()}
        return cls(**values)

    def save(self, since: Self) -> None:
        """Stores only what changed, so neither --lang nor a second window overwrites a choice."""
        now, then = asdict(self), asdict(since)
        if changed := {key: now[key] for key in _REMEMBERED if now[key] != then[key]}:
            with suppress(OSError, LevelError):  # a lesson goes on without its settings
                home().mkdir(parents=True, exist_ok=True)
                write_atomically(_path(), json.dumps({"version": VERSION} | _stored() | changed))

    def note_recent(self, path: Path) -> None:
        newest = str(path.absolute())
        self.recent = (newest, *(name for name in self.recent if name != newest))[:RECENT_FILES]

    def switch_language(self) -> None:
        self.language = LANGUAGES[LANGUAGES.index(self.language) - 1]

    def switch_theme(self) -> None:
        self.theme = THEMES[THEMES.index(self.theme) - 1]

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def switch_motion(self) -> None:
        self.reduced_motion = not self.reduced_motion

    def change_zoom(self, notches: int) -> None:
        self.zoom = ZOOMS[min(max(ZOOMS.index(self.zoom) + notches, 0), len(ZOOMS) - 1)]

    def reset_zoom(self) -> None:
        self.zoom = 1.0


def _path() -> Path:
    return home() / "settings.json"


def _stored() -> dict[str, Any]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def home() -> Path:
    """BREADTHCRUMBS_HOME overrides the system's place, for a copy on a USB stick."""
    if override := os.environ.get("BREADTHCRUMBS_HOME"):
        return Path(override)
    from platformdirs import user_data_path

    return user_data_path("breadthcrumbs", appauthor=False)
