"""Splits a line of code into the parts that have colours of their own."""

import builtins
import keyword
import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

_PSEUDO_KEYWORDS = re.compile(
    r"(\b(?:for each|while|if|else|return|continue|만약|아니면|반복|반환)\b)"
)
_PSEUDO_CONSTANTS = re.compile(r"(∞|\b\d+|\b(?:[A-Z]{3,}|true|false|none)(?![a-z]))")
_PYTHON_TOKENS = re.compile(r"""#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|\w+|.""", re.S)
_CONSTANTS = ("None", "true", "false", "null")


class Ink(Enum):
    PLAIN = auto()
    KEYWORD = auto()
    CONSTANT = auto()
    NAMED = auto()
    """A type, or a function that is defined or called."""


@lru_cache(maxsize=1024)
def spans(text: str, language: str) -> tuple[tuple[str, Ink], ...]:
    own = {"pseudo": _pseudocode, "python": _python}.get(language)
    parts = own(text) if own else _code(text, language)
    runs = groupby((part for part in parts if part[0]), key=lambda part: part[1])
    return tuple(("".join(word for word, _ in run), ink) for ink, run in runs)


def _pseudocode(text: str) -> Iterator[tuple[str, Ink]]:
    for number, part in enumerate(_PSEUDO_KEYWORDS.split(text)):
        if number % 2:
            yield part, Ink.KEYWORD
        else:
            words = enumerate(_PSEUDO_CONSTANTS.split(part))
            yield from ((word, Ink.CONSTANT if n % 2 else Ink.PLAIN) for n, word in words)


def _python(text: str) -> Iterator[tuple[str, Ink]]:
    """The first screen shows Python, and Pygments would add a tenth to the time it takes."""
    for token in _PYTHON_TOKENS.finditer(text):
        word = token[0]
        if word[0].isdigit() or word == "None":
            yield word, Ink.CONSTANT
        elif keyword.iskeyword(word) and word not in ("True", "False"):
            yield word, Ink.KEYWORD
        else:
            is_named = text.startswith("(", token.end()) or hasattr(builtins, word)
            yield word, Ink.NAMED if word.isidentifier() and is_named else Ink.PLAIN


def _code(text: str, language: str) -> Iterator[tuple[str, Ink]]:
    from pygments.token import Keyword, Name, Number, Operator

    for start, token, word in _lexer(language).get_tokens_unprocessed(text):
        is_called = text.startswith("(", start + len(word))
        if token in Number or word in _CONSTANTS:
            yield word, Ink.CONSTANT
        elif token in Keyword.Type or token in Name.Builtin or (token in Name and is_called):
            yield word, Ink.NAMED
        else:
            yield word, Ink.KEYWORD if token in Keyword or token in Operator.Word else Ink.PLAIN


@cache
def _lexer(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name

    return get_lexer_by_name(language)
