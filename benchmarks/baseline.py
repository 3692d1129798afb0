"""The ordinary judge solution to the cheese problem, which the figures are compared with."""

import sys
from collections import deque

Cell = tuple[int, int]


def moves_between(board: list[str], start: Cell, goal: Cell) -> int:
    height, width = len(board), len(board[0])
    visited = [[-1] * width for _ in range(height)]
    visited[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == goal:
            break
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width and board[r][c] != "X" and visited[r][c] < 0:
                visited[r][c] = visited[row][col] + 1
                queue.append((r, c))
    return visited[goal[0]][goal[1]]


def find(board: list[str], symbol: str) -> Cell:
    return next((row, line.index(symbol)) for row, line in enumerate(board) if symbol in line)


if __name__ == "__main__":
    header, *rows = sys.stdin.read().split("\n")[:-1]
    stops = [find(rows, symbol) for symbol in "S123456789"[: int(header.split()[2]) + 1]]
    print(sum(moves_between(rows, stops[n], stops[n + 1]) for n in range(len(stops) - 1)))
