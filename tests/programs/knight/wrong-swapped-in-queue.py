from collections import deque

steps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def bfs(l, start, end):
    seen = [[False] * l for _ in range(l)]
    seen[start[0]][start[1]] = True
    q = deque([(start[0], start[1], 0)])
    while q:
        y, x, d = q.popleft()
        if [y, x] == end:
            return d
        for dy, dx in steps:
            ny, nx = y + dy, x + dx
            if 0 <= ny < l and 0 <= nx < l and not seen[ny][nx]:
                seen[ny][nx] = True
                q.append((nx, ny, d + 1))  # breaks: illegal-move
    return -1


for _ in range(int(input())):
    print(bfs(int(input()), list(map(int, input().split())), list(map(int, input().split()))))
