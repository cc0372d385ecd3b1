import sys
from collections import deque

columns, rows = map(int, input().split())
box = [list(map(int, line.split())) for line in sys.stdin]
todo = deque()
for r in range(rows):
    for c in range(columns):
        if box[r][c] == 1:
            todo.append((r, c))
while todo:
    r, c = todo.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < rows and 0 <= x < columns and box[y][x] == 0:
            box[y][x] += box[r][c] + 1
            todo.append((y, x))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
