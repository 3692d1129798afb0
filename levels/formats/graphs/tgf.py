"""The Trivial Graph Format: a node and its label on each line, then `#`, then the edges."""

from levels.errors import LevelError
from levels.formats.graphs.network import Network
from levels.formats.numbers import is_number, is_whole
from levels.formats.reading import Fit, Reading
from levels.formats.source import SAMPLE, Line, Source, split_title
from levels.options import Options


def fit(source: Source) -> Fit:
    above, below = source.once(_halves)
    nodes = [line.text.split() for line in above]
    ids = {node[0] for node in nodes}
    if not nodes or not all(node.replace("_", "").isalnum() for node in ids):
        return Fit.NO
    # An edge list may have a bare `#` as a comment.
    if all(len(n) == 2 and n[0] != n[1] for n in nodes) and (
        all(is_whole(n[1]) for n in nodes) or any(n[1] in ids for n in nodes)
    ):
        return Fit.NO
    ends = [end for line in below[:SAMPLE] for end in line.text.split()[:2]]
    are_declared = 2 * sum(end in ids for end in ends) > len(ends)
    return Fit.CERTAIN if are_declared and len(ends) > len(below[:SAMPLE]) else Fit.NO


def read(source: Source, options: Options) -> Reading:
    above, below = source.once(_halves)
    if not above:
        raise LevelError("no-nodes", 1)
    network = Network()
    for line in above + below:
        try:
            (_add_node if line.number <= above[-1].number else _add_edge)(network, line.text)
        except LevelError as error:
            raise error.at(line.number, 1) from None
    return network.reading("tgf", options)


def _add_node(network: Network, text: str) -> None:
    node, *label = text.split() or [""]
    network.declare(node)
    network.labels[node] = " ".join(label)


def _add_edge(network: Network, text: str) -> None:
    if len(words := text.split()) < 2:
        raise LevelError("not-an-edge", expected=2, found=len(words))
    for end in words[:2]:
        network.check_declared(end)
    label = " ".join(words[2:])
    network.link(words[0], words[1], label if is_number(label) else "")


def _halves(source: Source) -> tuple[list[Line], list[Line]]:
    has_mark = "#" in source.text and any(line.text.strip() == "#" for line in source.top_lines)
    lines = [line for line in source.lines if line.text.strip()] if has_mark else []
    marks = [n for n, line in enumerate(lines) if line.text.strip() == "#"]
    if len(marks) != 1:
        return [], []
    _, nodes = split_title(lines[: marks[0]], lambda text: is_whole(text.split()[0]))
    edges, title = lines[marks[0] + 1 :], lines[: marks[0] - len(nodes)]
    ends = {end for line in edges for end in line.text.split()[:2]} if title else set()
    is_title = all(map(is_whole, ends))
    return nodes if is_title else title + nodes, edges
