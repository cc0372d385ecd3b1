from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = {(0, 0): 1}
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < min(n, m) and maps[nx][ny] and (nx, ny) not in dist:
                dist[nx, ny] = dist[x, y] + 1
                q.append((nx, ny))
    return dist.get((n - 1, m - 1), -1)
