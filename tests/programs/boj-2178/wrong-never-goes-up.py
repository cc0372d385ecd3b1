from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()  # breaks: missed-move; no line
    for nx, ny in ((x + 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == "1" and not dist[nx][ny]:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))
print(dist[-1][-1])
