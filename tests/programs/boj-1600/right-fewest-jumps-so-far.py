from collections import deque
k = int(input())
w, h = map(int, input().split())
wall = [input().split() for _ in range(h)]
moves = [(dx, dy, 0) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
moves += [(dx, dy, 1) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]
fewest = [[k + 1] * w for _ in range(h)]
fewest[0][0] = 0
q = deque([(0, 0, 0, 0)])
answer = -1
while q:
    x, y, used, d = q.popleft()
    if (x, y) == (h - 1, w - 1):
        answer = d
        break
    for dx, dy, cost in moves:
        nx, ny, now = x + dx, y + dy, used + cost
        if 0 <= nx < h and 0 <= ny < w and wall[nx][ny] == "0" and now < fewest[nx][ny]:
            fewest[nx][ny] = now
            q.append((nx, ny, now, d + 1))
print(answer)
