# queues: q
# item: (item, None)
from collections import deque

n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]


def size_from(i, j):
    q = deque([(i, j)])
    paper[i][j] = 0
    size = 0
    while q:
        r, c = q.popleft()
        size += 1
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and paper[y][x] == 1:  # tests: (y, x)
                paper[y][x] = 0
                q.append((y, x))
    return size


sizes = [size_from(i, j) for i in range(n) for j in range(m) if paper[i][j] == 1]
print(len(sizes))
print(max(sizes, default=0))
