# verdict: slow; mistake: late-mark
from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
q = deque([(0, 0, 1)])
while q:
    x, y, d = q.popleft()
    maze[x][y] = "0"
    if (x, y) == (n - 1, m - 1):
        print(d)
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == "1":
            q.append((nx, ny, d + 1))  # breaks: repeat
