"""A BFS with a common mistake, to try `check` on. It reads a 0/1 maze and counts the cells."""

from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
cells: dict[tuple[int, int], int] = {}
queue = deque([(0, 0, 1)])
while queue:
    row, col, count = queue.popleft()
    cells[row, col] = count
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1" and (r, c) not in cells:
            queue.append((r, c, count + 1))
print(cells[rows - 1, cols - 1])
