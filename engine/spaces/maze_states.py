"""A maze in which a cell is not a node: it matters, too, in which state the runner gets there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.grid import Cell, Grid

State: TypeAlias = tuple[int, int, int]
"""A row, a column and the number of a copy, like the `visited[r][c][k]` of a judge's solution."""

KEYS, DOORS = "abcdef", "ABCDEF"
STAIRS, FIRE = "^", "*"


class Copy(NamedTuple):
    """All that is known about a node apart from its cell. The maze has one copy for each."""

    floor: int = 0
    broken: int = 0
    keys: str = ""
    is_fire: bool = False
    """The fire spreads in a copy of its own."""


@dataclass(frozen=True)
class StateMaze:
    """Breaking a wall, taking a key or climbing stairs leads into another copy of the maze.

    >>> maze = StateMaze(Grid.from_rows([".#."]), breaks=1)
    >>> maze.neighbors((0, 0, 0)), maze.copies[1].broken
    ([(0, 1, 1)], 1)
    """

    plan: Grid
    """The floors, one under the other. A cell here is always one of the plan."""
    floors: int = 1
    breaks: int = 0
    """How many walls a path may enter."""
    things: Mapping[Cell, str] = field(default_factory=dict)
    """Keys, doors, fires, and stairs that lead to the same place on the next floor."""
    has_stairs_everywhere: bool = False
    is_water: bool = False
    """Whether what spreads is water. It does so as fire does, but spares the `shelters`."""
    shelters: frozenset[Cell] = frozenset()

    @cached_property
    def height(self) -> int:
        return self.plan.rows // self.floors

    @cached_property
    def area(self) -> int:
        """The cells of one copy."""
        return self.height * self.plan.cols

    @cached_property
    def key_names(self) -> str:
        return "".join(key for key in KEYS if key in self.things.values())

    @cached_property
    def has_fire(self) -> bool:
        return FIRE in self.things.values()

    @cached_property
    def fires(self) -> list[State]:
        cells = sorted(cell for cell, thing in self.things.items() if thing == FIRE)
        return [self.state_at(cell, Copy(is_fire=True)) for cell in cells]

    @property
    def copy_count(self) -> int:
        """Known before any copy is made, so that a limit can be checked."""
        runners: int = (self.breaks + 1) * 2 ** len(self.key_names)
        return self.floors * (runners + self.has_fire)

    @cached_property
    def copies(self) -> tuple[Copy, ...]:
        """With one sort of state, a copy's number is the floor, the walls or the keys' bits."""
        names, floors = self.key_names, range(self.floors)
        rings = [
            "".join(key for bit, key in enumerate(names) if bits >> bit & 1)
            for bits in range(2 ** len(names))
        ]
        copies = [Copy(*parts) for parts in product(floors, range(self.breaks + 1), rings)]
        return (*copies, *(Copy(floor, is_fire=True) for floor in floors if self.has_fire))

    @cached_property
    def _numbers(self) -> dict[Copy, int]:
        return {copy: number for number, copy in enumerate(self.copies)}

    def cell(self, state: State) -> Cell:
        return self.copies[state[2]].floor * self.height + state[0], state[1]

    def state_at(self, cell: Cell, copy: Copy) -> State:
        """The cell in the copy that is like this one, on the cell's own floor."""
        floor, row = divmod(cell[0], self.height)
        return row, cell[1], self._numbers[copy._replace(floor=floor)]

    def first_state(self, cell: Cell) -> State:
        """That of a runner who starts there, and so holds the key that lies there."""
        thing = self.things.get(cell, STAIRS)
        return self.state_at(cell, Copy(keys=thing if thing in KEYS else ""))

    def states_at(self, cell: Cell) -> list[State]:
        """The open cell in each of the runner's copies."""
        like = (copy for copy in self.copies if not copy.floor and not copy.is_fire)
        return [self.state_at(cell, copy) for copy in like]

    def as_fire(self, state: State) -> State:
        """The same cell in the fire's copy."""
        return self.state_at(self.cell(state), Copy(is_fire=True))

    def neighbors(self, state: State) -> list[State]:
        copy, found = self.copies[state[2]], []
        for cell in self._next_cells(self.cell(state)):
            if cell[0] // self.height == copy.floor and self._is_plain(cell):
                found.append((cell[0] % self.height, cell[1], state[2]))
            elif after := self.entering(cell, copy):
                found.append(self.state_at(cell, after))
        return found

    def _next_cells(self, cell: Cell) -> Iterator[Cell]:
        (row, col), height, plan = cell, self.height, self.plan
        for down, across in plan.offsets:
            other = row + down, col + across
            is_on_floor = 0 <= row % height + down < height and 0 <= other[1] < plan.cols
            if is_on_floor and plan.joins(cell, other):
                yield other
        for other in ((row + height, col), (row - height, col)) if self.floors > 1 else ():
            if plan.covers(other) and self.has_stairs(min(cell, other)):
                yield other

    def has_stairs(self, cell: Cell) -> bool:
        """Up from this cell."""
        return self.has_stairs_everywhere or self.things.get(cell) == STAIRS

    def _is_plain(self, cell: Cell) -> bool:
        is_wall = self.plan.walls[self.plan.id_of(cell)]
        return not (is_wall or cell in self.things or cell in self.shelters)

    def entering(self, cell: Cell, copy: Copy) -> Copy | None:
        """The state after a step onto the cell, or None if that step cannot be taken."""
        thing = self.things.get(cell, STAIRS)
        if cell not in self.plan:
            return self.breaking(copy)
        if thing in DOORS and thing.lower() not in copy.keys:
            return None
        if copy.is_fire:
            return None if cell in self.shelters else copy
        if thing in KEYS and thing not in copy.keys:
            return copy._replace(keys="".join(sorted(copy.keys + thing)))
        return copy

    def breaking(self, copy: Copy) -> Copy | None:
        """The state after a step into a wall, or None if no more can be broken."""
        can_break = copy.broken < self.breaks and not copy.is_fire
        return copy._replace(broken=copy.broken + 1) if can_break else None

    def move_between(self, tail: State, head: State) -> str:
        """What leads from one copy into another: "up", "down", "break" or "key"."""
        old, new = self.copies[tail[2]], self.copies[head[2]]
        if old.floor != new.floor:
            return "up" if new.floor > old.floor else "down"
        return "break" if old.broken != new.broken else "key" if old.keys != new.keys else ""

    def cost(self, tail: State, head: State) -> float:
        return self.plan.cost(self.cell(tail), self.cell(head))

    @property
    def has_costs(self) -> bool:
        return self.plan.has_costs

    @cached_property
    def stack(self) -> Grid:
        """Every copy, one under the other, so that a cell of this has the id of its state."""
        plan, floors = self.plan, [copy.floor for copy in self.copies]

        def stacked(layer: NDArray[Any]) -> bytes:
            return layer.reshape(self.floors, -1)[floors].tobytes()

        return replace(
            plan,
            rows=self.height * len(floors),
            walls=stacked(plan.array),
            mud=plan.mud and stacked(plan.mud_array),
            colors=plan.colors and stacked(plan.color_array).decode("utf-32-le"),
            sides=plan.sides and stacked(plan.side_array),
        )

    @property
    def size(self) -> int:
        return self.area * self.copy_count

    @cached_property
    def open_count(self) -> int:
        """A wall counts in each copy in which one has been broken."""
        walls = self.plan.array.reshape(self.floors, -1).sum(axis=1)
        return self.size - sum(int(walls[copy.floor]) for copy in self.copies if not copy.broken)

    def covers(self, state: object) -> bool:
        """Whether it is a place in one of the copies, as wall or floor."""
        match state:
            case tuple((int(row), int(col), int(copy))):
                is_on_floor = 0 <= row < self.height and 0 <= col < self.plan.cols
                return is_on_floor and 0 <= copy < len(self.copies)
        return False

    def __contains__(self, state: object) -> bool:
        if not (isinstance(state, tuple) and self.covers(state)):
            return False
        return self.cell(state) in self.plan or self.copies[state[2]].broken > 0

    def id_of(self, state: State) -> int:
        return state[2] * self.area + state[0] * self.plan.cols + state[1]

    def node_at(self, node_id: int) -> State:
        copy, place = divmod(int(node_id), self.area)
        return *divmod(place, self.plan.cols), copy

    def nodes_at(self, ids: Ints) -> list[State]:
        copies, places = np.divmod(ids, self.area)
        rows, cols = np.divmod(places, self.plan.cols)
        return list(zip(rows.tolist(), cols.tolist(), copies.tolist(), strict=True))


def is_burning(space: object) -> bool:
    """Then neighbours alone do not tell where one can go, and only `flee` can search it."""
    return isinstance(space, StateMaze) and space.has_fire


def has_copies_without_fire(space: object) -> bool:
    return isinstance(space, StateMaze) and not space.has_fire
