from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]


def ripen(i, j):
    q = deque([(i, j)])
    while q:
        y, x = q.popleft()  # breaks: missed-move; no line
        for v, u in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= v < n and 0 <= u < m and box[v][u] == 0:
                box[v][u] = box[y][x] + 1
                q.append((v, u))


for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            ripen(i, j)
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
