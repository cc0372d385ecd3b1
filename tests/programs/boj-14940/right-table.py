import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
dist = [[0 if v == "0" else -1 for v in row] for row in board]
q = deque((i, row.index("2")) for i, row in enumerate(board) if "2" in row)
dist[q[0][0]][q[0][1]] = 0
while q:
    x, y = q.popleft()
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == "1" and dist[nx][ny] < 0:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))
for row in dist:
    print(*row)
