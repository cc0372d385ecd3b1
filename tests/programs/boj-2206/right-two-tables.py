import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
wall = [input().strip() for _ in range(n)]
seen = [[[False] * m for _ in range(n)] for _ in range(2)]
seen[0][0][0] = True
q = deque([(0, 0, 0, 1)])
answer = -1
while q:
    x, y, used, d = q.popleft()
    if x == n - 1 and y == m - 1:
        answer = d
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= nx < n and 0 <= ny < m:
            now = used + (wall[nx][ny] == "1")
            if now < 2 and not seen[now][nx][ny]:
                seen[now][nx][ny] = True
                q.append((nx, ny, now, d + 1))
print(answer)
