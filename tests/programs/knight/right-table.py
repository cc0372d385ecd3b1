from collections import deque

dx = [-2, -2, -1, -1, 1, 1, 2, 2]
dy = [-1, 1, -2, 2, -2, 2, -1, 1]
for _ in range(int(input())):
    n = int(input())
    sx, sy = map(int, input().split())
    tx, ty = map(int, input().split())
    # Always of the largest size, and always filled to the end.
    board = [[0] * 301 for _ in range(301)]
    board[sx][sy] = 1
    q = deque([[sx, sy]])
    while q:
        x, y = q.popleft()
        for i in range(8):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                board[nx][ny] = board[x][y] + 1
                q.append([nx, ny])
    print(board[tx][ty] - 1)
