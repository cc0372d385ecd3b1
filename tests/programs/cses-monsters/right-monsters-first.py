from collections import deque
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
monsters = [(i, j, False) for i in range(n) for j in range(m) if maze[i][j] == "M"]
me = [(i, row.index("A"), True) for i, row in enumerate(maze) if "A" in row]
steps = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
q = deque(monsters + me)
while q:
    x, y, is_me = q.popleft()
    if is_me and (x in (0, n - 1) or y in (0, m - 1)):
        way = []
        while maze[x][y] != "A":
            way.append(maze[x][y])
            x, y = x - steps[way[-1]][0], y - steps[way[-1]][1]
        print("YES", len(way), "".join(reversed(way)), sep="\n")
        break
    for letter, (dx, dy) in steps.items():
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == ".":
            maze[nx][ny] = letter
            q.append((nx, ny, is_me))
else:
    print("NO")
