import sys
from collections import deque
input = sys.stdin.readline
r, c = map(int, input().split())
maze = [list(input().strip()) for _ in range(r)]
fires = [(i, j, 0) for i in range(r) for j in range(c) if maze[i][j] == "F"]
q = deque(fires + [(i, row.index("J"), 1) for i, row in enumerate(maze) if "J" in row])
answer = "IMPOSSIBLE"
while q:
    x, y, minute = q.popleft()
    if minute and (x in (0, r - 1) or y in (0, c - 1)):
        answer = minute
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < r and 0 <= ny < c and maze[nx][ny] == ".":
            maze[nx][ny] = "#"
            q.append((nx, ny, minute and minute + 1))
print(answer)
