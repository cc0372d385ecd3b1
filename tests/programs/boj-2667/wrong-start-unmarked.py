from collections import deque
n = int(input())
town = [list(map(int, input())) for _ in range(n)]
sizes = []
for i in range(n):
    for j in range(n):
        if town[i][j]:
            q = deque([(i, j)])
            size = 0
            while q:
                x, y = q.popleft()
                size += 1
                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    nx, ny = x + dx, y + dy
                    if 0 <= nx < n and 0 <= ny < n and town[nx][ny]:
                        town[nx][ny] = 0
                        q.append((nx, ny))
            sizes.append(size)
print(len(sizes))
for size in sorted(sizes):
    print(size)
