from collections import deque

MOVES = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (2, 1), (1, 2), (2, -1), (1, -2)]
for _ in range(int(input())):
    n = int(input())
    x, y = map(int, input().split())
    gx, gy = map(int, input().split())
    graph = [[0] * n for _ in range(n)]
    q = deque([(x, y)])
    while q:
        x, y = q.popleft()
        if (x, y) == (gx, gy):
            break
        for a, b in MOVES:
            if 0 < x + a < n and 0 < y + b < n and not graph[x + a][y + b]:  # breaks: missed-move
                graph[x + a][y + b] = graph[x][y] + 1
                q.append((x + a, y + b))
    print(graph[gx][gy])
