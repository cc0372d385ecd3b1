# queues: q
# item: (item[:2], item[2])
from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
squares = [(r, c) for r in range(n) for c in range(m)]
burns = {(r, c): 0 for r, c in squares if rows[r][c] == "F"}
fire = deque(burns)
while fire:
    r, c = fire.popleft()
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if y in range(n) and x in range(m) and rows[y][x] != "#" and (y, x) not in burns:
            burns[y, x] = burns[r, c] + 1
            fire.append((y, x))
seen = {(r, c) for r, c in squares if rows[r][c] == "J"}
q = deque((r, c, 0) for r, c in seen)
answer = "IMPOSSIBLE"
while q:
    r, c, time = q.popleft()
    if r in (0, n - 1) or c in (0, m - 1):
        answer = time + 1
        break
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if rows[y][x] != "#" and (y, x) not in seen and time + 1 < burns.get((y, x), n * m):  # tests: (y, x)
            seen.add((y, x))
            q.append((y, x, time + 1))
print(answer)
