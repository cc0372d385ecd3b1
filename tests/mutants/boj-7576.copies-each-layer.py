# queues: ripe, later
# item: (item, None)
from collections import deque

w, h = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(h)]
ripe = deque((r, c) for r in range(h) for c in range(w) if box[r][c] == 1)
days = -1
while ripe:
    later = []
    while ripe:
        r, c = ripe.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < h and 0 <= x < w and box[y][x] == 0:  # tests: (y, x)
                box[y][x] = 1
                later.append((y, x))
    ripe.extend(later)  # copies
    days += 1
print(-1 if any(0 in row for row in box) else days)
