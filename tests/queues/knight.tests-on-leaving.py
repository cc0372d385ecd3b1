from collections import deque

MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    todo, seen = deque([(start, 0)]), set()
    while todo:
        (x, y), steps = todo.popleft()
        if not (0 <= x < n and 0 <= y < n) or (x, y) in seen:
            continue
        if (x, y) == goal:
            return steps
        seen.add((x, y))
        todo.extend(((x + dx, y + dy), steps + 1) for dx, dy in MOVES)


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
