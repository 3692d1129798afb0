"""An ordinary learner's solution to a maze of 0s and 1s, which `check` is timed on."""

from collections import deque

DR, DC = [-1, 1, 0, 0], [0, 0, -1, 1]


def bfs(maze: list[list[int]], height: int, width: int) -> int:
    dist = [[0] * width for _ in range(height)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for way in range(4):
            r, c = row + DR[way], col + DC[way]
            if 0 <= r < height and 0 <= c < width and maze[r][c] == 1 and dist[r][c] == 0:
                dist[r][c] = dist[row][col] + 1
                queue.append((r, c))
    return dist[height - 1][width - 1]


if __name__ == "__main__":
    n, m = map(int, input().split())
    print(bfs([list(map(int, input())) for _ in range(n)], n, m))
