# No queue: the first way that is found is taken for the shortest.
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]


def walk(r, c, steps):
    if not (0 <= r < n and 0 <= c < m) or maze[r][c] == "0":
        return 0
    if (r, c) == (n - 1, m - 1):
        return steps
    maze[r][c] = "0"
    steps += 1
    return walk(r + 1, c, steps) or walk(r, c + 1, steps) or walk(r - 1, c, steps) or walk(r, c - 1, steps)


print(walk(0, 0, 1))
