"""What shows where scripts do not run: a lesson's stops, or both ends of a run."""

from collections.abc import Iterable
from typing import NamedTuple

from visualizer.features.export.web.markup import Html, Picture, joined, sections, tag
from visualizer.locale import Words


class Still(NamedTuple):
    picture: Picture
    is_answer: bool = False


def articles(stills: Iterable[Still], room: int, say: Words) -> Html:
    """These are not compressed, so of one that needs more bytes than are left, only words show."""
    parts = []
    for picture, is_answer in stills:
        drawn = sections({n: block for n, block in picture.items() if not n.startswith("text")})
        if len(drawn) > room:
            drawn = Html()
        room -= len(drawn)
        words = picture["words"].filled
        if is_answer:
            parts.append(tag("details", tag("summary", say("button.reveal")), words, drawn))
        else:
            parts.append(tag("article", tag("h2", picture["counter"].items[0]), words, drawn))
    return joined(parts)
