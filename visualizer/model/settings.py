"""The user's choices about the window."""

from dataclasses import dataclass, field

from visualizer.locale import LANGUAGES, system_language

THEMES = ("light", "dark")
ZOOMS = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5)


@dataclass
class Settings:
    language: str = field(default_factory=system_language)
    theme: str = THEMES[0]
    zoom: float = 1.0
    size: tuple[int, int] | None = None
    """Of the window; None lets the screen decide."""
    fullscreen: bool = False

    def switch_language(self) -> None:
        self.language = LANGUAGES[LANGUAGES.index(self.language) - 1]

    def switch_theme(self) -> None:
        self.theme = THEMES[THEMES.index(self.theme) - 1]

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def change_zoom(self, notches: int) -> None:
        self.zoom = ZOOMS[min(max(ZOOMS.index(self.zoom) + notches, 0), len(ZOOMS) - 1)]

    def reset_zoom(self) -> None:
        self.zoom = 1.0
