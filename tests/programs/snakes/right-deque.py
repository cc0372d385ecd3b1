import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
dist = [-1] * 101
dist[1] = 0
q = deque([1])
while q:
    x = q.popleft()
    for d in range(1, 7):
        y = jump.get(x + d, x + d)
        if y <= 100 and dist[y] < 0:
            dist[y] = dist[x] + 1
            q.append(y)
print(dist[100])
