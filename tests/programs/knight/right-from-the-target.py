import sys


def moves(n, start, goal):
    todo, seen = [(goal, 0)], set()
    while todo:
        (r, c), d = todo.pop(0)
        if (r, c) == start:
            return d
        if (r, c) in seen:
            continue
        seen.add((r, c))
        for a, b in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
            if 0 <= r + a < n and 0 <= c + b < n and (r + a, c + b) not in seen:
                todo.append(((r + a, c + b), d + 1))


words = iter(map(int, sys.stdin.buffer.read().split()))
for _ in range(next(words)):
    print(moves(next(words), (next(words), next(words)), (next(words), next(words))))
