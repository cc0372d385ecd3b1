from collections import deque

n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == 1:
            maze[nx][ny] = maze[x][y] + 1
            q.append((nx, ny))
print(maze[n - 1][m - 1])
