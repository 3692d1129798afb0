"""The panels of a picture as HTML. Text gets in only through `tag`, which escapes it."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple, TypeAlias


class Html(str):
    """Markup that needs no more escaping."""


ITEMS = Html("<!--items-->")


class Block(NamedTuple):
    """A panel. Each item is one element, and a step changes only a few of them."""

    heading: str
    shell: Html
    """Has `ITEMS` where they go."""
    items: Sequence[Html]

    @property
    def pieces(self) -> list[str]:
        return [joined([self.heading]), self.shell, *self.items]

    @property
    def filled(self) -> Html:
        return Html(self.shell.replace(ITEMS, "".join(self.items)))


Picture: TypeAlias = dict[str, Block]
"""By the names in `COLUMNS`."""

COLUMNS = {
    "notes": ("verdict",),
    "side side-0": ("board-0", "queue-0", "wave-0", "path-0", "result-0", "tour-0"),
    "side side-1": ("board-1", "queue-1", "wave-1"),
    "lists": ("code", "variables", "parents", "adjacency"),
    "extras": ("legend", "text-0", "text-1"),
}


def tag(name: str, *content: str, kind: str = "", **attributes: object) -> Html:
    """`kind` is its class, and aria_label stands for aria-label."""
    given = {"class": kind, **attributes}.items()
    written = "".join(f' {k.replace("_", "-")}="{escape(str(v))}"' for k, v in given if v != "")
    return Html(f"<{name}{written}>{joined(content)}</{name}>")


def joined(content: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in content))


def holder(name: str, kind: str = "", **attributes: object) -> Html:
    """The element that the items go into."""
    return tag(name, ITEMS, kind=f"items {kind}".strip(), **attributes)


def spoken(text: str) -> Html:
    """For a screen reader, what the others see from a shape."""
    return tag("span", f" ({text})", kind="spoken")


def sections(picture: Picture, names: Iterable[str] = ()) -> Html:
    """The picture in its columns, with an empty panel for each of the further names."""
    wanted = {*picture, *names}
    notes, *middle, extras = (
        tag("div", *(_section(n, picture.get(n)) for n in shown), kind=f"column {column}")
        if (shown := [name for name in members if name in wanted])
        else ""
        for column, members in COLUMNS.items()
    )
    return tag("div", notes, tag("div", *middle, kind="columns"), extras, kind="picture")


def _section(name: str, block: Block | None) -> Html:
    heading = tag("h2", block.heading if block else "")
    body = tag("div", block.filled if block else "", kind="body")
    return tag("section", heading, body, kind=f"panel {name.partition('-')[0]}", data_panel=name)
