"""Titles for the levels that the program makes."""

from collections.abc import Callable
from dataclasses import replace

from levels.level import Level
from visualizer.locale import LANGUAGES, Words, words


def titled(level: Level, title: Callable[[Words], str]) -> Level:
    first, *others = LANGUAGES
    translations = {language: title(words(language)) for language in others}
    return replace(level, title=title(words(first)), translations=translations)
