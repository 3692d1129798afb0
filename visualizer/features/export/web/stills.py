"""What shows where scripts do not run: a lesson's stops, or both ends of a run."""

from collections.abc import Sequence

from visualizer.features.export.web.markup import Html, Picture, joined, sections, tag
from visualizer.locale import Words

ROOM = 250_000
"""Characters for the pictures. They are not compressed, so one that is too big is left out."""


def stills(pictures: Sequence[Picture], are_answers: Sequence[bool], say: Words) -> Html:
    room, articles = ROOM, []
    for picture, is_answer in zip(pictures, are_answers, strict=True):
        drawn = sections({n: block for n, block in picture.items() if not n.startswith("text")})
        if len(drawn) > room:
            drawn = Html()
        room -= len(drawn)
        words = picture["words"].filled
        if is_answer:
            articles.append(tag("details", tag("summary", say("button.reveal")), words, drawn))
        else:
            heading = tag("h2", picture["counter"].items[0])
            articles.append(tag("article", heading, words, drawn))
    return joined(articles)
