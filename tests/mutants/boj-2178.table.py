# queues: q
# item: (item, None)
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1  # stores: (0, 0)
q = deque([(0, 0)])
while q:
    x, y = q.popleft()  # reads: dist[x][y]
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if nx < 0 or nx >= n or ny < 0 or ny >= m:  # tests: (nx, ny)
            continue
        if maze[nx][ny] == "1" and dist[nx][ny] == 0:  # tests: (nx, ny)
            dist[nx][ny] = dist[x][y] + 1  # stores: (nx, ny)
            q.append((nx, ny))
print(dist[n - 1][m - 1])
