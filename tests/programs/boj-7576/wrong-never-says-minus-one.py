import sys
from collections import deque

m, n = map(int, sys.stdin.readline().split())
box = [line.split() for line in sys.stdin]
ripe = deque((i, j, 0) for i in range(n) for j in range(m) if box[i][j] == "1")
while ripe:
    i, j, day = ripe.popleft()
    for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
        if a in range(n) and b in range(m) and box[a][b] == "0":
            box[a][b] = "1"
            ripe.append((a, b, day + 1))
print(day)  # breaks: answer
