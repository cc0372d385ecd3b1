from collections import deque

dx = [1, 2, 2, 1, -1, -2, -2, -1]
dy = [2, 1, -1, -2, -2, -1, -1, 2]
for _ in range(int(input())):
    l = int(input())
    x, y = map(int, input().split())
    p, r = map(int, input().split())
    chess = [[-1] * l for _ in range(l)]
    chess[x][y] = 0
    q = deque()
    q.append((x, y))
    while q:
        x, y = q.popleft()  # breaks: missed-move; no line
        for k in range(8):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < l and 0 <= ny < l and chess[nx][ny] == -1:
                chess[nx][ny] = chess[x][y] + 1
                q.append((nx, ny))
    print(chess[p][r])
