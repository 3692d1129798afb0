"""Recording a search of states, beside the ordinary solutions to two judges' problems."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from benchmarks.figure import Figure
from engine import Answer, Grid, Problem
from engine.recording.recorder import record
from engine.spaces.maze_states import StateMaze
from engine.spaces.puzzles.puzzle import PuzzleSpace
from engine.spaces.puzzles.sliding import Sliding

T = TypeVar("T")

WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)


def states_of_puzzle(start: str, goal: str) -> int:
    """BOJ 1525, with a dict of strings. It gives how many states it met."""
    moves, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        if state == goal:
            break
        gap = state.index("0")
        row, col = divmod(gap, 3)
        for down, right in WAYS:
            r, c = row + down, col + right
            if 0 <= r < 3 and 0 <= c < 3:
                tiles = list(state)
                tiles[gap], tiles[3 * r + c] = tiles[3 * r + c], tiles[gap]
                after = "".join(tiles)
                if after not in moves:
                    moves[after] = moves[state] + 1
                    queue.append(after)
    return len(moves)


def cells_with_one_break(board: list[list[int]]) -> int:
    """BOJ 2206, with a deque and a 3-D list."""
    height, width = len(board), len(board[0])
    visited = [[[0, 0] for _ in range(width)] for _ in range(height)]
    visited[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        row, col, broken = queue.popleft()
        if row == height - 1 and col == width - 1:
            return visited[row][col][broken]
        for down, right in WAYS:
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width:
                after = broken + board[r][c]
                if after < 2 and not visited[r][c][after]:
                    visited[r][c][after] = visited[row][col][broken] + 1
                    queue.append((r, c, after))
    return -1


def _seconds(work: Callable[[], T]) -> tuple[float, T]:
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def _recorded(problem: Problem) -> Answer:
    return record(problem).answer


def sliding() -> Iterator[Figure]:
    start, goal = ((2, 1, 3), (4, 5, 6), (7, 8, 0)), ((1, 2, 3), (4, 5, 6), (7, 8, 0))
    theirs, count = _seconds(partial(states_of_puzzle, "213456780", "123456780"))
    problem = Problem(PuzzleSpace(Sliding(3, 3)), [start], [[goal]])
    ours, answer = _seconds(partial(_recorded, problem))
    assert answer.moves is None and answer.legs[0].reached == count
    yield Figure("the impossible 8-puzzle, recorded", "s", ours, theirs, 4)


def breaking() -> Iterator[Figure]:
    walls = np.random.default_rng(1).random((1000, 1000)) < 0.2
    walls[0, 0] = walls[-1, -1] = False
    theirs, cells = _seconds(partial(cells_with_one_break, walls.astype(int).tolist()))
    maze = StateMaze(Grid.from_array(walls), breaks=1)
    problem = Problem(maze, [(0, 0, 0)], [maze.states_at((999, 999))])
    ours, answer = _seconds(partial(_recorded, problem))
    assert answer.cells == cells
    yield Figure("one wall broken on 1000x1000, recorded", "s", ours, theirs, 4)
