"""The templates of a language. A section is parsed when it is first needed, for a quick start."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

_SECTION = re.compile(r'(?m)^(?=\["?([^]".]+))')
"""Before a heading. It takes the heading's first word, which is also the first of its keys."""


def catalogues(language: str) -> list[Path]:
    package, folders = Path(__file__).parent.parent, ("*", "locale/*", "features/**")
    return [file for folder in folders for file in package.glob(f"{folder}/{language}.toml")]


@cache
def _texts(language: str) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for catalogue in catalogues(language):
        _, *parts = _SECTION.split(catalogue.read_text("utf-8"))
        for word, text in zip(parts[::2], parts[1::2], strict=True):
            texts.setdefault(word, []).append(text)
    return texts


@cache
def _beginning_with(word: str, language: str) -> dict[str, str]:
    return {
        f"{section}.{key}": template
        for text in _texts(language).get(word, ())
        for section, entries in tomllib.loads(text).items()
        for key, template in entries.items()
    }


class Templates(Mapping[str, str]):
    """An overlay puts its own in place of the usual: "clrs.term.parent" for "term.parent"."""

    def __init__(self, language: str, overlays: tuple[str, ...]) -> None:
        self._language, self._overlays = language, overlays
        self._sections: dict[str, dict[str, str]] = {}

    def __getitem__(self, key: str) -> str:
        return self.section(key.partition(".")[0])[key]

    def __iter__(self) -> Iterator[str]:
        return (key for word in _texts(self._language) for key in self.section(word))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def section(self, word: str) -> dict[str, str]:
        """Those whose keys begin with the word."""
        if word not in self._sections:
            self._sections[word] = found = dict(_beginning_with(word, self._language))
            for overlay in self._overlays:
                for key, template in _beginning_with(overlay, self._language).items():
                    if key.startswith(f"{overlay}.{word}."):
                        found[key.removeprefix(f"{overlay}.")] = template
        return self._sections[word]
