# queues: q
# item: ((item[0], item[1], 1 - item[2]), item[3])
from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
seen = {(0, 0, 1)}
q = deque([(0, 0, 1, 1)])
answer = -1
while q:
    r, c, left, length = q.popleft()
    if r == n - 1 and c == m - 1:
        answer = length
        break
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m:  # tests: (y, x, 1 - left + int(rows[y][x]))
            rest = left - int(rows[y][x])
            if rest >= 0 and (y, x, rest) not in seen:  # tests: (y, x, 1 - rest)
                seen.add((y, x, rest))
                q.append((y, x, rest, length + 1))
print(answer)
