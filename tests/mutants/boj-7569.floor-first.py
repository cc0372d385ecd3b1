# queues: q
# item: ((item[1], item[2], item[0]), None)
from collections import deque

w, d, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(d)] for _ in range(h)]
q = deque((z, y, x) for z in range(h) for y in range(d) for x in range(w) if box[z][y][x] == 1)
while q:
    z, y, x = q.popleft()  # reads: box[z][y][x]
    for c, b, a in ((z + 1, y, x), (z - 1, y, x), (z, y + 1, x), (z, y - 1, x), (z, y, x + 1), (z, y, x - 1)):
        if 0 <= c < h and 0 <= b < d and 0 <= a < w and box[c][b][a] == 0:  # tests: (b, a, c)
            box[c][b][a] = box[z][y][x] + 1  # stores: (b, a, c)
            q.append((c, b, a))
days = [day for floor in box for row in floor for day in row]
print(-1 if 0 in days else max(max(days) - 1, 0))
