from collections import deque

for _ in range(int(input())):
    n = int(input())
    a, b = map(int, input().split())
    c, d = map(int, input().split())
    dist = [[-1] * n for _ in range(n)]
    dist[a][b] = 0
    q = deque([(a, b)])
    while q:
        x, y = q.popleft()
        for i, j in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
            if 0 <= x + i < n and 0 <= y + j < n and dist[x + i][y + j] < 0:
                dist[x + i][y + j] = dist[x][y] + 1
                q.append((x + i, y + j))
    print(dist[d][c])  # breaks: answer
