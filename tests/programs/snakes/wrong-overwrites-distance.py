from collections import deque

n, m = map(int, input().split())
board = [0] * 101
for _ in range(n + m):
    x, y = map(int, input().split())
    board[x] = y
count = [0] * 101
visit = [False] * 101
visit[1] = True
queue = deque([1])
while queue:
    now = queue.popleft()
    for i in range(1, 7):
        nx = now + i
        if nx <= 100 and not visit[nx]:
            visit[nx] = True
            if board[nx]:
                nx = board[nx]
                visit[nx] = True
            count[nx] = count[now] + 1  # breaks: distance
            queue.append(nx)
print(count[100])
