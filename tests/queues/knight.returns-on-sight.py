MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    if start == goal:
        return 0
    todo, seen, steps = [start], {start}, 0
    while todo:
        steps += 1
        for _ in range(len(todo)):
            x, y = todo[0]
            del todo[0]
            for dx, dy in MOVES:
                square = (x + dx, y + dy)
                if square == goal:
                    return steps
                if min(square) >= 0 and max(square) < n and square not in seen:
                    seen.add(square)
                    todo += [square]


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
