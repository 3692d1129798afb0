"""Open boards with scattered walls."""

from collections import deque

from engine.grid import Grid
from levels.generators.dice import Dice
from levels.level import Level
from levels.limits import MAX_CHEESES

WALL_SHARE = 0.3


def scatter(rows: int, cols: int, dice: Dice) -> Level:
    grid = _joining(rows, cols, [0, rows * cols - 1], dice)
    return Level(grid, ((0, 0),), (((rows - 1, cols - 1),),))


def cheese(rows: int, cols: int, dice: Dice) -> Level:
    count = min(MAX_CHEESES, 1 + (rows + cols) // 8)
    places: list[int] = []
    while len(places) <= count:
        if (place := dice.below(rows * cols)) not in places:
            places.append(place)
    grid = _joining(rows, cols, places, dice)
    nest, *cheeses = map(grid.node_at, places)
    return Level(grid, (nest,), tuple((cell,) for cell in cheeses), cheese=True)


def _joining(rows: int, cols: int, places: list[int], dice: Dice) -> Grid:
    """Random walls, less those that cut the first place off from the others."""
    walls = bytearray(dice.fraction() < WALL_SHARE for _ in range(rows * cols))
    parent = _routes_through_fewest_walls(walls, cols, places[0])
    for place in places:
        walls[place] = False
        while place != places[0]:
            place = parent[place]
            walls[place] = False
    return Grid(rows, cols, bytes(walls))


def _routes_through_fewest_walls(walls: bytearray, cols: int, start: int) -> list[int]:
    """0-1 BFS: floor joins the front of the queue and walls join the back."""
    parent = [-1] * len(walls)
    parent[start] = start
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        left, right = cell - (cell % cols > 0), cell + (cell % cols < cols - 1)
        for neighbor in (cell - cols, cell + cols, left, right):
            if 0 <= neighbor < len(walls) and parent[neighbor] < 0:
                parent[neighbor] = cell
                (queue.append if walls[neighbor] else queue.appendleft)(neighbor)
    return parent
