from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    todo = deque()
    todo.appendleft((start[0], start[1], []))
    seen = [start]
    while todo:
        x, y, path = todo.pop()
        if (x, y) == goal:
            return len(path)
        for index, (dx, dy) in enumerate(MOVES):
            if 0 <= x + dx < n and 0 <= y + dy < n and (x + dx, y + dy) not in seen:
                seen.append((x + dx, y + dy))
                todo.appendleft((x + dx, y + dy, path + [index]))


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
