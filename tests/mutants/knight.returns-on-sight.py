# queues: q
# item: item
from collections import deque


def bfs(n, start, goal):
    if start == goal:
        return 0
    q = deque([(start, 0)])
    seen = {start}
    while q:
        (x, y), count = q.popleft()
        for dx, dy in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
            to = (x + dx, y + dy)
            if to == goal:  # tests: to
                return count + 1
            if 0 <= x + dx < n and 0 <= y + dy < n and to not in seen:  # tests: to
                seen.add(to)
                q.append((to, count + 1))
    return -1


for _ in range(int(input())):
    print(bfs(int(input()), tuple(map(int, input().split())), tuple(map(int, input().split()))))
