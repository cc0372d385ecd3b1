from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    xs, ys, steps = deque([start[0]]), deque([start[1]]), {start: 0}
    while xs:
        x = xs.popleft()
        y = ys.popleft()
        for dx, dy in MOVES:
            if 0 <= x + dx < n and 0 <= y + dy < n and (x + dx, y + dy) not in steps:
                steps[x + dx, y + dy] = steps[x, y] + 1
                xs.append(x + dx)
                ys.append(y + dy)
    return steps[goal]


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
