from collections import deque

n, m = map(int, input().split())
maze = [[int(c) for c in input().strip()] for _ in range(n)]
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        a, b = r + dr, c + dc
        if -n <= a < n and -m <= b < m and maze[a][b] == 1:
            maze[a][b] = maze[r][c] + 1
            q.append((a, b))  # breaks: illegal-move
print(maze[n - 1][m - 1])
