import sys
from collections import deque
input = sys.stdin.readline
m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
q = deque((z, x, y) for z in range(h) for x in range(n) for y in range(m) if box[z][x][y] == 1)
days = 1
while q:
    z, x, y = q.popleft()
    days = box[z][x][y]
    for nz, nx, ny in ((z + 1, x, y), (z, x + 1, y), (z, x - 1, y), (z, x, y + 1), (z, x, y - 1)):
        if 0 <= nz < h and 0 <= nx < n and 0 <= ny < m and box[nz][nx][ny] == 0:
            box[nz][nx][ny] = days + 1
            q.append((nz, nx, ny))
print(-1 if any(0 in row for floor in box for row in floor) else days - 1)
