"""Spells keys, values and tables in TOML.

tomlkit takes minutes to write a graph of 20,000 nodes, which this does in under a second.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap

# Plain text, numbers, booleans and arrays of them are spelt alike in JSON and in TOML.
_spelt = json.JSONEncoder(ensure_ascii=False).encode
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")


def spelt_key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _spelt(key)


def escaped(text: str) -> str:
    """As it stands between the quotes."""
    return _spelt(text)[1:-1]


def pair(key: str, value: object) -> str:
    if isinstance(value, dict):
        return f"{spelt_key(key)} = {{{', '.join(pair(*entry) for entry in value.items())}}}"
    return f"{spelt_key(key)} = {value if type(value) is int else _spelt(value)}"


def table(name: str, values: Mapping[str, object]) -> list[str]:
    return list(long_table(name, values.items()))


def long_table(name: str, entries: Iterable[tuple[str, object]]) -> Iterator[str]:
    yield from ["", f"[{name}]"]
    yield from starmap(pair, entries)
