# verdict: bad-output
from collections import deque

n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
print("jumps:", jump)
dist = {1: 0}
q = deque([1])
while q:
    x = q.popleft()
    for y in range(x + 1, min(x + 7, 101)):
        y = jump.get(y, y)
        if y not in dist:
            dist[y] = dist[x] + 1
            q.append(y)
print(dist[100])
