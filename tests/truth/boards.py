"""Reads a board back. Nodes are found by the names and axis labels drawn, and states by pixels."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, permutations, product
from math import inf

from pygame import FRect, Vector2

from tests.truth.adapter import DYE, SHADES, mix
from tests.truth.panels import label_of

NAME = re.compile(r"\d+,\d+|[a-z]\d")
MARKERS = {
    "S": "start",
    "start": "start",
    "시작": "start",
    "G": "goal",
    "goal": "goal",
    "도착": "goal",
}
PROBES = [Vector2(0.3, 0).rotate(angle) for angle in range(15, 360, 30)]


@dataclass
class Board:
    places: dict = field(default_factory=dict)
    states: dict = field(default_factory=dict)
    numbers: dict = field(default_factory=dict)
    shades: dict = field(default_factory=dict)
    """How far the colour of each done node is from that of the nearest."""
    hues: dict = field(default_factory=dict)
    """Which of the theme's hues a node has, if any."""
    solid: set = field(default_factory=set)
    """The edges that still count towards an in-degree."""
    order: dict = field(default_factory=dict)
    """The places in the queue that the badges give."""
    refused: set = field(default_factory=set)
    tree_links: set = field(default_factory=set)
    words: set = field(default_factory=set)
    """What the numbers are called."""
    times: dict = field(default_factory=dict)
    arrows: set = field(default_factory=set)
    bold_arrows: set = field(default_factory=set)
    path: set = field(default_factory=set)
    path_links: set = field(default_factory=set)
    tried_links: set = field(default_factory=set)
    bracketed: set = field(default_factory=set)
    markers: set = field(default_factory=set)
    mud: set = field(default_factory=set)
    edges: list = field(default_factory=list)
    """Tail, head, whether it has an arrowhead, and the points that it runs through."""
    weights: list = field(default_factory=list)
    """Each with the edges that it lies on."""
    rows: dict = field(default_factory=dict)
    """In a tree, the label of each node's row. Those in the tray have none."""

    def nearest(self, point, but=None):
        def gap(node):
            box = self.places[node]
            reach = (box.w - box.h) / 2  # a long name stretches its node into a pill
            x = min(max(point[0], box.centerx - reach), box.centerx + reach)
            return Vector2(x, box.centery).distance_to(point) - box.h / 2

        return min((node for node in self.places if node != but), key=gap)


def _middle(stroke):
    if stroke.kind == "line":
        return Vector2(stroke.start).lerp(stroke.end, 0.5)
    if stroke.kind == "polygon":
        return stroke.points[0]
    return Vector2(stroke.area.center if hasattr(stroke, "area") else stroke.centre)


def _color(picture, point):
    return tuple(picture.get_at((int(point[0]), int(point[1]))))[:3]


def _state(picture, box, theme):
    states = {theme.floor: "unseen", theme.mud: "unseen", theme.wall: "wall", theme.path: "path"}
    states |= {theme.queued: "queued", theme.current: "current"}
    states |= dict.fromkeys(_blues(theme), "done")
    return states[_commonest(picture, box, states)]


def _blues(theme):
    return [mix(theme.done, theme.far, shade / SHADES) for shade in range(SHADES + 1)]


def _commonest(picture, box, colors):
    for reach in (1, 0.8):  # inside a rim of mud, the first probes may meet the white ring
        points = (box.center + probe.elementwise() * box.size * reach for probe in PROBES)
        if seen := Counter(c for point in points if (c := _color(picture, point)) in colors):
            return seen.most_common(1)[0][0]
    raise AssertionError("the node has none of the colours")


def _tinted_state(picture, box, theme):
    """A node that has a hue shows its state on its rim."""
    states = {theme.queued: "queued", theme.current: "current", theme.path: "path"}
    rim = (Vector2(box.center) + probe.elementwise() * box.size * 1.29 for probe in PROBES)
    seen = Counter(states.get(_color(picture, point)) for point in rim)
    return next((state for state in states.values() if seen[state] > 2), "done")


def _hue(picture, box, theme):
    inner = (Vector2(box.center) + probe.elementwise() * box.size * 0.8 for probe in PROBES)
    seen = {_color(picture, point) for point in inner}
    return next((n for n, hue in enumerate(theme.hues) if hue in seen), None)


def _look(board, node, picture, box, theme):
    if (hue := _hue(picture, box, theme)) is not None:
        board.hues[node], board.states[node] = hue, _tinted_state(picture, box, theme)
        return
    board.states[node] = _state(picture, box, theme)
    if board.states[node] == "done":
        board.shades[node] = _blues(theme).index(_commonest(picture, box, _blues(theme)))


def _dyed(picture, point, window):
    """The text on the tile whose middle is there."""
    near = (_color(picture, Vector2(point) + nudge) for nudge in product((0, -1, 1), repeat=2))
    return next((window.dyed[color[2]] for color in near if color[:2] == DYE), None)


def read(window, panel, area, has_cells, earlier=None):
    """What a board leaves undrawn, it has kept from the frame before."""
    strokes = [s for s in panel.strokes if area.inflate(4, 4).collidepoint(_middle(s))]
    badges = [s for s in strokes if s.kind == "text" and s.color == window.theme.queued]
    strokes = [s for s in strokes if not any(s is badge for badge in badges)]
    if not has_cells and not any(s.kind == "text" for s in strokes):
        board = Board(**vars(earlier))
        board.states = {n: _state(window.pixels, b, window.theme) for n, b in board.places.items()}
        return board
    board = Board()
    if has_cells:
        strokes = _cells(board, strokes, panel.ground, window)
    else:
        _nodes(board, strokes, window)
    _links(board, strokes, window.theme, has_cells)
    board.edges = board.edges or (earlier.edges if earlier and not board.rows else [])
    _notes(board, strokes, window.theme)
    for badge in badges:
        corners = {node: box.topright for node, box in board.places.items()}
        node = min(corners, key=lambda n: Vector2(badge.area.center).distance_to(corners[n]))
        board.order[node] = int(badge.text)
    return board


def _cells(board, strokes, ground, window):
    """Gives back the strokes that are no axis labels."""
    theme, count = window.theme, 0
    while strokes[count:] and strokes[count].kind == "text":
        count += 1
    rows = {s.text: s.area.centery for s in strokes[:count] if s.align == 1}
    cols = {s.text: s.area.centerx for s in strokes[:count] if s.align != 1}
    size = min(b - a for a, b in pairwise(cols.values()))
    for (row, y), (col, x) in product(rows.items(), cols.items()):
        cell, box = f"{row},{col}", FRect(x - size / 2, y - size / 2, size, size)
        board.places[cell] = box
        _look(board, cell, ground, box, theme)
        if number := _dyed(ground, box.center, window):
            board.numbers[cell] = number
        if any(_color(ground, (x + dx * size, y + 0.28 * size)) == theme.mud for dx in (-0.3, 0.3)):
            board.mud.add(cell)
    centres = {cell: Vector2(box.center) for cell, box in board.places.items()}
    board.arrows = _arrows(ground, centres, size, theme.arrow)
    for stamp in (s for s in strokes if s.kind == "stamp"):
        picture, cell = stamp.picture, board.nearest(stamp.centre)
        if picture.width == picture.height < 1.5 * size:
            assert _state(picture, FRect(picture.get_rect()).scale_by(1.12), theme) == "path"
            board.path.add(cell)
            board.numbers.pop(cell, None)
            if number := _dyed(picture, picture.get_rect().center, window):
                board.numbers[cell] = number
        else:
            area = picture.get_frect(center=stamp.centre)
            spanned = {c: at - area.topleft for c, at in centres.items() if area.collidepoint(at)}
            board.bold_arrows |= _arrows(picture, spanned, size, theme.ink)
    return strokes[count:]


def _arrows(picture, centres, size, color):
    """From cell to cell, wherever there is an arrowhead, which is wider than a shaft."""
    found = set()
    for (child, tail), (parent, tip) in permutations(centres.items(), 2):
        move = round((tail - tip).length_squared() / size**2)
        if from_tip := {1: 0.605, 2: 0.965, 5: 0.44}.get(move):  # straight, slanting, a knight's
            back = (tail - tip).normalize() * size
            wings = [tip + back * from_tip + back.rotate(90) * side for side in (-0.055, 0, 0.055)]
            if move == 5:  # another knight's shaft may lie along that line
                wings += [tip + back * 0.405 + back.rotate(90) * side for side in (-0.035, 0.035)]
            if all(picture.get_at([int(n) for n in wing]) == (*color, 255) for wing in wings):
                found.add((child, parent))
    return found


def _nodes(board, strokes, window):
    body, picture, labels, tray = None, None, [], FRect()
    for stroke in strokes:
        if stroke.kind == "stamp":
            body, picture = stroke.picture.get_frect(center=stroke.centre), stroke.picture
        elif stroke.kind == "box" and body and stroke.fill and _is_core(stroke.area, body):
            continue
        elif stroke.kind == "box" and stroke.fill:
            body, picture = stroke.area, None
        elif stroke.kind == "box" and labels and not board.places:
            tray = stroke.area
        elif stroke.kind == "text" and NAME.fullmatch(stroke.text):
            assert stroke.text not in board.places and body.collidepoint(stroke.area.center)
            board.places[stroke.text] = body
            # In the tray, the mouse may stand in front of a whole node.
            seen = (picture, picture.get_frect()) if picture else (window.pixels, body)
            _look(board, stroke.text, *seen, window.theme)
        elif stroke.kind == "text" and stroke.align == 1:
            labels.append(stroke)
    for node, box in board.places.items():
        for label in labels:
            if abs(label.area.centery - box.centery) < 2 and not tray.collidepoint(box.center):
                board.rows[node] = label_of(label.text)
    board.path = {node for node, state in board.states.items() if state == "path"}


def _is_core(area, body):
    is_centred = Vector2(area.center).distance_to(body.center) < 0.5
    return is_centred and body.contains(area) and area.h > body.h / 2


def _figures(strokes):
    """Each line or arrow as its colour, its head if any, and its points from the tail on."""
    figures, open_figure = [], None
    for stroke in strokes:
        color = getattr(stroke, "color", None) or getattr(stroke, "fill", None)
        goes_on = open_figure and open_figure[0] == color
        if stroke.kind == "polygon":
            figures.append(open_figure := (color, stroke.points[0], []))
        elif stroke.kind == "line":
            points = open_figure[2] if goes_on else None
            if points is None or (points and (points[-1] != stroke.start or stroke.end in points)):
                figures.append(open_figure := (color, None, points := []))
            points += [Vector2(stroke.start)] * (not points) + [Vector2(stroke.end)]
        else:
            open_figure = None
    return [figure for figure in figures if figure[2]]


def _links(board, strokes, theme, has_cells):
    tree = []
    for color, tip, points in _figures(strokes):
        if has_cells:
            assert color == theme.path  # it runs on through the middles of many cells
            board.path_links.update(pairwise(map(board.nearest, points)))
            continue
        head = board.nearest(tip or points[-1])
        link = board.nearest(points[0], but=head), head
        kinds = {theme.arrow: board.tree_links, theme.path: board.path_links}
        kinds[theme.current] = board.tried_links
        if color == theme.muted:
            board.solid.add(link)
        if color == theme.arrow:
            tree.append((link, points))
        if color in kinds:
            kinds[color].add(link)
        else:
            board.edges.append((*link, bool(tip), [*points, tip or points[-1]]))
    for disc, arrow in pairwise(strokes):
        if (disc.kind, arrow.kind) == ("disc", "polygon") and arrow.color == theme.panel:
            link = _pointed_along(tree, Vector2(disc.centre), arrow.points[3] - disc.centre)
            (board.bold_arrows if disc.fill == theme.ink else board.arrows).add(link)


def _pointed_along(lines, centre, heading):
    """The ends of the line that a mark lies on and is parallel to, in the mark's direction."""

    def misfit(start, end):
        along = (end - start).normalize()
        reach = min(max((centre - start).dot(along), 0), start.distance_to(end))
        return centre.distance_to(start + along * reach) + 9 * abs(along.cross(heading.normalize()))

    pieces = [(link, a, b) for link, points in lines for a, b in pairwise(points) if a != b]
    link, start, end = min(pieces, key=lambda piece: misfit(*piece[1:]))
    return link if (end - start).dot(heading) > 0 else link[::-1]


def _notes(board, strokes, theme):
    corners = [s.area for s in strokes if s.kind == "box" and s.fill == theme.current]
    if corners := [area for area in corners if min(area.size) <= 5]:
        board.bracketed.add(board.nearest(corners[0].unionall(corners).center))
    for before, stroke in pairwise([None, *strokes]):
        if stroke.kind == "icon" and stroke.name == "mouse":
            board.markers.add(("mouse", board.nearest(stroke.centre)))
        if stroke.kind == "icon" and stroke.name == "refused":
            board.refused.add(tuple(stroke.centre))
        if stroke.kind != "text" or stroke.align == 1:
            continue
        text, node = stroke.text, board.nearest(stroke.area.center)
        if text in MARKERS:
            board.markers.add((MARKERS[text], node))
        elif before and before.kind == "icon" and before.name == "cheese":
            board.markers.add((f"cheese {text}", node))
        elif text.startswith("×"):
            board.times[board.nearest(stroke.area.midleft)] = int(text[1:])  # it grows outwards
        elif before and before.kind == "box" and before.fill == theme.mud:
            board.weights.append((text, _edges_under(board, stroke)))
        elif label := label_of(text):
            assert node not in board.numbers, f"{node} has two numbers"
            board.words.add(label[0])
            board.numbers[node] = label[1]


def _edges_under(board, text):
    """Edges may cross. Of the two ways between two nodes, it is the one whose head is nearer."""
    middle = Vector2(text.area.center)
    spot = FRect(middle - (3, 3), (6, 6))
    gaps = {
        (tail, head): round(middle.distance_to(points[-1]))
        for tail, head, _, points in board.edges
        if any(spot.clipline(*piece) for piece in pairwise(points))
    }
    return [edge for edge, gap in gaps.items() if gap < gaps.get(edge[::-1], inf) - 8]


def legend(window, panel, area):
    """The state that each swatch shows, by the word beside it."""
    words = (s for s in panel.strokes if s.kind == "text" and s.area.top > area.bottom)
    swatches = {s.text: FRect(s.area.x - 24, s.area.centery - 9, 18, 18) for s in words}
    states = "not seen", "current", "in queue", "done", "path"
    return {word: _state(window.pixels, swatches[word], window.theme) for word in states}


def wave(window, panel, cells):
    """The states of a maze too fine for tiles, where any other colour is a shade of "marked"."""
    theme, labels = window.theme, [s for s in panel.strokes if s.kind == "text"]
    top = next(s.area.centery for s in labels if s.text == "0" and s.align == 1)
    left, later = [s for s in labels if s.text.isdigit() and s.align != 1][:2]
    size = (later.area.centerx - left.area.centerx) / int(later.text)
    states = {theme.floor: "unseen", theme.wall: "wall", theme.queued: "queued", theme.path: "path"}
    places = {cell: Vector2([*map(int, cell.split(","))]).yx * size for cell in cells}
    return {
        cell: states.get(_color(panel.ground, place + Vector2(left.area.centerx, top)), "marked")
        for cell, place in places.items()
    }
