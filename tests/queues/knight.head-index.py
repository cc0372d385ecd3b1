MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def search(n, start, goal):
    table = [[0] * n for _ in range(n)]
    todo, head = [list(start)], 0
    while head < len(todo):
        x, y = todo[head]
        head += 1
        if (x, y) == goal:
            return table[y][x]
        for dx, dy in MOVES:
            if 0 <= x + dx < n and 0 <= y + dy < n and table[y + dy][x + dx] == 0:
                table[y + dy][x + dx] = table[y][x] + 1
                todo.append([x + dx, y + dy])


for _ in range(int(input())):
    n = int(input())
    print(search(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
